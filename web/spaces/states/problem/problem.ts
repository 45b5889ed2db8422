import { type Engine, EngineError, type Options } from '../../../engine';
import { show } from '../../../engine/api/arguments';
import { checkKey, checkSuccessor, checkSuccessors } from '../../../engine/states/met-states';
import { checkProblem, defaultKey, isGoalTest } from '../../../engine/states/problem';
import { orRefusal } from '../../../playback/refusal';
import type { Settings } from '../../../scene/scene';
import type { EngineSpace } from '../../../scene/space-model';
import type { StateScene } from '../tree/look';
import type { ProblemDefinition } from './definition';

export interface ProblemScene extends StateScene {
  readonly problem: NamedProblem;
  /** Empty where the goal is a test. */
  readonly goal: string;
}

const LONGEST_NAME = 120;
const LONGEST_REASON = 300;

/** What the author's function throws becomes a refusal, which the board shows. */
function guarded<T>(name: string, call: () => T, state = ''): T {
  try {
    return call();
  } catch (error) {
    const reason = (error instanceof Error ? String(error.message) : show(error)).slice(0, LONGEST_REASON);
    throw new EngineError((m) => m.problemThrew(name, state ? `${reason} (${state})` : reason));
  }
}

/** A problem whose states are known by their labels, which are the places of its scene. */
export class NamedProblem {
  readonly definition: ProblemDefinition;
  readonly #names = new Map<unknown, string>();
  readonly #states = new Map<string, unknown>();
  /** How many states have had each label, where that is several. */
  readonly #namesakes = new Map<string, number>();

  constructor(value: unknown) {
    const given = checkProblem(value, 'label');
    for (const name of ['start', 'goal']) {
      if (given[name] === undefined)
        throw new EngineError((m) => m.wrongType(`problem.${name}`, 'a state', 'undefined'));
    }
    this.definition = value as ProblemDefinition;
  }

  /** If naming one fails, so will the search, which then says why. */
  get ends(): Pick<ProblemScene, 'start' | 'goal'> {
    const { start, goal } = this.definition;
    const named = (state: unknown): string => {
      const name = orRefusal(() => this.#nameOf(state));
      return name instanceof EngineError ? '?' : name;
    };
    return { start: named(start), goal: isGoalTest(goal) ? '' : named(goal) };
  }

  toEngine(engine: Engine): EngineSpace<ProblemScene>['space'] {
    const { definition } = this;
    const estimate = (name: string): number =>
      guarded('estimate', () => definition.estimate?.(this.#states.get(name)) as number);
    const problem = engine.createProblem<string>({
      successors: (name) => this.#successorsOf(name),
      estimate: definition.estimate && estimate,
      key: (name) => name,
    });
    // The scene's own start and goal only stand for the problem's. With no goal at all, the search floods.
    const asked = (goal: unknown, options?: Partial<Options>) =>
      [this.#nameOf(definition.start), [goal].flat().length > 0 ? this.#goal() : () => false, options] as const;
    return {
      findPath: (_, goal, options) => problem.findPath(...asked(goal, options)),
      tracePath: (_, goal, options) => problem.tracePath(...asked(goal, options)),
      beginSearch: (_, goal, options) => problem.beginSearch(...asked(goal, options)),
      beginTrace: (_, goal, options) => problem.beginTrace(...asked(goal, options)),
      guarantee: (options) => problem.guarantee(options),
      dispose: () => problem.dispose(),
    };
  }

  #goal(): string | ((name: string) => boolean) {
    const { goal } = this.definition;
    if (!isGoalTest(goal)) return this.#nameOf(goal);
    return (name) => guarded('goal', () => goal.call(this.definition, this.#states.get(name)));
  }

  #successorsOf(name: string): [string, number | undefined][] {
    const pairs = guarded(
      'successors',
      (): unknown => {
        const given = this.definition.successors(this.#states.get(name));
        return Symbol.iterator in Object(given) ? [...given] : given;
      },
      name,
    );
    return Array.from(checkSuccessors(pairs), (pair) => {
      checkSuccessor(pair);
      return [this.#nameOf(pair[0]), pair[1]];
    });
  }

  #nameOf(state: unknown): string {
    const { definition } = this;
    const key: unknown = guarded('key', () => (definition.key ? definition.key(state) : defaultKey(state)));
    const known = this.#names.get(key);
    if (known !== undefined) return known;
    checkKey(key);
    const usual = typeof state === 'string' ? state : key;
    const label = guarded('label', () => String(definition.label?.(state) ?? usual)).slice(0, LONGEST_NAME) || '…';
    let name = label;
    while (this.#states.has(name)) {
      this.#namesakes.set(label, (this.#namesakes.get(label) ?? 1) + 1);
      name = `${label} (${this.#namesakes.get(label)})`;
    }
    this.#names.set(key, name);
    this.#states.set(name, state);
    return name;
  }
}

/** A problem's scene without its settings. */
export function problemMapOf(problem: NamedProblem): Pick<ProblemScene, 'problem' | 'start' | 'goal'> {
  return { problem, ...problem.ends };
}

/** Checks a problem at once. Its scene follows when the settings are known. */
export function sceneOfProblem(definition: unknown): (settings: Settings) => ProblemScene {
  const map = problemMapOf(new NamedProblem(definition));
  return ({ title, options, compare }) => ({ title, options, compare, ...map });
}
