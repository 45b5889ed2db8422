import type { Point, Size } from '../engine/checks';
import { FileError } from './file-error';

/** One line of a Moving AI .scen file. Its length assumes 8 moves, √2 diagonals and no corner cutting. */
export interface Problem extends Size {
  readonly start: Point;
  readonly goal: Point;
  /** Infinity where the goal cannot be reached. */
  readonly length: number;
}

export const isProblemList = (text: string): boolean => /^\s*version\s+\d/i.test(text);

export function parseProblems(text: string): Problem[] {
  const problems = text.split(/\r\n?|\n/).flatMap((line, index): Problem[] => {
    if (!line.trim() || isProblemList(line)) return [];
    // Counted from the end, because the map's name may hold spaces.
    const fields = line.trim().split(/\s+/);
    const numbers = fields.slice(-7).map(Number);
    const [width = 0, height = 0, x1 = 0, y1 = 0, x2 = 0, y2 = 0, length = 0] = numbers;
    const isInside = Math.max(x1, x2) < width && Math.max(y1, y2) < height;
    if (fields.length < 9 || !isInside || !numbers.every((n, i) => n >= 0 && (i === 6 || Number.isInteger(n)))) {
      throw new FileError((m) => m.badProblemLine(index + 1));
    }
    const isUnreachable = length === 0 && (x1 !== x2 || y1 !== y2);
    const markers = { start: { x: x1, y: y1 }, goal: { x: x2, y: y2 } };
    return [{ width, height, ...markers, length: isUnreachable ? Infinity : length }];
  });
  if (problems.length === 0) throw new FileError((m) => m.noProblems);
  return problems;
}
