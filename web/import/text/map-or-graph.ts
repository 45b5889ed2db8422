// Both readers are lenient, and many a text satisfies the two. This decides which of them is meant.
import type { Engine } from '../../engine';
import { isInputError, outcomeOf } from '../../formats/file-error';
import { sizeOf } from '../../spaces/grid/scene';
import { isTallerThanAnyMap } from '../graphs/resembles-map';
import { GraphTooLargeError } from '../graphs/size';
import type { Part, Reading } from '../reading';
import { type FoundGraph, findGraph } from './open-graph';
import { readMapText } from './text-reading';

/** Beside `reading`, `graph` is the other thing that the text may be. */
export interface MapOrGraph {
  reading?: Reading;
  graph?: FoundGraph | undefined;
}

/** In characters. A longer text that reads as a graph is not tried as a drawing too. */
const LONGEST_DRAWING = 100_000;
/** Fewer cells than this may be any scrap of a text. */
const FEWEST_CELLS = 12;
const MOSTLY = 0.75;

const sum = (counts: number[]): number => counts.reduce((total, count) => total + count, 0);
const commonestFirst = ({ parts }: Reading): Part[] => parts.toSorted((a, b) => b.count - a.count);
const cellCount = (reading: Reading): number => sizeOf(reading).width * reading.rows.length;

function isMostlyTwo(counts: number[]): boolean {
  const two = sum(counts.toSorted((a, b) => b - a).slice(0, 2));
  return two >= FEWEST_CELLS && two >= MOSTLY * sum(counts);
}

/** Wall, floor, and at most a start and a goal. */
function isPlainMaze(reading: Reading): boolean {
  const [, second, ...rest] = commonestFirst(reading);
  return (
    reading.rows.length > 2 && (second?.count ?? 0) > 2 && rest.length <= 2 && rest.every(({ count }) => count === 1)
  );
}

/** Two symbols share most of it. In a sparse matrix of costs, only the 0 is common. */
function isMazeWithTerrain(reading: Reading): boolean {
  const counts = commonestFirst(reading).map(({ count }) => count);
  return isMostlyTwo(counts) && (counts[1] ?? 0) > cellCount(reading) / 6;
}

/** A graph's table has numbers or many names, and a drawing has neither. */
function isDrawing(reading: Reading): boolean {
  const [first, second] = commonestFirst(reading);
  return isPlainMaze(reading) && !/\d/.test(`${first?.face}${second?.face}`);
}

/** The same, of a text that could not be read. */
function looksDrawn(text: string): boolean {
  const counts = new Map<string, number>();
  for (const sign of text.slice(0, LONGEST_DRAWING).replace(/[\s,;|"'[\]{}()]/g, '')) {
    counts.set(sign, 1 + (counts.get(sign) ?? 0));
  }
  // Digits and arrows speak for a graph, however often they occur.
  return isMostlyTwo([...counts].flatMap(([sign, count]) => (/[\d>-]/.test(sign) ? Array(count).fill(1) : count)));
}

/** Costs among zeros, a doubtful map or a mere scrap of one give way to a graph that leads no node to itself. */
function isRatherGraph(graph: FoundGraph, reading: Reading): boolean {
  const faces = reading.parts.map(({ face }) => face ?? '');
  if (isPlainMaze(reading) || faces.every((face) => face === '0' || face === '1')) return false;
  const { edges } = graph.graph(true);
  const hasCosts = faces.includes('0') && faces.some((face) => Number(face) > 1);
  const isScrap = reading.rows.length === 1 && edges.length > 1;
  return (hasCosts || isScrap || reading.doubt !== undefined) && edges.every(({ from, to }) => from !== to);
}

export function readMapOrGraph(engine: Engine, text: string): MapOrGraph {
  const graph = outcomeOf(() => findGraph(text));
  if (!graph) return { reading: readMapText(engine, text) };
  if (!isInputError(graph) && !graph.mayBeMap && text.length > LONGEST_DRAWING) return { graph };
  const isTooLarge = graph instanceof GraphTooLargeError;
  if (isTooLarge && isTallerThanAnyMap(text)) throw graph;
  const reading = outcomeOf(() => readMapText(engine, text));

  if (isInputError(graph)) {
    if (isInputError(reading)) throw !isTooLarge && looksDrawn(text) ? reading : graph;
    const isClear = !reading.doubt && cellCount(reading) >= FEWEST_CELLS;
    if (isClear || isPlainMaze(reading) || isMazeWithTerrain(reading)) return { reading };
    throw graph;
  }
  if (isInputError(reading)) return { graph };
  const isMap = graph.mayBeMap ? !isRatherGraph(graph, reading) : isDrawing(reading);
  return isMap ? { reading, graph } : { graph };
}
