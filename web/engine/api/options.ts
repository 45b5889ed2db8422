import { ENUMS } from '#native/declared.js';
import { ALGORITHMS } from './algorithms';
import { checkBoolean, checkKeys, checkNumber, checkObject, checkOneOf, checkString, checkWhole } from './arguments';
import { compileFormula } from './formula';
import { checkNeighbours, DIRECTIONS } from './neighbours';

export { STATE_LIMIT } from '#native/declared.js';
export { ALGORITHMS, type Algorithm, type Quantity, TRAITS, type Traits } from './algorithms';

export const CORNER_RULES = ENUMS.cornerCutting;
/** A grid's. Each kind of space takes another's as `auto`. */
export const HEURISTICS = ENUMS.heuristicKind.filter(
  (name) => name !== 'misplaced' && name !== 'conflicts' && name !== 'straight-line',
);
export const PUZZLE_HEURISTICS = ['auto', 'misplaced', 'manhattan', 'conflicts', 'zero'] as const;
const FACINGS = ['any', ...DIRECTIONS] as const;
export const TIES = ENUMS.ties;
export const REVISITS = ENUMS.revisit;
export const GOAL_TESTS = ENUMS.goalTest;

export type Ties = (typeof TIES)[number];
export type Revisit = (typeof REVISITS)[number];
export type GoalTest = (typeof GOAL_TESTS)[number];
export type CornerRule = (typeof CORNER_RULES)[number];
export type Heuristic = (typeof ENUMS.heuristicKind)[number];

export type OptionDeclaration =
  | { readonly default: string | number; readonly choices: readonly (string | number)[] }
  | { readonly default: number; readonly range: readonly [min: number, max: number]; readonly whole?: true }
  | { readonly default: boolean; readonly type: 'boolean' }
  | { readonly default: string; readonly type: 'formula' | 'neighbours' };

/** Each option, once. Its type, its default and its check follow from here. */
export const OPTIONS = {
  algorithm: { default: 'astar', choices: ALGORITHMS },
  moves: { default: 4, choices: [4, 8] },
  cornerCutting: { default: 'never', choices: CORNER_RULES },
  diagonalCost: { default: Math.SQRT2, range: [1, 2] },
  /** The start's own cost is paid too. */
  countStart: { default: false, type: 'boolean' },
  heuristic: { default: 'auto', choices: ENUMS.heuristicKind },
  /** Multiplies h. */
  weight: { default: 1, range: [0, 100] },
  /** Where the goal cannot be reached, go to the reachable cell nearest it. */
  closest: { default: false, type: 'boolean' },
  /** Also return `waypoints`. */
  smooth: { default: false, type: 'boolean' },
  /** h over dx, dy, x and y. Unless empty, it replaces `heuristic`. */
  formula: { default: '', type: 'formula' },
  /** Which of equals is taken first. */
  ties: { default: 'low-h', choices: TIES },
  /** The order in which they are offered: `default`, `reverse`, `name`, or directions such as `up down left right`. */
  neighbours: { default: 'default', type: 'neighbours' },
  /** `never`: closed is final. `always`: tree search. */
  revisit: { default: 'auto', choices: REVISITS },
  /** Whether a goal ends the search when it is taken, or when it is first offered. */
  goalTest: { default: 'expand', choices: GOAL_TESTS },
  /** How many entries of each depth beam search keeps. */
  beamWidth: { default: 3, range: [1, 1_000_000], whole: true },
  /** How many moves a search may look at before it gives up; 0 for the usual. */
  limit: { default: 0, range: [0, 1_000_000_000], whole: true },
  /** Every goal must be reached, in any order. */
  visitAll: { default: false, type: 'boolean' },
  /** How many moves may enter a wall, at the cost of floor. */
  breaks: { default: 0, range: [0, 100], whole: true },
  /** What a quarter turn costs. */
  turnCost: { default: 0, range: [0, 1_000_000] },
  /** The direction at the start. With `any` the first move is free to choose. */
  facing: { default: 'any', choices: FACINGS },
} as const satisfies Record<string, OptionDeclaration>;

type ValueOf<Declaration> = Declaration extends { choices: readonly (infer Choice)[] }
  ? Choice
  : Declaration extends { type: infer Type }
    ? Type extends 'boolean'
      ? boolean
      : string
    : number;

export type Options = { readonly [Name in keyof typeof OPTIONS]: ValueOf<(typeof OPTIONS)[Name]> };

export const DEFAULT_OPTIONS = Object.fromEntries(
  Object.entries(OPTIONS).map(([name, option]) => [name, option.default]),
) as Options;

function checkOption(name: keyof Options, value: unknown): unknown {
  const declaration: OptionDeclaration = OPTIONS[name];
  if ('choices' in declaration) return checkOneOf(name, value, declaration.choices);
  if ('range' in declaration) return (declaration.whole ? checkWhole : checkNumber)(name, value, ...declaration.range);
  if (declaration.type === 'boolean') return checkBoolean(name, value);
  if (declaration.type === 'neighbours') return checkNeighbours(checkString(name, value));
  const formula = checkString(name, value).trim();
  if (formula) compileFormula(formula);
  return formula;
}

/** Checks the options that are given, and fills in the others from `base`. */
export function resolveOptions(given: unknown = {}, base: Options = DEFAULT_OPTIONS): Options {
  const changes = checkObject('options', given);
  checkKeys(changes, OPTIONS);
  const resolved: Record<string, unknown> = { ...base };
  for (const name in changes) {
    const value = changes[name];
    if (value !== undefined) resolved[name] = checkOption(name as keyof Options, value);
  }
  return resolved as Options;
}

/** `shortest`, or the reason why some options do not promise a cheapest path. */
export type Guarantee = (typeof ENUMS.guarantee)[number];
/** The guarantees under which a search throws. */
export type Refusal = Extract<Guarantee, `${string}-need${string}`>;

export const isRefusal = (guarantee: Guarantee): guarantee is Refusal => guarantee.includes('-need');
