import { createHash } from 'node:crypto';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { LABEL_HEIGHT, NAME_TYPE, NODE_RADIUS, textWidth } from '../../../../web/diagram/measures';
import { placeTree } from '../../../../web/diagram/tree-shapes';
import { placeNodes } from '../../../../web/spaces/graph/layout/placing';
import { shapesOf } from '../../../../web/spaces/graph/layout/shapes';

/** From `A B 2, B C`: two names and perhaps a cost for each edge. */
function graphOf(text, { directed = false, at = {} } = {}) {
  const edges = text.split(',').map((edge) => {
    const [from, to, cost = 1] = edge.trim().split(' ');
    return { from, to, cost: Number(cost), directed };
  });
  const names = new Set(edges.flatMap(({ from, to }) => [from, to]));
  return { nodes: [...names].map((name) => (at[name] ? { name, at: at[name] } : { name })), edges };
}

const listOf = (length, item) => Array.from({ length }, (_, i) => item(i));

const ROMANIA = graphOf(`Arad Zerind 75, Arad Sibiu 140, Arad Timisoara 118, Zerind Oradea 71, Oradea Sibiu 151,
  Timisoara Lugoj 111, Lugoj Mehadia 70, Mehadia Drobeta 75, Drobeta Craiova 120, Craiova Rimnicu 146,
  Craiova Pitesti 138, Sibiu Rimnicu 80, Sibiu Fagaras 99, Rimnicu Pitesti 97, Fagaras Bucharest 211,
  Pitesti Bucharest 101, Bucharest Giurgiu 90, Bucharest Urziceni 85, Urziceni Hirsova 98, Hirsova Eforie 86,
  Urziceni Vaslui 142, Vaslui Iasi 92, Iasi Neamt 87`);

const STEMS = ['', 'Sibiu', 'Rimnicu Vilcea', '서울', '인천국제공항 제1여객터미널 교통센터'];
const amounts = fc.oneof(fc.nat(9), fc.nat(400), fc.constant(12.5));
const graphs = fc
  .record({ size: fc.integer({ min: 1, max: 20 }), stems: fc.subarray(STEMS, { minLength: 1 }) })
  .chain(({ size, stems }) => {
    const end = fc.nat(size - 1);
    return fc.tuple(
      fc.array(fc.tuple(fc.constantFrom(...stems), amounts), { minLength: size, maxLength: size }),
      fc.array(fc.tuple(end, end, amounts, fc.boolean()), { maxLength: Math.min(35, 2 * size), size: 'max' }),
    );
  })
  .map(([stems, links]) => {
    const nodes = stems.map(([stem, h], i) => ({ name: stem + String.fromCharCode(65 + i), h }));
    const edges = links.map(([a, b, cost, directed]) => ({ from: nodes[a].name, to: nodes[b].name, cost, directed }));
    return { nodes, edges };
  });

const place = (graph) => placeNodes(graph, graph.nodes[0].name, [graph.nodes.at(-1).name]);
const boxAt = ({ x, y }, width, height) => ({ x: x - width / 2, y: y - height / 2, width, height });
const nodeBox = ({ centre, halfWidth }) => boxAt(centre, 2 * halfWidth, 2 * NODE_RADIUS);
const overlap = (a, b) => a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
const pairsOf = (items) => items.flatMap((a, i) => items.slice(0, i).map((b) => [a, b]));
const overlapsAmong = (boxes) => pairsOf(boxes).filter(([a, b]) => overlap(a, b));

function boxesOf({ nodes, edges }) {
  return [
    ...nodes.map(nodeBox),
    ...nodes.map(({ note, noteWidth }) => boxAt(note, noteWidth, LABEL_HEIGHT)),
    ...edges.filter((edge) => edge.labelWidth).map(({ label, labelWidth }) => boxAt(label, labelWidth, LABEL_HEIGHT)),
  ];
}

function pointsOf(path) {
  return [...path.matchAll(/(-?[\d.]+) (-?[\d.]+)/g)].map(([, x, y]) => ({ x: Number(x), y: Number(y) }));
}

function along(points, t) {
  if (points.length === 1) return points[0];
  const mix = (a, b) => ({ x: a.x + (b.x - a.x) * t, y: a.y + (b.y - a.y) * t });
  return along(
    points.slice(1).map((point, i) => mix(points[i], point)),
    t,
  );
}

const samplesOf = (path) => listOf(101, (i) => along(pointsOf(path), i / 100));

/** Below 0 inside the node. */
function beyondRim({ centre, halfWidth }, { x, y }) {
  return Math.hypot(Math.max(0, Math.abs(x - centre.x) - halfWidth + NODE_RADIUS), y - centre.y) - NODE_RADIUS;
}

function crossingsIn({ nodes, edges }) {
  const at = new Map(nodes.map((node) => [node.name, node.at]));
  const side = (a, b, c) => (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
  const splits = ([a, b], [c, d]) => side(a, b, c) * side(a, b, d) < 0;
  const segments = edges.map(({ from, to }) => [at.get(from), at.get(to)]);
  return pairsOf(segments).filter(([one, other]) => splits(one, other) && splits(other, one)).length;
}

describe('placing nodes', () => {
  test('no node, note or cost overlaps another, and all lie within the bounds', () => {
    fc.assert(
      fc.property(graphs, (graph) => {
        const shapes = shapesOf(place(graph));
        const boxes = boxesOf(shapes);
        expect(overlapsAmong(boxes)).toEqual([]);
        const { x, y, width, height } = shapes.bounds;
        const drawn = [...boxes, ...shapes.edges.flatMap(({ d }) => samplesOf(d).map((point) => boxAt(point, 0, 0)))];
        const outside = (box) =>
          box.x < x || box.y < y || box.x + box.width > x + width || box.y + box.height > y + height;
        expect(drawn.filter(outside)).toEqual([]);
      }),
      { numRuns: 200, seed: 1 },
    );
  });

  test('an edge runs from rim to rim and over no other node', () => {
    fc.assert(
      fc.property(graphs, (graph) => {
        const { nodes, edges } = shapesOf(place(graph));
        const named = new Map(nodes.map((node) => [node.name, node]));
        graph.edges.forEach(({ from, to }, i) => {
          const samples = samplesOf(edges[i].d);
          expect(beyondRim(named.get(from), samples[0])).toBeCloseTo(0, 0);
          expect(beyondRim(named.get(to), samples.at(-1))).toBeCloseTo(0, 0);
          const others = nodes.filter(({ name }) => name !== from && name !== to);
          expect(others.filter((node) => samples.some((point) => beyondRim(node, point) < 0))).toEqual([]);
        });
      }),
      { numRuns: 200, seed: 2 },
    );
  });

  test('given positions are kept, and new ones are whole numbers clear of every node', () => {
    const places = fc.array(fc.option(fc.record({ x: fc.nat(900).map((x) => x - 0.5), y: fc.nat(600) }), { freq: 2 }));
    fc.assert(
      fc.property(graphs, places, (graph, given) => {
        const nodes = graph.nodes.map((node, i) => (given[i] ? { ...node, at: given[i] } : node));
        const placed = place({ ...graph, nodes });
        expect(placed).toMatchObject({ nodes, edges: graph.edges });
        const boxes = shapesOf(placed).nodes.map(nodeBox);
        placed.nodes.forEach(({ at }, i) => {
          if (given[i]) return;
          expect([at.x, at.y].every(Number.isInteger)).toBe(true);
          expect(boxes.filter((box) => overlap(box, boxes[i]))).toHaveLength(1);
        });
      }),
    );
  });

  test('a graph is placed the same way each time', () => {
    fc.assert(
      fc.property(graphs, (graph) => {
        expect(place(structuredClone(graph))).toEqual(place(graph));
      }),
      { numRuns: 30 },
    );
  });

  test('Romania is placed as it always has been', () => {
    const positions = JSON.stringify(placeNodes(ROMANIA, 'Arad', ['Bucharest']).nodes);
    expect(createHash('sha256').update(positions).digest('hex').slice(0, 16)).toMatchInlineSnapshot(
      `"e3692d0574eb0d11"`,
    );
  });

  test.each([
    ['Romania', ROMANIA, 'Arad', 'Bucharest'],
    ['a lecture example', graphOf('S A 2, S B 3, A C 2, A G 9, B C 3, B D 4, C D 2, C G 4'), 'S', 'G'],
    ['a binary tree', graphOf(listOf(14, (i) => `${i >> 1} ${i + 1}`).join()), '0', '14'],
    ['a long chain', graphOf(listOf(19, (i) => `${i} ${i + 1}`).join()), '0', '19'],
    ['a ring', graphOf(listOf(12, (i) => `${i} ${(i + 1) % 12}`).join()), '0', '6'],
    ['separate parts', graphOf('S A, A B, S B, C G, C D, X Y'), 'S', 'G'],
  ])('%s is wide, compact and uncrossed, and reads from left to right', (_, graph, start, goal) => {
    const placed = placeNodes(graph, start, [goal]);
    const { width, height } = shapesOf(placed).bounds;
    const xOf = (name) => placed.nodes.find((node) => node.name === name).at.x;
    expect(crossingsIn(placed)).toBe(0);
    expect(width / height).toBeGreaterThan(1.1);
    expect(width / height).toBeLessThan(2.5);
    expect(width).toBeLessThan(1150);
    expect(xOf(goal) - xOf(start)).toBeGreaterThan(width / 3);
  });

  test('300 nodes with 1,500 edges stay apart', () => {
    const graph = graphOf(listOf(1500, (i) => `${i % 300} ${(i * i + 7 * i + 1) % 293}`).join());
    expect(overlapsAmong(shapesOf(place(graph)).nodes.map(nodeBox))).toEqual([]);
  });

  test('an empty graph, and a start or goal that is not in the graph, do no harm', () => {
    expect(shapesOf(placeNodes({ nodes: [], edges: [] }, 'S', [])).bounds.width).toBeGreaterThan(0);
    expect(overlapsAmong(boxesOf(shapesOf(placeNodes(graphOf('A B, B C, C A'), 'S', ['G']))))).toEqual([]);
  });
});

describe('shapes', () => {
  const at = { A: { x: 0, y: 0 }, B: { x: 200, y: 0 } };
  const edgesOf = (text) => shapesOf(graphOf(text, { directed: true, at })).edges;

  test('a one-way edge has its cost in the middle and a head at the far rim', () => {
    const [edge] = edgesOf('A B 2');
    expect(edge).toMatchObject({ d: 'M20 0L180 0', label: { x: 100, y: 0 } });
    expect(edge.head).toMatch(/^M180 0 .*Z$/);
  });

  test('a road listed both ways at one cost is one plain line', () => {
    const [there, back] = edgesOf('A B 2, B A 2');
    expect([there.d, back.d]).toEqual(['M20 0L180 0', 'M180 0L20 0']);
    expect([there.head, back.head, back.labelWidth]).toEqual([undefined, undefined, 0]);
    expect(there.labelWidth).toBeGreaterThan(0);
  });

  test.each(['A B 2, B A 3', 'A B 2, A B 2'])('%s bow apart', (text) => {
    const [one, other] = edgesOf(text);
    expect(Math.abs(one.label.y - other.label.y)).toBeGreaterThan(LABEL_HEIGHT);
    expect([one.head, other.head]).not.toContain(undefined);
  });

  test("a loop keeps away from its node's other edges", () => {
    const [, loop] = shapesOf(graphOf('A B, A A', { at: { ...at, B: { x: 0, y: -200 } } })).edges;
    expect(loop.label.y).toBeGreaterThan(2 * NODE_RADIUS);
  });

  test('a cost slides off a node that was put on its edge', () => {
    const shapes = shapesOf(graphOf('A B, C C', { at: { ...at, C: { x: 100, y: 0 } } }));
    expect(shapes.edges[0].label.y).toBe(0);
    expect(overlapsAmong(boxesOf(shapes))).toEqual([]);
  });

  test('nodes dragged onto each other still give paths, and are called crowded', () => {
    const shapes = shapesOf(graphOf('A B, A B, B A 2', { directed: true, at: { A: at.A, B: at.A } }));
    expect(JSON.stringify(shapes)).not.toMatch(/NaN|null|Infinity/);
    expect(shapes.crowded).toBe(true);
  });

  test.each([
    ['a'.repeat(16), 'a'.repeat(16)],
    ['a'.repeat(17), `${'a'.repeat(15)}…`],
    ['👩‍🚀🇰🇷'.repeat(9), `${'👩‍🚀🇰🇷'.repeat(7)}👩‍🚀…`],
  ])('%s is shown as %s, in a pill that holds it', (name, shown) => {
    const [node] = shapesOf({ nodes: [{ name, at: at.A }], edges: [] }).nodes;
    expect(node.shownName).toBe(shown);
    expect(2 * node.halfWidth).toBeGreaterThan(textWidth(shown, NAME_TYPE));
  });

  test('Hangul, Chinese and emoji get at least an em each', () => {
    for (const text of ['서울', '北京', '🏁🚀']) expect(textWidth(text, 10)).toBeGreaterThanOrEqual(20);
  });
});

describe('placing a tree', () => {
  const forests = fc
    .array(fc.tuple(fc.nat(6), fc.integer({ min: 10, max: 200 })), { minLength: 1, maxLength: 60, size: 'max' })
    .map((nodes) => ({
      parents: nodes.map(([back], i) => Math.max(-1, i - 1 - back)),
      widths: nodes.map(([, width]) => width),
    }));

  test('parents are centred over their children, and each level is in order without overlap', () => {
    fc.assert(
      fc.property(forests, ({ parents, widths }) => {
        const places = placeTree(parents, widths);
        const childrenOf = (node) => [...parents.keys()].filter((i) => parents[i] === node);
        for (let level = childrenOf(-1), depth = 0; level.length; level = level.flatMap(childrenOf), depth++) {
          let edge = 0;
          for (const node of level) {
            const { x } = places[node];
            expect(places[node].depth).toBe(depth);
            expect(x - widths[node] / 2).toBeGreaterThan(edge - 1e-6);
            edge = x + widths[node] / 2;
            const below = childrenOf(node).map((child) => places[child].x);
            if (below.length) expect(x).toBeCloseTo((below[0] + below.at(-1)) / 2);
          }
        }
        expect(Math.min(...places.map(({ x }, i) => x - widths[i] / 2))).toBeCloseTo(0);
      }),
    );
  });

  test("a leaf tucks in above its neighbour's children", () => {
    const places = placeTree([-1, 0, 0, 1, 1, 1], Array(6).fill(10));
    expect(places.map(({ x }) => x)).toEqual([20, 15, 25, 5, 15, 25]);
  });

  test('a chain deeper than the call stack is one column', () => {
    const places = placeTree(
      listOf(15_000, (i) => i - 1),
      Array(15_000).fill(40),
    );
    expect(places.at(-1)).toEqual({ x: 20, depth: 14_999 });
  });
});
