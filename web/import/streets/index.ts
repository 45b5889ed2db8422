// Street maps in other people's formats.
import type { Engine } from '../../engine';
import { streetMapOf } from '../../spaces/graph/streets/edits';
import { allows } from '../../spaces/graph/streets/roads';
import type { StreetMap } from '../../spaces/graph/streets/scene';
import type { Json } from '../tiled/fields';
import { isGeoJson, readGeoJson } from './geojson';
import type { FoundStreets } from './junctions';
import { isOsm, readOsm } from './osm';
import { isOsmnx, readOsmnx } from './osmnx';

/** Enough of a file to hold its root and GraphML's keys. */
const HEAD = 20_000;

export interface OpenedStreets {
  readonly map: StreetMap;
  /** How many of its junctions can be reached from the start, and back. */
  readonly connected: number;
}

export type StreetReader = (engine: Engine) => OpenedStreets;

const readerOf =
  (read: () => FoundStreets): StreetReader =>
  (engine) => {
    const { streets, travel } = read();
    return streetMapOf(engine, streets, allows(streets, travel) ? travel : 'car');
  };

/** Nothing unless the XML is a street map. */
export function streetsInXml(text: string): StreetReader | undefined {
  const head = text.slice(0, HEAD).trimStart();
  const read = head.startsWith('<') && (isOsm(head) ? readOsm : isOsmnx(head) && readOsmnx);
  return read ? readerOf(() => read(text)) : undefined;
}

export const streetsInJson = (json: Json): StreetReader | undefined =>
  isGeoJson(json) ? readerOf(() => readGeoJson(json)) : undefined;
