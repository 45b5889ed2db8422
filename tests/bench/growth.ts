import { loadEngine } from '../../dist/engine.js';
import { HOSTILE_TEXTS, reopeningSearch, SNAKE } from '../support/inputs/hard-inputs';
import { figure, printHead, printRow } from './report';

const engine = await loadEngine();
const SLICE = 2000;

function msOf(action) {
  const began = performance.now();
  action();
  return performance.now() - began;
}

function expectError(action, message) {
  try {
    action();
  } catch (error) {
    if (message.test(error.message)) return;
    throw error;
  }
  throw new Error(`Expected an error like ${message}.`);
}

// Each job takes how many times the usual size it is to be, and tells its size and its time.

const refusing = (textOf) => (times) => {
  const text = textOf(90_000 * times);
  return { size: text.length, ms: msOf(() => expectError(() => engine.parseMap(text), /Line \d|empty|cut off/)) };
};

function smoothing(times) {
  const side = Math.round(1265 * Math.sqrt(times));
  const grid = engine.createGrid(side, side);
  const search = grid.beginSearch(SNAKE.start, SNAKE.goal, { algorithm: 'dfs', smooth: true });
  const slices = [];
  for (let isDone = false; !isDone; ) {
    const began = performance.now();
    isDone = search.advance(SLICE) !== undefined;
    slices.push(performance.now() - began);
  }
  grid.dispose();
  const ms = slices.reduce((sum, each) => sum + each);
  return { size: search.advance().path.length, ms, note: `longest slice ${figure(Math.max(...slices))}` };
}

function reopening(times) {
  // The events grow much faster than the map: this larger side gives just over ten times as many.
  const side = times === 1 ? 128 : 282;
  const began = performance.now();
  const { trace } = reopeningSearch(engine, side);
  return { size: trace.length, ms: performance.now() - began };
}

/** With the memory all but full and unable to grow. */
function runningOut(times) {
  const text = `${'.'.repeat(4000)}\n`.repeat(400 * times);
  const { grow } = WebAssembly.Memory.prototype;
  const ballast = [];
  WebAssembly.Memory.prototype.grow = () => {
    throw new RangeError('The benchmark forbids it.');
  };
  expectError(() => {
    for (;;) ballast.push(engine.createGrid(512, 512));
  }, /Out of memory/);
  const failAndRecover = () => {
    expectError(() => engine.parseMap(text), /Out of memory/);
    WebAssembly.Memory.prototype.grow = grow;
    engine.parseMap(text).grid.dispose();
  };
  const ms = msOf(failAndRecover);
  for (const grid of ballast) grid.dispose();
  return { size: text.length, ms };
}

const jobs = [
  ...Object.entries(HOSTILE_TEXTS).map(([name, textOf]) => [`\`parseMap\`: ${name}`, 'symbols', refusing(textOf)]),
  ['`parseMap` out of memory, then again with room', 'symbols', runningOut],
  ['`dfs` with `smooth` on open floor', 'path cells', smoothing],
  ['Tracing `dx*dy` with `closest` on terrain', 'events', reopening],
];

export function growth({ rounds }) {
  printHead('Work grows with the job: milliseconds', ['Job', 'Size', 'Time', 'Larger size', 'Time']);
  for (const [name, unit, job] of jobs) {
    const best = (times) => Array.from({ length: rounds }, () => job(times)).sort((a, b) => a.ms - b.ms)[0];
    const cells = ({ size, ms, note }) => [`${figure(size)} ${unit}`, figure(ms) + (note ? ` (${note})` : '')];
    printRow([name, ...cells(best(1)), ...cells(best(10))]);
  }
}
