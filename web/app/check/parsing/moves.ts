// Reads moves: letters, words or arrows.
import type { Point } from '../../../engine';
import { LONGEST_ANSWER, type Unreadable, unreadable } from './interpretation';
import { isFiller } from './printout';

const WORDS: readonly (readonly [RegExp, string])[] = [
  [/north|up|북쪽?|위쪽?|상/gi, 'U'],
  [/south|down|남쪽?|아래쪽?|하/gi, 'D'],
  [/west|left|서쪽?|왼쪽|좌/gi, 'L'],
  [/east|right|동쪽?|오른쪽|우/gi, 'R'],
];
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
const ANY_ARROW = /[↑↓←→↖↗↙↘]/g;
const [UP, DOWN, LEFT, RIGHT] = [
  { x: 0, y: -1 },
  { x: 0, y: 1 },
  { x: -1, y: 0 },
  { x: 1, y: 0 },
];
const LETTERS: Record<string, Point> = { U: UP, N: UP, D: DOWN, S: DOWN, L: LEFT, W: LEFT, R: RIGHT, E: RIGHT };

/** A run of letters, as in "RRD", or of counted ones, as in "R2D1" and "2R1D". */
const RUN = /^\d*[UDLRNSEW][UDLRNSEW\d]*$/;

function diagonalOf(letters: string): Point | undefined {
  const [a, b] = [LETTERS[letters.charAt(0)], LETTERS[letters.charAt(1)]];
  const isTurn = letters.length === 2 && a && b && a.x * b.x + a.y * b.y === 0;
  return isTurn ? { x: a.x + b.x, y: a.y + b.y } : undefined;
}

function wordsOf(answer: string): string[] {
  const text = answer.replace(/\b(?:directions?|actions?|moves?)\./gi, '');
  // Between words, an arrow only parts them.
  const hasWords = (text.match(/\p{L}+/gu) ?? []).some((word) => !isFiller(word));
  const spelt = text.replace(ANY_ARROW, (arrow) => (hasWords ? ' ' : ` ${ARROWS[arrow]} `));
  return (spelt.match(/[\p{L}\d]+(?:[-_][\p{L}\d]+)*/gu) ?? []).flatMap((word) => {
    const parts = word.split(/[-_]/);
    // "up-left" is one move, and "U-L" two.
    return parts.length === 2 && word.length > 5 ? parts.join('') : parts;
  });
}

const lettersOf = (word: string): string =>
  WORDS.reduce((text, [pattern, letter]) => text.replace(pattern, letter), word).toUpperCase();

/** Each letter with its count. */
function runsOf(letters: string): [string, number][] {
  const pattern = /^\d/.test(letters) ? /(?<count>\d*)(?<letter>\D)/g : /(?<letter>\D)(?<count>\d*)/g;
  return Array.from(letters.matchAll(pattern), ({ groups }) => [groups?.letter ?? '', Number(groups?.count || 1)]);
}

/** Nothing if the text has no moves at all. */
export function readMoves(answer: string, hasDiagonals: boolean): Point[] | Unreadable | undefined {
  if (/\d[ ,;]+-?\d|\b[xy]["']? ?[:=]/.test(answer)) return undefined;
  const words = wordsOf(answer).filter((word) => !isFiller(word));
  const runs = words.map(lettersOf);
  if (!runs.some((run) => RUN.test(run))) return undefined;
  const unknown = runs.findIndex((run) => !RUN.test(run));
  if (unknown >= 0) return unreadable('unknown-move', words[unknown]);

  // Two letters are a diagonal only where each word is one move.
  const areSingle = runs.every((run) => run.length === 1 || diagonalOf(run));
  if (areSingle && (hasDiagonals || runs.length > 1))
    return runs.flatMap((run) => diagonalOf(run) ?? LETTERS[run] ?? []);
  const counted = runs.flatMap(runsOf);
  if (counted.reduce((sum, [, count]) => sum + count, 0) > LONGEST_ANSWER) return unreadable('too-long');
  return counted.flatMap(([letter, count]) => Array<Point>(count).fill(LETTERS[letter] ?? UP));
}
