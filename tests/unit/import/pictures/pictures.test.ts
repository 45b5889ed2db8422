import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { PNG } from 'pngjs';
import { describe, expect, test } from 'vitest';
import { pictureOf } from '../../../../web/import/pictures/pixels';
import { tracerOf } from '../../../../web/import/pictures/tracing';
import {
  addNoise,
  BLACK,
  CLEAR,
  paintCaption,
  paintMaze,
  randomFrom,
  randomMaze,
  sheet,
  WHITE,
} from '../../../support/inputs/maze-pictures';
import { dataFolder, dataPath, readData } from '../../../support/test-data';

const GREEN = [0, 170, 0];
const RED = [230, 20, 20];

function read(pixels, changes = {}) {
  const { suggested, trace } = tracerOf(pictureOf(pixels));
  return trace({ ...suggested, ...changes });
}

const whole = (min, max) => fc.integer({ min, max });
const tenths = (min, max) => whole(10 * min, 10 * max).map((value) => value / 10);
const fourOf = (arbitrary) => fc.tuple(arbitrary, arbitrary, arbitrary, arbitrary);

const mazes = (least, openings = fc.subarray(['top', 'left', 'right', 'bottom'], { minLength: 2, maxLength: 2 })) =>
  fc
    .record({ across: whole(least, 24), down: whole(least, 24), seed: fc.nat(), winding: tenths(0, 1), openings })
    .map(randomMaze);
const margins = fc.oneof(fc.constant([0, 0, 0, 0]), fourOf(whole(0, 60)));
const darkOnLight = [
  { ink: BLACK, paper: WHITE },
  { ink: BLACK, paper: CLEAR },
  { ink: [40, 40, 40], paper: [170, 170, 170] },
  { ink: [160, 160, 160], paper: WHITE },
  { ink: [20, 60, 200], paper: [255, 250, 225] },
];
const colours = fc.constantFrom(
  ...darkOnLight,
  { ink: WHITE, paper: [20, 22, 30] },
  { ink: [0, 255, 70], paper: BLACK },
  { ink: WHITE, paper: CLEAR },
);
const lines = fc
  .record({ wall: tenths(1, 6), times: tenths(2, 8), stretch: fc.constantFrom(1, 1, 1.3), isSmooth: fc.boolean() })
  .map(({ times, ...style }) => ({ ...style, room: Math.max(4, Math.min(style.wall * times, 24)) }));
const blocks = fc
  .record({ wall: fc.oneof(whole(1, 8), tenths(2, 9)), isSmooth: fc.boolean() })
  .map((style) => ({ ...style, room: style.wall }));
const roomy = fc.oneof(lines, blocks).filter(({ wall }) => wall >= 3);

function expectMaze(pixels, { rows, start, goal }, at = 'openings') {
  expect(read(pixels)).toEqual({ by: 'cells', rows, markers: { at, start, goal } });
}

describe('a random maze is read back, with its markers', () => {
  test('from lines of any width and colour, with noise', () => {
    fc.assert(
      fc.property(mazes(5), lines, colours, margins, whole(0, 8), (maze, style, colours, margins, noise) => {
        const pixels = paintMaze(maze.rows, { ...style, ...colours, margins });
        if (colours.paper !== CLEAR) addNoise(pixels, noise, 1);
        expectMaze(pixels, maze);
      }),
    );
  });

  test('from blocks, down to one pixel each', () => {
    fc.assert(
      fc.property(mazes(5), blocks, fc.constantFrom(...darkOnLight), margins, (maze, style, colours, margins) => {
        expectMaze(paintMaze(maze.rows, { ...style, ...colours, margins }), maze);
      }),
    );
  });

  test('on a page of another colour', () => {
    const pages = fc.constantFrom(BLACK, [60, 60, 60], [128, 128, 128], [220, 220, 220], CLEAR);
    fc.assert(
      fc.property(mazes(8), roomy, pages, fourOf(whole(12, 60)), (maze, style, page, margins) => {
        expectMaze(paintMaze(maze.rows, { ...style, page, margins }), maze);
      }),
      { numRuns: 150 },
    );
  });

  test('with a caption and a frame', () => {
    const captions = fc.record({
      size: whole(8, 24),
      letters: whole(3, 20),
      top: whole(14, 20),
      isFramed: fc.boolean(),
    });
    fc.assert(
      fc.property(mazes(8), roomy, captions, (maze, style, { size, letters, top, isFramed }) => {
        const pixels = paintMaze(maze.rows, { ...style, margins: [80, 70, 65, 75] });
        const { width, height, fill } = pixels;
        paintCaption(pixels, 75, top, size, Math.min(letters, (width - 150) / size), BLACK);
        if (isFramed) {
          for (const x of [1, width - 3]) fill(x, 1, x + 2, height - 1, BLACK);
          for (const y of [1, height - 3]) fill(1, y, width - 1, y + 2, BLACK);
        }
        expectMaze(pixels, maze);
      }),
      { numRuns: 150 },
    );
  });

  test('from a green and a red dot, where the border is closed', () => {
    fc.assert(
      fc.property(mazes(5, fc.constant([])), fc.oneof(lines, blocks), margins, ({ rows }, style, margins) => {
        const pixels = paintMaze(rows, { ...style, margins });
        const [start, goal] = [
          { x: rows[0].length - 2, y: rows.length - 2 },
          { x: 3, y: 1 },
        ];
        const reach = style.room === style.wall ? style.room / 2 : style.room / 3;
        const dot = ([x, y], colour) => pixels.fill(x - reach, y - reach, x + reach, y + reach, colour);
        dot(pixels.middle(start), GREEN);
        dot(pixels.middle(goal), RED);
        expectMaze(pixels, { rows, start, goal }, 'dots');
      }),
      { numRuns: 150 },
    );
  });
});

test.each([41, 81, 201])('a block maze of side %i is read at any scale', (side) => {
  const maze = randomMaze({ across: (side - 1) / 2, down: (side - 1) / 2 });
  for (const size of [1, 2, 3, 500 / side + 1]) {
    for (const margin of [0, size, 17]) {
      expectMaze(paintMaze(maze.rows, { wall: size, room: size, margins: Array(4).fill(margin) }), maze);
    }
  }
});

test('tiles that make no maze are read one for one, ruled or not', () => {
  const maps = fc.record({ width: whole(10, 30), height: whole(10, 30), seed: fc.nat() });
  fc.assert(
    fc.property(maps, whole(6, 20), fc.constantFrom(undefined, BLACK, [200, 200, 200]), (map, size, ruling) => {
      const { width, height, seed } = map;
      const random = randomFrom(seed);
      const tile = () => (random() < 0.3 ? '#' : '.');
      const rows = Array.from({ length: height }, () => Array.from({ length: width }, tile).join(''));
      const pixels = paintMaze(rows, { wall: size, room: size });
      if (ruling) {
        for (let x = 0; x < width; x++) pixels.fill(x * size, 0, x * size + 1, pixels.height, ruling);
        for (let y = 0; y < height; y++) pixels.fill(0, y * size, pixels.width, y * size + 1, ruling);
      }
      expect(read(pixels).rows).toEqual(rows);
    }),
    { numRuns: 150 },
  );
});

test('a small picture of anything has a cell for each pixel', () => {
  fc.assert(
    fc.property(whole(20, 60), whole(20, 60), whole(1, 30), fc.nat(), (width, height, count, seed) => {
      const random = randomFrom(seed);
      const below = (limit) => Math.floor(random() * limit);
      const pixels = sheet(width, height, WHITE);
      for (let i = 0; i < count; i++) {
        const [x, y] = [below(width), below(height)];
        pixels.fill(x, y, x + 1 + below(5), y + 1 + below(5), BLACK);
      }
      const tiles = [...pictureOf(pixels).shades].map((shade) => (shade ? '.' : '#'));
      expect(read(pixels).rows.join('')).toBe(tiles.join(''));
    }),
  );
});

test('a floor plan is sampled, and keeps its thin walls and its doors', () => {
  const pixels = sheet(640, 400, WHITE);
  pixels.fill(20, 20, 300, 380, [225, 235, 245]);
  for (const x of [21, 232, 301, 618]) pixels.fill(x, 20, x + 1, 380, BLACK);
  for (const y of [21, 143, 378]) pixels.fill(21, y, 618, y + 1, BLACK);
  pixels.fill(300, 200, 303, 240, WHITE);
  const { by, rows } = read(pixels);
  expect(by).toBe('sampling');
  expect(rows[10]).toBe(`..#${'.'.repeat(20)}#......#${'.'.repeat(30)}#..`);
  expect(rows[14]).toBe(`..${'#'.repeat(60)}..`);
  expect(rows[22]).toBe(`..#${'.'.repeat(20)}#${'.'.repeat(37)}#..`);
});

test('a blank picture is all floor, and noise is no maze', () => {
  for (const paper of [WHITE, CLEAR]) expect(read(sheet(3, 2, paper)).rows).toEqual(['...', '...']);
  const pixels = sheet(600, 400, [128, 128, 128]);
  addNoise(pixels, 120, 1);
  expect(read(pixels).by).toBe('sampling');
});

test('the settings overrule what was found', () => {
  const { rows } = randomMaze({ across: 6, down: 6 });
  const pixels = paintMaze(rows, { wall: 8, room: 8, ink: [100, 100, 100] });
  const swapped = rows.map((row) => row.replace(/./g, (tile) => (tile === '#' ? '.' : '#')));
  const doubled = rows.flatMap((row) => Array(2).fill(row.replace(/./g, '$&$&')));
  expect(read(pixels, { darkIsWall: false }).rows).toEqual(swapped);
  expect(read(pixels, { threshold: 50 }).rows.join('')).not.toContain('#');
  expect(read(pixels, { width: 26 })).toEqual({ by: 'sampling', rows: doubled });
});

test.skipIf(!dataFolder).each(['lines', 'blocks'])('the sample %s.png gives its map', (name) => {
  const rows = readData(`maps/pictures/${name}.txt`).trim().split('\n');
  const pixels = PNG.sync.read(readFileSync(dataPath(`maps/pictures/${name}.png`)));
  expectMaze(pixels, { rows, start: { x: 1, y: 0 }, goal: { x: 39, y: 40 } });
});
