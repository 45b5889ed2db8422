import type { Engine, Place, Point, TraceEvent } from '../../engine';
import type { Language } from '../../messages/languages';
import { Mirror } from '../../playback/mirror';
import { sceneWith } from '../../scene/attributes';
import { goalsOf, type Scene, type SceneOf } from '../../scene/scene';

/** Attributes of <astar-lab>. */
export type Board = Readonly<Record<string, string>>;

/** Text between ** is shown bold. */
export interface Prose {
  readonly title: string;
  readonly paragraphs: string[];
  readonly tryThis: string;
  readonly question: string;
  readonly choices: string[];
  readonly explanation: string;
}

/** What the engine did on the map or graph of a lesson or of a scene in the gallery. */
export interface Outcome<P extends Place = Point> {
  readonly scene: SceneOf<P>;
  /** Rounded to two decimals, as the board shows it. */
  readonly cost: number;
  readonly moves: number;
  readonly expanded: number;
  readonly path: P[];
  readonly events: TraceEvent<P>[];
  readonly promisesCheapest: boolean;
  /** The number of places where h is more than the true cost. */
  readonly overestimates: number;
  /** The number of places from which h drops by more than a move costs. */
  readonly inconsistent: number;
}

/** Searches the lesson's first board, with some attributes changed. */
export type Searcher<P extends Place = Point> = (changes?: Board) => Outcome<P>;

interface LessonData<Facts> extends Record<Language, (facts: Facts) => Prose> {
  /** The last part of its address. */
  readonly id: string;
  readonly board: Board;
  /** Every number that the prose uses. `search` runs on the board's `map`, and `searchGraph` on its `graph`. */
  measure(search: Searcher, searchGraph: Searcher<string>): Facts;
  /** What the prose asserts. Each is run as a test. */
  claims(facts: Facts): Record<string, boolean>;
  /** The index of the right choice. */
  readonly answer: number;
  /** Whether each choice is true of the board. A test holds that only the answer is. */
  truths(facts: Facts): boolean[];
}

export interface Lesson extends Pick<LessonData<unknown>, 'id' | 'board' | 'answer'> {
  prose(engine: Engine, language: Language): Prose;
  claims(engine: Engine): Record<string, boolean>;
  truths(engine: Engine): boolean[];
}

export const rounded = (cost: number): number => Number(cost.toFixed(2));

/** The first event that matches. A lesson whose map no longer has one fails its tests. */
export function eventWhere<P extends Place>(
  { events }: Outcome<P>,
  matches: (event: TraceEvent<P>) => boolean,
): TraceEvent<P> {
  const event = events.find(matches);
  if (!event) throw new Error('The search no longer does what the lesson describes.');
  return event;
}

/** The step of the timeline at which an event is seen. */
export const stepAt = ({ events }: Outcome<Place>, { index }: TraceEvent<Place>): number =>
  events.slice(0, index + 1).filter(({ kind }) => kind === 'take').length;

export const expansionsOf = <P extends Place>({ events }: Outcome<P>): TraceEvent<P>[] =>
  events.filter(({ kind }) => kind === 'take');

/** The order of expansion. */
export const orderOf = <P extends Place>(outcome: Outcome<P>): P[] =>
  expansionsOf(outcome).map(({ place }) => place as P);

/** The first expansion of a cell that does not touch the one expanded before it, under four moves. */
export function firstLeap(outcome: Outcome): TraceEvent {
  const leap = expansionsOf(outcome).find(({ cell }, i, all) => {
    const last = all[i - 1]?.cell ?? cell;
    return Math.abs(cell.x - last.x) + Math.abs(cell.y - last.y) > 1;
  });
  return eventWhere(outcome, (event) => event === leap);
}

const countOf = (flags: Uint8Array): number => flags.filter(Boolean).length;

export function outcomeOf(engine: Engine, scene: Scene): Outcome<Place> {
  const mirror = new Mirror(engine);
  try {
    const space = mirror.spaceFor(scene);
    const { cost, path, expanded, trace } = space.tracePath(scene.start, goalsOf(scene), scene.options);
    const { overestimates, inconsistent } = mirror.survey(scene, scene.options);
    return {
      scene,
      cost: rounded(cost),
      moves: path.length - 1,
      expanded,
      path,
      events: Array.from({ length: trace.length }, (_, i) => trace.event(i)),
      promisesCheapest: space.guarantee(scene.options, scene.graph && scene.goal) === 'shortest',
      overestimates: countOf(overestimates),
      inconsistent: countOf(inconsistent),
    };
  } finally {
    mirror.release();
  }
}

export function defineLesson<Facts>(data: LessonData<Facts>): Lesson {
  // A board's places are names if it has a `graph`, and cells if not.
  const { graph = '', ...rest } = data.board;
  let facts: Facts | undefined;
  const factsFrom = (engine: Engine): Facts => {
    facts ??= data.measure(
      (changes) => outcomeOf(engine, sceneWith(engine, { ...rest, ...changes })) as Outcome<Point>,
      (changes) => outcomeOf(engine, sceneWith(engine, { ...rest, graph, ...changes })) as Outcome<string>,
    );
    return facts;
  };
  return {
    id: data.id,
    board: data.board,
    answer: data.answer,
    prose: (engine, language) => data[language](factsFrom(engine)),
    claims: (engine) => data.claims(factsFrom(engine)),
    truths: (engine) => data.truths(factsFrom(engine)),
  };
}
