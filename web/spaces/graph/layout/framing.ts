import { NODE_RADIUS } from '../../../diagram/measures';
import { type Box, boundsOf, boxAt, COMPASS, cheapest, direction, ORIGIN, step, sum } from '../../../diagram/plane';
import { placeTree } from '../../../diagram/tree-shapes';
import type { Point } from '../../../engine/api/arguments';
import { type Body, moveTo, otherEnd, SPACING, tiesAmong } from './network';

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

export function transform(bodies: readonly Body[], map: (place: Point) => Point): void {
  for (const body of bodies) moveTo(body, map(body));
}

/** Turns a connected drawing to lie in a wide frame, and to read from `first` on the left to `last`. */
export function orient(bodies: readonly Body[], first: Body, last: Body): void {
  const ties = tiesAmong(bodies);
  const travel = direction(first, last);
  // Levelling an edge, or the line from start to goal, is what makes a figure look deliberate.
  const headings = [travel, ...ties.slice(0, 8).map(({ a, b }) => direction(a, b))].flatMap(({ x, y }) =>
    COMPASS.filter((_, index) => index % 3 === 0).map((turn) => step(ORIGIN, turn, x, -y)),
  );
  const turned = (heading: Point) => (place: Point) => step(ORIGIN, heading, place.x, place.y);
  const best = cheapest(headings, (heading) => {
    const { width, height } = boundsOf(bodies.map(turned(heading)), SPACING);
    const slant = sum(ties, ({ a, b }) => {
      const { x, y } = turned(heading)(direction(a, b));
      return Math.abs(x * y) / ties.length;
    });
    return Math.max(width, height * ASPECT) * (3 - turned(heading)(travel).x + slant);
  });
  transform(bodies, turned(best));

  // What is listed first goes on top.
  const [upper, lower] = first.ties.map((tie) => otherEnd(tie, first));
  if (upper && lower && upper.y > lower.y) transform(bodies, ({ x, y }) => ({ x, y: -y }));

  // Springs draw a densely joined graph too small for its nodes and costs.
  const { width, height } = boundsOf(bodies, SPACING / 2);
  const cells = bodies.length + Math.min(ties.length, 2 * bodies.length);
  const zoom = Math.max(1, SPACING * Math.sqrt((0.48 * cells) / (width * height)));
  transform(bodies, ({ x, y }) => ({ x: x * zoom, y: y * zoom }));
}

/** Brings a drawing nearer to the shape of a wide frame, with room for its long names. */
export function fit(bodies: readonly Body[]): void {
  fold(bodies);
  const { width, height } = boundsOf(bodies, SPACING / 2);
  const forNames = 1 + sum(bodies, ({ halfWidth }) => halfWidth - NODE_RADIUS) / bodies.length / (0.6 * SPACING);
  const least = forNames * (width > LONGEST_ROW ? MOST_SQUEEZE : 1);
  const across = Math.max(least, Math.min(MOST_STRETCH, (height * ASPECT) / width));
  transform(bodies, ({ x, y }) => ({ x: x * across, y }));

  // Nearly level looks like a mistake.
  for (const { a, b } of tiesAmong(bodies)) {
    for (const axis of ['x', 'y'] as const) if (Math.abs(a[axis] - b[axis]) < SNAP) b[axis] = a[axis];
  }
}

/** Draws a tree with few leaves in columns, from its root on the left. Says whether the bodies were such a tree. */
export function layOutAsTree(bodies: readonly Body[]): boolean {
  const leaves = bodies.filter(({ ties }) => ties.length < 2);
  if (tiesAmong(bodies).length >= bodies.length || leaves.length > MOST_LEAVES) return false;
  // Bodies come nearest the root first, so a parent is the one neighbour listed earlier.
  const parents = bodies.map((body, index) =>
    index ? Math.min(...body.ties.map((tie) => bodies.indexOf(otherEnd(tie, body)))) : -1,
  );
  const places = placeTree(
    parents,
    parents.map(() => TREE_ROW),
  );
  const { width: breadth, height: levels } = boundsOf(places.map(({ x, depth }) => ({ x, y: depth })));
  const column = Math.max(SPACING, breadth / Math.max(2, levels));
  for (const [index, { x, depth }] of places.entries()) moveTo(bodies[index] as Body, { x: depth * column, y: x });
  return true;
}

/** Winds a long thin drawing into rows. Their number is odd, so that it still ends on the right. */
function fold(bodies: readonly Body[]): void {
  const box = boundsOf(bodies, SPACING / 2);
  const rows = 2 * Math.round((Math.sqrt(box.width / box.height / ASPECT) - 1) / 2) + 1;
  if (box.width < LONGEST_ROW || rows < 3) return;
  const rowWidth = Math.ceil(box.width / SPACING / rows - 0.1) * SPACING;
  transform(bodies, ({ x, y }) => {
    const row = Math.floor((x - box.x) / rowWidth);
    const [along, down] = [(x - box.x) % rowWidth, y - box.y];
    return row % 2
      ? { x: rowWidth - along, y: (row + 1) * box.height - down }
      : { x: along, y: row * box.height + down };
  });
}

/** Sets separate drawings side by side in rows. The first stays where it is, and the last ends on the right. */
export function shelve(parts: readonly (readonly Body[])[]): void {
  const boxes = parts.map((part) => boundsOf(part.map((body) => boxAt(body, 2 * body.halfWidth + 56, 96))));
  const area = sum(boxes, ({ width, height }) => width * height);
  const shelfWidth = Math.max(1.25 * Math.sqrt(area * ASPECT), ...boxes.map(({ width }) => width));
  const { x: left, y: top } = boxes[0] as Box;
  let [x, y, right, bottom] = [left, top, left, top];
  boxes.forEach((box, index) => {
    if (x > left && x + box.width > left + shelfWidth) [x, y] = [left, bottom];
    if (index === boxes.length - 1) x = Math.max(x, right - box.width);
    if (index) transform(parts[index] as Body[], (body) => ({ x: body.x + x - box.x, y: body.y + y - box.y }));
    x += box.width;
    right = Math.max(right, x);
    bottom = Math.max(bottom, y + box.height);
  });
}
