// Small graphs and grids under any course's rules, each as the engine takes it and as textbook.ts does.
// Costs are halves, so that the textbook's sums are exact.
import fc from 'fast-check';
import { GOAL_TESTS, REVISITS, TIES } from '../../../web/engine/api/options';
import { trueCosts } from '../oracles/textbook';

const pick = (...values) => fc.noBias(fc.constantFrom(...values));

/** In natural order. */
const NAMES = ['7', '10', 'A', 'a', 'b', 'C', 'N2', 'N10', '서울'];
const OFFSETS = {
  up: [0, -1],
  'up-right': [1, -1],
  right: [1, 0],
  'down-right': [1, 1],
  down: [0, 1],
  'down-left': [-1, 1],
  left: [-1, 0],
  'up-left': [-1, -1],
};

export const courseRules = (algorithms) =>
  fc.record({
    algorithm: pick(...algorithms),
    ties: pick(...TIES),
    neighbours: pick('default', 'default', 'reverse', 'name', 'left down'),
    revisit: pick('auto', ...REVISITS),
    goalTest: pick('expand', ...GOAL_TESTS),
    beamWidth: pick(1, 2, 3),
    weight: pick(1, 1, 1, 0.5, 2),
    heuristic: pick('auto', 'auto', 'auto', 'zero'),
  });

const weightUnder = ({ algorithm, heuristic, weight }) =>
  heuristic === 'zero' ? 0 : ({ dijkstra: 0, bfs: 0, dfs: 0, iddfs: 0, greedy: 1, beam: 1 }[algorithm] ?? weight);

function graphCase({ nodes, edges, start, goals, guesses, kindOfH, hasUnitCosts, options }) {
  const named = edges.map(([from, to, cost, directed]) => [
    nodes[from % nodes.length],
    nodes[to % nodes.length],
    hasUnitCosts ? 1 : cost,
    directed,
  ]);
  const steps = (node) =>
    named.flatMap(([from, to, cost, directed], edge) => {
      if (from === node) return { to, cost, edge };
      return to === node && !directed ? { to: from, cost, edge } : [];
    });
  const ends = { start: nodes[start % nodes.length], goals: goals.map((goal) => nodes[goal % nodes.length]) };
  const truths = trueCosts(nodes, { steps, ...ends });
  const estimate = (node, i) =>
    ({
      any: guesses[i],
      admissible: Math.min(guesses[i], truths.get(node)),
      consistent: Math.min(3, truths.get(node)),
    })[kindOfH];
  const h = Object.fromEntries(nodes.map((node, i) => [node, estimate(node, i)]));
  return {
    ...ends,
    options,
    nodes,
    steps,
    data: { nodes, edges: named, h },
    h: (node) => h[node] * weightUnder(options),
    byName: (a, b) => NAMES.indexOf(a) - NAMES.indexOf(b),
    placeOf: (node) => node,
    create: (engine) => engine.createGraph({ nodes, edges: named, h }),
  };
}

export function graphCases(options) {
  const node = fc.noBias(fc.nat(50));
  return fc
    .record({
      nodes: fc.noBias(fc.shuffledSubarray(NAMES, { minLength: 1 })),
      edges: fc.noBias(
        fc.array(fc.tuple(node, node, pick(0, 0.5, 1, 1, 2, 3, 7), fc.boolean()), { maxLength: 18, size: 'max' }),
      ),
      start: node,
      goals: pick(1, 1, 2).chain((length) => fc.array(node, { minLength: length, maxLength: length })),
      guesses: fc.array(pick(0, 0, 1, 2, 2.5, 4, 9), { minLength: NAMES.length, maxLength: NAMES.length }),
      kindOfH: pick('any', 'admissible', 'admissible', 'consistent'),
      hasUnitCosts: pick(false, false, true),
      options,
    })
    .map(graphCase);
}

function gridCase({ width, height, symbols, start, goals, moves, diagonalCost, rules }) {
  const count = width * height;
  const ends = { start: start % count, goals: [...new Set(goals.map((goal) => goal % count))] };
  const tiles = symbols
    .slice(0, count)
    .map((symbol, node) => (node === ends.start || ends.goals.includes(node) ? '.' : symbol));
  const placeOf = (node) => ({ x: node % width, y: Math.floor(node / width) });
  const words = new Set([...rules.neighbours.split(' ').filter((word) => word in OFFSETS), ...Object.keys(OFFSETS)]);
  const steps = (node) =>
    [...words].flatMap((word) => {
      const [dx, dy] = OFFSETS[word];
      const [x, y] = [placeOf(node).x + dx, placeOf(node).y + dy];
      const to = y * width + x;
      if (x < 0 || y < 0 || x >= width || y >= height || tiles[to] === '#' || (dx && dy && moves === 4)) return [];
      return { to, cost: (dx && dy ? diagonalCost : 1) * (Number(tiles[to]) || 1) };
    });
  const from = (a, b) => [placeOf(b).x - placeOf(a).x, placeOf(b).y - placeOf(a).y];
  const distance = (a, b) => {
    const [dx, dy] = from(a, b).map(Math.abs);
    return Math.abs(dx - dy) + Math.min(dx, dy) * (moves === 8 ? diagonalCost : 2);
  };
  const [lineX, lineY] = from(ends.start, ends.goals[0]);
  const rows = Array.from({ length: height }, (_, y) => tiles.slice(y * width, (y + 1) * width).join(''));
  return {
    ...ends,
    options: { ...rules, moves, diagonalCost, cornerCutting: 'always' },
    nodes: [...tiles.keys()],
    rows,
    steps,
    h: (node) => Math.min(...ends.goals.map((goal) => distance(node, goal))) * weightUnder(rules),
    byName: (a, b) => a - b,
    offLine: (node) => Math.abs(lineX * from(ends.start, node)[1] - lineY * from(ends.start, node)[0]),
    placeOf,
    create: (engine) => engine.parseMap(rows.join('/')).grid,
  };
}

export function gridCases(rules) {
  const cell = fc.noBias(fc.nat(99));
  return fc
    .record({
      width: pick(1, 3, 4, 5),
      height: pick(2, 3, 4),
      symbols: pick('.....#', '...#3').chain((palette) => fc.array(pick(...palette), { minLength: 20, maxLength: 20 })),
      start: cell,
      goals: pick(1, 1, 2).chain((length) => fc.array(cell, { minLength: length, maxLength: length })),
      moves: pick(4, 8),
      diagonalCost: pick(1, 1.5),
      rules,
    })
    .map(gridCase);
}

/** Calls `use` with the case's space, its start and its goals, as the engine takes them. */
export function withSpace(engine, problem, use) {
  const space = problem.create(engine);
  try {
    return use(space, problem.placeOf(problem.start), problem.goals.map(problem.placeOf));
  } finally {
    space.dispose();
  }
}
