// Times one contender on one map, in a process of its own: libraries loaded side by side slow each other.
import { readFileSync } from 'node:fs';
import { pathCost } from '../support/oracles/grid';
import { contenders } from './contenders';

const LEAST_PASSES = 3;
const LEAST_MS = 1000;

const map = JSON.parse(readFileSync(0, 'utf8'));
const prepare = await contenders[process.argv[2]]();
const began = performance.now();
const { before, solve, cells, bytes } = prepare(map);
const prepareMs = performance.now() - began;

// Checking the answers also warms the code up.
let wrong = 0;
let expanded = 0;
for (const problem of map.problems) {
  const answer = solve(problem, before?.());
  const path = cells(answer);
  const ends = [path[0], path.at(-1)].map((cell) => `${cell?.x},${cell?.y}`).join();
  const isWhole = ends === [problem.start, problem.goal].map(({ x, y }) => `${x},${y}`).join();
  const cost = pathCost({ rows: map.rows, options: { moves: map.moves } }, path);
  if (!isWhole || !(Math.abs(cost - problem.length) <= 0.01)) wrong++;
  expanded += answer.expanded ?? 0;
}

function timePass() {
  let total = 0;
  for (const problem of map.problems) {
    const untimed = before?.();
    const start = performance.now();
    solve(problem, untimed);
    total += performance.now() - start;
  }
  return total;
}

const passes = [];
for (const since = performance.now(); passes.length < LEAST_PASSES || performance.now() - since < LEAST_MS; ) {
  passes.push(timePass());
}
const total = passes.sort((a, b) => a - b)[passes.length >> 1];
console.log(
  JSON.stringify({
    ms: total / map.problems.length,
    nsPerExpansion: (total * 1e6) / expanded,
    prepareMs,
    bytes,
    wrong,
  }),
);
