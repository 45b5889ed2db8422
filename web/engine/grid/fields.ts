import { checkCell, indexOf, type Point, pointOf, type Size } from '../api/arguments';
import { zeros } from '../wasm/memory';

/** A cell within a range. */
export interface Reached {
  readonly cell: Point;
  readonly cost: number;
  /** The cell before it on a cheapest path. The start has none. */
  readonly parent?: Point;
}

/** The cheapest way to the nearest goal from every cell. It is a plain value, which later edits leave as it is. */
export interface FlowField {
  /** For every cell in reading order. Infinity where there is no way. */
  readonly remaining: Float64Array;
  /** The neighbour to move to. Nothing on a goal, and where there is no way. */
  next(cell: Point): Point | undefined;
}

function forEachEntry(entries: Float64Array, visit: (cell: number, cost: number, nearer: number) => void): void {
  for (let at = 0; at < entries.length; at += 3) visit(entries[at] ?? 0, entries[at + 1] ?? 0, entries[at + 2] ?? 0);
}

/** @internal */
export function rangeOf(size: Size, entries: Float64Array): Reached[] {
  const range: Reached[] = [];
  forEachEntry(entries, (cell, cost, parent) =>
    range.push({ cell: pointOf(size, cell), cost, ...(parent >= 0 && { parent: pointOf(size, parent) }) }),
  );
  return range.sort((a, b) => a.cost - b.cost || a.cell.y - b.cell.y || a.cell.x - b.cell.x);
}

/** @internal */
export function flowFieldOf(size: Size, entries: Float64Array): FlowField {
  const remaining = zeros(Float64Array, size.width * size.height).fill(Infinity);
  const onward = zeros(Int32Array, remaining.length).fill(-1);
  forEachEntry(entries, (cell, cost, nearer) => {
    remaining[cell] = cost;
    onward[cell] = nearer;
  });
  return {
    remaining,
    next(cell) {
      const nearer = onward[indexOf(size, checkCell('cell', cell, size))] ?? -1;
      return nearer < 0 ? undefined : pointOf(size, nearer);
    },
  };
}
