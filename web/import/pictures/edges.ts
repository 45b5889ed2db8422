// Where a picture has long straight edges, across and down.
import type { Box } from './boxes';
import type { Inks } from './inks';
import { type Picture, quantile } from './pixels';

export interface Edge {
  /** In pixels; a whole number is the boundary between two. */
  readonly at: number;
  /** From 0 to 1. */
  readonly strength: number;
}

/** The edges met along one axis, in order. */
export interface Edges {
  readonly toDark: readonly Edge[];
  readonly toLight: readonly Edge[];
}

/** Of a full edge. The ends of lines and the ripples of a JPEG are weaker. */
const FAINTEST = 0.04;
/** In brightness. A smaller step matters too little to be worth a look at its colour. */
const SMALL_STEP = 8;
/** So many lines on an axis are enough to tell where the edges are. */
const MOST_LINES = 512;
/** In pixels, how far the blur of an outermost edge reaches. */
const RIM = 3;

/** The peaks of a profile, each at its centre of mass, since smoothing spreads an edge over several pixels. */
function peaksOf(profile: Float64Array, noise: number): Edge[] {
  const height = (at: number): number => Math.sqrt(Math.max((profile[at] ?? 0) - noise, 0));
  const peaks: Edge[] = [];
  for (let top = 0; top < profile.length; top++) {
    if (height(top) <= 0) continue;
    const isOnSlope = (at: number): boolean => height(at) > height(top) / 2 && height(at) <= height(top);
    let [first, last] = [top, top];
    while (isOnSlope(first - 1)) first--;
    while (isOnSlope(last + 1)) last++;
    if (Math.max(height(first - 1), height(last + 1)) > height(top)) continue;
    let [mass, moment] = [0, 0];
    for (let at = first - 1; at <= last + 1; at++) {
      mass += height(at);
      moment += height(at) * at;
    }
    peaks.push({ at: moment / mass, strength: mass ** 2 });
    top = last;
  }
  // The two strongest may be a frame or the edge of a page, which must not drown the rest.
  const strengths = peaks.map(({ strength }) => strength).sort((a, b) => b - a);
  const full = strengths[2] ?? strengths.at(-1) ?? 0;
  return peaks
    .map(({ at, strength }) => ({ at, strength: Math.min(1, strength / full) }))
    .filter(({ strength }) => strength >= FAINTEST);
}

/** The edges in a box and on its rim, but for those of coloured marks. */
export function edgesAlong({ width, height, shades }: Picture, box: Box, { isMark }: Inks, axis: 'x' | 'y'): Edges {
  const [length, step, lineStep] = axis === 'x' ? [width, 1, width] : [height, width, 1];
  const [from, to] = axis === 'x' ? [box.left, box.right] : [box.top, box.bottom];
  const [firstLine, lastLine] = axis === 'x' ? [box.top, box.bottom] : [box.left, box.right];
  const [toDark, toLight] = [new Float64Array(length), new Float64Array(length)];
  const skip = Math.ceil((lastLine - firstLine + 1) / MOST_LINES) | 1;
  for (let at = Math.max(from - RIM, 1); at <= Math.min(to + RIM, length - 1); at++) {
    let [darkening, lightening] = [0, 0];
    for (let line = firstLine; line <= lastLine; line += skip) {
      const pixel = line * lineStep + at * step;
      const change = (shades[pixel] ?? 0) - (shades[pixel - step] ?? 0);
      if (Math.abs(change) > SMALL_STEP && (isMark(pixel) || isMark(pixel - step))) continue;
      // Squared, so that noise counts for little.
      if (change < 0) darkening += change * change;
      else lightening += change * change;
    }
    toDark[at] = darkening;
    toLight[at] = lightening;
  }
  const noiseIn = (profile: Float64Array): number => quantile(profile.subarray(from, to + 1), 0.25);
  return { toDark: peaksOf(toDark, noiseIn(toDark)), toLight: peaksOf(toLight, noiseIn(toLight)) };
}
