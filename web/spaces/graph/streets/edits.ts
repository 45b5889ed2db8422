// Where a street map's markers go, and what can be changed on it.
import type { Engine, Point } from '../../../engine';
import { graphOf, networkOf } from './roads';
import type { StreetMap, StreetScene, Streets, Travel } from './scene';

/** The markers begin this far in from the ends of the map, as a share of its junctions. */
const OUTSKIRTS = 0.03;

/** The largest set of junctions that can all be reached from one another, with no street closed. */
function mainPart(engine: Engine, streets: Streets, travel: Travel): ReadonlySet<number> {
  const graph = graphOf(engine, { streets, travel, closed: [] });
  try {
    return new Set(graph.largestComponent());
  } finally {
    graph.dispose();
  }
}

function nearestIn(streets: Streets, part: ReadonlySet<number>, point: Point, except?: string): string {
  const { junctions } = streets;
  const counts = (node: number): boolean => part.has(node) && junctions[node] !== except;
  return junctions[networkOf(streets).nearestNode(point, Infinity, counts) ?? -1] ?? except ?? '';
}

/** The markers are at the two ends of the main part, across its middle. `connected` counts its junctions. */
export function streetMapOf(engine: Engine, streets: Streets, travel: Travel): { map: StreetMap; connected: number } {
  const part = mainPart(engine, streets, travel);
  const points = Array.from(part, (node) => networkOf(streets).pointOf(node));
  const spreadOf = (axis: 'x' | 'y'): number[] => {
    const sorted = Float64Array.from(points, (point) => point[axis]).sort();
    return [OUTSKIRTS, 0.5, 1 - OUTSKIRTS].map((share) => sorted[Math.floor(share * sorted.length)] ?? 0);
  };
  const [[left = 0, x = 0, right = 0], [top = 0, y = 0, bottom = 0]] = [spreadOf('x'), spreadOf('y')];
  const [from, to] =
    right - left >= bottom - top
      ? [
          { x: left, y },
          { x: right, y },
        ]
      : [
          { x, y: bottom },
          { x, y: top },
        ];
  const start = nearestIn(streets, part, from);
  return {
    map: { streets, travel, closed: [], start, goal: [nearestIn(streets, part, to, start)] },
    connected: part.size,
  };
}

/** A marker that the other way of travelling cannot reach moves to the nearest junction that it can. */
export function withTravel(engine: Engine, scene: StreetScene, travel: Travel): StreetScene {
  const { streets } = scene;
  const [part, network] = [mainPart(engine, streets, travel), networkOf(streets)];
  const snapped = (name: string): string =>
    part.has(network.ids.get(name) ?? -1) ? name : nearestIn(streets, part, network.pointOf(name));
  return { ...scene, travel, start: snapped(scene.start), goal: [...new Set(scene.goal.map(snapped))] };
}

export function toggleSegment(scene: StreetScene, segment: number): StreetScene {
  const { closed } = scene;
  return {
    ...scene,
    closed: closed.includes(segment) ? closed.filter((other) => other !== segment) : [...closed, segment],
  };
}
