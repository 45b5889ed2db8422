// What a trace is made of.
import type { ENUMS } from '#native/declared.js';
import type { Point } from '../api/arguments';
import type { Direction } from '../api/neighbours';
import type { GoalTest } from '../api/options';
import type { Located } from '../api/places';

/** Each of these makes an entry in the open list: a node, with numbers and a parent. */
export const OPENING_KINDS = ['add', 'improve', 'reopen', 'lift'] as const;

export type EventKind = (typeof ENUMS.eventKind)[number];
/** 0 is the search from the start; 1 is the one from the goal, in a bidirectional search. */
export type Side = 0 | 1;
/** What put an entry ahead of the runner-up. */
export type DecidedBy = (typeof ENUMS.decidedBy)[number];
/** What follows a take. A settled node has been closed by the other side, and a cut one is as deep as the round goes. */
export type Then = (typeof ENUMS.sequel)[number];
export type StopReason = (typeof ENUMS.stopReason)[number];
/** What has become of an entry: a later one has beaten it, the beam has dropped it, or a new round has forgotten it. */
export type Fate = 'open' | 'taken' | 'beaten' | 'dropped' | 'forgotten';

interface Numbers {
  /** For a skipped neighbour, what the way there would have cost. For `meet` and `stop`, the whole route. */
  readonly g: number;
  /** With the weight applied. */
  readonly h: number;
  readonly f: number;
}

export type CellNumbers<P = Point> = Located<P> & Numbers;

interface Fields<P> extends Numbers {
  readonly index: number;
  readonly side: Side;
  /** The place that this one was reached from. An origin, a `meet`, a `round` and a `stop` have none. */
  readonly parent?: P;
  /** On a graph, the index of the edge from the parent. */
  readonly edge?: number;
  /** Where the way from the parent bends, if it does. */
  readonly via?: readonly P[];
  readonly then?: Then;
  /** Like skips, for the first 100,000 expansions only. */
  readonly decidedBy?: DecidedBy;
  /** What the same side would have taken instead. `index` is that of its entry. */
  readonly runnerUp?: CellNumbers<P> & { readonly index: number };
  readonly reason?: StopReason;
  /** The round's limit on f or on depth. */
  readonly bound?: number;
}

type EventOf<P, Own> = Located<P> & Fields<P> & Readonly<Own>;

export type TakeEvent<P = Point> = EventOf<P, { kind: 'take'; then: Then }>;
export type StopEvent<P = Point> = EventOf<P, { kind: 'stop'; reason: StopReason }>;
export type RoundEvent<P = Point> = EventOf<P, { kind: 'round'; bound: number }>;
export type OtherEvent<P = Point> = EventOf<P, { kind: Exclude<EventKind, 'take' | 'stop' | 'round'> }>;

export type TraceEvent<P = Point> = TakeEvent<P> | StopEvent<P> | RoundEvent<P> | OtherEvent<P>;

/**
 * The lowest f, g, h or depth comes first. `straight` is the distance from the line through the start and the goal.
 * Under `oldest-parent` and `newest-parent` the children of one expansion tie.
 */
export type SortKey = (typeof ENUMS.sortKey)[number];

/**
 * A `linear` h is weight × (straight × |dx − dy| + diagonal × min(dx, dy)). Landmarks give that or more.
 * A `straight-line` h is weight × straight × the distance to the nearest goal. Only its kind of space can explain an `own` one.
 */
export interface HeuristicRule {
  readonly kind: (typeof ENUMS.estimateKind)[number];
  readonly straight: number;
  readonly diagonal: number;
  readonly weight: number;
}

/** The rules that a search followed, as the engine states them. */
export interface Rules {
  /** The open list's keys, each breaking the ties of the one before. */
  readonly order: readonly SortKey[];
  /** Whether a cheaper way reopens a closed cell. If so, a `closed` skip means that the way was no cheaper. */
  readonly reopens: boolean;
  /** `always` is a tree search: there is no closed list, and a node may be open several times. */
  readonly revisit: 'never' | 'reopen' | 'always';
  /** Whether a tree search skips a neighbour that is on the way to the node being expanded. */
  readonly skipsCycles: boolean;
  readonly goalTest: GoalTest;
  readonly neighbours: 'listed' | 'reverse' | 'name' | readonly Direction[];
  readonly deepens?: 'cost' | 'depth';
  readonly beamWidth?: number;
  readonly expands: (typeof ENUMS.expansion)[number];
  /** One for each side. */
  readonly heuristic: readonly HeuristicRule[];
}
