// A sliding puzzle, from 2 × 2 to 4 × 4.
import { type Board, isLocked } from '../../../board/context';
import type { SpaceKind } from '../../../board/space-kind';
import type { Box } from '../../../board/viewport';
import { type Options, PUZZLE_HEURISTICS } from '../../../engine';
import { tilesOf } from '../../../engine/states/boards';
import { usesHeuristic } from '../../../playback/run';
import { memo } from '../../../scene/memo';
import { optionsOfBoards } from '../../../scene/scene';
import { TreeBoard } from '../tree/board';
import { type Contents, notesKey, rulesInForce, treeKind } from '../tree/kind';
import { puzzleAttributes } from './attributes';
import { heuristicOf, obstacleOf } from './facts';
import { puzzleText } from './messages';
import { puzzlePicture } from './picture';
import { replaysOf } from './replay';
import { checkPuzzleMap, hasState, type PuzzleScene } from './scene';
import { isSetUp, setup } from './setup';
import { puzzleLook, SAMPLE_TILE } from './small-board';
import { solution } from './solution';
import { puzzleFields, puzzleTools } from './tools';
import { puzzleWords } from './words';

function contentsOf(board: Board<PuzzleScene>, room: Box): Contents {
  const replay = replaysOf(board)[board.index];
  if (isSetUp(board)) return setup(board, room);
  return replay?.moves ? solution(board, room, replay) : new TreeBoard(board, puzzleLook(board), room);
}

const inForce = (options: Options): Options => ({
  ...rulesInForce(options),
  heuristic: PUZZLE_HEURISTICS.find((own) => own === options.heuristic) ?? 'auto',
});

const hasShares = (options: Options): boolean => usesHeuristic(options) && heuristicOf(options) !== 'zero';

/** Each is where the blank goes next. */
const tilesSlid = memo((path: readonly string[]): string =>
  path
    .slice(1)
    .map((state, i) => tilesOf(path[i] ?? '')[tilesOf(state).indexOf(0)])
    .join(' '),
);

export const puzzleKind: SpaceKind<PuzzleScene> = {
  ...treeKind(contentsOf),
  field: 'puzzle',
  check: checkPuzzleMap,
  has: hasState,
  isSearchedAtSight: ({ puzzle }) => puzzle.width * puzzle.height <= 9,

  toEngine: (engine, { puzzle: { width, height } }) => ({
    space: engine.createPuzzle(width, height).named,
    update: ({ puzzle }) => puzzle.width === width && puzzle.height === height,
  }),
  optionsInForce: inForce,
  tolerance: 0,
  hasArbitraryH: false,
  hasFewRoutes: false,

  attributes: puzzleAttributes,
  words: puzzleWords,

  legend: (snapshot) => ({
    entries: optionsOfBoards(snapshot.scene).some(hasShares)
      ? [{ data: { marks: SAMPLE_TILE }, name: puzzleText(snapshot.w.m).counted }]
      : [],
    numbers: notesKey(snapshot),
  }),
  hint: (board, isIdle) =>
    isIdle && !isLocked(board) && !obstacleOf(board.moment.run) ? puzzleText(board.m).hint : '',
  writePath: ({ moment, m }) => ({ name: puzzleText(m).slides, text: tilesSlid(moment.path) }),

  tools: puzzleTools,
  fields: puzzleFields,
  picture: puzzlePicture,
};
