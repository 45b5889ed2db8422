// A puzzle as the element's attributes, and back.
import type { ReadAttribute, SpaceAttributes } from '../../../scene/space-model';
import { type PuzzleScene, puzzleMapOf, readBoard, readState, spaced, usualGoalOf } from './scene';

function readPuzzle(read: ReadAttribute): object {
  const { tiles, width } = readBoard(read('puzzle') ?? '');
  const [map, goal] = [puzzleMapOf(tiles, width), read('puzzle-goal')];
  return goal === null ? map : { ...map, goal: readState('puzzle-goal', goal, map.puzzle) };
}

export const puzzleAttributes: SpaceAttributes<PuzzleScene> = {
  main: 'puzzle',
  shared: ['puzzle-goal'],
  read: readPuzzle,
  readOutline: readPuzzle,
  write: ({ puzzle, start, goal }) => ({
    puzzle: spaced(start),
    'puzzle-goal': goal !== usualGoalOf(puzzle) && spaced(goal),
  }),
  betweenMarks: /;\s*(?=$|[^;]*:)/,
  highlightItem: /[a-z]{2,}|[\d_][\d_ /]*/g,
  isPlace: (_, item) => /\d/.test(item),
  readPlace: ({ puzzle }, attribute, text) => readState(attribute, text, puzzle),
};
