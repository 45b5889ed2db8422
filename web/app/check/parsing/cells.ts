// Reads pairs of numbers, however they are bracketed.
import { type Unreadable, unreadable } from './interpretation';

export type Pair = readonly [number, number];

export interface Pairs {
  readonly pairs: readonly Pair[];
  /** The text named its numbers, and the pairs are x and y. */
  readonly areNamed: boolean;
}

const NUMBER = /-?\d+(?:\.\d+)?/g;
const NAMED = /\b(x|y|row|r|col|column|c)["']? ?[:=] ?(-?\d+(?:\.\d+)?)/gi;
const INNERMOST_BRACKETS = /[([{<][^()[\]{}<>]*[)\]}>]/g;

const numbersIn = (text: string): number[] => (text.match(NUMBER) ?? []).map(Number);

function paired(numbers: readonly number[], areNamed: boolean): Pairs | Unreadable {
  const fraction = numbers.find((number) => !Number.isSafeInteger(number));
  if (fraction !== undefined) return unreadable('not-a-cell', `${fraction}`);
  if (numbers.length % 2) return unreadable('odd-numbers', `${numbers.length}`);
  const pairs = Array.from(
    { length: numbers.length / 2 },
    (_, i): Pair => [numbers[2 * i] ?? 0, numbers[2 * i + 1] ?? 0],
  );
  return { pairs, areNamed };
}

function namedPairs(named: readonly RegExpExecArray[]): Pairs | Unreadable {
  const along = (names: RegExp): number[] =>
    named.filter(([, name = '']) => names.test(name)).map(([, , n]) => Number(n));
  const [xs, ys] = [along(/^[xc]/i), along(/^[yr]/i)];
  if (xs.length !== ys.length) return unreadable('odd-numbers', `${named.length}`);
  return paired(
    xs.flatMap((x, i) => [x, ys[i] ?? 0]),
    true,
  );
}

export function readPairs(answer: string): Pairs | Unreadable {
  const text = answer
    .replace(/\b(?:np|numpy)\.\w{1,10}\((-?[\d.]+)\)/g, '$1')
    .replace(/<?[-=]{1,3}>|<[-=]{1,3}/g, ' ')
    // A dash between two cells is no minus.
    .replace(/([\d)\]])-/g, '$1 ');
  const named = [...text.matchAll(NAMED)];
  if (named.length > 0) return namedPairs(named);

  const groups = (text.match(INNERMOST_BRACKETS) ?? []).map((group) => ({ group, numbers: numbersIn(group) }));
  const lists = groups.filter(({ numbers }) => numbers.length > 1);
  const odd = lists.find(({ numbers }) => numbers.length > 2);
  if (odd && lists.length > 1) return unreadable('not-a-cell', odd.group);
  if (lists.length > 0) {
    return paired(
      lists.flatMap(({ numbers }) => numbers),
      false,
    );
  }
  const lines = text.split('\n').filter((line) => /\d/.test(line));
  // A list may begin with its size or its cost.
  if (lines.length > 1 && numbersIn(lines[0] ?? '').length === 1) lines.shift();
  // Pairing across such lines would give cells that nobody wrote.
  const triple = lines.length > 1 && lines.find((line) => numbersIn(line).length % 2);
  return triple ? unreadable('not-a-cell', triple) : paired(lines.flatMap(numbersIn), false);
}
