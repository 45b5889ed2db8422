import type { Place } from '../../../engine';
import { checkObject, checkString, checkWhole, type Size, show } from '../../../engine/api/arguments';
import { EngineError } from '../../../engine/api/errors';
import { checkTiles, PUZZLE_SIDES, textOf, tilesOf } from '../../../engine/states/boards';
import { orRefusal } from '../../../playback/refusal';
import type { Scene, Settings } from '../../../scene/scene';
import { readBoard } from './board-text';

export { readBoard } from './board-text';

/** A puzzle's scene without its settings. A state is a text such as "8 6 7/2 5 4/3 0 1", in which 0 is the blank. */
export interface PuzzleMap {
  readonly puzzle: Size;
  readonly start: string;
  readonly goal: string;
}

export interface PuzzleScene extends Settings, PuzzleMap {}

export const isPuzzle = (scene: Scene): scene is PuzzleScene => 'puzzle' in scene && scene.puzzle !== undefined;

/** The usual goal: in order, with the blank last. */
export const tilesInOrder = (count: number): number[] => Array.from({ length: count }, (_, i) => (i + 1) % count);

export const usualGoalOf = ({ width, height }: Size): string => textOf(tilesInOrder(width * height), width);

/** As it is typed and shown. */
export const spaced = (state: string): string => state.replaceAll('/', ' / ');

export const puzzleMapOf = (start: readonly number[], width: number, goal = tilesInOrder(start.length)): PuzzleMap =>
  checkPuzzleMap({
    puzzle: { width, height: start.length / width },
    start: textOf(start, width),
    goal: textOf(goal, width),
  });

/** Any state of its size, whether or not it can be reached. */
export function hasState({ puzzle }: PuzzleMap, place: Place): boolean {
  if (typeof place !== 'string') return false;
  return orRefusal(() => textOf(checkTiles('state', tilesOf(place), puzzle), puzzle.width)) === place;
}

/** Reads a state of a puzzle, in any way that a board is written. */
export function readState(name: string, text: unknown, size: Size): string {
  const { tiles, width } = readBoard(checkString(name, text), size);
  if (width === size.width && tiles.length === width * size.height) return textOf(tiles, width);
  throw new EngineError((m) => m.boardOfOtherSize(name, size.width, size.height, show(text)));
}

/** Checks a value from outside, and returns a copy. */
export function checkPuzzleMap({ puzzle, start, goal }: Record<string, unknown>): PuzzleMap {
  const given = checkObject('puzzle', puzzle);
  const side = (name: keyof Size): number => checkWhole(name, given[name], ...PUZZLE_SIDES);
  const size = { width: side('width'), height: side('height') };
  return {
    puzzle: size,
    start: readState('start', start, size),
    goal: readState('goal', goal ?? usualGoalOf(size), size),
  };
}
