// Street maps in other people's formats.
import type { Engine } from '../../engine';
import { streetMapOf } from '../../spaces/graph/streets/edits';
import { allows } from '../../spaces/graph/streets/roads';
import type { StreetMap } from '../../spaces/graph/streets/scene';
import type { Json } from '../tiled/fields';
import { isGeoJson, readGeoJson } from './geojson';
import type { FoundStreets } from './junctions';
import { isOsm, readOsm } from './osm';
import { isOsmJson, readOsmJson } from './osm-json';
import { isOsmnx, readOsmnx } from './osmnx';

/** Enough of a file to hold its root and GraphML's keys. */
const HEAD = 20_000;

export interface OpenedStreets {
  readonly map: StreetMap;
  /** How many of its junctions can be reached from the start, and back. */
  readonly connected: number;
}

type StreetReader = (engine: Engine) => OpenedStreets;

const readerOf =
  (read: () => FoundStreets): StreetReader =>
  (engine) => {
    const { streets, travel } = read();
    return streetMapOf(engine, streets, allows(streets, travel) ? travel : 'car');
  };

/** Nothing unless the XML, perhaps in a code fence or under a note, is a street map. */
export function streetsInXml(text: string): StreetReader | undefined {
  const head = text.slice(0, HEAD);
  const read = /^[ \t]*</m.test(head) && (isOsm(head) ? readOsm : isOsmnx(head) && readOsmnx);
  return read ? readerOf(() => read(text)) : undefined;
}

export function streetsInJson(json: Json): StreetReader | undefined {
  const read = isGeoJson(json) ? readGeoJson : isOsmJson(json) && readOsmJson;
  return read ? readerOf(() => read(json)) : undefined;
}
