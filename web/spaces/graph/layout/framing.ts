import type { Box } from '../../../board/viewport';
import { NODE_RADIUS } from '../../../diagram/measures';
import { boundsOf, boxAt, COMPASS, cheapest, direction, ORIGIN, step, sum } from '../../../diagram/plane';
import { placeTree } from '../../../diagram/tree-shapes';
import type { Point } from '../../../engine/api/arguments';
import { type LayoutNode, linksAmong, moveTo, otherEnd, SPACING } from './links';

/** Width over height. */
const ASPECT = 1.5;
/** The most that a drawing is distorted to reach that shape. */
const MOST_STRETCH = 1.4;
const MOST_SQUEEZE = 0.85;
const SNAP = 12;
const MOST_LEAVES = 10;
const TREE_ROW = 78;
/** Up to this width, a long thin graph reads best in one row. */
const LONGEST_ROW = 6.5 * SPACING;

export function transform(nodes: readonly LayoutNode[], map: (place: Point) => Point): void {
  for (const node of nodes) moveTo(node, map(node));
}

/** Turns a connected drawing to lie in a wide frame, and to read from `first` on the left to `last`. */
export function orient(nodes: readonly LayoutNode[], first: LayoutNode, last: LayoutNode): void {
  const links = linksAmong(nodes);
  const travel = direction(first, last);
  // Levelling an edge, or the line from start to goal, is what makes a figure look deliberate.
  const headings = [travel, ...links.slice(0, 8).map(({ a, b }) => direction(a, b))].flatMap(({ x, y }) =>
    COMPASS.filter((_, index) => index % 3 === 0).map((turn) => step(ORIGIN, turn, x, -y)),
  );
  const turned = (heading: Point) => (place: Point) => step(ORIGIN, heading, place.x, place.y);
  const best = cheapest(headings, (heading) => {
    const { width, height } = boundsOf(nodes.map(turned(heading)), SPACING);
    const slant = sum(links, ({ a, b }) => {
      const { x, y } = turned(heading)(direction(a, b));
      return Math.abs(x * y) / links.length;
    });
    return Math.max(width, height * ASPECT) * (3 - turned(heading)(travel).x + slant);
  });
  transform(nodes, turned(best));

  // What is listed first goes on top.
  const [upper, lower] = first.links.map((link) => otherEnd(link, first));
  if (upper && lower && upper.y > lower.y) transform(nodes, ({ x, y }) => ({ x, y: -y }));

  // Springs draw a densely joined graph too small for its nodes and costs.
  const { width, height } = boundsOf(nodes, SPACING / 2);
  const cells = nodes.length + Math.min(links.length, 2 * nodes.length);
  const zoom = Math.max(1, SPACING * Math.sqrt((0.48 * cells) / (width * height)));
  transform(nodes, ({ x, y }) => ({ x: x * zoom, y: y * zoom }));
}

/** Brings a drawing nearer to the shape of a wide frame, with room for its long names. */
export function fit(nodes: readonly LayoutNode[]): void {
  fold(nodes);
  const { width, height } = boundsOf(nodes, SPACING / 2);
  const forNames = 1 + sum(nodes, ({ halfWidth }) => halfWidth - NODE_RADIUS) / nodes.length / (0.6 * SPACING);
  const least = forNames * (width > LONGEST_ROW ? MOST_SQUEEZE : 1);
  const across = Math.max(least, Math.min(MOST_STRETCH, (height * ASPECT) / width));
  transform(nodes, ({ x, y }) => ({ x: x * across, y }));

  // Nearly level looks like a mistake.
  for (const { a, b } of linksAmong(nodes)) {
    for (const axis of ['x', 'y'] as const) if (Math.abs(a[axis] - b[axis]) < SNAP) b[axis] = a[axis];
  }
}

/** Draws a tree with few leaves in columns, from its root on the left. Says whether the nodes were such a tree. */
export function layOutAsTree(nodes: readonly LayoutNode[]): boolean {
  const leaves = nodes.filter(({ links }) => links.length < 2);
  if (linksAmong(nodes).length >= nodes.length || leaves.length > MOST_LEAVES) return false;
  // Nodes come nearest the root first, so a parent is the one neighbour listed earlier.
  const parents = nodes.map((node, index) =>
    index ? Math.min(...node.links.map((link) => nodes.indexOf(otherEnd(link, node)))) : -1,
  );
  const places = placeTree(
    parents,
    parents.map(() => TREE_ROW),
  );
  const { width: breadth, height: levels } = boundsOf(places.map(({ x, depth }) => ({ x, y: depth })));
  const column = Math.max(SPACING, breadth / Math.max(2, levels));
  for (const [index, { x, depth }] of places.entries()) moveTo(nodes[index] as LayoutNode, { x: depth * column, y: x });
  return true;
}

/** Winds a long thin drawing into rows. Their number is odd, so that it still ends on the right. */
function fold(nodes: readonly LayoutNode[]): void {
  const box = boundsOf(nodes, SPACING / 2);
  const rows = 2 * Math.round((Math.sqrt(box.width / box.height / ASPECT) - 1) / 2) + 1;
  if (box.width < LONGEST_ROW || rows < 3) return;
  const rowWidth = Math.ceil(box.width / SPACING / rows - 0.1) * SPACING;
  transform(nodes, ({ x, y }) => {
    const row = Math.floor((x - box.x) / rowWidth);
    const [along, down] = [(x - box.x) % rowWidth, y - box.y];
    return row % 2
      ? { x: rowWidth - along, y: (row + 1) * box.height - down }
      : { x: along, y: row * box.height + down };
  });
}

/** Sets separate drawings side by side in rows. The first stays where it is, and the last ends on the right. */
export function shelve(parts: readonly (readonly LayoutNode[])[]): void {
  const boxes = parts.map((part) => boundsOf(part.map((node) => boxAt(node, 2 * node.halfWidth + 56, 96))));
  const area = sum(boxes, ({ width, height }) => width * height);
  const shelfWidth = Math.max(1.25 * Math.sqrt(area * ASPECT), ...boxes.map(({ width }) => width));
  const { x: left, y: top } = boxes[0] as Box;
  let [x, y, right, bottom] = [left, top, left, top];
  boxes.forEach((box, index) => {
    if (x > left && x + box.width > left + shelfWidth) [x, y] = [left, bottom];
    if (index === boxes.length - 1) x = Math.max(x, right - box.width);
    if (index) transform(parts[index] as LayoutNode[], (node) => ({ x: node.x + x - box.x, y: node.y + y - box.y }));
    x += box.width;
    right = Math.max(right, x);
    bottom = Math.max(bottom, y + box.height);
  });
}
