// Finds the main drawing in a picture: what blank lines part from its captions and its frame.
import { type Box, inset, ringOf, sizeOfBox, wholeOf } from './boxes';
import type { Picture } from './pixels';

/** Lines that are not blank, side by side, and how far along them something is drawn. */
interface Block {
  first: number;
  last: number;
  from: number;
  to: number;
}

/** In brightness. The ripples of a JPEG are fainter. */
const FAINTEST_STROKE = 48;
/** Of the shorter side, how far in to look for the blank inside a frame. */
const FRAME_DEPTHS = [1 / 30, 1 / 60, 1 / 120];

const turned = ({ left, top, right, bottom }: Box): Box => ({ left: top, top: left, right: bottom, bottom: right });

/** `across` and `down` are the steps between pixels. Exchanged, they turn the picture on its side. */
interface Plane {
  readonly shades: Uint8Array;
  readonly across: number;
  readonly down: number;
}

function blocksIn({ shades, across, down }: Plane, box: Box): Block[] {
  const blocks: Block[] = [];
  /** The first place on the way from one end of a row to the other that is unlike the end. */
  const firstChange = (y: number, start: number, end: number, step: number): number => {
    const paper = shades[y * down + start * across] ?? 0;
    let x = start;
    while (x !== end + step && Math.abs((shades[y * down + x * across] ?? 0) - paper) < FAINTEST_STROKE) x += step;
    return x;
  };
  for (let y = box.top; y <= box.bottom; y++) {
    const from = firstChange(y, box.left, box.right, 1);
    if (from > box.right) continue;
    const to = firstChange(y, box.right, from + 1, -1);
    const open = blocks.at(-1);
    if (open?.last !== y - 1) blocks.push({ first: y, last: y, from, to });
    else Object.assign(open, { last: y, from: Math.min(open.from, from), to: Math.max(open.to, to) });
  }
  return blocks;
}

/** Width counts only up to twice the height, since a line of text may be wider than a small maze. */
const areaOf = ({ first, last, from, to }: Block): number =>
  (last - first + 1) * Math.min(to - from + 1, 2 * (last - first + 1));

/** Keeps the rows of the largest block, and of any just as wide: a straight corridor may cut a maze in two. */
function cutRows(plane: Plane, box: Box): Box {
  const blocks = blocksIn(plane, box);
  const [main] = [...blocks].sort((a, b) => areaOf(b) - areaOf(a));
  if (!main) return box;
  const slack = 2 + (main.to - main.from) / 8;
  const alike = blocks.filter(
    (block) =>
      Math.abs(block.from - main.from) + Math.abs(block.to - main.to) <= (areaOf(block) > areaOf(main) / 4 ? slack : 2),
  );
  // A blank row stays on each side, so that the walls there still stand out when the columns are cut.
  const [first, last] = [(alike[0] ?? main).first - 1, (alike.at(-1) ?? main).last + 1];
  return { ...box, top: Math.max(first, box.top), bottom: Math.min(last, box.bottom) };
}

export function islandOf(picture: Picture): Box {
  const { width, shades } = picture;
  const cut = (box: Box): Box => {
    const rows = cutRows({ shades, across: 1, down: width }, box);
    return turned(cutRows({ shades, across: width, down: 1 }, turned(rows)));
  };
  const island = cut(wholeOf(picture));
  const shorter = Math.min(...Object.values(sizeOfBox(island)));
  // Just inside a frame all is blank, while just inside a maze's border are the walls that meet it.
  const inside = FRAME_DEPTHS.map((depth) => inset(island, 2 + Math.ceil(shorter * depth))).find((box) => {
    const ring = ringOf(box).map(({ x, y }) => shades[y * width + x] ?? 0);
    return ring.length > 0 && Math.max(...ring) - Math.min(...ring) < FAINTEST_STROKE;
  });
  return inside ? cut(inside) : island;
}
