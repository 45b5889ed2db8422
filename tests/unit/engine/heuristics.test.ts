import fc from 'fast-check';
import { expect, test } from 'vitest';
import { loadEngine } from '../../../dist/engine.js';
import { HEURISTICS } from '../../../web/engine/api/options';
import { movementRules, problems, withGrid } from '../../support/inputs/arbitraries';
import { around, cellsOf, costsToGoal, shortestCost, stepCost } from '../../support/oracles/grid';

const engine = await loadEngine();
const grid = engine.createGrid(10, 10);
const goal = { x: 9, y: 0 };
/** At (2, 3), where dx is 7 and dy is 3. */
const estimateOf = (formula) => grid.survey(goal, { formula }).estimate[32];

test.each([
  ['dx + dy * 2', 13],
  ['(DX + dy) × 2', 20],
  ['100 - dx - dy', 90],
  ['dx / 2 / 2', 1.75],
  ['100 + -dx^2', 51],
  ['sqrt(dx**2 + 15)', 8],
  ['abs(x − y) + x % 2', 1],
  ['max(1, dx, dy) + min(x, y, 9)', 9],
  ['(dx + 2)^.5 + 1e1', 13],
  ['(dx + 2)^(0.5)', 3],
  ['(dx + 2) ** (1/2)', 3],
  ['dx**2.0', 49],
  ['√(dx² + 15) + dy²', 17],
  ['√4 dx', 14],
  ['2√9', 6],
  ['2(dx+dy)', 20],
  ['2dx + 3 dy', 23],
  ['(dx + 1)(dy + 1)', 32],
  ['dx + 2min(dx, dy)', 13],
  ['Math.sqrt(Math.pow(dx + 2, 2)) + math.fabs(-1)', 10],
  ['np.hypot(dx - 3, dy)', 5],
  ['std::max(dx, dy)', 7],
  ['pow(dx + 2, 0.5) + pow(4, 1/2)', 5],
  ['|x - 9| + |y|', 10],
  ['h(n) = dx + dy', 10],
  ['return dx + dy;', 10],
])('%s is %d', (formula, value) => {
  expect(estimateOf(formula)).toBe(value);
});

test.each([
  ['dx +', /mistake at character 5/],
  ['10 x dy', /mistake at character 4/],
  ['dx 2', /mistake at character 4/],
  ['1,5 * dx', /mistake at character 2/],
  ['pow(dx, 2, 3)', /mistake at character 10/],
  ['Math.random()', /cannot use "random"/],
  ['(dx', /mistake at character 4/],
  ['min(dx,,dy)', /mistake at character 8/],
  ['dx + dz', /cannot use "dz" \(character 6\)/],
  ['alert(1)', /cannot use "alert"/],
  ['constructor', /cannot use "constructor"/],
  ['dx; 1', /cannot use ";"/],
  ['min(dx)', /min takes two or more/],
  ['abs(dx, dy)', /abs takes one/],
  ['2^dx', /exponent/],
  ['dx^(1/3)', /exponent/],
  ['dx^(1+2)', /exponent/],
  ['pow(dx, -2)', /exponent/],
  [`${'y²'.repeat(60)}`, /200 characters/],
  [`${'('.repeat(17)}1${')'.repeat(17)}`, /16 brackets/],
  [`${'1+'.repeat(100)}1`, /200 characters/],
  ['dx - 1', /At \(9, 0\) the formula is negative/],
  ['1 / dy', /At \(0, 0\)/],
  ['max(1, sqrt(-1))', /not a finite number/],
])('%s is refused', (formula, message) => {
  expect(() => estimateOf(formula)).toThrow(message);
});

test('a search also refuses a bad value, rather than go wrong', () => {
  expect(() => grid.findPath({ x: 0, y: 0 }, goal, { formula: 'dx - 3' })).toThrow(/At \(7, 0\)/);
});

test('any text is either a formula or refused with a reason', () => {
  const word = fc.constantFrom(
    ...'dx dy x y abs min max sqrt ( ) , + - * / % ^ 0 1 2 .5 1e308 ** . e √ ² | pow hypot'.split(' '),
  );
  const text = fc.oneof(
    fc.string({ unit: 'binary' }),
    fc.array(word, { maxLength: 12 }).map((words) => words.join('')),
  );
  fc.assert(
    fc.property(text, (formula) => {
      let value = 0;
      try {
        value = estimateOf(formula);
      } catch (error) {
        expect(error.say).toBeTypeOf('function');
      }
      expect(value).toBeGreaterThanOrEqual(0);
    }),
    { numRuns: 20_000 },
  );
});

const { formula: formulas } = fc.letrec((tie) => ({
  formula: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom('dx', 'dy', 'x', 'y', '0', '2', '0.5'),
    fc.tuple(tie('formula'), fc.constantFrom('+', '*'), tie('formula')).map((parts) => `(${parts.join('')})`),
    fc.tuple(fc.constantFrom('min', 'max'), tie('formula'), tie('formula')).map(([name, a, b]) => `${name}(${a},${b})`),
    fc.tuple(tie('formula'), tie('formula')).map(([a, b]) => `(abs(${a}-${b})%3)`),
  ),
}));

function evaluate(formula, { x, y }, target) {
  const scope = {
    x,
    y,
    dx: Math.abs(x - target.x),
    dy: Math.abs(y - target.y),
    abs: Math.abs,
    min: Math.min,
    max: Math.max,
  };
  return new Function(...Object.keys(scope), `return ${formula}`)(...Object.values(scope));
}

test('the overlays agree with the reference', () => {
  const options = fc.record({ ...movementRules, formula: formulas });
  fc.assert(
    fc.property(problems(options), (problem) =>
      withGrid(engine, problem, (grid) => {
        const survey = grid.survey(problem.goal, problem.options);
        const truth = costsToGoal(problem);
        const h = (cell) => evaluate(problem.options.formula, cell, problem.goal);
        cellsOf(problem.rows).forEach((cell, i) => {
          if (problem.rows[cell.y][cell.x] === '#') return;
          expect(survey.estimate[i]).toBeCloseTo(h(cell), 6);
          expect(survey.remaining[i]).toBeCloseTo(truth[cell.y][cell.x], 4);
          expect(survey.overestimates[i]).toBe(Number(h(cell) > truth[cell.y][cell.x] + 1e-6));
          const drops = around(cell).map(
            (next, bit) => (h(cell) > stepCost(problem, cell, next) + h(next) + 1e-6) << bit,
          );
          expect(survey.inconsistent[i]).toBe(drops.reduce((a, b) => a | b));
        });
      }),
    ),
  );
});

test('a built-in heuristic that is promised to be shortest has no faults', () => {
  const options = fc.record({
    ...movementRules,
    heuristic: fc.constantFrom(...HEURISTICS),
    weight: fc.constantFrom(1, 0.5, 0.7),
  });
  fc.assert(
    fc.property(problems(options), (problem) =>
      withGrid(engine, problem, (grid) => {
        fc.pre(grid.guarantee(problem.options) === 'shortest');
        const { overestimates, inconsistent } = grid.survey(problem.goal, problem.options);
        expect([...overestimates, ...inconsistent].filter(Boolean)).toEqual([]);
      }),
    ),
  );
});

test.each([
  ['max(dx,dy) + 0.41421356237*min(dx,dy)', false],
  [`dx + dy + (${Math.SQRT2} - 2) * min(dx, dy)`, false],
  ['max(dx, dy) + (√2 - 1)min(dx, dy)', false],
  ['hypot(dx, dy)', false],
  ['max(dx,dy) + 0.4143*min(dx,dy)', true],
])('rounding alone is no fault: %s overestimates on open floor: %s', (formula, isOver) => {
  for (const [width, height] of [
    [60, 40],
    [400, 400],
  ]) {
    const open = engine.createGrid(width, height);
    const { overestimates, inconsistent } = open.survey({ x: width - 1, y: 0 }, { moves: 8, formula });
    expect([overestimates.some(Boolean), inconsistent.some(Boolean)]).toEqual([isOver, isOver]);
    open.dispose();
  }
});

test('octile distance typed as a formula ties just as the built-in one does', () => {
  const search = (options) => grid.findPath({ x: 0, y: 6 }, goal, { moves: 8, ...options });
  expect(search({ formula: 'max(dx, dy) + (sqrt(2) - 1) * min(dx, dy)' })).toEqual(search({}));
});

test('a formula that never overestimates is shortest, by reopening where it is inconsistent', () => {
  const options = fc.record({
    ...movementRules,
    algorithm: fc.constantFrom('astar', 'astar', 'bidirectional', 'jps'),
    formula: formulas.map((factor) => `max(dx,dy)*min(1,(x+y+${factor})%2)`),
  });
  let reopenings = 0;
  fc.assert(
    fc.property(problems(options), (problem) =>
      withGrid(engine, problem, (grid) => {
        const { cost, trace } = grid.tracePath(problem.start, problem.goal, problem.options);
        expect(cost).toBeCloseTo(shortestCost(problem), 6);
        reopenings += trace.reopenings.length;
      }),
    ),
    { numRuns: 2000 },
  );
  expect(reopenings).toBeGreaterThan(20);
});
