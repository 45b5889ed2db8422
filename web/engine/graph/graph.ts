import type { GraphSearcher, Graph as NativeGraph } from '#native/engine.js';
import { TRAITS } from '../api/algorithms';
import { checkString, show } from '../api/arguments';
import { EngineError } from '../api/errors';
import { DEFAULT_OPTIONS, type Options } from '../api/options';
import { namesOf, type Places } from '../api/places';
import type { Question } from '../search/search';
import type { Goal } from '../search/searchable';
import { Searchers } from '../search/searchers';
import { Space } from '../search/space';
import { type GraphSurvey, takeSurvey } from '../search/survey';
import { allocating, copyOf } from '../wasm/memory';
import type { Native } from '../wasm/native';
import { checkNode, type GraphData, packGraph } from './graph-data';

/** Named nodes and their edges in WebAssembly memory. It never changes. */
export class Graph extends Space<string> {
  /** The names. A node's number is its index here. */
  readonly nodes: readonly string[];
  /** @internal */
  protected readonly places: Places<string>;
  /** @internal */
  protected override readonly anyGoal = [];
  readonly #ids: ReadonlyMap<string, number>;
  readonly #unplaced: string | undefined;
  readonly #hasOnlyPositions: boolean;
  readonly #searchers: Searchers<GraphSearcher>;
  #graph: NativeGraph | undefined;

  /** @internal */
  constructor(native: Native, data: GraphData) {
    super();
    const { names, ids, edges, h, coordinates, isGeographic, unplaced } = packGraph(data);
    const lines = new TextEncoder().encode([...names, ''].join('\n'));
    const graph = allocating(native, () => new native.module.Graph(edges, h, lines, coordinates, isGeographic));
    this.nodes = Object.freeze(names);
    this.places = namesOf(names, ids);
    this.#ids = ids;
    this.#unplaced = unplaced;
    this.#hasOnlyPositions = data.h === undefined && unplaced === undefined;
    this.#searchers = new Searchers(native, () => new native.module.GraphSearcher(graph));
    this.#graph = graph;
  }

  survey(goal: Goal<string>, options?: Partial<Options>): GraphSurvey {
    const query = { goals: this.goalsOf(goal), options: this.#checked(this.optionsOf(options)) };
    const survey = this.searchers().ask(query, (searcher) => searcher.survey());
    return takeSurvey(survey, () => {
      const overestimates = survey.overestimates();
      return {
        inconsistentEdges: [...survey.inconsistentEdges().toSorted()],
        overestimated: this.nodes.filter((_, node) => overestimates[node]),
      };
    });
  }

  /** @internal The largest set of nodes each of which can be reached from all the others. */
  largestComponent(): Int32Array {
    return this.searchers().ask({ goals: [], options: DEFAULT_OPTIONS }, (searcher) => copyOf(searcher.component()));
  }

  dispose(): void {
    this.#searchers.dispose();
    this.#graph?.delete();
    this.#graph = undefined;
  }

  /** @internal */
  protected searchers(): Searchers<GraphSearcher> {
    if (!this.#graph) throw new EngineError((m) => m.graphDisposed());
    return this.#searchers;
  }

  /** @internal */
  protected override question(start: unknown, goal: unknown, options: unknown): Question<string> {
    const question = super.question(start, goal, options);
    this.#checked(question.options);
    return question;
  }

  /** @internal With positions and no table, the usual h is the straight line. */
  protected override optionsOf(given: unknown): Options {
    const options = super.optionsOf(given);
    return this.#hasOnlyPositions && options.heuristic !== 'zero'
      ? { ...options, heuristic: 'straight-line' }
      : options;
  }

  #checked(options: Options): Options {
    const isStraight = options.heuristic === 'straight-line' && TRAITS[options.algorithm].quantities.includes('h');
    if (isStraight && this.#unplaced !== undefined) throw new EngineError((m) => m.noPosition(show(this.#unplaced)));
    return options;
  }

  /** @internal */
  protected nodeOf(name: string, place: unknown): number {
    return checkNode(name, place, this.#ids);
  }

  /** @internal */
  protected numbersOf(name: unknown): number[] {
    return [this.places.indexOf(checkString('A node of path', name))];
  }
}
