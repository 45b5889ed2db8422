import type { Kind, Result } from '../../../import/reading';
import { graphReadings } from './graph';
import { gridReadings } from './grid';
import type { ReadingKind } from './kind';
import { puzzleReadings } from './puzzle';

const KINDS: Record<Kind, ReadingKind> = {
  map: gridReadings,
  costs: gridReadings,
  graph: graphReadings,
  puzzle: puzzleReadings,
};

export const kindOfReading = ({ kind }: Result): ReadingKind => KINDS[kind];
