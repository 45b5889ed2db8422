// OpenStreetMap's nodes and ways, whether they come as XML or as JSON.
import { FileError } from '../../formats/file-error';
import type { Way } from '../../spaces/graph/streets/scene';
import { type FoundStreets, type StreetLine, streetsOf, Vertex } from './junctions';
import { stoppedBy, type Tags, wayReader } from './tags';

/** An export has all of each way that enters its box. They are cut this many of its sides beyond it. */
const FRINGE = 0.5;

/** As the file has them: text in XML, and numbers in JSON. */
type Fields = Readonly<Record<string, unknown>>;

function isWithin({ minlon, maxlon, minlat, maxlat }: Fields, fringe: number): (vertex: Vertex) => boolean {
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

/** When a query runs out of time or memory, Overpass sends what it has so far, and a remark. */
export function checkRemark(remark: unknown): void {
  if (typeof remark === 'string' && remark.includes('runtime error')) throw new FileError((m) => m.overpassStopped);
}

export class Extract {
  readonly boxes: Fields[] = [];
  readonly #nodes = new Map<string, Vertex>();
  readonly #ways: { readonly way: Way; readonly keys: readonly string[] }[] = [];
  readonly #wayOf = wayReader();

  addNode({ id, lon, lat }: Fields, tags: Tags): void {
    if (id === undefined) return;
    if (lon !== undefined) this.#nodes.set(`${id}`, new Vertex(Number(lon), Number(lat), `${id}`));
    if (tags.has('barrier')) Object.assign(this.#nodes.get(`${id}`) ?? {}, { stops: stoppedBy(tags) });
  }

  /** Gives the key of a way's point. Overpass's "out geom" has its position in the way, and "out tags geom" no `ref`. */
  pointOf({ ref, lon, lat }: Fields): string {
    const id = ref === undefined ? undefined : `${ref}`;
    const key = id ?? `${lon} ${lat}`;
    if (lon !== undefined && !this.#nodes.has(key)) this.#nodes.set(key, new Vertex(Number(lon), Number(lat), id));
    return key;
  }

  addWay(keys: readonly string[], tags: Tags): void {
    const way = this.#wayOf(tags);
    if (way) this.#ways.push({ way, keys });
  }

  streets(): FoundStreets {
    const [box, secondBox] = this.boxes;
    const isExport = box && !secondBox && [...this.#nodes.values()].some(isWithin(box, 0));
    const keeps = isExport ? isWithin(box, FRINGE) : () => true;
    const lines = this.#ways.flatMap(({ way, keys }): StreetLine[] => {
      const points = keys.map((key) => this.#nodes.get(key));
      return stretchesOf(points, keeps).map((vertices) => ({ vertices, way }));
    });
    const isUnplaced = lines.length > 0 && lines.every(({ vertices }) => vertices.length < 2);
    if (isUnplaced) throw new FileError((m) => m.streetsWithoutNodes);
    return { streets: streetsOf(lines, 'openstreetmap'), travel: 'foot' };
  }
}
