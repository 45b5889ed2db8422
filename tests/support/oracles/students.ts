// Searches as students write them, in floating point and with their mistakes. They share nothing with the engine.
import { around, stepCost } from './grid';

const swap = ({ x, y }) => ({ x: y, y: x });

/** A grid as a program with these mistakes sees it. Its nodes are text. */
export function gridWorld({ rows, start, goal, costs, options }, mistakes = []) {
  const has = (mistake) => mistakes.includes(mistake);
  const rules = {
    ...options,
    ...(has('cheap-diagonals') && { diagonalCost: 1 }),
    ...(has('cuts-corners') && { cornerCutting: 'always' }),
  };
  const diagonal = rules.moves !== 8 || has('manhattan') ? 2 : (rules.diagonalCost ?? Math.SQRT2);
  const lookUp = has('swapped') ? swap : (cell) => cell;
  const [nodeOf, placeOf] = [({ x, y }) => JSON.stringify({ x, y }), JSON.parse];
  return {
    start: nodeOf(start),
    goals: [nodeOf(goal)],
    placeOf,
    steps: (node) =>
      around(placeOf(node))
        .map((to) => ({
          to: nodeOf(to),
          cost: stepCost({ rows, costs, options: rules }, lookUp(placeOf(node)), lookUp(to)),
        }))
        .filter(({ cost }) => cost < Infinity),
    h(node) {
      const [dx, dy] = [Math.abs(placeOf(node).x - goal.x), Math.abs(placeOf(node).y - goal.y)];
      return Math.abs(dx - dy) + diagonal * Math.min(dx, dy);
    },
  };
}

/** A*, which has `pick(count)` choose among equals. It has no path if it reaches no goal. */
export function studentSearch({ start, goals, steps, h, placeOf }, mistakes, pick, reopens = false) {
  const has = (mistake) => mistakes.includes(mistake);
  const priority = ({ node, g }) => (has('no-g') ? 0 : g) + h(node);
  const best = new Map([[start, { node: start, g: 0 }]]);
  const closed = new Set();
  const order = [];
  const pathTo = (way) => (way ? [...pathTo(way.parent), placeOf(way.node)] : []);
  for (let open = [...best.values()]; open.length > 0; ) {
    const least = Math.min(...open.map(priority));
    const equals = open.filter((way) => priority(way) < least + 1e-9);
    const way = equals[pick(equals.length)];
    open = open.filter((other) => other !== way);
    order.push(placeOf(way.node));
    closed.add(way.node);
    if (goals.includes(way.node)) return { order, path: pathTo(way) };
    for (const { to, cost } of steps(way.node)) {
      const [known, next] = [best.get(to), { node: to, g: way.g + cost, parent: way }];
      if (known && (has('never-improves') || next.g > known.g - 1e-9)) continue;
      if (closed.has(to) && (!reopens || has('never-reopens'))) continue;
      closed.delete(to);
      best.set(to, next);
      open = [...open.filter((other) => other !== known || has('expands-twice')), next];
      if (has('stops-early') && goals.includes(to)) return { order, path: pathTo(next) };
    }
  }
  return { order };
}

/** The same ties for the same seed. */
export function picker(seed) {
  let state = seed;
  return (count) => {
    state = (state * 48271 + 11) % 2147483647;
    return state % count;
  };
}

/** Every order that A* can give, by trying every way of breaking every tie. */
export function everyOrder(world, reopens) {
  const orders = [];
  const waiting = [[]];
  for (const choices of waiting) {
    const made = [];
    const pick = (count) => {
      if (made.length >= choices.length) for (let other = 1; other < count; other++) waiting.push([...made, other]);
      made.push(choices[made.length] ?? 0);
      return made.at(-1);
    };
    orders.push(studentSearch(world, [], pick, reopens).order);
  }
  return orders;
}
