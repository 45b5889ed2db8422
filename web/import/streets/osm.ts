// OpenStreetMap's XML, as its Export button, Overpass and JOSM write it.
import type { Way } from '../../spaces/graph/streets/scene';
import { type FoundStreets, type StreetLine, streetsOf, Vertex } from './junctions';
import { stoppedBy, wayReader } from './tags';
import { streamingParser } from './xml';

/** An export has all of each way that enters its box. They are cut this many of its sides beyond it. */
const FRINGE = 0.5;

export const isOsm = (head: string): boolean => /<osm[\s>]/.test(head);

type Bounds = Record<string, string>;

function isWithin({ minlon, maxlon, minlat, maxlat }: Bounds, fringe: number): (vertex: Vertex) => boolean {
  const [west, east, south, north] = [Number(minlon), Number(maxlon), Number(minlat), Number(maxlat)];
  const margin = fringe * Math.max(east - west, north - south);
  return ({ lon, lat }) =>
    lon >= west - margin && lon <= east + margin && lat >= south - margin && lat <= north + margin;
}

/** A way breaks where a node is missing or left out. */
function stretchesOf(vertices: readonly (Vertex | undefined)[], keeps: (vertex: Vertex) => boolean): Vertex[][] {
  const stretches: Vertex[][] = [[]];
  for (const vertex of vertices) {
    if (!vertex || !keeps(vertex)) stretches.push([]);
    else if (stretches.at(-1)?.at(-1) !== vertex) stretches.at(-1)?.push(vertex);
  }
  return stretches;
}

export function readOsm(text: string): FoundStreets {
  const nodes = new Map<string | undefined, Vertex>();
  const ways: { readonly way: Way; readonly refs: readonly (string | undefined)[] }[] = [];
  const wayOf = wayReader();
  const boxes: Bounds[] = [];
  // Of the element that is being read.
  const tags = new Map<string, string>();
  let refs: (string | undefined)[] = [];
  let element: Record<string, string> | undefined;

  function addNode(id: string | undefined, { lon, lat }: Record<string, string>): void {
    if (id !== undefined && lon !== undefined) nodes.set(id, new Vertex(Number(lon), Number(lat), id));
  }

  streamingParser()
    .on('openTag', (name, attributes, decode) => {
      if (name === 'tag') {
        const { k = '', v = '' } = attributes();
        tags.set(k, decode(v));
      } else if (name === 'nd') {
        const nd = attributes();
        refs.push(nd.ref);
        // Overpass's "out geom" has a way's positions in the way.
        if (nd.lon !== undefined && !nodes.has(nd.ref)) addNode(nd.ref, nd);
      } else if (name === 'node' || name === 'way' || name === 'relation') {
        element = attributes();
        if (tags.size > 0) tags.clear();
        if (name === 'way') refs = [];
      } else if (name === 'bounds' && !element) boxes.push(attributes());
    })
    .on('closeTag', (name) => {
      if (!element || element.action === 'delete' || element.visible === 'false') return;
      if (name === 'node') {
        addNode(element.id, element);
        if (tags.has('barrier')) Object.assign(nodes.get(element.id) ?? {}, { stops: stoppedBy(tags) });
      }
      const way = name === 'way' && wayOf(tags);
      if (way) ways.push({ way, refs });
    })
    .parse(text);

  const [box, secondBox] = boxes;
  const isExport = box && !secondBox && [...nodes.values()].some(isWithin(box, 0));
  const keeps = isExport ? isWithin(box, FRINGE) : () => true;
  const lines = ways.flatMap(({ way, refs }): StreetLine[] =>
    stretchesOf(
      refs.map((ref) => nodes.get(ref)),
      keeps,
    ).map((vertices) => ({ vertices, way })),
  );
  return { streets: streetsOf(lines, 'openstreetmap'), travel: 'foot' };
}
