// Screenshots and printed pages as pixels.
import { execFileSync } from 'node:child_process';
import { PNG } from 'pngjs';
import { find } from '../../../scripts/toolchain/shell';

export const canReadPdf = find(['pdftoppm']) !== undefined;

export const rgbOf = (hex) => [1, 3, 5].map((at) => Number.parseInt(hex.slice(at, at + 2), 16));

/** A PDF's first page as a PNG, with a pixel for each CSS pixel. */
export const firstPage = (pdf) =>
  execFileSync('pdftoppm', ['-png', '-r', '96', '-singlefile'], { input: pdf, maxBuffer: 1e8 });

/** How many pixels have about this colour, and the box around them. */
export function patchOf(png, hex) {
  const { width, data } = PNG.sync.read(png);
  const rgb = rgbOf(hex);
  const patch = { area: 0, left: Infinity, right: -1, top: Infinity, bottom: -1 };
  for (let at = 0; at < data.length; at += 4) {
    if (rgb.some((value, channel) => Math.abs(data[at + channel] - value) > 3)) continue;
    const [x, y] = [(at / 4) % width, Math.floor(at / 4 / width)];
    patch.area++;
    patch.left = Math.min(patch.left, x);
    patch.right = Math.max(patch.right, x);
    patch.top = Math.min(patch.top, y);
    patch.bottom = Math.max(patch.bottom, y);
  }
  return { ...patch, width: patch.right - patch.left + 1, height: patch.bottom - patch.top + 1 };
}

const BLOCKS = 12;

/** The box that `hex` outlines as a coarse mosaic, in which size and smoothing no longer show. */
function mosaic(png, hex) {
  const [{ width, data }, box] = [PNG.sync.read(png), patchOf(png, hex)];
  if (box.area === 0) throw new Error(`Nothing in the picture is ${hex}.`);
  const blocks = Array.from({ length: BLOCKS * BLOCKS }, () => ({ sums: [0, 0, 0], count: 0 }));
  for (let y = 0; y < box.height; y++) {
    for (let x = 0; x < box.width; x++) {
      const block = blocks[Math.floor((y * BLOCKS) / box.height) * BLOCKS + Math.floor((x * BLOCKS) / box.width)];
      block.count++;
      for (const channel of [0, 1, 2])
        block.sums[channel] += data[((box.top + y) * width + box.left + x) * 4 + channel];
    }
  }
  return blocks.flatMap(({ sums, count }) => sums.map((sum) => sum / count));
}

/** The mean difference in colour, from 0 to 255, between what `hex` outlines in two pictures. */
export function difference(pngs, hex) {
  const [first, second] = pngs.map((png) => mosaic(png, hex));
  return first.reduce((sum, value, i) => sum + Math.abs(value - second[i]), 0) / first.length;
}
