// What a game asks of the library besides one path: many goals, many searches at once, and a click on a wall.
import { execFileSync } from 'node:child_process';
import { loadEngine } from '../../dist/engine.js';
import { figure, printHead, printRow } from './report';

/** The best of several, in milliseconds. */
function time(action) {
  let best = Infinity;
  for (let runs = 0, since = performance.now(); runs < 3 || performance.now() - since < 600; runs++) {
    const began = performance.now();
    action();
    best = Math.min(best, performance.now() - began);
  }
  return best;
}

function manyGoals(engine) {
  const grid = engine.createGrid(512, 512);
  grid.generate('scatter', 3);
  const isFree = ({ x, y }) => grid.get({ x, y }) !== 'wall';
  const start = [0, 1, 2, 3, 4].map((x) => ({ x: x + 5, y: 5 })).find(isFree);
  const corner = Array.from({ length: 3600 }, (_, i) => ({ x: 452 + (i % 60), y: 452 + Math.floor(i / 60) }));
  const goals = corner.filter((cell, i) => i % 2 === 0 && isFree(cell)).slice(0, 1000);
  printHead('To the nearest of 1,000 goals on 512 × 512, in milliseconds', [
    'Algorithm',
    'That goal alone',
    'All',
    'Times',
  ]);
  for (const algorithm of ['dijkstra', 'bfs', 'astar']) {
    const options = { algorithm, moves: 8 };
    const nearest = grid.findPath(start, goals, options).path.at(-1);
    const [one, all] = [nearest, goals].map((goal) => time(() => grid.findPath(start, goal, options)));
    printRow([algorithm, ...[one, all, all / one].map(figure)]);
  }
  grid.dispose();
}

/** In a process of its own, whose peak resident size is the measure. */
function manySearches() {
  const script = `
    const grid = (await (await import('./dist/engine.js')).loadEngine()).createGrid(1024, 1024);
    const began = performance.now();
    let searches = Array.from({ length: 100 }, (_, i) =>
      grid.beginSearch({ x: 9 * i, y: 9 * i }, { x: 9 * i + 10, y: 9 * i }, { algorithm: process.argv[1], moves: 8 }));
    while (searches.length > 0) searches = searches.filter((search) => !search.advance(1));
    console.log(performance.now() - began, process.resourceUsage().maxRSS * 1.024e-3);`;
  printHead('A hundred ten-step searches on 1024 × 1024, taking turns', [
    'Algorithm',
    'Milliseconds',
    'Peak of the process (MB)',
  ]);
  for (const algorithm of ['astar', 'jps', 'bidirectional']) {
    const printed = execFileSync(process.execPath, ['--input-type=module', '-e', script, algorithm], {
      encoding: 'utf8',
    });
    printRow([algorithm, ...printed.split(' ').map((text) => figure(Number(text)))]);
  }
}

function toWall(engine) {
  const grid = engine.createGrid(1024, 1024);
  const [start, wall] = [
    { x: 500, y: 500 },
    { x: 503, y: 500 },
  ];
  grid.set(wall, 'wall');
  printHead('`closest` to a wall three cells away on 1024 × 1024', ['Algorithm', 'Microseconds', 'Expanded']);
  for (const algorithm of ['astar', 'dijkstra', 'jps']) {
    const search = () => grid.findPath(start, wall, { algorithm, moves: 8, closest: true });
    printRow([algorithm, figure(1000 * time(search)), search().expanded]);
  }
  grid.dispose();
}

export async function jobs() {
  const engine = await loadEngine();
  manyGoals(engine);
  manySearches();
  toWall(engine);
}
