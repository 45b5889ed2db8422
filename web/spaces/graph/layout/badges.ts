// Where the S and the G of a marked node go.
import type { Box } from '../../../board/viewport';
import { NAME_TYPE, NODE_RADIUS, textWidth } from '../../../diagram/measures';
import { boxAt, COMPASS, cheapest, overlaps, step } from '../../../diagram/plane';
import type { Point } from '../../../engine/api/arguments';
import type { Marker } from '../../../scene/scene';
import { HEAD, type Obstacles, SOLID } from './obstacles';
import type { NodeShape } from './shapes';

export const BADGE_RADIUS = 8;
/** With its white edge, and the thicker arrowheads of a route. */
const ROOM = 2 * BADGE_RADIUS + 4;
/** How far its middle is from the rim: on it or, where arrowheads leave no room there, behind them. */
const ON_RIM = 4;
const BEHIND_HEADS = 24;
/** For a goal, from the upper right. The start's are their mirror image. */
const SIDES = [3, 9, 21, 15, 2, 4, 10, 8, 22, 20, 14, 16, 1, 11, 23, 13, 0, 12, 5, 7, 19, 17, 6, 18];

export interface Badge {
  readonly node: NodeShape;
  readonly marker: Marker;
  readonly at: Point;
}

function placesAround(node: NodeShape, marker: Marker): { at: Point; cost: number }[] {
  const headings = SIDES.map((side) => COMPASS.at(marker === 'start' ? -side : side) as Point);
  // Towards a pill's shoulders, as on a circle.
  const straight = (heading: Point): number => Math.sign(Math.round(10 * heading.x)) * (node.halfWidth - NODE_RADIUS);
  return [ON_RIM, BEHIND_HEADS].flatMap((reach) =>
    headings.map((heading) => ({
      at: step({ x: node.centre.x + straight(heading), y: node.centre.y }, heading, NODE_RADIUS + reach),
      cost: reach === ON_RIM ? 0 : HEAD / 2,
    })),
  );
}

/** They are placed after all else, so that moving a marker moves nothing but its badge. */
export function placeBadges(worn: readonly Omit<Badge, 'at'>[], obstacles: Obstacles): Badge[] {
  const taken: Box[] = [];
  return worn.map(({ node, marker }) => {
    const name = boxAt(node.centre, textWidth(node.shownName, NAME_TYPE), 0.8 * NAME_TYPE);
    const { at } = cheapest(placesAround(node, marker), ({ at, cost }) => {
      const badge = boxAt(at, 2 * BADGE_RADIUS, 2 * BADGE_RADIUS);
      const covers = overlaps(badge, name) || taken.some((other) => overlaps(badge, other));
      return cost + obstacles.costAt(boxAt(at, ROOM, ROOM), node) + (covers ? SOLID : 0);
    });
    taken.push(boxAt(at, ROOM, ROOM));
    return { node, marker, at };
  });
}
