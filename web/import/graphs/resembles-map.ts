// Small tables of digits are both graphs and grid maps. This errs towards saying that a text is a map.
import { MAX_SIDE } from '../../engine/api/arguments';

const HEADER_OF_A_MAP = /^[ \t]*(tilesize[ \t]|type[ \t]+octile|height[ \t]+\d+[ \t]*\n[ \t]*width)/im;
const LARGE = 100_000;
/** More than the tallest map has, even with blank lines and words around it. */
const MOST_LINES = 4 * MAX_SIDE;
const CELL = /^([SGD.#~^]|\d(\.0*)?(e\+?0+)?)$/i;

export const isTallerThanAnyMap = (text: string): boolean => text.split('\n', MOST_LINES).length === MOST_LINES;

export const hasMapHeader = (text: string): boolean => HEADER_OF_A_MAP.test(text);

/** Too large to be worth offering as a graph, and slow to cut into cells, so a sample from its middle decides. */
export function isLargeMap(text: string): boolean {
  if (text.length < LARGE) return false;
  const sample = text.slice(LARGE / 2, LARGE).replace(/\.0+(e\+0+)?/g, '');
  return /^[01SGD.#~^\s,;"'[\]{}]*$/.test(sample) || !/[^\d\s,;[\]{}]|\d\d/.test(sample);
}

/** A title, a note or a header. */
function hasWords(line: string): boolean {
  let first: string | undefined;
  for (const [letter] of line.replace(/\de\+?0/gi, '').matchAll(/(?![SGD])[a-zA-Z\u00a1-\uffff]/g)) {
    first ??= letter;
    if (letter !== first || letter > '~') return true;
  }
  return line.includes('```');
}

export function resemblesMap(text: string): boolean {
  if (isTallerThanAnyMap(text)) return false;
  const lines = text.split('\n').filter((line) => !hasWords(line));
  // Only the line that gives a map's size has a number over 9.
  if (lines.filter((line) => /[1-9]\d/.test(line)).length > 1) return false;
  const rows = lines
    .flatMap((line) => line.split('/'))
    .map((row): string[] => row.match(/[^\s,;"'[\](){}]+/g) ?? [])
    .filter((row) => row.length > 0);
  const [height, width] = rows[0]?.map(Number) ?? [];
  if (rows[0]?.length === 2 && height === rows.length - 1 && width === rows[1]?.length) rows.shift();

  const cells = rows.flat();
  if (cells.length === 0 || !cells.every((cell) => CELL.test(cell))) return false;
  if (['S', 'G'].some((marker) => cells.indexOf(marker) !== cells.lastIndexOf(marker))) return false;
  if (cells.some((cell) => Number(cell) === 0)) {
    if (cells.some((cell) => Number(cell) > 1)) return false;
  } else if (lines.some((line) => /(^|[,;\t])[ "]{0,4}[,;\t]|[,;\t] *$/.test(line))) return true; // Blanks may be floor.
  return rows.every((row) => row.length === rows[0]?.length);
}
