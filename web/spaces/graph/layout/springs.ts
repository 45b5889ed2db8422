import { forceLink } from 'd3-force';
import { cheapest, distance, sum } from '../../../diagram/plane';
import { crossingCost, crossings, hopsFrom, type LayoutNode, linksAmong, moveTo, type Random, SPACING } from './links';

const MOST_TRIES = 8;
/** Tries times springs. */
const BUDGET = 4000;
const COOLING = 0.75;
/** In a large graph, about this many of a node's springs to distant nodes are enough. */
const FAR_SPRINGS = 80;

/**
 * Lays nodes out so that distances on the page follow distances in the graph: a spring joins every pair, and all
 * soften together (stress layout by gradient descent). Of several tries, the least tangled is kept.
 */
export function relax(nodes: readonly LayoutNode[], random: Random): void {
  const anchor = nodes[0] as LayoutNode;
  const particles = nodes.map((node) => ({ node, x: node.x, y: node.y, vx: 0, vy: 0 }));
  const springs = particles
    .flatMap((source, index) => {
      const hopsTo = hopsFrom([source.node]);
      return particles
        .slice(0, index)
        .map((target) => ({ source, target, hops: hopsTo.get(target.node) ?? 0, turn: random() }));
    })
    .filter(({ source, target, hops }) => hops && !(source.node.fixed && target.node.fixed))
    .filter(({ hops }) => hops < 3 || Math.abs(random()) * nodes.length < FAR_SPRINGS)
    .sort((a, b) => a.turn - b.turn);
  const longest = springs.reduce((most, { hops }) => Math.max(most, hops), 2);
  // The force is stepped by hand: d3's simulation would add a timer and events that nothing here needs.
  const force = forceLink<(typeof particles)[number], (typeof springs)[number]>(springs);
  force.distance(({ hops }) => hops * SPACING).initialize(particles, random);

  const free = particles.filter(({ node }) => !node.fixed);
  const links = linksAmong(nodes);
  const tries = Math.min(MOST_TRIES, Math.ceil(BUDGET / (springs.length + links.length)));
  const attempt = () => {
    for (const particle of free)
      moveTo(particle, { x: anchor.x + random() * SPACING, y: anchor.y + random() * SPACING });
    for (let heat = longest * longest; heat > 0.02; heat *= COOLING) {
      force.strength(({ hops }) => Math.min(1, heat / (hops * hops)))(1);
      for (const particle of free) moveTo(particle, { x: particle.x + particle.vx, y: particle.y + particle.vy });
      for (const particle of particles) particle.vx = particle.vy = 0;
    }
    for (const particle of free) moveTo(particle.node, particle);
    const stress = sum(springs, ({ source, target, hops }) => {
      const strain = distance(source, target) / (hops * SPACING) - 1;
      return strain * strain;
    });
    const tangle = tries > 1 ? sum(links, (link) => crossings(link, links)) : 0;
    return { places: free.map((particle) => ({ ...particle })), cost: stress + tangle * crossingCost(nodes, links) };
  };
  const { places } = cheapest(Array.from({ length: tries }, attempt), ({ cost }) => cost);
  for (const place of places) moveTo(place.node, place);
}
