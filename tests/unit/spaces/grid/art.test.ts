import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DEFAULT_OPTIONS } from '../../../../web/engine';
import { writeTileList } from '../../../../web/export/map-writers';
import { readLink } from '../../../../web/formats/link';
import { readSceneFile, writeSceneFile } from '../../../../web/formats/scene-file';
import { openFiles } from '../../../../web/import/open';
import { sceneAttributes } from '../../../../web/spaces/attributes';
import { checkArt } from '../../../../web/spaces/grid/art/art';
import {
  cellArtAt,
  depicting,
  frameIndexAt,
  frameOf,
  regionAt,
  stamp,
  stampAt,
  withSheet,
} from '../../../../web/spaces/grid/art/edits';
import { clear, paint, resize } from '../../../../web/spaces/grid/edits';
import { walkerOf } from '../../../../web/spaces/grid/walker';
import { artEdits, SHEET, strokes } from '../../../support/inputs/art';
import { cellsOf } from '../../../support/oracles/grid';
import { close, engine, linkTo, sceneWith, sessionOf } from '../../../support/session';

const blank = withSheet(withSheet(sceneWith({ map: 'S...../....../....../.....G' }), 0, SHEET), 1, {
  ...SHEET,
  name: 'more tiles.png',
});
const after = (edits, scene = blank) => edits.reduce((now, edit) => edit(now), scene);
const painted = (edits = artEdits) => fc.array(edits, { maxLength: 8 }).map((list) => after(list));
const stampsOf = (scene) => cellsOf(scene.rows).map((cell) => stampAt(scene, cell));
const lookOf = (scene) => [stampsOf(scene), scene.art?.ground, scene.art?.sheets.filter(({ name }) => name) ?? []];
const open = (text, name = 'map.txt') => openFiles(engine, [new File([text], name)]);
const sceneFrom = ({ reading: { rows }, look }) => ({ ...blank, rows, art: depicting(look.art, rows) });

test('art comes back whole from a scene file, a link and attributes', () =>
  fc.assert(
    fc.asyncProperty(painted(), async (scene) => {
      expect(readSceneFile(JSON.parse(writeSceneFile(scene)))).toEqual(scene);
      expect((await readLink(await linkTo(scene))).scene).toEqual(scene);
      expect(lookOf(sceneWith(JSON.parse(JSON.stringify(sceneAttributes(scene)))))).toEqual(lookOf(scene));
    }),
  ));

test('the version 2 sample with art opens whole', () => {
  const { format, version, ...scene } = JSON.parse(readFileSync('tests/fixtures/v2/art.json', 'utf8'));
  expect(readSceneFile({ format, version, ...scene })).toEqual({
    ...scene,
    options: { ...DEFAULT_OPTIONS, ...scene.options },
  });
});

test('art never changes a search', () =>
  fc.assert(
    fc.asyncProperty(painted(), async (scene) => {
      const sessions = await Promise.all([scene, { ...scene, art: undefined }].map(sessionOf));
      const [dressed, plain] = sessions.map(({ searches }) => searches.runs[0].result);
      sessions.forEach(close);
      expect(dressed).toEqual(plain);
    }),
    { numRuns: 30 },
  ));

test('fill stops at another look, a plain wall only hides art, and resizing keeps it', () => {
  const [grass, path] = [0, 1].map((index) => ({ tile: 'floor', sprite: { sheet: 0, frame: frameOf(SHEET, index) } }));
  const divided = stamp(
    blank,
    [0, 1, 2, 3].map((y) => ({ x: 2, y })),
    path,
  );
  const filled = stamp(divided, regionAt(divided, { x: 0, y: 0 }), grass);
  expect([1, 2, 3].map((x) => stampAt(filled, { x, y: 3 }))).toEqual([grass, path, { tile: 'floor' }]);
  expect(stamp(filled, [{ x: 0, y: 0 }], grass)).toBe(filled);
  const walled = paint(filled, [{ x: 1, y: 1 }], 'wall');
  expect(stampAt(walled, { x: 1, y: 1 })).toEqual({ tile: 'wall' });
  expect(stampsOf(paint(walled, [{ x: 1, y: 1 }], 'floor'))).toEqual(stampsOf(filled));
  const regrown = resize(resize(filled, { width: 2, height: 4 }), { width: 4, height: 4 });
  expect([1, 2].map((x) => stampAt(regrown, { x, y: 2 }))).toEqual([grass, { tile: 'floor' }]);
});

const [GRASS, SAND, BRICK, TREE, ROCK] = [0, 1, 2, 3, 4].map((index) => ({ sheet: 0, frame: frameOf(SHEET, index) }));
const isOpaque = (sprite) => sprite !== TREE && sprite !== ROCK;
const laid = (scene, cells, tile, sprite) => stamp(scene, cells, { tile, sprite }, isOpaque);
const spritesAt = (scene, cell) => cellArtAt(scene.art, cell).sprites.filter(Boolean);

test('a sprite that can be seen through stands on the ground, and an opaque one replaces both', () => {
  const [cell, bare] = [1, 2].map((x) => ({ x, y: 1 }));
  let scene = blank;
  for (const [sprite, stack] of [
    [GRASS, [GRASS]],
    [TREE, [GRASS, TREE]],
    [ROCK, [GRASS, ROCK]],
    [SAND, [SAND]],
    [TREE, [SAND, TREE]],
  ]) {
    scene = laid(scene, [cell], 'wall', sprite);
    expect(spritesAt(scene, cell)).toEqual(stack);
  }
  expect(laid(scene, [cell], 'wall', TREE)).toBe(scene);
  expect(spritesAt(laid(laid(scene, [bare], 'wall', TREE), [bare], 'wall', ROCK), bare)).toEqual([ROCK]);
  expect(scene.art.layers).toHaveLength(2);
});

test('the brush adds no layer that a file may not have', () => {
  const layers = Array(65).fill({ rows: ['-0'] });
  const deep = { ...blank, art: checkArt({ ...blank.art, sprites: [GRASS], layers }) };
  expect(checkArt(laid(deep, [{ x: 1, y: 0 }], 'wall', TREE).art).layers).toHaveLength(65);
});

test('cleared cells look like the floor around them', () => {
  const cells = cellsOf(blank.rows);
  const shore = laid(
    laid(blank, cells, 'floor', GRASS),
    cells.filter(({ x }) => x > 2),
    'floor',
    SAND,
  );
  const built = after(
    [
      (scene) =>
        laid(
          scene,
          [
            { x: 1, y: 1 },
            { x: 1, y: 2 },
          ],
          'wall',
          BRICK,
        ),
      (scene) => laid(scene, [{ x: 5, y: 0 }], 'trap', ROCK),
      (scene) => paint(scene, [{ x: 4, y: 2 }], 'wall'),
    ],
    shore,
  );
  expect(stampsOf(clear(built, /[^.]/g))).toEqual(stampsOf(shore));
  expect(stampAt(clear(built, /#/g), { x: 5, y: 0 })).toEqual({ tile: 'trap', sprite: ROCK });
  // On plain floor, a wall's art waits for the wall to return.
  const lone = laid(blank, [{ x: 1, y: 1 }], 'wall', BRICK);
  expect(clear(lone, /#/g).art).toBe(lone.art);
});

test('a tile list comes back with the same tiles and art, and is then written the same', () =>
  fc.assert(
    fc.asyncProperty(painted(strokes), async (scene) => {
      const { text, losses } = writeTileList(scene);
      const again = sceneFrom(await open(text));
      const drawn = stampsOf(again).map(({ tile, sprite }) => ({
        tile,
        sprite: sprite.sheet < 2 ? sprite : undefined,
      }));
      expect([drawn, writeTileList(again).text]).toEqual([stampsOf(scene), text]);
      expect(losses).not.toContain('some-art');
    }),
    { numRuns: 40 },
  ));

const LIST = `0 N
1 art\\My Tiles.png 11 7
2 N
3 N
4 b.png 1 1
TileSize 2 2
TileScale 32.5 40
TilePosition -7 1.25
0 0 0.0909091 0.142857 0.181818 0.285714 0.5 0.5 0.5 0.5 1 1
1 0 1 0 0 1 0.1 0.75 1 0.3 4 4
0 1 0 0 1 1 0.5 0.5 0.5 0.5 -1 0
1 1 0 0 1 1 0.5 0.5 0.5 0.5 0 2
`.replaceAll('\n', '\r\n');

test("an editor's tile list is written back byte for byte, however it was saved", async () => {
  for (const text of [LIST, `\uFEFF${LIST.replaceAll('\r', '')}\n\n`, LIST.replace(/ (?=-?\d)/g, '\t')]) {
    const scene = sceneFrom(await open(text));
    expect([scene.rows, writeTileList(scene).text]).toEqual([['.D', '#~'], LIST]);
  }
});

test('a tile list with damaged art opens without it, and says so', async () => {
  const { reading, look } = await open(LIST.replace('0.75', 'x'));
  expect([reading.rows, look.art, look.faults[0].message]).toEqual([
    ['.D', '#~'],
    undefined,
    expect.stringContaining('without its art'),
  ]);
});

test("a Tiled map's frames leave out margins and spacing, and its hidden layers", async () => {
  const layer = (data, more) => ({ type: 'tilelayer', data, ...more });
  const { look } = await open(
    JSON.stringify({
      width: 2,
      height: 1,
      tilewidth: 10,
      tileheight: 10,
      tilesets: [{ firstgid: 1, image: '../a/b.png', imagewidth: 50, imageheight: 25, margin: 1, spacing: 2 }],
      layers: [
        layer([1, 1], { visible: false }),
        { type: 'group', opacity: 0.5, offsetx: 5, layers: [layer([6, 0], { opacity: 0.5, tintcolor: '#ff0000' })] },
      ],
    }),
  );
  const { sheets, sprites, layers, depicts } = look.art;
  expect([sheets, layers.length, depicts]).toMatchObject([[{ name: 'b.png', columns: 4, rows: 2 }], 1, ['.-']]);
  expect(sprites).toEqual([
    { sheet: 0, frame: [0.26, 0.52, 0.46, 0.92], tint: [1, 0, 0, 0.25], place: [1, 0, 0, 1, 0.5, 0] },
  ]);
  expect(frameIndexAt(sheets[0], { x: 0.4, y: 0.6 })).toBe(5);
});

test('art can name no address but its own bytes', () => {
  for (const image of ['https://example.com/a.png', 'data:text/html;base64,AA', 'data:image/svg+xml;base64,AA'])
    expect(() => checkArt({ sheets: [{ image }] })).toThrow('image must be');
  expect(() => sceneWith({ art: 'lava' })).toThrow('art must be one of grass, stone');
});

test('the character faces its way, is slower in water, and goes round a new wall', async () => {
  const session = await sessionOf(sceneWith({ map: 'S.~.../######' }));
  const [walker, { history }] = [walkerOf(session), session];
  walker.send({ x: 5, y: 0 });
  const xs = [0.2, 0.2].map((seconds) => walker.tick(seconds) ?? walker.position.x);
  expect([xs, walker.facing]).toEqual([[1, 1.25], 'right']);
  history.edit({ ...session.scene, rows: ['..#...', '......'] });
  const facings = new Set(Array.from({ length: 60 }, () => walker.tick(0.05) ?? walker.facing));
  expect([walker.position, facings]).toEqual([{ x: 5, y: 0 }, new Set(['left', 'down', 'right', 'up'])]);
  close(session);
});
