// A street map as a network to draw, and as a graph to search.
import type { Edge, Engine, Graph, Position } from '../../../engine';
import { memo } from '../../../scene/memo';
import { BACK, BOTH, type Line, Network } from '../network/network';
import { isOpen, type Roads } from '../network/roads';
import { streetsText } from './messages';
import { ACCESSES, STEPS_A_DEGREE, type StreetMap, type Streets, type Travel } from './scene';

const EARTH_RADIUS = 6_371_009;
export const METRES_A_DEGREE = (EARTH_RADIUS * Math.PI) / 180;
const OPENSTREETMAP_LICENCE = 'https://www.openstreetmap.org/copyright';

/** A difference of longitudes the short way round. */
export const wrapped = (degrees: number): number => degrees - 360 * Math.round(degrees / 360);

/** North is up. Over a town, a degree of longitude is as long everywhere. */
export const networkOf = memo(({ junctions, at, ways, segments, rivers = [] }: Streets): Network => {
  const [west = 0] = at;
  const middle = at.reduce((sum, degrees, i) => sum + (i % 2) * degrees, 0) / junctions.length;
  const across = Math.cos((middle * Math.PI) / 180);
  const project = (degrees: readonly number[]): number[] =>
    degrees.map((value, i) => METRES_A_DEGREE * (i % 2 ? -value : across * wrapped(value - west)));
  const nodes = project(at);
  const step = METRES_A_DEGREE / STEPS_A_DEGREE;
  const lines = segments.map((segment): Line => {
    const [way, from, to, cost] = segment;
    const points = nodes.slice(2 * from, 2 * from + 2);
    for (let i = 4; i < segment.length; i++)
      points.push((points[i - 4] as number) + (segment[i] as number) * (i % 2 ? -step : across * step));
    points.push(nodes[2 * to] ?? 0, nodes[2 * to + 1] ?? 0);
    return { from, to, cost, rank: ways[way]?.rank ?? 1, name: ways[way]?.name, points };
  });
  const waters = rivers.map(([width = 0, ...degrees]) => ({ width, points: project(degrees) }));
  return new Network(junctions, nodes, lines, waters);
});

const directionsOf = memo(({ ways, segments }: Streets): Record<Travel, Uint8Array> => {
  const by = (travel: Travel): Uint8Array =>
    Uint8Array.from(segments, ([way]) => ACCESSES.indexOf(ways[way]?.[travel] ?? 'no'));
  return { foot: by('foot'), car: by('car') };
});

export const allows = ({ ways }: Streets, travel: Travel): boolean => ways.some((way) => way[travel] !== 'no');

const CREDITS: Record<Streets['source'], Pick<Roads, 'credit'>> = {
  openstreetmap: { credit: (m) => ({ text: streetsText(m).credit, link: OPENSTREETMAP_LICENCE }) },
  generated: { credit: (m) => ({ text: streetsText(m).generated }) },
  other: {},
};

type Traffic = Pick<StreetMap, 'streets' | 'travel' | 'closed'>;

export const roadsOf = memo(
  ({ streets, travel, closed }: Traffic): Roads => ({
    network: networkOf(streets),
    directions: directionsOf(streets)[travel],
    closed: new Set(closed),
    ...CREDITS[streets.source],
  }),
);

/** The caller disposes of it. Its nodes are numbered as the junctions are. */
export function graphOf(engine: Engine, traffic: Traffic): Graph {
  const { junctions, at, segments } = traffic.streets;
  const roads = roadsOf(traffic);
  const edges: Edge[] = [];
  for (const [line, [, from, to, metres]] of segments.entries()) {
    const direction = roads.directions[line];
    const [first = '', second = ''] =
      direction === BACK ? [junctions[to], junctions[from]] : [junctions[from], junctions[to]];
    if (isOpen(roads, line)) edges.push([first, second, metres, direction !== BOTH]);
  }
  const positions = new Map<string, Position>();
  for (const [node, name] of junctions.entries()) positions.set(name, [at[2 * node] ?? 0, at[2 * node + 1] ?? 0]);
  return engine.createGraph({ nodes: junctions, edges, at: positions, geographic: true });
}
