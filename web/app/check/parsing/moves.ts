// Finds moves: words, letters or arrows. Each is kept as letters, such as "R", "DR" or "R2D1".
import type { Point } from '../../../engine';
import type { Geometry, Item } from './lists';

/** Any move may follow any other. */
export const MOVES: Geometry<string> = { isSame: () => false, isBeside: () => true };

const WORDS: Record<string, string> = {
  U: 'north|up|북쪽?|위쪽?|상',
  D: 'south|down|남쪽?|아래쪽?|하',
  L: 'west|left|서쪽?|왼쪽|좌',
  R: 'east|right|동쪽?|오른쪽|우',
};
const DIRECTION = Object.values(WORDS).join('|');
const SPELT = new RegExp(`^(${DIRECTION})[-_]?(${DIRECTION})?(?:으?로)?$`, 'i');
const PATTERNS = Object.entries(WORDS).map(([letter, words]) => [letter, new RegExp(`^(?:${words})$`, 'i')] as const);
const ARROWS: Record<string, string> = {
  '↑': 'U',
  '↓': 'D',
  '←': 'L',
  '→': 'R',
  '↖': 'UL',
  '↗': 'UR',
  '↙': 'DL',
  '↘': 'DR',
};
const [UP, DOWN, LEFT, RIGHT] = [
  { x: 0, y: -1 },
  { x: 0, y: 1 },
  { x: -1, y: 0 },
  { x: 1, y: 0 },
];
const LETTERS: Record<string, Point> = { U: UP, N: UP, D: DOWN, S: DOWN, L: LEFT, W: LEFT, R: RIGHT, E: RIGHT };
const LONGEST_WORD = 12;
/** After a word such as "see" or "new". */
const PROSE = /^ [udlrnsew]*[^udlrnsew\P{L}]/u;

function spelt(word: string): string | undefined {
  const parts = word.length <= LONGEST_WORD ? SPELT.exec(word)?.slice(1) : undefined;
  return parts?.map((part) => PATTERNS.find(([, pattern]) => pattern.test(part ?? ''))?.[0] ?? '').join('');
}

const areLetters = (word: string): boolean => /\D/.test(word) && !(/[^UDLR\d]/.test(word) && /[^NSEW\d]/.test(word));

/** In "B1 C1 D1 E1", the last two name cells of a spreadsheet too. */
const withoutCellNames = (text: string): string =>
  text.replace(/\b[a-z]\d+(?:[ ,>→-]{1,4}[a-z]\d+\b)+/gi, (run) =>
    /[^udlrnsew\P{L}]/iu.test(run) ? 'z'.repeat(run.length) : run,
  );

/** A program writes its moves in one way, so each way gives its own list, and a stray "s" joins no "R R D". */
export function movesIn(text: string): Item<string>[][] {
  const [words, capitals, small, arrows]: [Item<string>[], Item<string>[], Item<string>[], Item<string>[]] = [
    [],
    [],
    [],
    [],
  ];
  const pattern = /(?:up|down|north|south)[-_](?:left|right|west|east)\b(?![-_])|[\p{L}\d]+/giu;
  for (const { 0: word, index: from } of withoutCellNames(text).matchAll(pattern)) {
    const [value, to] = [spelt(word), from + word.length];
    if (value) words.push({ value, from, to });
    else if (areLetters(word)) capitals.push({ value: word, from, to });
    else if (
      word === word.toLowerCase() &&
      areLetters(word.toUpperCase()) &&
      !PROSE.test(text.slice(to, to + LONGEST_WORD))
    )
      small.push({ value: word.toUpperCase(), from, to });
  }
  // Between words or cells, an arrow only parts them.
  for (const { 0: line, index: start } of text.matchAll(/[↑↓←→↖↗↙↘].*/g)) {
    if (/[\p{L}\d] ?[)\]}]? ?[←→]|^[←→] ?[([{]?[\p{L}\d]/u.test(line)) continue;
    for (const { 0: arrow, index } of line.matchAll(/[↑↓←→↖↗↙↘]/g))
      arrows.push({ value: ARROWS[arrow] ?? '', from: start + index, to: start + index + 1 });
  }
  return [words, capitals, small, arrows];
}

function diagonalOf(letters: string): Point | undefined {
  const [a, b] = [LETTERS[letters.charAt(0)], LETTERS[letters.charAt(1)]];
  const isTurn = letters.length === 2 && a && b && a.x * b.x + a.y * b.y === 0;
  return isTurn ? { x: a.x + b.x, y: a.y + b.y } : undefined;
}

/** Nothing if the counts come to more than `most` moves. */
export function stepsOf(moves: readonly string[], hasDiagonals: boolean, most: number): Point[] | undefined {
  // Two letters are a diagonal only where each word is one move.
  const areSingle = moves.every((move) => move.length === 1 || diagonalOf(move));
  if (areSingle && (hasDiagonals || moves.length > 1))
    return moves.map((move) => diagonalOf(move) ?? LETTERS[move] ?? UP);
  const steps: Point[] = [];
  for (const move of moves) {
    const countsFirst = /^\d/.test(move);
    for (const [, a = '', b = ''] of move.matchAll(countsFirst ? /(\d*)(\D|$)/g : /(\D)(\d*)/g)) {
      const [step, count] = [LETTERS[countsFirst ? b : a], Number((countsFirst ? a : b) || 1)];
      if (steps.length + count > most) return undefined;
      for (let i = 0; step && i < count; i++) steps.push(step);
    }
  }
  return steps;
}
