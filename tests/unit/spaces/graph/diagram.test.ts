import fc from 'fast-check';
import { expect, test } from 'vitest';
import { snapshotOf } from '../../../../web/board/snapshot';
import { textWidth } from '../../../../web/diagram/measures';
import { overlaps } from '../../../../web/diagram/plane';
import { treeFigure } from '../../../../web/diagram/tree-figure';
import { layOutTree } from '../../../../web/diagram/tree-layout';
import { ALGORITHMS, GOAL_TESTS, REVISITS, TIES } from '../../../../web/engine';
import { MESSAGES } from '../../../../web/messages/languages';
import { Wording } from '../../../../web/narration/wording';
import { Moment } from '../../../../web/playback/moment';
import { checkScene } from '../../../../web/spaces';
import { graphFigure } from '../../../../web/spaces/graph/drawing/figure';
import { changeNode, freeName, removeNode, toggleGoal } from '../../../../web/spaces/graph/edits';
import { sceneWith } from '../../../support/session';
import { runOf } from '../../../support/text-runs';

const names = fc.constantFrom(...'SABCDG');
const edges = fc.record({ from: names, to: names, cost: fc.integer({ min: 1, max: 9 }), directed: fc.boolean() });
const scenes = fc
  .record({
    edges: fc.array(edges, { maxLength: 9 }),
    h: fc.array(fc.nat(9), { minLength: 5, maxLength: 5 }),
    algorithm: fc.constantFrom(...ALGORITHMS),
    ties: fc.constantFrom(...TIES),
    revisit: fc.constantFrom(...REVISITS.filter((revisit) => revisit !== 'always')),
    goalTest: fc.constantFrom(...GOAL_TESTS),
  })
  .map(({ edges, h, ...options }) => {
    const nodes = Array.from('SABCDG', (name, i) => ({
      name,
      h: h[i] ?? 0,
      at: { x: 120 * (i % 3), y: 120 * (i > 2) },
    }));
    return checkScene({ graph: { nodes, edges }, start: 'S', goal: 'G', options: { ...options, beamWidth: 2 } });
  });

function snapshotAt(run, step) {
  const viewing = { labels: 'auto', overlay: 'none', scale: 20 };
  return snapshotOf(new Moment(run, 'expansion', step), new Wording(MESSAGES.en, run), viewing);
}

const inState = ({ nodes }, state) => nodes.filter((node) => node.state === state).map(({ place }) => place);

test('the tree has the open list, and both pictures light the path that was found', () =>
  fc.assert(
    fc.asyncProperty(scenes, async (scene) => {
      const run = await runOf(scene);
      fc.pre(!run.refusal);
      for (let step = 1; step <= run.trace.expansions; step++) {
        const snapshot = snapshotAt(run, step);
        const tree = treeFigure(snapshot, run.trace);
        expect(inState(tree, 'open').sort()).toEqual(snapshot.moment.open.map(({ place }) => place).sort());
        expect(inState(graphFigure(snapshot), 'current')).toEqual([snapshot.moment.current.place]);
      }
      const end = snapshotAt(run, Infinity);
      const { path, cost } = run.result;
      expect(new Set(inState(treeFigure(end, run.trace), 'path'))).toEqual(new Set(path));
      const lit = graphFigure(end).edges.flatMap(({ marks }, i) =>
        marks[0].stroke === 'accent' ? scene.graph.edges[i] : [],
      );
      expect(lit.reduce((sum, edge) => sum + edge.cost, 0)).toBe(path.length > 0 ? cost : 0);
    }),
    { numRuns: 400 },
  ));

test('a tree search marks the second way to a node', async () => {
  const run = await runOf(sceneWith({ graph: 'S -> A; S -> B; A -> G 5; B -> G 5', revisit: 'always' }));
  const { nodes } = treeFigure(snapshotAt(run, Infinity), run.trace);
  expect(nodes.map(({ labels }) => labels.map(({ text }) => text).join(' '))).toEqual([
    'S 0+0 1',
    'A 1+0 2',
    'B 1+0 3',
    'G 6+0 4',
    'G 6+0 duplicate',
  ]);
});

test('the tree tells a cheaper way to a closed node from a duplicate', async () => {
  const graph = 'S -> A 1; S -> B 3; A -> B 1; B -> G 9; h(A) = 5; goal G';
  const run = await runOf(sceneWith({ graph, revisit: 'never' }));
  const { nodes } = treeFigure(snapshotAt(run, Infinity), run.trace);
  expect(nodes.map(({ labels }) => labels.map(({ text }) => text).join(' '))).toContain('B 2+0 cheaper, too late');
  // The remark is wider than its card, which is the leftmost.
  const { at, text, size } = nodes.flatMap(({ labels }) => labels).find(({ text }) => text.endsWith('late'));
  expect(layOutTree(snapshotAt(run, Infinity), run.trace).bounds.x).toBeLessThan(at.x - textWidth(text, size) / 2);
});

test('the tree numbers its entries in the order of expansion, and no card covers another', () =>
  fc.assert(
    fc.asyncProperty(scenes, async (scene) => {
      const run = await runOf(scene);
      fc.pre(!run.refusal);
      const { trace } = run;
      for (let step = 1; step <= trace.expansions; step++) {
        const snapshot = snapshotAt(run, step);
        const { nodes, inView } = treeFigure(snapshot, trace);
        const first = trace.expansionsWithin((snapshot.moment.round?.index ?? -1) + 1);
        const taken = Array.from({ length: step - first }, (_, i) => [
          first + i + 1,
          trace.event(trace.takeIndex(first + i)).place,
        ]);
        const numbered = nodes.flatMap(({ turn, place }) => (turn ? [[turn, place]] : []));
        expect(numbered.sort(([a], [b]) => a - b)).toEqual(taken);
        expect(inView.at(-1)).toMatchObject({ state: 'current', turn: step });
        expect(nodes.filter((a) => nodes.some((b) => a !== b && overlaps(a.box, b.box)))).toEqual([]);
      }
    }),
    { numRuns: 200 },
  ));

test('markers that are not given go to the nodes that are meant', () => {
  const markersOf = (graph) => (({ start, goal }) => [start, ...goal])(sceneWith({ graph }));
  expect(markersOf('A -- G; G -- S; S -- B')).toEqual(['S', 'G']);
  expect(markersOf('x -- y; y -- z')).toEqual(['x', 'z']);
  expect(markersOf('x -- y; y -- z; h(x) = 2; h(y) = 0; h(z) = 1')).toEqual(['x', 'y']);
  expect(markersOf('x -- z; x -- y; h(x) = 2; h(y) = 1')).toEqual(['x', 'z']);
  expect(markersOf('S -- A; A -- G; G -- B; h(A) = 5; h(B) = 0')).toEqual(['S', 'G']);
  expect(markersOf('S -- G; G -- B; h(G) = 1')).toEqual(['S', 'G']);
  expect(sceneWith({ graph: 'x -- y; y -- z', start: 'y', goal: 'x, z' })).toMatchObject({
    start: 'y',
    goal: ['x', 'z'],
  });
});

test('edits keep a graph whole', () => {
  const scene = sceneWith({ graph: 'S -- A; A -- G' });
  expect(changeNode(scene, 'S', { name: '집' })).toMatchObject({ start: '집', graph: { edges: [{ from: '집' }, {}] } });
  expect(() => changeNode(scene, 'S', { name: 'A' })).toThrow('already');
  expect(() => changeNode(scene, 'S', { name: '' })).toThrow('name');
  expect(removeNode(scene, 'A').graph.edges).toEqual([]);
  expect([removeNode(scene, 'S'), removeNode(scene, 'G'), toggleGoal(scene, 'G')]).toEqual([scene, scene, scene]);
  expect(freeName(scene.graph)).toBe('B');
});
