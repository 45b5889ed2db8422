// A street map: junctions on the globe, and the streets between them. docs/reference/streets.md describes it.
import {
  checkNumber,
  checkObject,
  checkOneOf,
  checkString,
  checkWhole,
  listOf,
  MAX_COST,
} from '../../../engine/api/arguments';
import type { Scene, Settings } from '../../../scene/scene';
import { checkDistinct, checkMarkers, checkName, MAX_GRAPH_EDGES, MAX_GRAPH_NODES } from '../scene';

export const TRAVELS = ['foot', 'car'] as const;
export type Travel = (typeof TRAVELS)[number];

/** Each one's index is its bits, as a network has them. */
export const ACCESSES = ['no', 'forward', 'back', 'both'] as const;
export type Access = (typeof ACCESSES)[number];

const SOURCES = ['openstreetmap', 'generated', 'other'] as const;

/** A bend is given in these parts of a degree, which are about 11 cm. */
export const STEPS_A_DEGREE = 1e6;

/** What many segments have in common. */
export interface Way extends Readonly<Record<Travel, Access>> {
  readonly name?: string;
  /** From 0 for a footpath to 3 for a main road. */
  readonly rank: number;
}

/** A street from one junction to the next. Each bend is a step in longitude and one in latitude from the point before. */
export type Segment = readonly [way: number, from: number, to: number, metres: number, ...bends: number[]];

export interface Streets {
  readonly source: (typeof SOURCES)[number];
  readonly junctions: readonly string[];
  /** The longitude and the latitude of each junction in turn. */
  readonly at: readonly number[];
  readonly ways: readonly Way[];
  readonly segments: readonly Segment[];
  /** Only to be looked at. Each is its width in metres, and then the longitude and the latitude of each point. */
  readonly rivers?: readonly (readonly number[])[];
}

/** A street map's scene without its settings. */
export interface StreetMap {
  readonly streets: Streets;
  readonly travel: Travel;
  /** The indices of the segments that are closed. */
  readonly closed: readonly number[];
  readonly start: string;
  readonly goal: readonly string[];
}

export interface StreetScene extends Settings, StreetMap {}

export const isStreets = (scene: Scene): scene is StreetScene => 'streets' in scene && scene.streets !== undefined;

function checkWay(way: unknown): Way {
  const { name, rank = 1, foot = 'both', car = 'both' } = checkObject('way', way);
  return {
    ...(name !== undefined && { name: checkString('name', name) }),
    rank: checkWhole('rank', rank, 0, 3),
    foot: checkOneOf('foot', foot, ACCESSES),
    car: checkOneOf('car', car, ACCESSES),
  };
}

const checkDegrees = (name: string, list: readonly unknown[]): number[] =>
  list.map((degrees, i) => (i % 2 ? checkNumber(name, degrees, -90, 90) : checkNumber(name, degrees, -360, 360)));

/** Throws unless there are `first` items and then pairs. */
function listOfPairs(name: string, value: unknown, first: number): readonly unknown[] {
  const list = listOf(name, value, first, Infinity);
  return (list.length - first) % 2 ? listOf(name, list, list.length + 1, list.length + 1) : list;
}

function checkStreets(value: unknown): Streets {
  const given = checkObject('streets', value);
  const junctions = listOf('junctions', given.junctions, 1, MAX_GRAPH_NODES).map((name) => checkName('junction', name));
  const ways = listOf('ways', given.ways, 0, MAX_GRAPH_EDGES).map(checkWay);
  const counts = [ways.length, junctions.length, junctions.length];
  const checkField = (field: unknown, i: number): number =>
    i < counts.length
      ? checkWhole('segment', field, 0, (counts[i] ?? 0) - 1)
      : checkNumber('segment', field, i > 3 ? -MAX_COST : 0, MAX_COST);
  const checkRiver = (river: unknown): number[] => {
    const [width, ...points] = listOfPairs('river', river, 1);
    return [checkNumber('river', width, 0, MAX_COST), ...checkDegrees('river', points)];
  };
  return {
    source: checkOneOf('source', given.source ?? 'other', SOURCES),
    junctions,
    at: checkDegrees('at', listOf('at', given.at, 2 * junctions.length, 2 * junctions.length)),
    ways,
    segments: listOf('segments', given.segments, 0, MAX_GRAPH_EDGES).map(
      (segment) => listOfPairs('segment', segment, 4).map(checkField) as unknown as Segment,
    ),
    ...(given.rivers !== undefined && { rivers: listOf('rivers', given.rivers, 0, 100).map(checkRiver) }),
  };
}

/** Checks a value from outside, and returns a copy. */
export function checkStreetMap({ travel = 'foot', closed = [], ...given }: Record<string, unknown>): StreetMap {
  const streets = checkStreets(given.streets);
  const last = streets.segments.length - 1;
  return {
    streets,
    travel: checkOneOf('travel', travel, TRAVELS),
    closed: listOf('closed', closed, 0, MAX_GRAPH_EDGES).map((segment) => checkWhole('closed', segment, 0, last)),
    ...checkMarkers(checkDistinct(streets.junctions), given),
  };
}
