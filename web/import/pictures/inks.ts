// The two colours that a maze is drawn in. Any other marks something on the floor: a start, a goal or a solution.
import { type Hue, hueAt, mean, median, type Picture, quantile, thresholdOf } from './pixels';

export interface Inks {
  readonly threshold: number;
  isMark(pixel: number): boolean;
}

/** How far a hue is from both inks before it is a third, when they are even greys. */
const LEAST_DIFFERENCE = 45;
const GREY: Hue = { red: 0, blue: 0 };

const distance = (a: Hue, b: Hue): number => Math.sqrt((a.red - b.red) ** 2 + (a.blue - b.blue) ** 2);

/** Judged by some of the picture's pixels. For `lean`, see `thresholdOf`. */
export function inksOf(picture: Picture, pixels: readonly number[], lean?: number): Inks {
  const shadeAt = (pixel: number): number => picture.shades[pixel] ?? 0;
  const shades = pixels.map(shadeAt);
  const threshold = thresholdOf(shades, mean(shades), lean);

  const inkOf = (isDark: boolean) => {
    const hues = pixels.filter((pixel) => shadeAt(pixel) < threshold === isDark).map((pixel) => hueAt(picture, pixel));
    // A broad solution may take more ink than thin walls do, but it is the more colourful.
    const greyest = hues.sort((a, b) => distance(a, GREY) - distance(b, GREY)).slice(0, Math.ceil(hues.length / 3));
    const ink = { red: median(greyest.map(({ red }) => red)), blue: median(greyest.map(({ blue }) => blue)) };
    return {
      ...ink,
      spread: quantile(
        hues.map((hue) => distance(hue, ink)),
        0.25,
      ),
    };
  };
  const [dark, light] = [inkOf(true), inkOf(false)];
  // Smoothing and JPEG let the two hues run into each other.
  const tolerance = LEAST_DIFFERENCE + distance(dark, light) * 0.75;
  const isMark = (pixel: number): boolean => {
    const ink = shadeAt(pixel) < threshold ? dark : light;
    return distance(hueAt(picture, pixel), ink) > tolerance + 4 * ink.spread;
  };
  return { threshold, isMark };
}
