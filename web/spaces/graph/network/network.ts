// A large graph as lines on a plane, in the viewport's units.
import { type Box, clamp, type Extent } from '../../../board/viewport';
import type { Point } from '../../../engine';

/** A map is at least this many units across, so that there is always something to zoom in on. */
const LEAST_SIDE = 200;
/** Of the longer side. It leaves room for a marker on the edge. */
const MARGIN = 0.035;

export interface Line {
  readonly from: number;
  readonly to: number;
  readonly cost: number;
  /** From 0 for a footpath to 3 for a main road. */
  readonly rank: number;
  readonly name?: string | undefined;
  /** x and y in turn, from one end to the other. */
  readonly points: number[];
}

export interface River {
  width: number;
  readonly points: number[];
}

/** The ways in which a line can be travelled, as bits. */
export const FORWARD = 1;
export const BACK = 2;
export const BOTH = FORWARD | BACK;

function boundsOfPoints(lists: readonly (readonly number[])[]): [number, number, number, number] {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const points of lists) {
    for (let i = 0; i < points.length; i += 2) {
      const x = points[i] as number;
      const y = points[i + 1] as number;
      left = Math.min(left, x);
      top = Math.min(top, y);
      right = Math.max(right, x);
      bottom = Math.max(bottom, y);
    }
  }
  return [left, top, right, bottom];
}

export const pointIn = (points: readonly number[], index: number): Point => ({
  x: points.at(2 * index) ?? 0,
  y: points.at(2 * index + 1) ?? 0,
});

/** From end to end. */
export function spanOf({ points }: Line): number {
  const [first, last] = [pointIn(points, 0), pointIn(points, -1)];
  return Math.sqrt((last.x - first.x) ** 2 + (last.y - first.y) ** 2);
}

function distanceToLine({ x, y }: Point, { points }: Line): number {
  let least = Infinity;
  for (let i = 1; 2 * i < points.length; i++) {
    const [a, b] = [pointIn(points, i - 1), pointIn(points, i)];
    const [dx, dy] = [b.x - a.x, b.y - a.y];
    const share = clamp(((x - a.x) * dx + (y - a.y) * dy) / (dx * dx + dy * dy) || 0, 0, 1);
    least = Math.min(least, Math.hypot(a.x + share * dx - x, a.y + share * dy - y));
  }
  return least;
}

export class Network {
  readonly extent: Extent;
  /** The span of a typical line. */
  readonly spacing: number;
  readonly ids = new Map<string, number>();
  /** Left, top, right and bottom of each line. */
  readonly #bounds: Float32Array;
  readonly #linesAt: number[][];

  /** Takes the points over, in any unit, and moves them into its own. `at` has x and y for each node. */
  constructor(
    readonly names: readonly string[],
    private readonly at: number[],
    readonly lines: readonly Line[],
    readonly rivers: readonly River[] = [],
  ) {
    const lists = [at, ...lines.map(({ points }) => points)];
    const [left, top, right, bottom] = boundsOfPoints(lists);
    const side = Math.max(right - left, bottom - top) || 1;
    const spans = Float64Array.from(lines, spanOf).sort();
    const typical = spans[spans.length >> 1] || side / Math.sqrt(names.length);
    const unit = Math.min(typical / 2, side / LEAST_SIDE);
    const margin = MARGIN * side;
    for (const points of [...lists, ...rivers.map((river) => river.points)]) {
      for (let i = 0; i < points.length; i++)
        points[i] = ((points[i] as number) - (i % 2 ? top : left) + margin) / unit;
    }
    for (const river of rivers) river.width /= unit;
    this.extent = {
      width: (right - left + 2 * margin) / unit,
      height: (bottom - top + 2 * margin) / unit,
      isOpen: true,
    };
    this.spacing = typical / unit;

    for (const [node, name] of names.entries()) this.ids.set(name, node);
    this.#bounds = new Float32Array(4 * lines.length);
    this.#linesAt = names.map(() => []);
    for (const [index, { from, to, points }] of lines.entries()) {
      this.#bounds.set(boundsOfPoints([points]), 4 * index);
      this.#linesAt[from]?.push(index);
      if (to !== from) this.#linesAt[to]?.push(index);
    }
  }

  line(index: number): Line {
    return this.lines[index] as Line;
  }

  linesAt(node: number): readonly number[] {
    return this.#linesAt[node] ?? [];
  }

  pointOf(node: number | string): Point {
    return pointIn(this.at, typeof node === 'string' ? (this.ids.get(node) ?? 0) : node);
  }

  touches(line: number, { x, y, width, height }: Box): boolean {
    const bounds = this.#bounds;
    const at = 4 * line;
    return (
      (bounds[at] as number) <= x + width &&
      (bounds[at + 1] as number) <= y + height &&
      (bounds[at + 2] as number) >= x &&
      (bounds[at + 3] as number) >= y
    );
  }

  linesIn(box: Box): number[] {
    const found: number[] = [];
    for (let line = 0; line < this.lines.length; line++) if (this.touches(line, box)) found.push(line);
    return found;
  }

  nearestNode({ x, y }: Point, reach = Infinity, counts?: (node: number) => unknown): number | undefined {
    const { at } = this;
    let nearest: number | undefined;
    for (let node = 0, least = reach * reach; 2 * node < at.length; node++) {
      const squared = ((at[2 * node] as number) - x) ** 2 + ((at[2 * node + 1] as number) - y) ** 2;
      if (squared < least && (!counts || counts(node))) [nearest, least] = [node, squared];
    }
    return nearest;
  }

  nearestLine(point: Point, reach: number, counts: (line: number) => unknown): number | undefined {
    const around = { x: point.x - reach, y: point.y - reach, width: 2 * reach, height: 2 * reach };
    let [nearest, least]: [number | undefined, number] = [undefined, reach];
    for (const line of this.linesIn(around).filter(counts)) {
      const distance = distanceToLine(point, this.line(line));
      if (distance < least) [nearest, least] = [line, distance];
    }
    return nearest;
  }
}
