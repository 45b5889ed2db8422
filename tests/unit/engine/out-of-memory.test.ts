import { afterEach, expect, test, vi } from 'vitest';
import { EngineError, loadEngine } from '../../../dist/engine.js';

const engine = await loadEngine();
const SIDE = 200;
const text = `${'.'.repeat(SIDE)}\n`.repeat(SIDE);
const [start, goal] = [
  { x: 0, y: 0 },
  { x: SIDE - 1, y: SIDE - 1 },
];

afterEach(() => vi.restoreAllMocks());

function forbidGrowth() {
  vi.spyOn(WebAssembly.Memory.prototype, 'grow').mockImplementation(() => {
    throw new RangeError('The test forbids it.');
  });
}

function expectOutOfMemory(error) {
  expect(error.message).toMatch(/Out of memory/);
  expect(error).toBeInstanceOf(EngineError);
}

/** Small grids in all the memory that is free. */
function fillMemory() {
  const grids = [];
  try {
    for (;;) grids.push(engine.createGrid(16, 16));
  } catch (error) {
    expectOutOfMemory(error);
  }
  return grids;
}

function freeRoom() {
  const grids = fillMemory();
  for (const grid of grids) grid.dispose();
  return grids.length;
}

test.each([
  ['createGrid', () => engine.createGrid(SIDE, SIDE).dispose()],
  ['parseMap', () => engine.parseMap(text).grid.dispose()],
  ['parseMap with costs', () => engine.parseMap(`${'0.5 1.5 2.5 '.repeat(20)}\n`.repeat(60)).grid.dispose()],
  ['createGrid with costs', () => engine.createGrid(Array(60).fill(Array(60).fill(0.5)), Number).dispose()],
  ['generate', (grid) => grid.generate('caves', 1)],
  ['placeMarkers', (grid) => grid.placeMarkers({ start })],
  ['survey', (grid) => grid.survey(goal)],
  ['findPath', (grid) => grid.findPath(start, goal, { algorithm: 'dfs', smooth: true })],
  ['tracePath', (grid) => grid.tracePath(start, goal, { algorithm: 'bidirectional', heuristic: 'zero' })],
  ['jumps', (grid) => grid.findPath(start, goal, { algorithm: 'jps', formula: 'dx' })],
])('%s says so wherever memory runs out, and leaks nothing', (_, call) => {
  engine.createGrid(1500, 1500).dispose();
  forbidGrowth();
  const room = freeRoom();
  const grid = engine.createGrid(SIDE, SIDE);
  const ballast = fillMemory();
  let failures = 0;
  // Each round frees a little more, so the call gets a little further.
  for (let hasWorked = false; !hasWorked; ballast.pop().dispose()) {
    try {
      call(grid);
      hasWorked = true;
    } catch (error) {
      expectOutOfMemory(error);
      failures++;
    }
  }
  expect(failures).toBeGreaterThan(5);
  for (const each of [grid, ...ballast]) each.dispose();
  expect(freeRoom()).toBe(room);
});

test('the engine works on after any number of failures', () => {
  forbidGrowth();
  const grid = engine.createGrid(4096, 1);
  const ballast = fillMemory();
  for (let i = 0; i < 5000; i++) {
    expect(() => engine.parseMap(text)).toThrow(/Out of memory/);
    expect(() => grid.setRow(0, '#'.repeat(4096))).toThrow(/Out of memory/);
  }
  for (const each of ballast) each.dispose();
  expect(grid.findPath(start, { x: 9, y: 0 }).cost).toBe(9);
  grid.dispose();
});

test('a trace that JavaScript has no memory for is the same error', () => {
  const grid = engine.createGrid(SIDE, SIDE);
  const search = grid.beginTrace(start, goal);
  vi.stubGlobal(
    'Float64Array',
    class {
      constructor() {
        throw new RangeError('Array buffer allocation failed');
      }
    },
  );
  try {
    search.advance();
    expect(() => search.trace.latest(start)).toThrow(/Out of memory/);
  } finally {
    vi.unstubAllGlobals();
  }
  // Half an index would give wrong answers.
  expect(() => search.trace.latest(start)).toThrow(/Out of memory/);
});
