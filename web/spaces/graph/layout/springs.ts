import { forceLink } from 'd3-force';
import { cheapest, distance, sum } from '../../../diagram/plane';
import { type Body, crossingCost, crossings, hopsFrom, moveTo, type Random, SPACING, tiesAmong } from './network';

const MOST_TRIES = 8;
/** Tries times springs. */
const BUDGET = 4000;
const COOLING = 0.75;
/** In a large graph, about this many of a body's springs to distant bodies are enough. */
const FAR_SPRINGS = 80;

/**
 * Lays bodies out so that distances on the page follow distances in the graph: a spring joins every pair, and all
 * soften together (stress layout by gradient descent). Of several tries, the least tangled is kept.
 */
export function relax(bodies: readonly Body[], random: Random): void {
  const anchor = bodies[0] as Body;
  const particles = bodies.map((body) => ({ body, x: body.x, y: body.y, vx: 0, vy: 0 }));
  const springs = particles
    .flatMap((source, index) => {
      const hopsTo = hopsFrom([source.body]);
      return particles
        .slice(0, index)
        .map((target) => ({ source, target, hops: hopsTo.get(target.body) ?? 0, turn: random() }));
    })
    .filter(({ source, target, hops }) => hops && !(source.body.fixed && target.body.fixed))
    .filter(({ hops }) => hops < 3 || Math.abs(random()) * bodies.length < FAR_SPRINGS)
    .sort((a, b) => a.turn - b.turn);
  const longest = springs.reduce((most, { hops }) => Math.max(most, hops), 2);
  // The force is stepped by hand: d3's simulation would add a timer and events that nothing here needs.
  const force = forceLink<(typeof particles)[number], (typeof springs)[number]>(springs);
  force.distance(({ hops }) => hops * SPACING).initialize(particles, random);

  const free = particles.filter(({ body }) => !body.fixed);
  const ties = tiesAmong(bodies);
  const tries = Math.min(MOST_TRIES, Math.ceil(BUDGET / (springs.length + ties.length)));
  const attempt = () => {
    for (const particle of free)
      moveTo(particle, { x: anchor.x + random() * SPACING, y: anchor.y + random() * SPACING });
    for (let heat = longest * longest; heat > 0.02; heat *= COOLING) {
      force.strength(({ hops }) => Math.min(1, heat / (hops * hops)))(1);
      for (const particle of free) moveTo(particle, { x: particle.x + particle.vx, y: particle.y + particle.vy });
      for (const particle of particles) particle.vx = particle.vy = 0;
    }
    for (const particle of free) moveTo(particle.body, particle);
    const stress = sum(springs, ({ source, target, hops }) => {
      const strain = distance(source, target) / (hops * SPACING) - 1;
      return strain * strain;
    });
    const tangle = tries > 1 ? sum(ties, (tie) => crossings(tie, ties)) : 0;
    return { places: free.map((particle) => ({ ...particle })), cost: stress + tangle * crossingCost(bodies, ties) };
  };
  const { places } = cheapest(Array.from({ length: tries }, attempt), ({ cost }) => cost);
  for (const place of places) moveTo(place.body, place);
}
