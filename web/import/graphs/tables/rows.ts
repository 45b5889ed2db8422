// Cuts a typed table, a CSV file or a Markdown table into cells.
import { linesOf } from '../findings';
import { GraphTooLargeError, MOST_ROWS } from '../size';
import { edgesIn, joinedIn, type List, listIn } from './lists';

export interface Row extends Partial<List> {
  line: number;
  text: string;
  /** Without the empty ones at the end. */
  cells: string[];
  /** With them. */
  width: number;
}

export interface Table {
  /** Empty lines are kept, because they part one table from the next. Comments are not. */
  rows: Row[];
  separator: string;
}

const SEPARATORS = ['\t', ';', '|', ','];
const NO_DATA = /^(#(?![,;\t])|\/\/|%|```|sep=.$|\|[-:| ]{5,}$)/;
const QUOTED = /"[^"]*(?:""[^"]*)*"|“[^“”]*”|‘[^‘’]*’|'[^']*'/.source;
const HAS_QUOTES = /["“'‘*]/;
const SAMPLE_LINES = 200;
const WORDS = new RegExp(`(?:${QUOTED})(?!\\S)|\\S+`, 'g');

function unquote(cell: string): string {
  const text = cell.trim();
  const inner = text.match(/^(?:["“](.*)["”]|['‘](.*)['’]|\*\*(.+)\*\*)$/);
  return inner ? (inner[1]?.replaceAll('""', '"') ?? inner[2] ?? inner[3] ?? '').trim() : text;
}

export const wordsOf = (text: string): string[] =>
  HAS_QUOTES.test(text) ? (text.match(WORDS) ?? []).map(unquote) : (text.match(/\S+/g) ?? []);

/** NetworkX writes an edge's values as {'weight': 3, 'color': 'r'}. */
const numbersIn = (_: string, values: string): string =>
  [/'weight': ([^,]+)/g, /(?<!'weight'): ([-\d.]+)/g]
    .flatMap((pattern) => Array.from(values.matchAll(pattern), ([, number]) => ` ${number}`))
    .join('');

/** Without a comment at its end or the brackets of a tuple. */
function bare(line: string): string {
  if (!/[#/([{]/.test(line)) return line;
  const commentAt = line.search(/\s(#|\/\/) /);
  const data = commentAt >= 0 && /\p{Ll}|\p{Lo}/u.test(line.slice(commentAt)) ? line.slice(0, commentAt) : line;
  return data.replace(/^ *[([]([^()[\]]*)[)\]],? *$/, '$1').replace(/ \{('[^{}]*|)\}$/, numbersIn);
}

function* dataLines(text: string): Generator<Pick<Row, 'line' | 'text'>> {
  let line = 0;
  for (const each of linesOf(text)) {
    line++;
    if (!NO_DATA.test(each.trim())) for (const text of edgesIn(each) ?? [each]) yield { line, text: bare(text) };
  }
}

function sampleOf(whole: string): string[] {
  const filled: string[] = [];
  for (const { text } of dataLines(whole)) {
    if (/[^\s,;]/.test(text) && !/^\s*h\(/.test(text) && filled.push(text) === SAMPLE_LINES) break;
  }
  return filled;
}

/** The first that parts half of the lines, or else a space. The comma in "A B 2,5" parts nothing. */
function findSeparator(filled: string[]): string {
  const sample = filled.map((line) =>
    line
      .replace(/"[^"]*"/g, '_')
      .replace(/(?<=[^\s,;] )\d+,\d+(?=\s|$)/g, '_')
      .trim(),
  );
  const count = (parts: (line: string) => boolean): number => sample.filter(parts).length;
  const isUsed = (separator: string): boolean => {
    const parted = (line: string): boolean => line.slice(0, -1).includes(separator);
    const spaced = count((line) => !parted(line) && /\S +\S+ +\S/.test(line));
    const used = count(parted);
    return used * 2 >= sample.length || (used >= 2 && used > spaced * 2);
  };
  return SEPARATORS.find(isUsed) ?? ' ';
}

function splitter(separator: string): (line: string) => string[] {
  if (separator === ' ') return (line) => wordsOf(line.trim().replace(/[;,]$/, ''));
  const field = new RegExp(`(?:^|[${separator}])( *(?:${QUOTED}) *(?=[${separator}]|$)|[^${separator}]*)`, 'g');
  return (line) => {
    const inner = separator === '|' ? line.trim().replace(/^\||\|$/g, '') : line;
    if (!HAS_QUOTES.test(inner)) return inner.split(separator).map((cell) => cell.trim());
    // The space keeps an empty first field from being an empty match, which would skip a separator.
    return [...` ${inner}`.matchAll(field)].map(([, cell = '']) => unquote(cell));
  };
}

export function readTable(text: string): Table {
  const sample = sampleOf(text);
  // A dash is also part of a name, and a matrix's sign for no edge.
  const joined = sample.filter(joinedIn).length;
  const isJoined =
    joined > sample.filter((line) => !joinedIn(line) && line.trim().split(/[\s,;]+/).length > 2).length &&
    joined * 4 > sample.length;
  const listOf = (line: string): List | undefined =>
    (isJoined || line.startsWith('(') ? joinedIn(line) : undefined) ?? listIn(line);
  const separator = findSeparator(sample.filter((line) => !listOf(line)).concat(sample.every(listOf) ? '' : []));
  const split = splitter(separator);
  const rows: Row[] = [];
  let statements = 0;
  for (const { line, text: data } of dataLines(text)) {
    const list = listOf(data);
    const cells = list?.cells ?? split(data);
    const width = cells.length;
    while (cells.at(-1) === '') cells.pop();
    if (cells.length > 1 && ++statements > MOST_ROWS) throw new GraphTooLargeError();
    rows.push({ line, text: data, cells, width, link: list?.link, isPaired: list?.isPaired });
  }
  // A spreadsheet's table need not begin in its first column.
  const margin = rows.reduce(
    (least, { cells }) => (cells.length > 1 ? Math.min(least, cells.findIndex(Boolean)) : least),
    Infinity,
  );
  // One row alone at the margin is the top of a matrix with blanks below its diagonal.
  if (margin === 0 || rows.filter(({ cells }) => cells[margin]).length < 2) return { rows, separator };
  const withoutMargin = (row: Row): Row =>
    row.cells.findIndex(Boolean) < margin ? row : { ...row, cells: row.cells.slice(margin), width: row.width - margin };
  return { rows: rows.map(withoutMargin), separator };
}
