// The ways in which a picture may be cut into the cells of a map.
import { type Box, sizeOfBox } from './boxes';
import { edgesAlong } from './edges';
import { type Inks, inksOf } from './inks';
import { type Band, finestPitch, type Rhythm, rhythmsOf } from './pitch';
import type { Picture } from './pixels';

export type Axis = Pick<Rhythm, 'pitch' | 'bands' | 'kept' | 'strays'>;

export interface Lattice {
  /** In a maze, bands of walls and of rooms take turns. Tiles are all alike, and so are pixels. */
  readonly kind: 'maze' | 'tiles' | 'pixels';
  readonly columns: Axis;
  readonly rows: Axis;
  /** Of a maze's pitch, what its dark bands take. */
  readonly darkShare: number;
  readonly inks: Inks;
}

/** In pixels. */
const THINNEST_LINE = 0.5;
/** In pixels. Smoothing can halve the darkness of a line that is thinner. */
const THINNEST_SOLID_LINE = 2.2;
/** Of the pitch, what a line ruled between tiles may take. */
const WIDEST_RULING = 0.25;
const MOST_SAMPLES_ACROSS = 100;

export const middleOf = ({ start, end }: Band): number => Math.floor((start + end) / 2);
const widthOf = ({ start, end }: Band): number => end - start;
const narrowShare = ({ darkShare }: Rhythm): number => Math.min(darkShare, 1 - darkShare);
const narrowWidth = (rhythm: Rhythm): number => narrowShare(rhythm) * rhythm.pitch;

const pixelsAt = ({ width }: Picture, xs: number[], ys: number[]): number[] =>
  ys.flatMap((y) => xs.map((x) => y * width + x));

/** Evenly spread, but in no rhythm that a maze could share. */
function inksIn(picture: Picture, box: Box): Inks {
  const { width, height } = sizeOfBox(box);
  const pixels = Array.from({ length: MOST_SAMPLES_ACROSS ** 2 }, (_, i) => {
    const [x, y] = [((i * Math.SQRT2) % 1) * width, ((i * Math.sqrt(3)) % 1) * height];
    return (box.top + Math.floor(y)) * picture.width + box.left + Math.floor(x);
  });
  return inksOf(picture, pixels);
}

/** The middles of some bands that have edges on both sides, and so are not margin. The odd step meets both kinds. */
function someMiddles({ bands, kept }: Axis): number[] {
  const places = kept.map(({ at }) => at);
  const [from, to] = [Math.min(...places), Math.max(...places)];
  const busy = bands.filter(({ start, end }) => start >= from && end <= to);
  const step = Math.ceil(busy.length / MOST_SAMPLES_ACROSS) | 1;
  return busy.filter((_, i) => i % step === 0).map(middleOf);
}

/** A border that is the colour of the page lies just outside what is seen, so a pitch more is taken on each side. */
function axisOf(rhythm: Rhythm, kind: Lattice['kind'], from: number, to: number): Axis {
  const { pitch, darkShare } = rhythm;
  const near = rhythm.bands.filter(({ start, end }) => end > from - pitch && start < to + 1 + pitch);
  // The picture's edge may leave a sliver of a band, with no pixel of its own.
  const isSeen = (band: Band): boolean => widthOf(band) >= Math.min(narrowWidth(rhythm) / 2, 0.75);
  const bands =
    kind === 'maze'
      ? near.slice(near.findIndex(isSeen), near.findLastIndex(isSeen) + 1)
      : near.filter((band) => band.isDark === darkShare > 0.5 && widthOf(band) > pitch / 3);
  return { ...rhythm, bands };
}

/** Those that suit the edges in a box, the coarsest first. */
export function* latticesIn(picture: Picture, box: Box): Generator<Lattice> {
  const roughInks = inksIn(picture, box);
  const [inX, inY] = [edgesAlong(picture, box, roughInks, 'x'), edgesAlong(picture, box, roughInks, 'y')];
  // Long corridors leave one axis with few edges.
  const finest = Math.min(finestPitch(inX), finestPitch(inY));
  const [across, down] = [rhythmsOf(inX, picture.width, finest), rhythmsOf(inY, picture.height, finest)];
  const pairs = across.flatMap((x) => down.map((y) => ({ x, y, area: x.pitch * y.pitch })));
  for (const { x, y } of pairs.sort((a, b) => b.area - a.area)) {
    const darkShare = (x.darkShare + y.darkShare) / 2;
    const latticeOf = (kind: Lattice['kind'], lean?: number): Lattice => {
      const [columns, rows] = [axisOf(x, kind, box.left, box.right), axisOf(y, kind, box.top, box.bottom)];
      const inks = inksOf(picture, pixelsAt(picture, someMiddles(columns), someMiddles(rows)), lean);
      return { kind, columns, rows, darkShare, inks };
    };
    const thinnest = Math.min(narrowWidth(x), narrowWidth(y));
    // The threshold leans away from faint lines, towards the colour that fills most of the pitch.
    const lean = thinnest < THINNEST_SOLID_LINE ? 0.5 + (0.5 - darkShare) / 2 : 0.5;
    if (thinnest >= THINNEST_LINE) yield latticeOf('maze', lean);
    if (Math.max(narrowShare(x), narrowShare(y)) <= WIDEST_RULING) yield latticeOf('tiles');
  }
}

export function pixelLattice(picture: Picture, box: Box): Lattice {
  const axis = (length: number): Axis => ({
    pitch: 1,
    bands: Array.from({ length }, (_, start) => ({ start, end: start + 1, isDark: false })),
    kept: [],
    strays: [],
  });
  const inks = inksIn(picture, box);
  return { kind: 'pixels', columns: axis(picture.width), rows: axis(picture.height), darkShare: 0.5, inks };
}

/** How much of the pitch a maze's walls take. */
export const wallShare = ({ kind, darkShare }: Lattice, darkIsWall: boolean): number =>
  kind !== 'maze' ? 0.5 : darkIsWall ? darkShare : 1 - darkShare;
