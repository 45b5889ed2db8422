// Work grows with the job. Nothing is timed: a test counts work, or has an input that quadratic work would never finish.
import { describe, expect, test } from 'vitest';
import { loadEngine } from '../../../web/engine';
import { encodeMap } from '../../../web/engine/grid/map-text';
import { Column } from '../../../web/engine/trace/column';
import { HOSTILE_TEXTS, reopeningSearch, SNAKE } from '../../support/inputs/hard-inputs';

const engine = await loadEngine();

describe('parseMap', () => {
  test('a header alone claims no memory', () => {
    const before = engine.memoryBytes();
    expect(() => engine.parseMap('TileSize 4096 4096')).toThrow(/16777216 tiles, but there are 0/);
    expect(engine.memoryBytes()).toBe(before);
  });

  test.each(Object.entries(HOSTILE_TEXTS))('refuses four million symbols of %s', (_, textOf) => {
    expect(() => engine.parseMap(textOf(4_000_000))).toThrow(/Line \d|empty|cut off/);
  });

  test('no symbol grows by more than half when it is read as typed', () => {
    const encoder = new TextEncoder();
    const grown = [];
    for (let code = 0x80; code < 0x20000; code++) {
      const symbol = String.fromCodePoint(code);
      if (encodeMap(symbol).length > 1.5 * encoder.encode(symbol).length) grown.push(symbol);
    }
    expect(grown).toEqual([]);
  });
});

describe('smoothing', () => {
  function slicesOf(grid, start, goal, options) {
    const search = grid.beginSearch(start, goal, options);
    let slices = 1;
    while (!search.advance(2000)) slices++;
    return slices;
  }

  test.each([
    ['open floor', undefined],
    ['scattered walls', 'scatter'],
    ['a maze', 'maze'],
  ])('of a depth-first path over %s comes in slices, no more of them than the search takes', (_, generator) => {
    const grid = engine.createGrid(1265, 1265);
    const { start, goal } = generator ? grid.generate(generator, 1) : SNAKE;
    const plain = slicesOf(grid, start, goal, { algorithm: 'dfs' });
    const smoothing = slicesOf(grid, start, goal, { algorithm: 'dfs', smooth: true }) - plain;
    expect(smoothing).toBeGreaterThan(1);
    expect(smoothing).toBeLessThan(plain);
    grid.dispose();
  });

  test('gives the same waypoints in slices as at once', () => {
    const grid = engine.createGrid(601, 601);
    const { start, goal } = grid.generate('caves', 3);
    const options = { algorithm: 'dfs', smooth: true };
    const search = grid.beginSearch(start, goal, options);
    while (!search.advance(1));
    expect(search.advance()).toEqual(grid.findPath(start, goal, options));
    grid.dispose();
  });
});

describe('a trace with many reopenings', () => {
  function readsOf(action) {
    let reads = 0;
    const { get } = Column.prototype;
    Column.prototype.get = function (index) {
      reads++;
      return get.call(this, index);
    };
    try {
      action();
    } finally {
      Column.prototype.get = get;
    }
    return reads;
  }

  test('is recorded with a few reads for each event', () => {
    const { trace } = reopeningSearch(engine, 128);
    const reads = readsOf(() => reopeningSearch(engine, 128));
    expect(trace.reopenings.length).toBeGreaterThan(20 * 128 * 128);
    expect(reads / trace.length).toBeLessThan(12);
  });

  test("gives a cell's label and latest change without reading its history", () => {
    const { trace } = reopeningSearch(engine, 128);
    const histories = trace.reopenings
      .filter((_, i) => i % 5000 === 0)
      .map((index) => trace.history(trace.event(index).cell));
    const [history] = histories.sort((a, b) => b.length - a.length);
    expect(history.length).toBeGreaterThan(200);
    history.forEach((event, i) => {
      const label = event.kind === 'take' ? history[i - 1] : event;
      const reads = readsOf(() => {
        expect(trace.latest(event.cell, 0, event.index)).toEqual(history[i - 1]);
        expect(trace.label(event.cell, 0, event.index + 1)).toEqual(label);
      });
      expect(reads).toBeLessThan(400);
    });
  });
});

test("a depth-first trace finds each take's runner-up without walking back along the corridor", () => {
  const grid = engine.createGrid(4096, 51);
  for (let y = 1; y < 51; y += 2) grid.setRow(y, y % 4 === 3 ? `${'#'.repeat(4095)}.` : `.${'#'.repeat(4095)}`);
  // The cell on the right of the start is the only one ever left waiting.
  const { trace } = grid.tracePath({ x: 4094, y: 50 }, { x: 0, y: 0 }, { algorithm: 'dfs' });
  expect(trace.event(trace.takeIndex(99_999)).runnerUp.cell).toEqual({ x: 4095, y: 50 });
  grid.dispose();
});
