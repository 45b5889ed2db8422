// Finds the pitch at which edges recur along an axis, and cuts the axis into bands by it.
import type { Edge, Edges } from './edges';
import { median, sum } from './pixels';

/** A strip of the picture that becomes one row or column of the map. */
export interface Band {
  readonly start: number;
  readonly end: number;
  /** It begins where the picture turns dark. In a maze, every other band does. */
  readonly isDark: boolean;
}

export interface Rhythm {
  readonly pitch: number;
  /** The share of the pitch that the dark band takes. Near 0 or 1 for tiles, whose edges of both kinds coincide. */
  readonly darkShare: number;
  /** Dark and light by turns, over the whole axis. A band may be empty. */
  readonly bands: readonly Band[];
  /** The edges that keep to the pitch, and those that do not. */
  readonly kept: readonly Edge[];
  readonly strays: readonly Edge[];
}

const TURN = 2 * Math.PI;
const MOST_EDGES = 64;
const MOST_PITCHES = 5;
const FEWEST_PITCHES_ACROSS = 2;
const LEAST_AGREEMENT = 0.4;
const NEARLY_BEST = 0.65;

/** Winds the axis round a circle, one turn to a pitch. Edges that keep to the pitch all point one way, and add up. */
function wound(edges: readonly Edge[], pitch: number): { weight: number; offset: number } {
  let [x, y] = [0, 0];
  for (const { at, strength } of edges) {
    x += strength * Math.cos((TURN * at) / pitch);
    y += strength * Math.sin((TURN * at) / pitch);
  }
  return { weight: Math.hypot(x, y), offset: (Math.atan2(y, x) / TURN) * pitch };
}

/** A part of a long list, spread over all of it but in no rhythm of its own. */
const fewOf = (edges: readonly Edge[]): Edge[] =>
  edges.filter((_, i) => (i * i * Math.SQRT2) % 1 < MOST_EDGES / edges.length);

/** Any drawing keeps to a fine enough pitch, but few of its lines then have an edge. */
export function finestPitch({ toDark, toLight }: Edges): number {
  const gaps = [toDark, toLight].flatMap((edges) => edges.slice(1).map(({ at }, i) => at - (edges[i]?.at ?? 0)));
  return Math.max(2, median(gaps) / 2.5);
}

/** Half the true pitch suits the edges as well as the whole, so there are several to try, the widest first. */
function likelyPitches({ toDark, toLight }: Edges, finest: number): number[] {
  if (Math.min(toDark.length, toLight.length) < 2) return [];
  const places = [...toDark, ...toLight].map(({ at }) => at);
  const reach = Math.max(...places) - Math.min(...places);
  const [dark, light] = [fewOf(toDark), fewOf(toLight)];
  const total = sum([...dark, ...light].map(({ strength }) => strength));
  const tried = [];
  for (let count = FEWEST_PITCHES_ACROSS; count < reach / finest + 0.5; count += 1 / 8) {
    const pitch = reach / count;
    tried.push({ pitch, agreement: (wound(dark, pitch).weight + wound(light, pitch).weight) / total });
  }
  const least = Math.max(LEAST_AGREEMENT, NEARLY_BEST * Math.max(...tried.map(({ agreement }) => agreement)));
  return tried
    .filter(({ agreement }, i, all) => [all[i - 1], all[i + 1]].every((other) => other && other.agreement <= agreement))
    .filter(({ agreement }) => agreement >= least)
    .slice(0, MOST_PITCHES)
    .map(({ pitch }) => pitch);
}

/** For each line, by its number, the edge that is nearest and strongest. Resizing leaves lines a little out of step. */
function edgesOnLines(edges: readonly Edge[], pitch: number, offset: number): Map<number, Edge> {
  const lineOf = ({ at }: Edge): number => Math.round((at - offset) / pitch);
  const missOf = (edge: Edge): number => Math.abs(offset + lineOf(edge) * pitch - edge.at);
  const claimOf = (edge: Edge): number => edge.strength / (1 + missOf(edge));
  const near = edges.filter((edge) => missOf(edge) <= Math.max(0.8, pitch / 5));
  return new Map(near.sort((a, b) => claimOf(a) - claimOf(b)).map((edge) => [lineOf(edge), edge]));
}

function rhythmAt({ toDark, toLight }: Edges, length: number, pitch: number): Rhythm {
  const { offset } = wound(toDark, pitch);
  const darkWidth = (wound(toLight, pitch).offset - offset + pitch) % pitch;
  const starts = edgesOnLines(toDark, pitch, offset);
  const ends = edgesOnLines(toLight, pitch, offset + darkWidth);
  // Boundaries are numbered so that the even ones begin the dark bands.
  const expected = (boundary: number): number => offset + (boundary >> 1) * pitch + (boundary & 1) * darkWidth;
  const seen = (boundary: number): number | undefined => (boundary & 1 ? ends : starts).get(boundary >> 1)?.at;
  /** A boundary with no edge, as at the end of the picture, is as far out of step as the other side of its line. */
  const placeOf = (boundary: number): number => {
    const other = boundary + (darkWidth < pitch / 2 === !(boundary & 1) ? 1 : -1);
    const at = seen(boundary) ?? expected(boundary) + (seen(other) ?? expected(other)) - expected(other);
    return Math.min(Math.max(at, 0), length);
  };
  const bands: Band[] = [];
  for (let boundary = -4; expected(boundary) < length + 1; boundary++) {
    bands.push({ start: placeOf(boundary), end: placeOf(boundary + 1), isDark: !(boundary & 1) });
  }
  const kept = new Set([...starts.values(), ...ends.values()]);
  const strays = [...toDark, ...toLight].filter((edge) => !kept.has(edge));
  return { pitch, darkShare: darkWidth / pitch, bands, kept: [...kept], strays };
}

export const rhythmsOf = (edges: Edges, length: number, finest: number): Rhythm[] =>
  likelyPitches(edges, finest).map((pitch) => rhythmAt(edges, length, pitch));
