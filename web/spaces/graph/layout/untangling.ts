import { NODE_RADIUS } from '../../../diagram/measures';
import { distance, lengthOf } from '../../../diagram/plane';
import {
  type Body,
  crossingCost,
  crossings,
  moveTo,
  otherEnd,
  type Random,
  SPACING,
  type Tie,
  tiesAmong,
} from './network';

/** The space wanted between two rims, and between a rim and a passing edge. */
const NODE_GAP = 38;
const EDGE_GAP = 24;
const INTRUSION = 14;
const ROUNDS = 24;
/** Roughly, how many pairs of things may be compared. Work is counted, not timed, so that results repeat. */
const BUDGET = 5e5;

function gapBetween(a: Body, b: Body): number {
  const straights = a.halfWidth + b.halfWidth - 2 * NODE_RADIUS;
  return lengthOf(Math.max(0, Math.abs(a.x - b.x) - straights), a.y - b.y) - 2 * NODE_RADIUS;
}

function shortfall(share: number): number {
  return share < 1 ? INTRUSION * (1 - share) * (1 - share) : 0;
}

/** How far an edge is from a body, where 1 is the edge of the ellipse that it should stay out of. */
function clearance(body: Body, { a, b, bow }: Tie): number {
  if (body === a || body === b) return Infinity;
  const down = NODE_RADIUS + EDGE_GAP + bow;
  // An ellipse must be longer than a pill to cover its shoulders.
  const across = down + 1.4 * (body.halfWidth - NODE_RADIUS);
  const x = (a.x - body.x) / across;
  const y = (a.y - body.y) / down;
  const dx = (b.x - a.x) / across;
  const dy = (b.y - a.y) / down;
  const share = Math.max(0, Math.min(1, -(x * dx + y * dy) / (dx * dx + dy * dy || 1)));
  return lengthOf(x + dx * share, y + dy * share);
}

/** Moves each free body that touches another to a clear place nearby. */
export function separate(bodies: readonly Body[], random: Random): void {
  for (const body of bodies) {
    const { x, y, fixed } = body;
    const touches = (other: Body): boolean => other !== body && gapBetween(body, other) < NODE_GAP / 2;
    for (let reach = 10; !fixed && bodies.some(touches); reach += 3) {
      moveTo(body, { x: x + random() * reach, y: y + random() * reach });
    }
  }
}

/** Tries nearby places for each body that is crowded, lies on an edge or has a crossed edge. The rest stay put. */
export function untangle(bodies: readonly Body[], random: Random): void {
  const ties = tiesAmong(bodies);
  const perCrossing = crossingCost(bodies, ties);
  const troubleAt = (body: Body): number => {
    let trouble = 0;
    for (const other of bodies) if (other !== body) trouble += shortfall(gapBetween(body, other) / NODE_GAP);
    for (const tie of ties) trouble += 3 * shortfall(clearance(body, tie));
    for (const tie of body.ties) {
      trouble += shortfall(gapBetween(tie.a, tie.b) / tie.room) + perCrossing * crossings(tie, ties);
      for (const other of bodies) trouble += 3 * shortfall(clearance(other, tie));
    }
    budget -= (body.ties.length + 1) * (bodies.length + ties.length);
    return trouble;
  };
  const strainAt = (body: Body): number => {
    let strain = 0;
    for (const tie of body.ties) strain += distance(body, otherEnd(tie, body)) / SPACING;
    return strain;
  };

  let budget = BUDGET * Math.max(1, bodies.length / 40);
  const homes = bodies.filter(({ fixed }) => !fixed).map((body) => ({ body, x: body.x, y: body.y }));
  for (let round = ROUNDS; round > 0; round--) {
    for (const home of homes) {
      const { body } = home;
      const trouble = budget > 0 ? troubleAt(body) : 0;
      if (trouble < 0.1) continue;
      const drift = (): number => 0.3 * strainAt(body) + (0.5 * distance(body, home)) / SPACING;
      let least = trouble + drift();
      for (const reach of [1.6, 0.8, 0.3, 0.1]) {
        const { x, y } = body;
        moveTo(body, { x: x + random() * reach * SPACING, y: y + random() * reach * SPACING });
        const cost = troubleAt(body) + drift();
        if (cost < least) least = cost;
        else moveTo(body, { x, y });
      }
    }
  }
}
