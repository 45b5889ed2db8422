// Checking someone's path or order of expansion.
import type { Checker } from '#native/engine.js';
import { EngineError } from '../api/errors';
import type { Place, Places } from '../api/places';
import { enums } from '../wasm/enums';
import { allocating } from '../wasm/memory';
import type { Query, Searchers } from './searchers';
import type { Diagnosis, Kind, OrderCheck, PathCheck } from './verdicts';

const EXPANSIONS_BETWEEN_YIELDS = 1000;
const OPEN_ENTRY_FIELDS = 4;

/** It yields wherever it can be interrupted. */
type Sliced<T> = Generator<number, T, void>;

/** @internal One answer in the engine's memory, until it is cancelled. Changing or disposing of its space does that. */
export class AnswerCheck<P extends Place> {
  #checker: Checker | undefined;

  constructor(
    private readonly searchers: Searchers,
    private readonly places: Places<P>,
    query: Query,
    answer: Int32Array,
  ) {
    const { Checker } = searchers.native.module;
    this.#checker = searchers.ask(query, (searcher) => new Checker(searcher, query.start, answer));
    searchers.running.add(this);
  }

  *path(): Sliced<PathCheck<P>> {
    const checker = yield* this.#work((live) => live.checkPath(EXPANSIONS_BETWEEN_YIELDS));
    const { grade, fault, cost, best, at } = checker.pathVerdict();
    const [verdict, reason] = [enums.pathGrade.name(grade), enums.pathFault.name(fault)];
    return {
      verdict,
      cost,
      best,
      ...(verdict !== 'cheapest' && { at }),
      ...(reason !== 'none' && { reason }),
      bestPath: Array.from(checker.bestPath(), this.places.at),
    };
  }

  /** For an algorithm that goes one way, by steps. */
  *order(): Sliced<OrderCheck<P>> {
    const checker = yield* this.#work((live) => live.checkOrder(EXPANSIONS_BETWEEN_YIELDS));
    const { fit, fault, at } = checker.orderVerdict();
    const reason = enums.orderFault.name(fault);
    const numbers = checker.openList();
    const open = Array.from({ length: numbers.length / OPEN_ENTRY_FIELDS }, (_, row) => {
      const [node = 0, g = 0, h = 0, isFirst] = numbers.subarray(row * OPEN_ENTRY_FIELDS);
      return { place: this.places.at(node), g, h, f: g + h, mayBeNext: isFirst === 1 };
    });
    return { verdict: enums.fit.name(fit), at, ...(reason !== 'none' && { reason }), open };
  }

  *diagnosis(kind: Kind): Sliced<Diagnosis> {
    const checker = yield* this.#work((live) => live.diagnose(enums.answerKind.codes[kind], EXPANSIONS_BETWEEN_YIELDS));
    const matches = Array.from(checker.matches(), (bits) => enums.mistake.names.filter((_, bit) => (bits >> bit) & 1));
    return { matches, isComplete: checker.isDiagnosisComplete() };
  }

  cancel(): void {
    this.searchers.running.delete(this);
    this.#checker?.delete();
    this.#checker = undefined;
  }

  *#work(slice: (checker: Checker) => boolean): Sliced<Checker> {
    for (let done = 0; this.#call(slice); done += EXPANSIONS_BETWEEN_YIELDS) yield done;
    return this.#call((checker) => checker);
  }

  #call<T>(calls: (checker: Checker) => T): T {
    const checker = this.#checker;
    if (!checker) throw new EngineError((m) => m.searchEnded());
    try {
      return allocating(this.searchers.native, () => calls(checker));
    } catch (error) {
      this.cancel();
      throw error;
    }
  }
}

/** @internal */
export function toEnd<T>(work: Sliced<T>): T {
  for (;;) {
    const { done, value } = work.next();
    if (done) return value;
  }
}
