// OpenStreetMap's JSON, as Overpass and the site's own API write it.
import type { Json } from '../tiled/fields';
import { checkRemark, Extract } from './extract';
import { listIn } from './geojson';
import type { FoundStreets } from './junctions';

/** Cytoscape's graphs have `elements` too. */
export const isOsmJson = ({ elements, osm3s, generator }: Json): boolean =>
  Array.isArray(elements) &&
  (osm3s !== undefined ||
    (typeof generator === 'string' && /openstreetmap/i.test(generator)) ||
    elements.some((element) => element?.type === 'way'));

export function readOsmJson({ elements, bounds, remark }: Json): FoundStreets {
  checkRemark(remark);
  const extract = new Extract();
  if (bounds) extract.boxes.push(Object(bounds));
  for (const given of listIn(elements)) {
    const element: Json = Object(given);
    const tags = new Map(Object.entries(Object(element.tags)).map(([key, value]) => [key, `${value}`]));
    if (element.type === 'node') extract.addNode(element, tags);
    if (element.type !== 'way') continue;
    const [refs, places] = [listIn(element.nodes), listIn(element.geometry)];
    const pointAt = (_: unknown, i: number): string => extract.pointOf({ ...Object(places[i]), ref: refs[i] });
    extract.addWay(Array.from(refs.length > 0 ? refs : places, pointAt), tags);
  }
  return extract.streets();
}
