import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { applyDelta, deltaBetween } from '../../../../web/app/my-maps/delta';
import { readPatches } from '../../../../web/app/my-maps/migrations/patches';
import { readSceneFile } from '../../../../web/formats/scene-file';
import { checkScene } from '../../../../web/spaces';
import { withSheet } from '../../../../web/spaces/grid/art/edits';
import { scenes } from '../../../support/inputs/arbitraries';
import { artEdits, SHEET } from '../../../support/inputs/art';
import { graphScenes } from '../../../support/inputs/graph-scenes';

const throughJson = (value) => JSON.parse(JSON.stringify(value));
const fixture = (name) => JSON.parse(readFileSync(`tests/fixtures/v2/${name}`, 'utf8'));
const empty = (side) =>
  checkScene({ rows: Array(side).fill('.'.repeat(side)), start: { x: 0, y: 0 }, goal: { x: 1, y: 0 } });

test('a delta leads from any scene to any other, and does nothing more to that', () => {
  const painted = fc
    .array(artEdits)
    .map((edits) => edits.reduce((now, edit) => edit(now), withSheet(empty(40), 0, SHEET)));
  const any = fc.oneof(scenes, graphScenes(), painted);
  fc.assert(
    fc.property(any, any, (before, after) => {
      const delta = throughJson(deltaBetween(before, after) ?? { parts: {} });
      for (const base of [before, after])
        expect(throughJson(applyDelta(throughJson(base), delta))).toEqual(throughJson(after));
    }),
  );
});

test('a frame around the largest map is a small delta', () => {
  const before = empty(4096);
  const rows = before.rows.map((row, y) => (y % 4095 ? `#${row.slice(2)}#` : '#'.repeat(4096)));
  const delta = deltaBetween(before, { ...before, rows });
  expect(JSON.stringify(delta).length).toBeLessThan(200_000);
  expect(applyDelta(before, delta).rows).toEqual(rows);
});

const { unsaved, ...graph } = fixture('my-maps.json');
const RELEASED = { ...fixture('unsaved.json'), 'patches of a graph': { ...graph, text: JSON.stringify(unsaved) } };

test.each(Object.entries(RELEASED))(
  'release 0.2.0 left %s: read whole, also over a map that has it',
  async (_, sample) => {
    const read = async (scene) =>
      (await readPatches('id', JSON.parse(sample.text), async () => scene && { scene })).scene;
    const once = await read(sample.file && readSceneFile(sample.file));
    expect(once).toEqual(checkScene(sample.opens));
    expect(await read(once)).toEqual(once);
  },
);
