import type { Engine } from '../../engine';
import type { Point, Size } from '../../engine/api/arguments';
import { DEFAULT_OPTIONS } from '../../engine/api/options';
import { FileError } from '../../formats/file-error';
import type { Scene } from '../../scene/scene';
import { gridOf, isGrid, sizeOf, type TileMap, tileAt } from '../../spaces/grid/scene';
import { linesIn } from '../reading';

/** One line of a Moving AI .scen file. Its length assumes 8 moves, √2 diagonals and no corner cutting. */
export interface BenchmarkProblem extends Size {
  /** The name of its map's file, which in real files is sometimes wrong. */
  readonly map: string;
  readonly start: Point;
  readonly goal: Point;
  /** Infinity where the goal cannot be reached. */
  readonly length: number;
}

export const BENCHMARK_MOVES = {
  moves: 8,
  cornerCutting: 'never',
  diagonalCost: DEFAULT_OPTIONS.diagonalCost,
  breaks: 0,
  turnCost: 0,
  countStart: false,
} as const;
const PROBLEMS_TRIED = 6;
/** Published lengths are rounded. */
const TOLERANCE = 0.01;

export const isProblemList = (text: string): boolean => /^\s*version\s+\d/i.test(text);

export function parseProblems(text: string): BenchmarkProblem[] {
  const problems = linesIn(text).flatMap((line, index): BenchmarkProblem[] => {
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
    const map = fields.slice(1, -7).join(' ').split(/[/\\]/).at(-1) ?? '';
    return [{ map, width, height, ...markers, length: isUnreachable ? Infinity : length }];
  });
  if (problems.length === 0) throw new FileError((m) => m.noProblems);
  return problems;
}

export const hasSizeOf = (problem: BenchmarkProblem, scene: Scene): boolean =>
  isGrid(scene) && problem.width === sizeOf(scene).width && problem.height === sizeOf(scene).height;

/** Every start and goal is free, and a sample of the problems have their published lengths. */
function holdOn(engine: Engine, problems: BenchmarkProblem[], map: TileMap): boolean {
  const solvable = problems.filter(({ length }) => length < Infinity);
  if (solvable.some(({ start, goal }) => tileAt(map, start) === 'wall' || tileAt(map, goal) === 'wall')) return false;
  const stride = Math.ceil(problems.length / PROBLEMS_TRIED);
  const grid = gridOf(engine, map);
  try {
    return problems
      .filter((_, index) => (problems.length - 1 - index) % stride === 0)
      .every(({ start, goal, length }) => {
        const { cost } = grid.findPath(start, goal, BENCHMARK_MOVES);
        return cost === length || Math.abs(cost - length) <= TOLERANCE;
      });
  } finally {
    grid.dispose();
  }
}

/** `renamed`: they name another map, yet hold on this one. `changed`: they name this map, yet do not hold. */
export type Fit = 'fits' | 'renamed' | 'changed';

/** Throws if the problems are for another map. Names are often wrong, so a name alone does not decide. */
export function checkFit(engine: Engine, problems: BenchmarkProblem[], scene: Scene, name: string): Fit {
  const misfit = problems.find((problem) => !hasSizeOf(problem, scene));
  if (misfit || !isGrid(scene)) throw new FileError((m) => m.problemsNeedMap(misfit?.width ?? 0, misfit?.height ?? 0));
  // My maps numbers a name that is taken.
  const stemOf = (file: string): string => file.toLowerCase().replace(/(\.map)?( \(\d+\))?$/, '');
  const isNamed = problems.some(({ map }) => stemOf(map) === stemOf(name));
  if (holdOn(engine, problems, scene)) return isNamed ? 'fits' : 'renamed';
  if (isNamed) return 'changed';
  throw new FileError((m) => m.problemsOfOtherMap(problems[0]?.map ?? ''));
}
