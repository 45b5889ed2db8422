// Where a street map's markers go, and what can be changed on it.
import type { Engine, Graph, Point } from '../../../engine';
import { graphOf, networkOf } from './roads';
import type { StreetMap, StreetScene, Streets, Travel } from './scene';

/** The markers begin this far in from the ends of the map, as a share of its junctions. */
const OUTSKIRTS = 0.03;

/** With no street closed. */
function askGraph<T>(engine: Engine, streets: Streets, travel: Travel, question: (graph: Graph) => T): T {
  const graph = graphOf(engine, { streets, travel, closed: [] });
  try {
    return question(graph);
  } finally {
    graph.dispose();
  }
}

/** The largest set of junctions that can all be reached from one another. */
const mainPartOf = (graph: Graph): ReadonlySet<number> => new Set(graph.largestComponent());

/** For where every street is one-way and none leads back: the two ends of one of them. */
function endsOfAnyStreet({ junctions, ways, segments }: Streets, travel: Travel): Pick<StreetMap, 'start' | 'goal'> {
  const [way = 0, from = 0, to = 0] = segments.find(([index]) => ways[index]?.[travel] !== 'no') ?? [];
  const [start = '', goal = ''] = (ways[way]?.[travel] === 'back' ? [to, from] : [from, to]).map(
    (end) => junctions[end],
  );
  return { start, goal: [goal] };
}

function nearestIn(streets: Streets, part: ReadonlySet<number>, point: Point, except?: string): string {
  const { junctions } = streets;
  const counts = (node: number): boolean => part.has(node) && junctions[node] !== except;
  return junctions[networkOf(streets).nearestNode(point, Infinity, counts) ?? -1] ?? except ?? '';
}

/** The markers are at the two ends of the main part, across its middle. `connected` counts its junctions. */
export function streetMapOf(engine: Engine, streets: Streets, travel: Travel): { map: StreetMap; connected: number } {
  const part = askGraph(engine, streets, travel, mainPartOf);
  if (part.size < 2)
    return {
      map: { streets, travel, closed: [], ...endsOfAnyStreet(streets, travel) },
      connected: streets.junctions.length,
    };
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

/** If there is then no route, the markers move to the nearest junctions between which there is one. */
export function withTravel(engine: Engine, scene: StreetScene, travel: Travel): StreetScene {
  const { streets } = scene;
  const part = askGraph(engine, streets, travel, (graph) =>
    graph.findPath(scene.start, scene.goal).status === 'found' ? undefined : mainPartOf(graph),
  );
  if (!part || part.size < 2) return { ...scene, travel };
  const network = networkOf(streets);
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
