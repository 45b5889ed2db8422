import fc from 'fast-check';
import { expect, test } from 'vitest';
import { GALLERY_ITEMS } from '../../../../web/app/gallery';
import { LESSONS } from '../../../../web/app/lessons';
import { LABEL_HEIGHT, NAME_TYPE, NODE_RADIUS, textWidth } from '../../../../web/diagram/measures';
import { boundsOf, boxAt, overlaps } from '../../../../web/diagram/plane';
import { badgesOf, layoutOf } from '../../../../web/spaces/graph/area';
import { BADGE_RADIUS } from '../../../../web/spaces/graph/layout/badges';
import { sceneWith } from '../../../support/session';

const pointsOf = (path) => Array.from(path.matchAll(/(-?[\d.]+) (-?[\d.]+)/g), ([, x, y]) => ({ x: +x, y: +y }));

/** What covers a name, a number, an arrowhead, a node or a badge. */
function coveredIn(scene) {
  const { nodes, edges } = layoutOf(scene);
  const things = [
    ...nodes.flatMap(({ name, shownName, centre, halfWidth, note, noteWidth }) => [
      { what: `node ${name}`, body: name, box: boxAt(centre, 2 * halfWidth, 2 * NODE_RADIUS) },
      { what: `name ${name}`, inside: name, box: boxAt(centre, textWidth(shownName, NAME_TYPE), 0.8 * NAME_TYPE) },
      { what: `note ${name}`, box: boxAt(note, noteWidth, LABEL_HEIGHT) },
    ]),
    ...edges.flatMap(({ head, label, labelWidth }, i) => [
      ...(labelWidth ? [{ what: `cost ${i}`, box: boxAt(label, labelWidth, LABEL_HEIGHT) }] : []),
      ...(head
        ? [{ what: `head ${i}`, isHead: true, inside: scene.graph.edges[i].to, box: boundsOf(pointsOf(head)) }]
        : []),
    ]),
    ...badgesOf(scene).map(({ node, marker, at }) => ({
      what: `${marker} ${node.name}`,
      isBadge: true,
      inside: node.name,
      box: boxAt(at, 2 * BADGE_RADIUS, 2 * BADGE_RADIUS),
    })),
  ];
  const belongs = (a, b) => a.body !== undefined && a.body === b.inside;
  const areApart = (a, b) => belongs(a, b) || belongs(b, a) || (a.isHead && b.isHead) || !overlaps(a.box, b.box);
  return things.flatMap((a, i) => things.slice(0, i).flatMap((b) => (areApart(a, b) ? [] : [[a, b]])));
}

const named = (pairs) => pairs.map(([a, b]) => `${a.what} on ${b.what}`);
const SHIPPED = [...LESSONS, ...GALLERY_ITEMS].filter(({ board }) => board.graph);

test('the lessons and the gallery have graphs to check', () => {
  expect(SHIPPED.map(({ id }) => id)).toEqual(expect.arrayContaining(['romania', 'consistency']));
});

test.each(SHIPPED)('in $id nothing covers anything, wherever the markers are', ({ board }) => {
  const scene = sceneWith({ graph: board.graph });
  expect(named(coveredIn(scene))).toEqual([]);
  for (const { name } of scene.graph.nodes)
    expect(named(coveredIn({ ...scene, start: name, goal: [name] }))).toEqual([]);
});

test.each([1, 2, 3, 4, 6, 8, 12])("a goal's badge leaves %i arrowheads in sight, from whichever side", (count) => {
  for (let turn = 0; turn < 360 / count; turn += 15) {
    const spokes = Array.from({ length: count }, (_, i) => {
      const angle = ((turn + (360 * i) / count) * Math.PI) / 180;
      return `N${i} -> G; at(N${i}) = ${Math.round(200 * Math.cos(angle))}, ${Math.round(200 * Math.sin(angle))}`;
    });
    const scene = sceneWith({ graph: `${spokes.join(';')}; at(G) = 0, 0` });
    expect(named(coveredIn(scene).filter(([a]) => a.isBadge))).toEqual([]);
  }
});

test('a badge covers nothing on a graph that was laid out', () => {
  const name = fc.constantFrom(...'SABCDEG', 'Sibiu');
  const edge = fc.tuple(name, fc.constantFrom('->', '--'), name, fc.nat(30)).map((parts) => parts.join(' '));
  fc.assert(
    fc.property(fc.array(edge, { minLength: 1, maxLength: 12 }), (edges) => {
      expect(named(coveredIn(sceneWith({ graph: edges.join(';') })).filter(([a]) => a.isBadge))).toEqual([]);
    }),
    { numRuns: 150, seed: 1 },
  );
});
