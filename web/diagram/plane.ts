// Only arithmetic and square roots are used in laying a figure out: unlike Math.hypot and Math.sin, they give the same bits
// in every browser.

import type { Box } from '../board/viewport';
import type { Point, Size } from '../engine/api/arguments';

export function lengthOf(x: number, y: number): number {
  return Math.sqrt(x * x + y * y);
}

export function distance(a: Point, b: Point): number {
  return lengthOf(b.x - a.x, b.y - a.y);
}

/** A unit vector; to the right if the points coincide. */
export function direction(from: Point, to: Point): Point {
  const length = distance(from, to);
  return length ? { x: (to.x - from.x) / length, y: (to.y - from.y) / length } : { x: 1, y: 0 };
}

/** The point `ahead` along a unit vector and `aside` to the right of it. */
export function step(from: Point, heading: Point, ahead: number, aside = 0): Point {
  return { x: from.x + heading.x * ahead - heading.y * aside, y: from.y + heading.y * ahead + heading.x * aside };
}

export function between(a: Point, b: Point, share: number): Point {
  return { x: a.x + (b.x - a.x) * share, y: a.y + (b.y - a.y) * share };
}

export const ORIGIN: Point = { x: 0, y: 0 };

/** 24 unit vectors 15° apart, clockwise from straight up. */
export const COMPASS: Point[] = [];
for (let heading = { x: 0, y: -1 }; COMPASS.length < 24; heading = step(ORIGIN, heading, 0.96592583, 0.25881905)) {
  COMPASS.push(heading);
}

export function boxAt({ x, y }: Point, width: number, height: number): Box {
  return { x: x - width / 2, y: y - height / 2, width, height };
}

export const overlaps = (a: Box, b: Box): boolean =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

export const middleOfBox = ({ x, y, width, height }: Box): Point => ({ x: x + width / 2, y: y + height / 2 });

/** The scale at which a thing just fits a room. */
export const fitting = (room: Size, { width, height }: Size): number =>
  Math.min(room.width / width, room.height / height);

/** The box around points and boxes. */
export function boundsOf(things: readonly (Point & Partial<Box>)[], margin = 0): Box {
  let { x: left, y: top } = things[0] ?? ORIGIN;
  let [right, bottom] = [left, top];
  for (const { x, y, width = 0, height = 0 } of things) {
    left = Math.min(left, x);
    top = Math.min(top, y);
    right = Math.max(right, x + width);
    bottom = Math.max(bottom, y + height);
  }
  return { x: left - margin, y: top - margin, width: right - left + 2 * margin, height: bottom - top + 2 * margin };
}

/** The first of the choices that costs least. There must be one, and no cost is below 0. */
export function cheapest<Choice>(choices: readonly Choice[], costOf: (choice: Choice) => number): Choice {
  let best = choices[0] as Choice;
  let least = Infinity;
  for (const choice of choices) {
    const cost = costOf(choice);
    if (cost < least) [best, least] = [choice, cost];
    if (least === 0) break;
  }
  return best;
}

export function sum<Item>(items: readonly Item[], valueOfItem: (item: Item) => number): number {
  return items.reduce((total, item) => total + valueOfItem(item), 0);
}
