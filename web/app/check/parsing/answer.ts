// From pasted text to the interpretations of it that fit a scene best. The text is only ever matched, never run.
import type { Options, Place, Point } from '../../../engine';
import type { Kind } from '../../../engine/search/verdicts';
import { goalsOf, hasMarker, isSame, type Scene } from '../../../scene/scene';
import { type GraphData, isGraph } from '../../../spaces/graph/scene';
import { type Pairs, readPairs } from './cells';
import { type Interpretation, LONGEST_ANSWER, type Unreadable, unreadable } from './interpretation';
import { readMoves } from './moves';
import { Names } from './names';
import { answerIn } from './printout';

export const AXES = ['auto', 'xy', 'row-column'] as const;
export type Axes = (typeof AXES)[number];

/** What a text says, before it is held against a start and a goal. */
export type Parsed = Pairs | { readonly moves: readonly Point[] } | { readonly names: readonly string[] } | Unreadable;

/** What an answer's names are looked up in. Without one, an answer is read as cells. */
export const graphOf = (scene: Scene): GraphData | undefined => (isGraph(scene) ? scene.graph : undefined);

export function parseAnswer(text: string, kind: Kind, graph: GraphData | undefined, moves: Options['moves']): Parsed {
  if (text.length > LONGEST_ANSWER) return unreadable('too-long');
  if (graph) {
    const known = new Names(graph.nodes.map(({ name }) => name));
    const names = known.read(answerIn(text, kind, (word) => known.named(word) !== undefined));
    return 'reason' in names ? names : names.length > 0 ? { names } : unreadable('nothing');
  }
  const answer = answerIn(text.normalize('NFKC').replaceAll('−', '-'), kind);
  const walk = kind === 'path' ? readMoves(answer, moves === 8) : undefined;
  if (walk) return 'reason' in walk ? walk : { moves: walk };
  const cells = readPairs(answer);
  return 'pairs' in cells && cells.pairs.length === 0 ? unreadable('nothing') : cells;
}

function isBesideStart(scene: Scene, place: Place | undefined): boolean {
  const [{ start }, graph] = [scene, graphOf(scene)];
  if (typeof place === 'object' && typeof start === 'object')
    return Math.max(Math.abs(place.x - start.x), Math.abs(place.y - start.y)) === 1;
  const joins = ({ from, to }: { from: string; to: string }): boolean =>
    (from === start && to === place) || (to === start && from === place);
  return place !== start && !!graph?.edges.some(joins);
}

/** How well its ends agree with the markers. The plainer of two interpretations wins. */
function agreement(scene: Scene, { places, countsFromOne }: Interpretation): number {
  const [first, last] = [places[0], places.at(-1)];
  const atStart = isSame(first, scene.start) ? 2 : Number(isBesideStart(scene, first));
  return atStart + (last !== undefined && hasMarker(scene, 'goal', last) ? 2 : 0) - (countsFromOne ? 1 : 0);
}

const withStart = (interpretation: Interpretation, scene: Scene): Interpretation =>
  isBesideStart(scene, interpretation.places[0])
    ? { ...interpretation, places: [scene.start, ...interpretation.places], addsStart: true }
    : interpretation;

function cellReadings({ pairs, areNamed }: Pairs, axes: Axes): Interpretation[] {
  const forms = areNamed ? (['xy'] as const) : axes === 'auto' ? (['xy', 'row-column'] as const) : [axes];
  return [0, 1].flatMap((first) =>
    forms.map((form) => ({
      form,
      countsFromOne: first === 1,
      places: pairs.map(([a, b]) => (form === 'xy' ? { x: a - first, y: b - first } : { x: b - first, y: a - first })),
    })),
  );
}

function walked(from: Point, moves: readonly Point[]): Point[] {
  let here = from;
  return [from, ...moves.map(({ x, y }) => (here = { x: here.x + x, y: here.y + y }))];
}

/** A program that follows parents back may list its moves last first, or as they lead back. */
function moveReadings(scene: Scene, moves: readonly Point[]): Interpretation[] {
  const start = scene.start as Point;
  const back = goalsOf(scene)
    .map((goal) => walked(goal as Point, moves).reverse())
    .find(([first]) => isSame(first, start));
  if (back) return [{ form: 'moves', places: back, isReversed: true }];
  return [
    { form: 'moves', places: walked(start, moves) },
    { form: 'moves', places: walked(start, moves.toReversed()), isReversed: true, isLastResort: true },
  ];
}

/** Plainest first. There are several only where the markers do not tell them apart. */
export function interpretationsOf(parsed: Exclude<Parsed, Unreadable>, scene: Scene, axes: Axes): Interpretation[] {
  if ('moves' in parsed) return moveReadings(scene, parsed.moves);
  const forward: Interpretation[] =
    'names' in parsed ? [{ form: 'names', places: parsed.names }] : cellReadings(parsed, axes);
  const backward = forward.map((interpretation) => ({
    ...interpretation,
    places: interpretation.places.toReversed(),
    isReversed: true,
  }));
  const scored = [...forward, ...backward].map((interpretation) => ({
    interpretation,
    score: agreement(scene, interpretation) - (interpretation.isReversed ? 0.5 : 0),
  }));
  const best = Math.max(...scored.map(({ score }) => score));
  return scored.filter(({ score }) => score === best).map(({ interpretation }) => withStart(interpretation, scene));
}

export const asClicked = (places: readonly Place[], scene: Scene): Interpretation =>
  withStart({ form: isGraph(scene) ? 'names' : 'xy', places }, scene);

/** As text that reads back as these places. */
export const writeAnswer = (places: readonly Place[]): string =>
  places.map((place) => (typeof place === 'string' ? place : `(${place.x}, ${place.y})`)).join(', ');
