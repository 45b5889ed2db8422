// Cuts lines into segments at the points that they share, and keeps nothing else of them.
import { FileError } from '../../formats/file-error';
import { MAX_GRAPH_EDGES, MAX_GRAPH_NODES } from '../../spaces/graph/scene';
import { METRES_A_DEGREE, wrapped } from '../../spaces/graph/streets/roads';
import {
  ACCESSES,
  type Access,
  type Segment,
  STEPS_A_DEGREE,
  type Streets,
  type Travel,
  type Way,
} from '../../spaces/graph/streets/scene';

/** Lines meet where they have the very same vertex. */
export class Vertex {
  stops: readonly Travel[] | undefined;
  /** These two are for `streetsOf` to fill in. */
  uses = 0;
  junction: number | undefined;

  constructor(
    readonly lon: number,
    readonly lat: number,
    readonly id?: string,
  ) {}
}

/** Degrees, to the centimetre. */
export const rounded = (degrees: number): number => Math.round(degrees * 1e7) / 1e7 + 0;

export interface StreetLine {
  readonly vertices: readonly Vertex[];
  readonly way: Way;
  /** If the file gives it. Such a line meets others only at its ends. */
  readonly metres?: number;
}

export interface FoundStreets {
  readonly streets: Streets;
  readonly travel: Travel;
}

export function checkStreetCounts(junctions: number, segments: number): void {
  if (junctions > MAX_GRAPH_NODES || segments > MAX_GRAPH_EDGES)
    throw new FileError((m) => m.streetsTooLarge(MAX_GRAPH_NODES, MAX_GRAPH_EDGES));
}

const RADIANS = Math.PI / 180;

/** Along a great circle, by the haversine formula. */
function metresBetween(a: Vertex, b: Vertex): number {
  const haversine = (degrees: number): number => Math.sin((degrees * RADIANS) / 2) ** 2;
  const share =
    haversine(b.lat - a.lat) + Math.cos(a.lat * RADIANS) * Math.cos(b.lat * RADIANS) * haversine(b.lon - a.lon);
  return (2 * METRES_A_DEGREE * Math.asin(Math.sqrt(Math.min(1, share)))) / RADIANS;
}

const lengthOf = (vertices: readonly Vertex[]): number =>
  vertices.reduce((sum, vertex, i) => sum + metresBetween(vertices[i - 1] ?? vertex, vertex), 0);

function toSixDigits(metres: number): number {
  const scale = 10 ** Math.min(12, 6 - Math.ceil(Math.log10(metres)));
  return Math.round(metres * scale) / scale;
}

const turned = (access: Access): Access => (access === 'forward' ? 'back' : access === 'back' ? 'forward' : access);
const either = (a: Access, b: Access): Access => ACCESSES[ACCESSES.indexOf(a) | ACCESSES.indexOf(b)] ?? a;

/** From one junction to the next. */
interface Piece {
  readonly from: number;
  readonly to: number;
  readonly metres: number;
  /** A sum of its points, which is the same whichever way it is run. */
  readonly course: number;
  /** Steps from the first junction. */
  readonly bends: number[];
  way: Way;
}

function bendsOf(vertices: readonly Vertex[]): number[] {
  const [first] = vertices;
  const bends: number[] = [];
  let [east, north] = [0, 0];
  for (let i = 1; first && i < vertices.length - 1; i++) {
    const { lon, lat } = vertices[i] as Vertex;
    const [x, y] = [
      Math.round(wrapped(lon - first.lon) * STEPS_A_DEGREE),
      Math.round((lat - first.lat) * STEPS_A_DEGREE),
    ];
    bends.push(x - east || 0, y - north || 0);
    [east, north] = [x, y];
  }
  return bends;
}

class Pieces {
  readonly junctions: string[] = [];
  readonly at: number[] = [];
  readonly all: Piece[] = [];
  /** By the first of their two junctions. */
  readonly #byJunction: Piece[][] = [];

  add(vertices: readonly Vertex[], whole: Way, given: number | undefined): void {
    const from = this.#junction(vertices[0] as Vertex);
    const to = this.#junction(vertices[vertices.length - 1] as Vertex);
    let way = whole;
    let course = 0;
    for (const { lon, lat, stops } of vertices) {
      if (stops) for (const travel of stops) way = { ...way, [travel]: 'no' };
      course += Math.round(lon * STEPS_A_DEGREE) + 1000 * Math.round(lat * STEPS_A_DEGREE);
    }
    const metres = toSixDigits(given ?? lengthOf(vertices));
    // A file may have a street once for each direction.
    const beside = this.#byJunction[Math.min(from, to)] ?? [];
    const twin = beside.find(
      (other) => other.course === course && other.from + other.to === from + to && other.metres === metres,
    );
    if (twin) {
      const joined = (travel: Travel): Access =>
        either(twin.way[travel], twin.from === from ? way[travel] : turned(way[travel]));
      twin.way = { ...twin.way, foot: joined('foot'), car: joined('car') };
      return;
    }
    const piece = { from, to, metres, course, bends: bendsOf(vertices), way };
    beside.push(piece);
    checkStreetCounts(this.junctions.length, this.all.push(piece));
  }

  #junction(vertex: Vertex): number {
    if (vertex.junction === undefined) {
      vertex.junction = this.junctions.push(vertex.id ?? `${this.junctions.length + 1}`) - 1;
      this.at.push(rounded(vertex.lon), rounded(vertex.lat));
      this.#byJunction.push([]);
    }
    return vertex.junction;
  }
}

export function streetsOf(lines: readonly StreetLine[], source: Streets['source']): Streets {
  const open = lines.filter(({ way, vertices }) => vertices.length > 1 && (way.foot !== 'no' || way.car !== 'no'));
  if (open.length === 0) throw new FileError((m) => m.noStreets);
  for (const { vertices } of open) {
    for (const vertex of vertices) {
      if (!(Math.abs(vertex.lon) <= 360 && Math.abs(vertex.lat) <= 90))
        throw new FileError((m) => m.notDegrees(`${vertex.lon}, ${vertex.lat}`));
      vertex.uses++;
    }
  }
  const pieces = new Pieces();
  for (const { vertices, way, metres } of open) {
    for (let first = 0, i = 1; i < vertices.length; i++) {
      if (i < vertices.length - 1 && vertices[i]?.uses === 1) continue;
      pieces.add(vertices.slice(first, i + 1), way, metres);
      first = i;
    }
  }

  const [ways, indices] = [[] as Way[], new Map<string, number>()];
  const segments = pieces.all.map(({ way, from, to, metres, bends }): Segment => {
    const key = `${way.rank} ${way.foot} ${way.car} ${way.name ?? ''}`;
    if (!indices.has(key)) indices.set(key, ways.push(way) - 1);
    return [indices.get(key) ?? 0, from, to, metres, ...bends];
  });
  return { source, junctions: pieces.junctions, at: pieces.at, ways, segments };
}
