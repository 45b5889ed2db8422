// Which nodes of a search tree are shown, and where: all of them while they fit, and else one branch with its siblings.
import { clamp } from '../../../board/viewport';
import { fitting, sum } from '../../../diagram/plane';
import { placeTree } from '../../../diagram/tree-shapes';
import type { Size } from '../../../engine/api/arguments';
import type { Lineage } from './lineage';

/** Below this scale a whole tree is folded, and below the next a row loses its ends. */
const LEGIBLE = 0.78;
const SMALLEST = 0.6;
const LARGEST = 1.3;
const WIDEST_SPREAD = 1.2;
const MOST_NODES = 150;
/** The height of a line of text between two rows, as a share of a row's. */
export const LINE = 0.45;
/** For the count of the nodes that a row has no room for. */
const REST_WIDTH = 44;

export interface Tree {
  readonly lineage: Lineage;
  readonly root: number;
  /** How many events have happened. */
  readonly count: number;
  /** If what is to come may shape the tree, so that it grows without moving: the count at the end of the round. */
  readonly lastCount: number | undefined;
  /** The way to the entry that must be in view. */
  readonly way: readonly number[];
  /** Open entries that must be in view too. */
  readonly others: readonly number[];
  widthOf(entry: number): number;
  readonly rowHeight: number;
}

/** `x` and `y` are its middle. */
export interface Spot {
  readonly entry: number;
  readonly x: number;
  readonly y: number;
  /** Unknown for one of the `others`. */
  readonly depth?: number;
  /** The entry that a line comes down from. */
  readonly parent?: number | undefined;
  /** How many nodes below it are not shown. */
  readonly folded: number;
}

/** Stands for what is left out: whole levels, or the ends of a row. Opening it brings `entry` into view. */
export interface Fold {
  readonly entry: number;
  readonly x: number;
  readonly y: number;
  readonly levels: number;
  readonly states: number;
}

export interface Layout extends Size {
  readonly scale: number;
  readonly spots: readonly Spot[];
  readonly folds: readonly Fold[];
  /** Where the heading of the `others` goes. */
  readonly othersAt?: number | undefined;
}

/** The tree as it is after `until` events, if that can be read in the room. */
function whole({ lineage, root, count, widthOf, rowHeight }: Tree, until: number, room: Size): Layout | undefined {
  const [entries, parents] = [[root], [-1]];
  for (const [i, entry] of entries.entries()) {
    const children = lineage.children(entry, until);
    if (entries.length + children.length > MOST_NODES) return undefined;
    entries.push(...children);
    parents.push(...children.map(() => i));
  }
  const widths = entries.map(widthOf);
  const places = placeTree(parents, widths);
  const width = Math.max(...places.map(({ x }, i) => x + (widths[i] ?? 0) / 2));
  const size = { width, height: (Math.max(...places.map(({ depth }) => depth)) + 1) * rowHeight };
  const scale = Math.min(fitting(room, size), LARGEST);
  if (scale < LEGIBLE) return undefined;
  const spots = places.map(({ x, depth }, i): Spot => {
    const [entry = root, parent] = [entries[i], entries[parents[i] ?? -1]];
    return { entry, parent, depth, x: x - width / 2, y: (depth + 0.5) * rowHeight, folded: 0 };
  });
  return { ...size, scale, spots: spots.filter(({ entry }) => entry < count || entry === root), folds: [] };
}

/** As many of a row as fit, around the one that matters. */
function cut(row: readonly number[], around: number, widthOf: Tree['widthOf'], room: number): number[] {
  const middle = row.includes(around) ? row.indexOf(around) : row.length - 1;
  let [from, to, used] = [middle, middle + 1, widthOf(row[middle] ?? 0)];
  while (to - from < row.length) {
    const goesLeft = to === row.length || (from > 0 && middle - from < to - middle);
    used += widthOf(row[goesLeft ? from - 1 : to] ?? 0);
    if (used + (to - from + 1 < row.length ? 2 * REST_WIDTH : 0) > room) break;
    if (goesLeft) from--;
    else to++;
  }
  return row.slice(from, to);
}

/** The root, and as many of the last levels of the way as there is room for. */
function branch(tree: Tree, room: Size): Layout {
  const { lineage, root, count, way, widthOf, rowHeight } = tree;
  const usual = clamp(fitting(room, { width: 4 * widthOf(root), height: 6 * rowHeight }), LEGIBLE, LARGEST);
  const below = (entry: number): number => lineage.countBelow(entry, count);
  const [spots, folds]: [Spot[], Fold[]] = [[], []];
  let [width, y] = [0, 0];

  function addRow(all: readonly number[], depth?: number, parent?: number): void {
    const onWay = way[depth ?? -1] ?? -1;
    const row = cut(all, onWay, widthOf, room.width / SMALLEST);
    const span = sum(row, widthOf);
    const [first, middle] = [all.indexOf(row[0] ?? 0), y + rowHeight / 2];
    let left = -span / 2;
    for (const entry of row) {
      const place = { x: left + widthOf(entry) / 2, y: middle, ...(depth !== undefined && { depth }) };
      spots.push({ entry, parent, ...place, folded: entry === onWay ? 0 : below(entry) });
      left += widthOf(entry);
    }
    for (const [side, rest] of [all.slice(0, first).reverse(), all.slice(first + row.length)].entries()) {
      const [entry, x] = [rest[0], (side - 0.5) * (span + REST_WIDTH)];
      if (entry !== undefined) folds.push({ entry, x, y: middle, levels: 0, states: rest.length + sum(rest, below) });
    }
    width = Math.max(width, span + (row.length < all.length ? 2 * REST_WIDTH : 0));
    y += rowHeight;
  }

  const rows = room.height / usual / rowHeight - (tree.others.length > 0 ? 1 + LINE : 0);
  const levels = way.length + (lineage.children(way.at(-1) ?? root, count).length > 0 ? 1 : 0);
  const showsRoot = levels <= Math.max(rows, 2) || rows >= 4 + LINE;
  const kept = levels <= Math.max(rows, 2) ? levels - 1 : Math.max(2, Math.floor(rows - LINE) - Number(showsRoot));
  const top = levels - kept;
  if (showsRoot) addRow([root], 0);
  const hidden = top > 1 || !showsRoot ? way[top - 1] : undefined;
  if (hidden !== undefined) {
    const states = below(root) - below(hidden) + Number(!showsRoot);
    folds.push({ entry: hidden, x: 0, y: y + (LINE * rowHeight) / 2, levels: top - Number(showsRoot), states });
    y += LINE * rowHeight;
  }
  for (let depth = top; depth < levels; depth++) {
    const parent = way[depth - 1] ?? root;
    addRow(lineage.children(parent, count), depth, parent);
  }

  const unseen = tree.others.filter((entry) => !spots.some((spot) => spot.entry === entry));
  const othersAt = unseen.length > 0 ? y + (LINE * rowHeight) / 2 : undefined;
  if (othersAt) {
    y += LINE * rowHeight;
    // The first of them stay, and their age decides the order, so that it tells nothing.
    const some = cut(unseen, unseen[0] ?? 0, widthOf, room.width / usual + 2 * REST_WIDTH);
    addRow(some.sort((a, b) => a - b));
  }
  return { width, height: y, scale: Math.min(usual, fitting(room, { width, height: y })), spots, folds, othersAt };
}

export function layOut(tree: Tree, room: Size): Layout {
  const final = tree.lastCount === undefined ? undefined : whole(tree, tree.lastCount, room);
  const layout = final ?? whole(tree, tree.count, room) ?? branch(tree, room);
  // Spare width goes between the nodes, so that it is plain whose notes are whose.
  const spread = clamp(room.width / layout.scale / layout.width, 1, WIDEST_SPREAD);
  const apart = <T extends { x: number }>(thing: T): T => ({ ...thing, x: thing.x * spread });
  return { ...layout, spots: layout.spots.map(apart), folds: layout.folds.map(apart) };
}
