// Tells what kind of graph a table of text holds.

import { show } from '../../../engine/api/arguments';
import { GraphFileError } from '../graph-file-error';
import { mayBeThousands } from '../numbers';
import type { ParsedGraph } from '../parsed-graph';
import { resemblesMap } from '../resembles-map';
import { separateNotes, statedDirection } from './annotations';
import { readEdgeColumns } from './edge-columns';
import { readEdgeList } from './edge-list';
import { readMatrixTable } from './matrix-table';
import { type Row, readTable } from './rows';

/** An edge in the project's own graph text, which the engine reads. */
const ARROW = /->|→|[^\s,;|-] *-- *[^\s,;|-]/;

/** Where a comma marks decimals, a point may mark thousands. */
function checkPoints(rows: Row[]): void {
  if (!rows.some(({ cells }) => cells.some((cell) => cell.length > 2 && /^\d+,\d+$/.test(cell)))) return;
  for (const { cells, line } of rows) {
    const doubtful = cells.find((cell) => mayBeThousands(cell, '.'));
    if (doubtful) throw new GraphFileError(line, (m) => m.ambiguousNumber(show(doubtful)));
  }
}

/** Between semicolons, a comma always marks decimals. */
const withDecimalPoints = (row: Row): Row =>
  row.text.includes(',')
    ? { ...row, cells: row.cells.map((cell) => (mayBeThousands(cell, ',') ? cell.replace(',', '.') : cell)) }
    : row;

export function readTableText(text: string): ParsedGraph | undefined {
  const { rows: all, separator } = readTable(text);
  if (all.some((row) => ARROW.test(row.text))) return undefined;
  const { rows, annotations } = separateNotes(separator === ';' ? all.map(withDecimalPoints) : all);
  const table = { rows, separator };
  const stated = statedDirection(text);
  try {
    const reading =
      readMatrixTable(table, annotations, stated) ??
      readEdgeColumns(table, annotations, stated) ??
      readEdgeList(table, annotations, stated);
    if (reading) checkPoints(all);
    return reading && { ...reading, mayBeMap: reading.mayBeMap || resemblesMap(text) };
  } catch (error) {
    if (error instanceof GraphFileError && resemblesMap(text)) return undefined;
    throw error;
  }
}
