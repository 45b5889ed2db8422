// The routes drawn over the cells, as SVG path data in which a cell's centre is at its coordinates.
import type { Options, Point } from '../engine';
import type { Moment } from '../model/moment';

export type LineKind = 'path' | 'shorter' | 'smooth' | 'jump' | 'dead-end' | 'check';

/** The ends of a path and the cells where it turns. */
export function corners(path: readonly Point[]): Point[] {
  return path.filter((cell, i) => {
    const [before, after] = [path[i - 1], path[i + 1]];
    return !before || !after || before.x + after.x !== 2 * cell.x || before.y + after.y !== 2 * cell.y;
  });
}

export const through = (points: readonly Point[]): string =>
  points.map(({ x, y }, i) => `${i ? 'L' : 'M'}${x} ${y}`).join('');

const drawnPaths = new WeakMap<readonly Point[], string>();

function along(path: readonly Point[] = []): string {
  const data = drawnPaths.get(path) ?? through(corners(path));
  drawnPaths.set(path, data);
  return data;
}

/** A jump runs diagonally (vertically, under four moves) and then straight. A step is a jump of one. */
export function jump(from: Point, to: Point, { moves }: Options): string {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const diagonals = Math.min(Math.abs(dx), Math.abs(dy));
  const bend =
    moves === 8
      ? { x: from.x + Math.sign(dx) * diagonals, y: from.y + Math.sign(dy) * diagonals }
      : { x: from.x, y: to.y };
  return through([from, bend, to]);
}

export function linesOf(moment: Moment): [LineKind, string][] {
  const { run, current, subject } = moment;
  if (moment.phase === 'after') {
    return [
      ['shorter', along(run.shorter?.path)],
      ['path', along(moment.path)],
      ['smooth', through(run.result?.waypoints ?? [])],
    ];
  }
  if (!current || !subject) return [];
  const rayTo = ({ cell }: { cell: Point }): string => jump(current.cell, cell, run.options);
  if (run.options.algorithm !== 'jps') return subject.kind === 'take' ? [] : [['check', rayTo(subject)]];
  const { checks } = moment;
  return [
    [
      'dead-end',
      checks
        .filter(({ kind }) => kind === 'dead-end')
        .map(rayTo)
        .join(''),
    ],
    [
      'jump',
      checks
        .filter(({ kind }) => kind !== 'dead-end')
        .map(rayTo)
        .join(''),
    ],
  ];
}
