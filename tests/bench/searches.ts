import { execFileSync } from 'node:child_process';
import { loadEngine } from '../../dist/engine.js';
import { generatedMap, movingAiMaps, withFourMoves } from './maps';
import { figure, printHead, printRow } from './report';

const BASELINE = 'pathfinding A*';

const mapsFrom = (folder) => (folder ? movingAiMaps(folder) : ['caves', 'rooms', 'scatter', 'loops'].map(generatedMap));
const geometricMean = (values) => Math.exp(values.reduce((sum, value) => sum + Math.log(value), 0) / values.length);

function time(name, map) {
  const args = ['--import', 'tsx', 'tests/bench/time-contender.ts', name];
  const timing = JSON.parse(execFileSync(process.execPath, args, { input: JSON.stringify(map) }).toString());
  // A peer's wrong answers are shown in the table. Ours also fail the run.
  if (timing.wrong > 0 && Number.isFinite(timing.nsPerExpansion)) process.exitCode = 1;
  return timing;
}

function describe(name, { ms, wrong, prepareMs, bytes }, baseline) {
  const notes = [
    baseline && name !== BASELINE && `${figure(baseline.ms / ms)}×`,
    (bytes || name === 'l1-path-finder') && `${figure(prepareMs)} to prepare`,
    bytes && `${figure(bytes / 1e6)} MB`,
    wrong > 0 && `${wrong} wrong`,
  ].filter(Boolean);
  return figure(ms) + (notes.length > 0 ? ` (${notes.join('; ')})` : '');
}

/** On a shared machine whole seconds run slow, so the contenders take turns and each keeps its best round. */
function timeAll(names, map, rounds) {
  const table = Array.from({ length: rounds }, () => names.map((name) => time(name, map)));
  return names.map((_, i) => table.map((round) => round[i]).sort((a, b) => a.ms - b.ms)[0]);
}

function compare(title, maps, rounds, names) {
  printHead(`${title}: milliseconds a search`, ['Map', ...names, 'astar, ns an expansion']);
  const print = (label, timings) => {
    const cells = names.map((name, i) => describe(name, timings[i], timings[names.indexOf(BASELINE)]));
    printRow([label, ...cells, figure(timings[names.indexOf('astar')].nsPerExpansion)]);
    return timings;
  };
  const table = maps.map((map) => print(map.name, timeAll(names, map, rounds)));
  const mean = (i, key) => geometricMean(table.map((timings) => timings[i][key]));
  const means = (_, i) =>
    Object.fromEntries(['ms', 'nsPerExpansion', 'prepareMs', 'bytes'].map((key) => [key, mean(i, key)]));
  if (maps.length > 1) print('**Geometric mean**', names.map(means));
}

async function scale() {
  const engine = await loadEngine();
  const algorithms = ['astar', 'jps', 'bidirectional'];
  printHead('Ten steps on open floor: microseconds a search', ['Grid', ...algorithms, 'First search (ms)']);
  for (const side of [64, 4096]) {
    const grid = engine.createGrid(side, side);
    const [start, goal] = [
      { x: side / 2, y: side / 2 },
      { x: side / 2 + 10, y: side / 2 + 4 },
    ];
    const msFor = (algorithm, times) => {
      const began = performance.now();
      for (let i = 0; i < times; i++) grid.findPath(start, goal, { algorithm, moves: 8 });
      return performance.now() - began;
    };
    const first = msFor('astar', 1);
    const best = algorithms.map((algorithm) => Math.min(...Array.from({ length: 50 }, () => msFor(algorithm, 1000))));
    printRow([`${side} × ${side}`, ...best.map(figure), figure(first)]);
    grid.dispose();
  }
}

/** In a process of its own, whose peak resident size is the measure. */
function flood() {
  const script = `
    const grid = (await (await import('./dist/engine.js')).loadEngine()).createGrid(4096, 4096);
    const { trace } = grid.tracePath({ x: 0, y: 0 }, { x: 4095, y: 4095 }, { algorithm: 'dijkstra', moves: +process.argv[1] });
    trace.open(trace.length);
    console.log(process.resourceUsage().maxRSS * 1.024e-3, process.uptime());`;
  printHead('A traced flood of 4096 × 4096, and a look-up in it', ['Moves', 'Peak memory (MB)', 'Seconds']);
  for (const moves of ['4', '8']) {
    const printed = execFileSync(process.execPath, ['--input-type=module', '-e', script, moves], { encoding: 'utf8' });
    printRow([moves, ...printed.split(' ').map((text) => figure(Number(text)))]);
  }
}

export const searchSuites = {
  eight: ({ folder, rounds }) =>
    compare('8 moves', mapsFrom(folder), rounds, [
      BASELINE,
      'pathfinding JPS',
      'ngraph.path',
      'astar',
      'jps',
      'astar, landmarks',
      'jps, landmarks',
      'bidirectional',
      'astar, ties first in',
      'astar, early goal test',
      'astar, traced',
      'astar, traced and read',
    ]),
  four: ({ folder, rounds }) =>
    compare('4 moves', mapsFrom(folder).map(withFourMoves), rounds, [
      BASELINE,
      'pathfinding JPS',
      'ngraph.path',
      'easystarjs',
      'l1-path-finder',
      'astar',
      'jps',
      'jps, landmarks',
    ]),
  terrain({ rounds }) {
    const map = generatedMap('terrain');
    const maps = [
      { ...map, name: '8 moves' },
      { ...withFourMoves(map), name: '4 moves' },
    ];
    compare('Generated terrain, 255 × 255', maps, rounds, ['astar', 'astar, landmarks', 'dijkstra', 'bidirectional']);
  },
  scale,
  flood,
};
