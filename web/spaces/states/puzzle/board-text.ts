// A board as courses print it: rows or one list, in brackets or a box, with any of the usual signs for the blank.

import { type Size, show } from '../../../engine/api/arguments';
import { EngineError } from '../../../engine/api/errors';
import { missingTile, PUZZLE_SIDES } from '../../../engine/states/boards';

const [MIN_PUZZLE_SIDE, MAX_PUZZLE_SIDE] = PUZZLE_SIDES;
const LONGEST_TEXT = 2000;

const BLANK = /^(_+|-+|[.*#xb□■·]|blank|none|null|빈칸)$/i;
/** A line of a box that is drawn around the tiles. */
const RULE = /^[\s|:]*[-+=_─-╿]{3,}[-+=_─-╿\s|:]*$/;
const BAR = /[|│┃║]/;

const wordsIn = (text: string): string[] => text.match(/[^\s,[\](){}]+/g) ?? [];

/** Between bars or tabs, the blank may be written as nothing. */
function cellsOf(line: string): string[] {
  const isBoxed = BAR.test(line);
  const inner = isBoxed ? line.trim().replace(/^[|│┃║]|[|│┃║]$/g, '') : line;
  const cells = inner.split(isBoxed ? BAR : '\t').map(wordsIn);
  const areSingle = cells.length > 1 && cells.every((words) => words.length <= 1);
  return areSingle ? cells.map(([word = '_']) => word) : cells.flat();
}

/** Where the blank is only a gap, its column is the one that the short row has nothing under. */
function fillGap(lines: readonly string[], rows: string[][]): void {
  const width = Math.max(...rows.map((row) => row.length));
  const short = rows.findIndex((row) => row.length === width - 1);
  if (short < 0 || rows.flat().some((cell) => cell === '0' || BLANK.test(cell))) return;
  const middles = (line = ''): number[] => [...line.matchAll(/\d+/g)].map((at) => at.index + at[0].length / 2);
  const present = middles(lines[short]);
  const columns = middles(lines[rows.findIndex((row) => row.length === width)]);
  const gap = columns.findIndex((column) => present.every((middle) => Math.abs(middle - column) >= 1));
  if (gap >= 0) rows[short]?.splice(gap, 0, '_');
}

function rowsOf(text: string): string[][] {
  const lines = text
    .replace(/^\s*[\p{L}_][\p{L}\w ]*[:=]/u, '')
    .replace(/(['"])\s*\1/g, '_')
    .replace(/['"`]/g, '')
    .split(/[\r\n/;]|[\])}]\s*,?\s*(?=[[({])/)
    .filter((line) => !RULE.test(line) && wordsIn(line).length > 0);
  // One line may have bars between its rows.
  const [only = ''] = lines;
  if (lines.length === 1 && BAR.test(only)) lines.splice(0, 1, ...only.split(BAR).filter((part) => part.trim()));
  let rows = lines.map(cellsOf);
  // Some judges give the size first.
  const [first = [], ...others] = rows;
  const isSize = first.length <= 2 && first.length < (others[0]?.length ?? 0) && Number(first[0]) === others.length;
  if (isSize && others.flat().some((cell) => cell === '0' || BLANK.test(cell))) return others;
  if (rows.every((row) => row.length === 1)) rows = rows.map(([packed = '']) => [...packed]);
  fillGap(lines, rows);
  return rows;
}

function tileOf(cell: string, count: number, isHex: boolean): number {
  if (isHex && /^[a-f]$/i.test(cell)) return Number.parseInt(cell, 16);
  if (BLANK.test(cell) || cell === '-1') return 0;
  if (/^\d+$/.test(cell) && Number(cell) <= count) return Number(cell);
  throw new EngineError((m) => m.boardTile(show(cell), count - 1));
}

/** One list of tiles makes a board of the `expected` size if it can, and otherwise a square. */
export function readBoard(text: string, expected?: Size): { tiles: number[]; width: number } {
  if (text.length > LONGEST_TEXT) throw new EngineError((m) => m.boardShape(show(text)));
  const rows = rowsOf(text);
  const cells = rows.flat();
  const count = cells.length;
  const listWidth = expected && count === expected.width * expected.height ? expected.width : Math.sqrt(count);
  const width = rows.length > 1 ? (rows[0]?.length ?? 0) : listWidth;
  const ragged = rows.length > 1 ? rows.findIndex((row) => row.length !== width) : -1;
  if (ragged >= 0) throw new EngineError((m) => m.boardRow(ragged + 1, rows[ragged]?.length ?? 0, width));
  const fits = (side: number): boolean => Number.isInteger(side) && side >= MIN_PUZZLE_SIDE && side <= MAX_PUZZLE_SIDE;
  if (!fits(width) || !fits(count / width)) throw new EngineError((m) => m.boardShape(show(text.trim())));

  const isHex = cells.some((cell) => /^a$/i.test(cell)) && count > 10;
  const numbers = cells.map((cell) => tileOf(cell, count, isHex));
  // Without a 0, the highest number stands for the blank.
  const tiles = numbers.includes(0) ? numbers : numbers.map((tile) => tile % count);
  const missing = missingTile(tiles);
  if (missing !== undefined) throw new EngineError((m) => m.boardLacks(missing, count - 1));
  return { tiles, width };
}
