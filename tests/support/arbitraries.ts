import fc from 'fast-check';
import { ALGORITHMS, CORNER_RULES, HEURISTICS } from '../../web/engine/options';

const cost = fc.integer({ min: 1, max: 99 });
const side = (max) => fc.noBias(fc.integer({ min: 1, max }));

export const movementRules = {
  moves: fc.constantFrom(4, 8),
  cornerCutting: fc.constantFrom(...CORNER_RULES),
  diagonalCost: fc.constantFrom(Math.SQRT2, 1.4, 1, 1.5, 2),
};

export const anyOptions = fc.record({
  ...movementRules,
  algorithm: fc.constantFrom(...ALGORITHMS),
  heuristic: fc.constantFrom(...HEURISTICS),
  weight: fc.constantFrom(1, 1, 1, 0, 0.5, 1.5, 100),
  closest: fc.boolean(),
  smooth: fc.boolean(),
  formula: fc.constantFrom('', '', '', 'max(dx, dy) * ((x + y) % 2)'),
});

/** Tiles, costs, markers and options, in the shape of a scene. */
export function problems(options = anyOptions, { width = side(12), height = side(10), palettes = [] } = {}) {
  const palette = fc.constantFrom(...(palettes.length ? palettes : ['.......#', '...#', '......##D~^139']));
  return fc.tuple(width, height, palette).chain(([width, height, symbols]) => {
    const row = fc.string({ unit: fc.noBias(fc.constantFrom(...symbols)), minLength: width, maxLength: width });
    const cell = fc.noBias(fc.record({ x: fc.nat(width - 1), y: fc.nat(height - 1) }, { noNullPrototype: true }));
    return fc.record(
      {
        rows: fc.array(row, { minLength: height, maxLength: height }),
        costs: fc.record({ door: cost, water: cost, trap: cost }, { noNullPrototype: true }),
        start: cell,
        goal: cell,
        options,
      },
      { noNullPrototype: true },
    );
  });
}

/** Calls `use` with the problem's grid, unless jump point search refuses it. */
export function withGrid(engine, { rows, costs, options }, use) {
  const { grid } = engine.parseMap(rows.join('/'));
  try {
    grid.setCosts(costs);
    fc.pre(!grid.guarantee(options).startsWith('jumps'));
    return use(grid);
  } finally {
    grid.dispose();
  }
}

export const scenes = fc
  .tuple(problems(), fc.string({ unit: 'grapheme', maxLength: 12 }), fc.option(anyOptions, { nil: undefined }))
  .map(([problem, title, compare]) => ({ ...problem, title, compare }));
