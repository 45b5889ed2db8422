// GeoJSON's lines as streets. Their properties are read as OpenStreetMap's tags.
import type { Way } from '../../spaces/graph/streets/scene';
import type { Json } from '../tiled/fields';
import { type FoundStreets, rounded, type StreetLine, streetsOf, Vertex } from './junctions';
import { stoppedBy, type Tags, wayReader } from './tags';

export const isGeoJson = ({ type }: Json): boolean =>
  ['FeatureCollection', 'Feature', 'GeometryCollection', 'MultiLineString', 'LineString'].includes(`${type}`);

export const listIn = (value: unknown): readonly unknown[] => (Array.isArray(value) ? value : []);

interface Shape {
  readonly type: unknown;
  readonly coordinates: unknown;
  readonly tags: Tags;
}

/** Some converters put the tags under `tags`, and GDAL packs the rarer ones into `other_tags`. */
function tagsOf(properties: unknown): Tags {
  const all = Object(properties);
  const given: Record<string, unknown> = all.tags instanceof Object ? all.tags : all;
  const tags = new Map<string, string>();
  if (typeof given.other_tags === 'string')
    for (const [, key = '', value = ''] of given.other_tags.matchAll(/"([^"]+)"=>"([^"]*)"/g)) tags.set(key, value);
  for (const key in given) {
    const value: unknown = Array.isArray(given[key]) ? given[key][0] : given[key];
    if (value !== null && value !== undefined && typeof value !== 'object') tags.set(key.toLowerCase(), `${value}`);
  }
  return tags;
}

function shapesIn(value: unknown, outer: Tags = new Map()): Shape[] {
  const { type, features, geometries, geometry, properties, coordinates } = Object(value);
  if (type === 'Feature') return shapesIn(geometry, tagsOf(properties));
  if (coordinates) return [{ type, coordinates, tags: outer }];
  return listIn(features ?? geometries).flatMap((part) => shapesIn(part, outer));
}

/** A square that is tagged as a highway is walked round its edge. */
function linesOf({ type, coordinates, tags }: Shape): readonly unknown[] {
  if (type === 'LineString') return [coordinates];
  return type === 'MultiLineString' || (type === 'Polygon' && tags.has('highway')) ? listIn(coordinates) : [];
}

export function readGeoJson(json: Json): FoundStreets {
  const shapes = shapesIn(json);
  /** By a hash of their position. */
  const vertices = new Map<number, Vertex[]>();
  function vertexAt(position: unknown): Vertex {
    const [x, y] = listIn(position);
    const [lon, lat] = [rounded(Number(x ?? Number.NaN)), rounded(Number(y ?? Number.NaN))];
    const key = (lon * 1e7 + lat * 31e7) | 0;
    const alike = vertices.get(key) ?? [];
    const known = alike.find((vertex) => vertex.lon === lon && vertex.lat === lat);
    if (known) return known;
    const vertex = new Vertex(lon, lat);
    vertices.set(key, [...alike, vertex]);
    return vertex;
  }

  // Among highways, another line is a river or a railway. With none, every line is a street.
  const hasHighways = shapes.some((shape) => shape.tags.has('highway') && linesOf(shape).length > 0);
  const wayOf = wayReader();
  const wayFor = (tags: Tags): Way | undefined => wayOf(hasHighways ? tags : new Map(tags).set('highway', 'road'));
  const lines = shapes.flatMap((shape): StreetLine[] => {
    if (shape.type === 'Point' && shape.tags.has('barrier')) vertexAt(shape.coordinates).stops = stoppedBy(shape.tags);
    const way = wayFor(shape.tags);
    if (!way) return [];
    return linesOf(shape).map((line) => ({
      way,
      vertices: listIn(line)
        .map(vertexAt)
        .filter((vertex, i, all) => vertex !== all[i - 1]),
    }));
  });
  const isOpenStreetMap =
    hasHighways ||
    /openstreetmap/i.test(`${json.copyright}`) ||
    shapes.some(({ tags }) => tags.has('osm_id') || tags.has('osmid'));
  return { streets: streetsOf(lines, isOpenStreetMap ? 'openstreetmap' : 'other'), travel: 'foot' };
}
