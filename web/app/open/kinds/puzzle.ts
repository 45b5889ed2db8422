import { isPuzzleReading, type PuzzleReading } from '../../../import/reading';
import { isPuzzle } from '../../../spaces/states/puzzle/scene';
import { startAndGoal } from '../../spaces/states/small-board';
import { t } from '../messages';
import { said } from '../wording';
import type { ReadingKind } from './kind';

export const puzzleReadings: ReadingKind<PuzzleReading> = {
  mapOf: (_, { map }) => map,
  isAsRead: (scene, { map }) => scene.start === map.start && scene.goal === map.goal,
  sceneAfter: (_engine, shown, _last, next) =>
    isPuzzle(shown) && isPuzzleReading(next) ? { ...shown, ...next.map } : undefined,
  painter:
    (_, { map }) =>
    () =>
      startAndGoal(map),
  headline: ({ form, map: { puzzle } }) => t.reading.readAs(said(form), puzzle.width, puzzle.height),
};
