import {
  checkArray,
  checkBoolean,
  checkKeys,
  checkNumber,
  checkObject,
  MAX_COST,
  MAX_NODES,
  show,
} from '../api/arguments';
import { EngineError, throwOutOfMemory } from '../api/errors';
import { zeros } from '../wasm/memory';

/** The cost is 1 unless given. The fourth item overrides the graph's `directed`. */
export type Edge = readonly [from: string, to: string, cost?: number | undefined, directed?: boolean | undefined];

export type Position = readonly [x: number, y: number];

export interface GraphData {
  readonly edges: readonly Edge[];
  /** False unless given. */
  readonly directed?: boolean;
  /** 0 for a node that is left out. */
  readonly h?: Readonly<Record<string, number>> | ReadonlyMap<string, number>;
  /** Where the nodes are. The `straight-line` heuristic needs every one, and is the usual one unless `h` is given. */
  readonly at?: Readonly<Record<string, Position>> | ReadonlyMap<string, Position>;
  /** Positions are [longitude, latitude] in degrees. False unless given. */
  readonly geographic?: boolean;
  /** These come first, in this order, whether or not an edge names them. */
  readonly nodes?: readonly string[];
}

/** @internal A graph with numbers for names, as the engine takes it. */
export interface PackedGraph {
  readonly names: string[];
  readonly ids: Map<string, number>;
  /** For each edge: from, to, cost, and 1 if it is directed. */
  readonly edges: Float64Array;
  readonly h: Float64Array;
  /** Two for each node, or none if any node has no position. */
  readonly coordinates: Float64Array;
  readonly isGeographic: boolean;
  /** The first node that has none. */
  readonly unplaced: string | undefined;
}

const FIELDS = { edges: true, directed: true, h: true, at: true, geographic: true, nodes: true };
const EDGE_FIELDS = 4;

/** @internal */
export function checkNode(name: string, node: unknown, ids: ReadonlyMap<unknown, number>): number {
  const id = ids.get(node);
  if (id === undefined) throw new EngineError((m) => m.unknownNode(name, show(node)));
  return id;
}

const entriesOf = (name: string, table: unknown): Iterable<readonly [unknown, unknown]> =>
  table instanceof Map ? table : Object.entries(checkObject(name, table));

/** NaN for a node that is left out. */
function packPositions(at: unknown, ids: ReadonlyMap<string, number>, isGeographic: boolean): Float64Array {
  const coordinates = zeros(Float64Array, 2 * ids.size).fill(Number.NaN);
  // Some sources count longitudes from 0 to 360.
  const limits = isGeographic ? [360, 90] : [MAX_COST, MAX_COST];
  for (const [name, position] of entriesOf('at', at)) {
    const node = checkNode('at', name, ids);
    const pair = Array.isArray(position) ? position : checkArray(`at(${name})`, position);
    limits.forEach((limit, axis) => {
      const value = pair[axis];
      const isValid = typeof value === 'number' && Math.abs(value) <= limit;
      coordinates[2 * node + axis] = isValid ? value : checkNumber(`at(${name})[${axis}]`, value, -limit, limit);
    });
  }
  return coordinates;
}

/** @internal Checks everything. The names of arguments are only made for a message, as there may be millions. */
export function packGraph(data: unknown): PackedGraph {
  const given = checkObject('The graph', data);
  checkKeys(given, FIELDS);
  const { edges, nodes = [], h = {}, at = {} } = given;
  const directed = checkBoolean('directed', given.directed ?? false);
  const isGeographic = checkBoolean('geographic', given.geographic ?? false);
  const names: string[] = [];
  const ids = new Map<string, number>();

  const add = (name: unknown, list: string, index: number): number => {
    if (typeof name !== 'string' || !/^[^\n\r]+$/.test(name)) {
      throw new EngineError((m) => m.badName(`${list}[${index}]`, show(name)));
    }
    if (names.length === MAX_NODES) throwOutOfMemory();
    ids.set(name, names.length);
    return names.push(name) - 1;
  };
  const idOf = (name: unknown, list: string, index: number): number =>
    ids.get(name as string) ?? add(name, list, index);

  for (const [index, name] of checkArray('nodes', nodes).entries()) idOf(name, 'nodes', index);

  const list = checkArray('edges', edges);
  const fields = zeros(Float64Array, list.length * EDGE_FIELDS);
  for (let index = 0, next = 0; next < fields.length; index++) {
    const item = list[index];
    const edge = Array.isArray(item) ? item : checkArray(`edges[${index}]`, item);
    const cost = edge[2] === undefined ? 1 : edge[2];
    const isDirected = edge[3] ?? directed;
    const isCost = typeof cost === 'number' && cost >= 0 && cost <= MAX_COST;
    if (!isCost) checkNumber(`edges[${index}][2]`, cost, 0, MAX_COST);
    if (typeof isDirected !== 'boolean') checkBoolean(`edges[${index}][3]`, isDirected);
    fields[next++] = idOf(edge[0], 'edges', index);
    fields[next++] = idOf(edge[1], 'edges', index);
    fields[next++] = cost;
    fields[next++] = isDirected ? 1 : 0;
  }

  const table = zeros(Float64Array, names.length);
  for (const [name, value] of entriesOf('h', h)) {
    table[checkNode('h', name, ids)] = checkNumber(`h(${name})`, value, 0, MAX_COST);
  }
  const positions = packPositions(at, ids, isGeographic);
  const unplaced = names.find((_, node) => Number.isNaN(positions[2 * node]));
  const coordinates = unplaced === undefined ? positions : new Float64Array();
  return { names, ids, edges: fields, h: table, coordinates, isGeographic, unplaced };
}
