// What a program is meant to do.
import { checkBoolean, checkKeys, checkObject } from '../api/arguments';
import { DEFAULT_OPTIONS, type Options, resolveOptions } from '../api/options';

export interface TestRules extends Pick<Options, 'moves' | 'cornerCutting' | 'diagonalCost' | 'countStart'> {
  /** Cells have costs. */
  readonly terrain: boolean;
  /** It searches a graph, and the rules above do not apply. */
  readonly graph: boolean;
  /** A graph's h may be inconsistent, so that closed nodes must be reopened. */
  readonly inconsistent: boolean;
}

/** @internal */
export function resolveRules(given: unknown = {}): TestRules {
  const { terrain = false, graph = false, inconsistent = false, ...others } = checkObject('rules', given);
  checkKeys(others, { ...movesOf(DEFAULT_OPTIONS), terrain, graph, inconsistent });
  return {
    ...movesOf(resolveOptions(others)),
    terrain: checkBoolean('terrain', terrain),
    graph: checkBoolean('graph', graph),
    inconsistent: checkBoolean('inconsistent', inconsistent),
  };
}

type Moves = Pick<TestRules, keyof TestRules & keyof Options>;

/** @internal */
export function movesOf({ moves, cornerCutting, diagonalCost, countStart }: Moves): Moves {
  return { moves, cornerCutting, diagonalCost, countStart };
}

/** @internal Other usual rules under which the same answers can be judged, those that differ least first. */
export function rulesLike(rules: TestRules): TestRules[] {
  if (rules.graph) return rules.inconsistent ? [{ ...rules, inconsistent: false }] : [];
  const corners = new Set([rules.cornerCutting, 'never', 'one-wall', 'always'] as const);
  const diagonals = new Set([rules.diagonalCost, Math.SQRT2, 1]);
  const moves: Partial<TestRules>[] = [
    { moves: 4 },
    ...[...corners].flatMap((cornerCutting) =>
      [...diagonals].map((diagonalCost) => ({ moves: 8 as const, cornerCutting, diagonalCost })),
    ),
  ];
  const changes = (other: TestRules): number =>
    Object.entries(other).filter(([name, value]) => value !== rules[name as keyof TestRules]).length;
  return [rules.countStart, !rules.countStart]
    .flatMap((countStart) => moves.map((each) => ({ ...rules, ...each, countStart })))
    .filter(changes)
    .sort((a, b) => changes(a) - changes(b));
}
