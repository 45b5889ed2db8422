import type { Point, Side, Trace, TraceEvent } from '../engine';
import { indexOf } from '../engine/checks';
import { isSame } from '../scene/scene';
import { TRAITS } from './algorithms';
import type { Run } from './run';

/** What one step of the timeline is: a whole expansion, or each neighbour's check. */
export const GRAINS = ['expansion', 'check'] as const;
export type Grain = (typeof GRAINS)[number];
export type CellState = 'open' | 'closed' | 'current' | 'path';

export const SIDES: readonly Side[] = [0, 1];

/** Step 0 is before the search, and the last step shows its result. */
export function lastStep({ trace }: Run, grain: Grain): number {
  if (!trace) return 0;
  return 1 + (grain === 'expansion' ? trace.expansions : trace.length - trace.takeIndex(0));
}

/** The step at which an event is first seen. */
export function stepOf(trace: Trace, grain: Grain, event: number): number {
  return grain === 'expansion' ? trace.expansionsWithin(event + 1) : Math.max(0, event + 1 - trace.takeIndex(0));
}

/** What is known of one cell at a moment. */
export interface CellInfo {
  readonly state: CellState;
  readonly history: TraceEvent[];
  /** The event that gave the cell its present numbers and parent. A cell inside a jump has none. */
  readonly label: TraceEvent | undefined;
}

const pathMasks = new WeakMap<Point[], Uint8Array>();

/** A run as it stood at one step. It depends on nothing else, so there is no difference in seeking back. */
export class Moment {
  readonly phase: 'before' | 'during' | 'after';
  /** How many events have happened. */
  readonly count: number;
  readonly expanded: number;
  #open: TraceEvent[] | undefined;

  constructor(
    readonly run: Run,
    readonly grain: Grain,
    readonly step: number,
  ) {
    const { trace } = run;
    if (step === 0 || run.error || (!trace && step < Infinity)) this.phase = 'before';
    else this.phase = step < lastStep(run, grain) ? 'during' : 'after';
    const count = grain === 'expansion' ? trace?.takeIndex(step) : (trace?.takeIndex(0) ?? 0) + step;
    this.count = Math.min(count ?? 0, trace?.length ?? 0);
    this.expanded = trace?.expansionsWithin(this.count) ?? 0;
  }

  /** The cell being expanded. */
  get current(): TraceEvent | undefined {
    const { trace } = this.run;
    return this.phase === 'during' ? trace?.event(trace.takeIndex(this.expanded - 1)) : undefined;
  }

  /** What this step is about. */
  get subject(): TraceEvent | undefined {
    return this.grain === 'check' && this.phase === 'during' ? this.run.trace?.event(this.count - 1) : this.current;
  }

  /** What has happened since the current cell was taken. */
  get checks(): TraceEvent[] {
    const { trace } = this.run;
    const first = (this.current?.index ?? this.count) + 1;
    return trace ? Array.from({ length: this.count - first }, (_, i) => trace.event(first + i)) : [];
  }

  get path(): Point[] {
    return (this.phase === 'after' && this.run.result?.path) || [];
  }

  /** The open cells, the next to be taken first. */
  get open(): TraceEvent[] {
    this.#open ??= this.openAfter(this.count);
    return this.#open;
  }

  /** Lays the engine's own keys out by its documented rule; tests hold this to what it takes next. */
  openAfter(count: number): TraceEvent[] {
    const { trace, options } = this.run;
    if (!trace) return [];
    const { list, key } = TRAITS[options.algorithm];
    const open = trace.open(count);
    if (list !== 'sorted') return list === 'queue' ? open : open.reverse();
    open.sort((a, b) => a[key] - b[key] || a.h - b.h || a.cell.y - b.cell.y || a.cell.x - b.cell.x);
    if (!trace.reached(1)) return open;
    // Two frontiers take turns.
    const next = trace.expansionsWithin(count) % 2;
    const [first = [], second = []] = [next, 1 - next].map((turn) => open.filter(({ side }) => side === turn));
    return open.flatMap((_, i) => [first[i] ?? [], second[i] ?? []].flat());
  }

  info(cell: Point): CellInfo | undefined {
    const { trace } = this.run;
    if (!trace || this.phase === 'before') return undefined;
    const [forward = [], backward = []] = SIDES.map((side) => trace.history(cell, side, this.count));
    // Where both frontiers have reached a cell, it shows the one that touched it last.
    const history = (backward.at(-1)?.index ?? -1) > (forward.at(-1)?.index ?? -1) ? backward : forward;
    const label = history.findLast(({ kind }) => kind !== 'take');
    if (this.#isOnPath(trace, cell)) return { state: 'path', history, label };
    if (!label) return undefined;
    if (history.at(-1) === label) return { state: 'open', history, label };
    return { state: isSame(cell, this.current?.cell) ? 'current' : 'closed', history, label };
  }

  /** The taking of the cell whose expansion caused an event. */
  parentOf({ index }: TraceEvent): TraceEvent | undefined {
    const { trace } = this.run;
    const expansions = trace?.expansionsWithin(index) ?? 0;
    return expansions > 0 ? trace?.event(trace.takeIndex(expansions - 1)) : undefined;
  }

  /** The label that this one replaced, if the cell had been reached before. */
  previous({ cell, side, index }: TraceEvent): TraceEvent | undefined {
    return this.run.trace?.history(cell, side, index).findLast(({ kind }) => kind !== 'take');
  }

  /** From a labelled cell, parent by parent, to where its search began. */
  routeBack(label: TraceEvent): Point[] {
    const route: Point[] = [];
    for (let at: TraceEvent | undefined = label; at; ) {
      route.push(at.cell);
      const parent = this.parentOf(at);
      at = parent && this.previous(parent);
    }
    return route;
  }

  #isOnPath(trace: Trace, cell: Point): boolean {
    const { path } = this;
    if (path.length === 0) return false;
    let mask = pathMasks.get(path);
    if (!mask) {
      mask = new Uint8Array(trace.width * trace.height);
      for (const step of path) mask[indexOf(trace, step)] = 1;
      pathMasks.set(path, mask);
    }
    return mask[indexOf(trace, cell)] === 1;
  }
}
