import fc from 'fast-check';
import { PNG } from 'pngjs';
import { dress, frameOf, regionAt, stamp, withoutSheet, withSheet } from '../../../web/spaces/grid/art/edits';
import { paint, resize } from '../../../web/spaces/grid/edits';

/** `colourAt` gives red, green, blue and perhaps alpha. */
export function pngOf(width, height, colourAt) {
  const png = new PNG({ width, height });
  for (let i = 0; i < width * height; i++)
    png.data.set([...colourAt(i % width, Math.floor(i / width)), 255].slice(0, 4), 4 * i);
  return PNG.sync.write(png);
}

export const SHEET = {
  name: 'tiles.png',
  image: `data:image/png;base64,${pngOf(3, 2, (x, y) => [100 * x, 200 * y, 50]).toString('base64')}`,
  columns: 3,
  rows: 2,
};

const cell = fc.record({ x: fc.nat(7), y: fc.nat(5) });
const stamps = fc.record({
  tile: fc.constantFrom('floor', 'wall', 'door', 'trap', 'water'),
  sprite: fc.option(
    fc.record({
      sheet: fc.nat(1),
      frame: fc.nat(5).map((index) => frameOf(SHEET, index)),
      tint: fc.constantFrom(undefined, [1, 0.502, 0, 1], [1.5, 1, 1, 0.25]),
    }),
    { nil: undefined },
  ),
});

export const strokes = fc.oneof(
  fc.tuple(fc.array(cell, { maxLength: 4 }), stamps).map(
    ([cells, held]) =>
      (scene) =>
        stamp(scene, cells, held),
  ),
  fc.tuple(cell, stamps).map(
    ([first, held]) =>
      (scene) =>
        stamp(scene, regionAt(scene, first), held),
  ),
  cell.map((at) => (scene) => paint(scene, [at], 'wall')),
);

export const artEdits = fc.oneof(
  { weight: 4, arbitrary: strokes },
  fc
    .record({ width: fc.integer({ min: 2, max: 8 }), height: fc.integer({ min: 1, max: 6 }) })
    .map((size) => (scene) => resize(scene, size)),
  fc.constantFrom('grass', 'stone', undefined).map((ground) => (scene) => dress(scene, ground)),
  fc.nat(1).map((slot) => (scene) => withSheet(scene, slot, { ...SHEET, name: `${slot}.png` })),
  fc.nat(1).map((slot) => (scene) => withoutSheet(scene, slot)),
);
