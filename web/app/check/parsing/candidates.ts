// Every list in a text that could be an answer on this map. The text is only ever matched, never run.
import type { Options, Place, Point } from '../../../engine';
import type { Answer } from '../../../formats/answer';
import type { Scene } from '../../../scene/scene';
import { type GridScene, isGrid, sizeOf } from '../../../spaces/grid/scene';
import { CELLS, cellsIn, namedCellsIn } from './cells';
import { drawingsIn } from './drawing';
import { areBeside, cellFits, type Fit, fitOf, type IsBeside, likeliest, moveFits, nameFits } from './interpretation';
import { type Geometry, type Item, type List, listsOf, type Span } from './lists';
import { MOVES, movesIn, stepsOf } from './moves';
import { type Names, namesIn } from './names';

/** In characters, and in moves. */
export const LONGEST_ANSWER = 4_000_000;
/** Of a long log, so many of the last lists are looked at, and so many of the longest. */
const MOST_LISTS = 60;

export interface Candidate extends Span {
  /** A link names the picked list by this. */
  readonly id: string;
  readonly label: string;
  /** Likeliest first. */
  readonly fits: readonly Fit[];
  /** How many places it has. */
  readonly size: number;
  /** The share of its places that are beside the one before. */
  readonly steps: number;
  /** Its places as they were written, to compare it with other lists. Moves have none. */
  readonly written: readonly Place[];
  /** A word in it that is no node of the graph. */
  readonly stranger?: string | undefined;
}

type Asked = Pick<Answer, 'kind' | 'axes'> & Pick<Options, 'moves'>;

function someLists<T>(text: string, items: readonly Item<T>[], geometry: Geometry<T>): List<T>[] {
  const lists = listsOf(text, items, geometry).sort((a, b) => a.to - b.to);
  const longest = lists.toSorted((a, b) => a.values.length - b.values.length).slice(-MOST_LISTS);
  return [...new Set([...longest, ...lists.slice(-MOST_LISTS)])];
}

function candidateOf(
  form: string,
  { from, to, label, values }: List<Place>,
  fits: Fit[],
  isBeside: IsBeside,
): Candidate {
  const steps = values.filter((place, i) => isBeside(values[i - 1], place)).length / Math.max(1, values.length - 1);
  return { id: `${form} ${from}-${to}`, from, to, label, fits, steps, size: values.length, written: values };
}

function onGraph(text: string, scene: Scene, names: Names, { kind }: Asked): Candidate[] {
  const isBeside: IsBeside = (a, b) => typeof a === 'string' && typeof b === 'string' && names.isBeside(a, b);
  return someLists<string>(text, names.findIn(text), names).map((list) => ({
    ...candidateOf('names', list, likeliest(nameFits(scene, list.values, isBeside), kind === 'path'), isBeside),
    stranger: list.values.find((name) => !names.has(name)),
  }));
}

/** With letters in their place, so that what is left keeps its position and does not join across them. */
function without(text: string, spans: readonly Span[]): string {
  const parts = spans.map(({ from, to }, i) => text.slice(spans[i - 1]?.to ?? 0, from) + 'z'.repeat(to - from));
  return parts.join('') + text.slice(spans.at(-1)?.to ?? 0);
}

/** Two numbers on a line before or after a list, such as the map's size, are no part of it if they are off the map. */
function trimmed(list: List<Point>, scene: GridScene): List<Point> {
  const { values } = list;
  const { width, height } = sizeOf(scene);
  const isStray = (pair: Point | undefined, next: Point | undefined): boolean =>
    !!pair && pair.x + pair.y >= width + height && !CELLS.isBeside(pair, next);
  if (values.length < 4) return list;
  const [head, tail] = [isStray(values[0], values[1]), isStray(values.at(-1), values.at(-2))];
  return head || tail ? { ...list, values: values.slice(Number(head), values.length - Number(tail)) } : list;
}

function onGrid(printout: string, scene: GridScene, { kind, axes, moves }: Asked): Candidate[] {
  const drawings = drawingsIn(printout, scene);
  const text = without(printout, drawings);
  const cells = [namedCellsIn(text), ...cellsIn(text)].flatMap((items, way) =>
    someLists(text, items, CELLS)
      .map((list) => trimmed(list, scene))
      .map((list) =>
        candidateOf(
          'cells',
          list,
          likeliest(cellFits(scene, list.values, axes, way === 0), kind === 'path'),
          areBeside,
        ),
      ),
  );
  if (kind === 'order') return cells;

  let room = LONGEST_ANSWER;
  const walks = movesIn(text)
    .flatMap((items) => someLists(text, items, MOVES))
    .flatMap(({ from, to, label, values }): Candidate[] => {
      const steps = stepsOf(values, moves === 8, room);
      if (!steps) return [];
      room -= steps.length;
      const fits = moveFits(scene, steps);
      return [{ id: `moves ${from}-${to}`, from, to, label, fits, size: steps.length + 1, steps: 1, written: [] }];
    });
  const drawn = drawings.slice(-MOST_LISTS).flatMap(({ from, to, path }): Candidate[] => {
    if (!path) return [];
    const fits = [fitOf(scene, areBeside, path, { form: 'drawing' }, (cell) => cell)];
    return [{ id: `drawing ${from}-${to}`, from, to, label: '', fits, size: path.length, steps: 1, written: [] }];
  });
  return [...cells, ...walks, ...drawn];
}

/** In the order in which they end. */
export function candidatesIn(text: string, scene: Scene, asked: Asked): Candidate[] {
  const names = namesIn(scene);
  const found = names ? onGraph(text, scene, names, asked) : isGrid(scene) ? onGrid(text, scene, asked) : [];
  return [...new Map(found.map((each) => [each.id, each])).values()].sort((a, b) => a.to - b.to || a.size - b.size);
}

/** The places in a text that was written from clicks, just as they stand. */
export function clickedIn(text: string, scene: Scene): { places: Place[]; fit: Fit } {
  const names = namesIn(scene);
  const places = (names?.findIn(text) ?? cellsIn(text)[0] ?? []).map(({ value }): Place => value);
  const isBeside: IsBeside = names ? (a, b) => names.isBeside(`${a}`, `${b}`) : areBeside;
  return { places, fit: fitOf(scene, isBeside, places, { form: names ? 'names' : 'xy' }, (place) => place) };
}
