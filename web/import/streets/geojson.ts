// GeoJSON's lines as streets. Their properties are read as OpenStreetMap's tags.
import type { Way } from '../../spaces/graph/streets/scene';
import type { Json } from '../tiled/fields';
import { type FoundStreets, type StreetLine, streetsOf, type Vertex } from './junctions';
import { stoppedBy, type Tags, wayOf } from './tags';

export const isGeoJson = ({ type }: Json): boolean =>
  ['FeatureCollection', 'Feature', 'GeometryCollection', 'MultiLineString', 'LineString'].includes(`${type}`);

const listIn = (value: unknown): readonly unknown[] => (Array.isArray(value) ? value : []);

interface Shape {
  readonly type: unknown;
  readonly coordinates: unknown;
  readonly tags: Tags;
}

/** Some converters put the tags under `tags`, and GDAL packs the rarer ones into `other_tags`. */
function tagsOf(properties: unknown): Tags {
  const given: Record<string, unknown> = { ...Object(properties), ...Object(Object(properties).tags) };
  const packed = `${given.other_tags ?? ''}`.matchAll(/"([^"]+)"=>"([^"]*)"/g);
  const tags = new Map(Array.from(packed, ([, key = '', value = '']) => [key, value]));
  for (const key in given) {
    const [value] = [given[key]].flat();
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
  const vertices = new Map<string, Vertex>();
  function vertexAt(position: unknown): Vertex {
    const [lon = Number.NaN, lat = Number.NaN] = listIn(position).map((value) => Number(value ?? Number.NaN));
    const key = `${Math.round(lon * 1e7)} ${Math.round(lat * 1e7)}`;
    if (!vertices.has(key)) vertices.set(key, { lon, lat });
    return vertices.get(key) as Vertex;
  }

  // Among highways, another line is a river or a railway. With none, every line is a street.
  const hasHighways = shapes.some((shape) => shape.tags.has('highway') && linesOf(shape).length > 0);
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
