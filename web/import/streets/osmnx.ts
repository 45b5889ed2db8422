// GraphML as OSMnx saves it. Its edges are taken as they stand, so that a route costs what it does in NetworkX.
import { FileError } from '../../formats/file-error';
import { METRES_A_DEGREE } from '../../spaces/graph/streets/roads';
import type { Way } from '../../spaces/graph/streets/scene';
import { checkStreetCounts, type FoundStreets, type StreetLine, streetsOf, Vertex } from './junctions';
import { wayReader } from './tags';
import { streamingParser } from './xml';

const NODE_FIELDS = ['x', 'y'];
const TAGS = ['highway', 'name', 'ref', 'access'];
const READ = new Set([...NODE_FIELDS, ...TAGS, 'length', 'geometry', 'oneway']);

export const isOsmnx = (head: string): boolean =>
  /<graphml[\s>]/.test(head) && ['crs', 'length', ...NODE_FIELDS].every((name) => head.includes(`attr.name="${name}"`));

type Fields = Record<string, string | undefined>;

/** Where OSMnx has merged ways it writes a Python list of their values. */
const firstOf = (value: string): string => /^\[(['"])(.*?)\1[,\]]/.exec(value)?.[2] ?? value;

function readElements(text: string): { nodes: Fields[]; edges: Fields[] } {
  const [nodes, edges]: [Fields[], Fields[]] = [[], []];
  const names = new Map<string | undefined, string | undefined>();
  let element: Fields | undefined;
  let field: string | undefined;
  streamingParser(text)
    .on('openTag', (name, attributes, decode) => {
      const given = attributes();
      field = name === 'data' ? names.get(given.key) : undefined;
      if (name === 'key' && READ.has(given['attr.name'] ?? '')) names.set(given.id, given['attr.name']);
      if (name !== 'node' && name !== 'edge') return;
      const { id = '', source = '', target = '' } = given;
      element = name === 'node' ? { id: decode(id) } : { source: decode(source), target: decode(target) };
      (name === 'node' ? nodes : edges).push(element);
      // A street may be there once for each direction.
      checkStreetCounts(nodes.length, edges.length / 2);
    })
    .on('text', (value, decode) => {
      if (element && field) element[field] = decode(value);
      field = undefined;
    })
    .parse(text);
  return { nodes, edges };
}

export function readOsmnx(text: string): FoundStreets {
  const { nodes, edges } = readElements(text);
  // A projected graph is in metres. It keeps its shape if it is laid on the equator.
  const [east, north] = [Number(nodes[0]?.x), Number(nodes[0]?.y)];
  const isProjected = nodes.some(({ x, y }) => Math.abs(Number(x)) > 360 || Math.abs(Number(y)) > 90);
  const place = (x: number, y: number, id?: string): Vertex =>
    isProjected ? new Vertex((x - east) / METRES_A_DEGREE, (y - north) / METRES_A_DEGREE, id) : new Vertex(x, y, id);
  const vertices = new Map(nodes.map(({ id, x, y }) => [id, place(Number(x), Number(y), id)]));

  const isForCars = !edges.some(({ highway = '' }) => /footway|path|steps|pedestrian|cycleway/.test(highway));
  // A network for walking has forgotten which streets are one-way.
  const knowsOneWays = edges.some(({ oneway }) => oneway === 'True');
  const wayOf = wayReader();
  function wayFor(edge: Fields): Way {
    const tags = new Map(TAGS.map((tag) => [tag, firstOf(edge[tag] ?? '')]));
    const way = wayOf(tags) ?? (wayOf(tags.set('highway', 'road')) as Way);
    const isDriven = isForCars || (knowsOneWays && way.car !== 'no');
    return { ...way, foot: isForCars || knowsOneWays ? way.foot : 'both', car: isDriven ? 'forward' : 'no' };
  }

  const ways = new Map<string, Way>();
  const lines = edges.map((edge): StreetLine => {
    const { source = '', target = '', geometry = '', length, highway, name, ref, access } = edge;
    const [from, to, metres] = [vertices.get(source), vertices.get(target), Number(length)];
    if (!from || !to || !(metres >= 0)) throw new FileError((m) => m.badStreet(source, target));
    const line = [from];
    for (const point of geometry.split(',').slice(1, -1)) {
      const gap = point.lastIndexOf(' ');
      line.push(place(Number(point.slice(0, gap)), Number(point.slice(gap))));
    }
    line.push(to);
    const key = `${highway}\n${name}\n${ref}\n${access}`;
    const way = ways.get(key) ?? wayFor(edge);
    ways.set(key, way);
    return { vertices: line, metres, way };
  });
  return { streets: streetsOf(lines, 'openstreetmap'), travel: isForCars ? 'car' : 'foot' };
}
