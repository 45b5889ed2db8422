// A picture's pixels, and the brightness that parts its dark from its light.
import type { Size } from '../../engine/api/arguments';

export interface Pixels extends Size {
  /** Red, green, blue and alpha for each pixel, in reading order. */
  readonly data: Uint8ClampedArray;
}

export interface Picture extends Pixels {
  /** The brightness of each pixel, from 0 to 255. */
  readonly shades: Uint8Array;
}

/** A picture no wider than this may have one pixel for each cell. */
export const PIXEL_MAP_WIDTH = 256;
/** A brighter line would not be seen on white paper. */
const NEARLY_WHITE = 216;
const FAINTEST_ALPHA = 32;

const brightness = (data: Uint8ClampedArray, at: number): number =>
  (77 * (data[at] ?? 0) + 150 * (data[at + 1] ?? 0) + 29 * (data[at + 2] ?? 0)) >> 8;

/** White, unless all that is drawn is white too, which would leave nothing to see. */
function paperUnder({ data }: Pixels): number {
  let isDrawnOn = false;
  for (let at = 0; at < data.length; at += 4) {
    if ((data[at + 3] ?? 0) <= FAINTEST_ALPHA) continue;
    if (brightness(data, at) < NEARLY_WHITE) return 255;
    isDrawnOn = true;
  }
  return isDrawnOn ? 0 : 255;
}

/** What is transparent counts as paper. */
export function pictureOf(pixels: Pixels): Picture {
  const { width, height, data } = pixels;
  const paper = paperUnder(pixels);
  const shades = new Uint8Array(width * height);
  for (let i = 0; i < shades.length; i++) {
    const alpha = data[4 * i + 3] ?? 0;
    shades[i] = (brightness(data, 4 * i) * alpha + paper * (255 - alpha)) / 255;
  }
  return { width, height, data, shades };
}

/** How much redder and how much bluer than grey. */
export interface Hue {
  readonly red: number;
  readonly blue: number;
}

export function hueAt({ data }: Pixels, pixel: number): Hue {
  const at = 4 * pixel;
  const grey = brightness(data, at);
  const opacity = (data[at + 3] ?? 0) / 255;
  return { red: ((data[at] ?? 0) - grey) * opacity, blue: ((data[at + 2] ?? 0) - grey) * opacity };
}

export const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);
export const mean = (values: readonly number[]): number => sum(values) / values.length;

/** The value that this share of the values lie below, or 0 if there are none. */
export const quantile = (values: ArrayLike<number>, share: number): number =>
  Float64Array.from(values).sort()[Math.floor(values.length * share)] ?? 0;

export const median = (values: ArrayLike<number>): number => quantile(values, 0.5);

/** Moves a first guess until it is `lean` of the way from the mean of the shades below it to the mean of the rest. */
export function thresholdOf(shades: readonly number[], guess: number, lean = 0.5): number {
  let threshold = Math.ceil(guess);
  for (;;) {
    const dark = shades.filter((shade) => shade < threshold);
    const light = shades.filter((shade) => shade >= threshold);
    if (dark.length === 0 || light.length === 0) return 128;
    const next = Math.ceil(mean(dark) * (1 - lean) + mean(light) * lean);
    if (next === threshold) return threshold;
    threshold = next;
  }
}
