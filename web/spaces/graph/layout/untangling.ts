import { NODE_RADIUS } from '../../../diagram/measures';
import { distance, lengthOf } from '../../../diagram/plane';
import {
  crossingCost,
  crossings,
  type LayoutNode,
  type Link,
  linksAmong,
  moveTo,
  otherEnd,
  type Random,
  SPACING,
} from './links';

/** The space wanted between two rims, and between a rim and a passing edge. */
const NODE_GAP = 38;
const EDGE_GAP = 24;
const INTRUSION = 14;
const ROUNDS = 24;
/** Roughly, how many pairs of things may be compared. Work is counted, not timed, so that results repeat. */
const BUDGET = 5e5;

function gapBetween(a: LayoutNode, b: LayoutNode): number {
  const straights = a.halfWidth + b.halfWidth - 2 * NODE_RADIUS;
  return lengthOf(Math.max(0, Math.abs(a.x - b.x) - straights), a.y - b.y) - 2 * NODE_RADIUS;
}

function shortfall(share: number): number {
  return share < 1 ? INTRUSION * (1 - share) * (1 - share) : 0;
}

/** How far an edge is from a node, where 1 is the edge of the ellipse that it should stay out of. */
function clearance(node: LayoutNode, { a, b, bow }: Link): number {
  if (node === a || node === b) return Infinity;
  const down = NODE_RADIUS + EDGE_GAP + bow;
  // An ellipse must be longer than a pill to cover its shoulders.
  const across = down + 1.4 * (node.halfWidth - NODE_RADIUS);
  const x = (a.x - node.x) / across;
  const y = (a.y - node.y) / down;
  const dx = (b.x - a.x) / across;
  const dy = (b.y - a.y) / down;
  const share = Math.max(0, Math.min(1, -(x * dx + y * dy) / (dx * dx + dy * dy || 1)));
  return lengthOf(x + dx * share, y + dy * share);
}

/** Moves each free node that touches another to a clear place nearby. */
export function separate(nodes: readonly LayoutNode[], random: Random): void {
  for (const node of nodes) {
    const { x, y, fixed } = node;
    const touches = (other: LayoutNode): boolean => other !== node && gapBetween(node, other) < NODE_GAP / 2;
    for (let reach = 10; !fixed && nodes.some(touches); reach += 3) {
      moveTo(node, { x: x + random() * reach, y: y + random() * reach });
    }
  }
}

/** Tries nearby places for each node that is crowded, lies on an edge or has a crossed edge. The rest stay put. */
export function untangle(nodes: readonly LayoutNode[], random: Random): void {
  const links = linksAmong(nodes);
  const perCrossing = crossingCost(nodes, links);
  const troubleAt = (node: LayoutNode): number => {
    let trouble = 0;
    for (const other of nodes) if (other !== node) trouble += shortfall(gapBetween(node, other) / NODE_GAP);
    for (const link of links) trouble += 3 * shortfall(clearance(node, link));
    for (const link of node.links) {
      trouble += shortfall(gapBetween(link.a, link.b) / link.room) + perCrossing * crossings(link, links);
      for (const other of nodes) trouble += 3 * shortfall(clearance(other, link));
    }
    budget -= (node.links.length + 1) * (nodes.length + links.length);
    return trouble;
  };
  const strainAt = (node: LayoutNode): number => {
    let strain = 0;
    for (const link of node.links) strain += distance(node, otherEnd(link, node)) / SPACING;
    return strain;
  };

  let budget = BUDGET * Math.max(1, nodes.length / 40);
  const homes = nodes.filter(({ fixed }) => !fixed).map((node) => ({ node, x: node.x, y: node.y }));
  for (let round = ROUNDS; round > 0; round--) {
    for (const home of homes) {
      const { node } = home;
      const trouble = budget > 0 ? troubleAt(node) : 0;
      if (trouble < 0.1) continue;
      const drift = (): number => 0.3 * strainAt(node) + (0.5 * distance(node, home)) / SPACING;
      let least = trouble + drift();
      for (const reach of [1.6, 0.8, 0.3, 0.1]) {
        const { x, y } = node;
        moveTo(node, { x: x + random() * reach * SPACING, y: y + random() * reach * SPACING });
        const cost = troubleAt(node) + drift();
        if (cost < least) least = cost;
        else moveTo(node, { x, y });
      }
    }
  }
}
