import { checkKeys, checkNumber, checkObject, checkOneOf, checkString } from './checks';
import { compileFormula } from './formula';

// These four lists are in the order of the enums in cpp/rules.
export const ALGORITHMS = ['astar', 'dijkstra', 'bfs', 'dfs', 'greedy', 'bidirectional', 'jps'] as const;
export const CORNER_RULES = ['never', 'one-wall', 'always'] as const;
export const HEURISTICS = ['auto', 'manhattan', 'octile', 'euclidean', 'chebyshev', 'zero'] as const;
export const GUARANTEES = [
  'shortest',
  'counts-steps',
  'depth-first',
  'greedy',
  'overestimates',
  'weighted',
  'depends-on-formula',
  'jumps-need-uniform-tiles',
  'jumps-need-other-diagonal',
] as const;

export type Algorithm = (typeof ALGORITHMS)[number];
export type CornerRule = (typeof CORNER_RULES)[number];
export type Heuristic = (typeof HEURISTICS)[number];
/** `shortest`, or the reason why some options do not promise a shortest path. */
export type Guarantee = (typeof GUARANTEES)[number];

export interface Options {
  readonly algorithm: Algorithm;
  readonly moves: 4 | 8;
  readonly cornerCutting: CornerRule;
  /** From 1 to 2. */
  readonly diagonalCost: number;
  readonly heuristic: Heuristic;
  /** From 0 to 100; multiplies h. */
  readonly weight: number;
  /** Where the goal cannot be reached, go to the reachable cell nearest it. */
  readonly closest: boolean;
  /** Also return `waypoints`. */
  readonly smooth: boolean;
  /** h over dx, dy, x and y. Unless empty, it replaces `heuristic`. */
  readonly formula: string;
}

export const DEFAULT_OPTIONS: Options = {
  algorithm: 'astar',
  moves: 4,
  cornerCutting: 'never',
  diagonalCost: Math.SQRT2,
  heuristic: 'auto',
  weight: 1,
  closest: false,
  smooth: false,
  formula: '',
};

const BOOLEANS = [false, true];

/** Checks the options that are given, and fills in the others from `base`. */
export function resolveOptions(given: unknown = {}, base: Options = DEFAULT_OPTIONS): Options {
  const changes = checkObject('options', given);
  checkKeys(changes, base);
  const {
    algorithm = base.algorithm,
    moves = base.moves,
    cornerCutting = base.cornerCutting,
    diagonalCost = base.diagonalCost,
    heuristic = base.heuristic,
    weight = base.weight,
    closest = base.closest,
    smooth = base.smooth,
    formula = base.formula,
  } = changes;
  const text = checkString('formula', formula).trim();
  if (text) compileFormula(text);
  return {
    algorithm: checkOneOf('algorithm', algorithm, ALGORITHMS),
    moves: checkOneOf('moves', moves, [4, 8]),
    cornerCutting: checkOneOf('cornerCutting', cornerCutting, CORNER_RULES),
    diagonalCost: checkNumber('diagonalCost', diagonalCost, 1, 2),
    heuristic: checkOneOf('heuristic', heuristic, HEURISTICS),
    weight: checkNumber('weight', weight, 0, 100),
    closest: checkOneOf('closest', closest, BOOLEANS),
    smooth: checkOneOf('smooth', smooth, BOOLEANS),
    formula: text,
  };
}
