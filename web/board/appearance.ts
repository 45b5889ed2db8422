// How a cell looks. The CSS grid, the canvas, the legend and exported pictures only paint this answer.
import type { Side, Tile } from '../engine';
import type { PlaceState } from '../playback/moment';
import type { Colour } from './palette';
import { mix, type Tint } from './tint';
import { clamp } from './viewport';

/** Below this many pixels a cell has one colour and no marks. */
export const SMALLEST_DRAWN_CELL = 7;
export const BANDS = 14;
/** How much of a closed cell's colour is an overlay's. */
export const OVERLAY_SHARE = 0.4;

export interface CellText {
  readonly text: string;
  /** The middle of the line and the size of the type, as shares of the cell. */
  readonly y: number;
  readonly size: number;
  readonly isMain?: boolean;
}

/** All that decides a cell's look. `placeDataOf` reads them from a scene, a trace and a step. */
export interface PlaceData {
  readonly tile: Tile;
  /** For ground, from 0 to 1: where its cost lies among the map's. */
  readonly shade?: number | undefined;
  /** What stands before a cost on this board, and how many characters the two usually have. */
  readonly costStyle?: { readonly sign: string; readonly length: number };
  /** The cell's size in pixels. */
  readonly scale: number;
  /** Clockwise from up: whether the tile ends at that side. */
  readonly ends?: readonly boolean[];
  readonly state?: PlaceState | undefined;
  readonly side?: Side | undefined;
  /** Its cost so far, from 0 to 1 over the whole search. Absent where it was never taken. */
  readonly level?: number | undefined;
  /** From 0 to 1: an overlay's value. */
  readonly heat?: number;
  /** Art under the cell shows its tile. */
  readonly isOnArt?: boolean | undefined;
  readonly isFault?: boolean;
  /** Another state is being stressed. */
  readonly isFaded?: boolean | undefined;
  readonly isReopened?: boolean;
  readonly hasMarker?: boolean;
  /** The way to its parent, or of the flow, in degrees clockwise from the right. */
  readonly arrow?: number | undefined;
  readonly texts?: readonly CellText[];
  /** A sample in the legend may have marks of its own. */
  readonly marks?: readonly Mark[];
}

/** SVG path data in a cell whose centre is the origin and whose side is 1. */
export interface Mark {
  readonly d: string;
  readonly fill?: Tint | undefined;
  readonly stroke?: Tint;
  readonly width?: number;
  readonly dash?: string | undefined;
  readonly transform?: string | undefined;
  readonly opacity?: number;
}

export interface Appearance {
  readonly fill: Tint;
  /** Of the fill, over art. */
  readonly opacity?: number;
  /** Clockwise from the top left, as shares of the cell. */
  readonly radii: readonly number[];
  /** A line along the sides at which a wall ends. */
  readonly rim?: { readonly colour: Colour; readonly sides: readonly boolean[] } | undefined;
  readonly marks: readonly Mark[];
  readonly texts: readonly CellText[];
}

const SQUARE = [0, 0, 0, 0];
const CORNER = 0.2;
/** The share of a cell that its cost may fill, and a digit's width in em. */
const COST_ROOM = 0.72;
const CHARACTER_WIDTH = 0.66;
const LONGEST_COST = 7;
/** In pixels. */
const LEAST_COST_TYPE = 6;
const EASY_COST_TYPE = 14;
/** How much of the art each hides. */
const VEILS = { open: 0.3, current: 0.5, wash: 0.68, numbers: 0.85 };
const GLYPHS = {
  door: 'M-.15 .2V-.06a.15 .15 0 01.3 0V.2zM.06 .04h.01',
  water: 'M-.23 .02q.115-.15 .23-.02t.23-.02',
  trap: 'M-.24 .14l.08-.28l.08 .28l.08-.28l.08 .28l.08-.28l.08 .28',
};
const INKS = { door: 'text', water: 'accent', trap: 'text' } as const;
const DOT = 'M0-.035a.035 .035 0 100 .07a.035 .035 0 100-.07';
const ARROW = 'M-.2 0H.2M.06-.14L.2 0L.06 .14';
const NOTCH = 'M.52 0L.42-.07V.07z';
const REOPENED = 'M.33-.36a.08 .08 0 11-.1 .01m-.05-.03l.06 .02l-.02 .06';

export function roundedSquare(half: number, radius: number, { x, y } = { x: 0, y: 0 }): string {
  const side = Number((2 * (half - radius)).toFixed(3));
  const arc = (dx: number, dy: number): string => `a${radius} ${radius} 0 01${dx * radius} ${dy * radius}`;
  return `M${x - side / 2} ${y - half}h${side}${arc(1, 1)}v${side}${arc(-1, 1)}h${-side}${arc(-1, -1)}v${-side}${arc(1, -1)}z`;
}

const BADGE = roundedSquare(0.42, 0.22);
const CHIP = roundedSquare(0.38, 0.16);

export const groundTint = (shade: number): Tint => mix(mix('floor', 'ground', 0.4), 'ground-far', shade);

export const FAULT_TINT = mix('floor', 'goal', 0.3);
/** Grey, since every hue already means a tile, a state or the path. */
const heatTint = (heat: number): Tint => mix('floor', 'text', 0.24 * heat);

const tileTint = ({ tile, shade = 0.5 }: PlaceData): Tint => (typeof tile === 'number' ? groundTint(shade) : tile);

/** A cost as a cell has room for it. One that was rounded says so. */
export const costText = (cost: number): string =>
  `${cost}`.length <= LONGEST_COST ? `${cost}` : `≈${cost < 1000 ? Number(cost.toPrecision(3)) : Math.round(cost)}`;

const faded = ({ isFaded }: PlaceData, tint: Tint): Tint => (isFaded ? mix(tint, 'floor', 0.72) : tint);

/** Large searches go on to a brighter end, which numbers could not be read against, and show it in bands. */
function ramp({ level = 0, side, scale }: PlaceData): Tint {
  const isTiny = scale < SMALLEST_DRAWN_CELL;
  const band = Math.min(Math.floor(level * BANDS), BANDS - 1) / (BANDS - 1);
  if (side) return mix('closed-back', 'closed-back-far', isTiny ? band : level);
  if (!isTiny) return mix('closed', 'closed-far', level);
  return band < 0.5 ? mix('closed', 'closed-far', 2 * band) : mix('closed-far', 'glow', 2 * band - 1);
}

/** What the search and an overlay have laid over the tile. Where both have, each shows through the other. */
function wash(data: PlaceData): Tint | undefined {
  const { isFault, heat, level } = data;
  const surveyed = isFault ? FAULT_TINT : heat === undefined ? heat : heatTint(heat);
  if (level === undefined) return surveyed;
  const searched = faded(data, ramp(data));
  return surveyed ? mix(searched, surveyed, OVERLAY_SHARE) : searched;
}

function speck(data: PlaceData): Tint {
  const { tile, state, side } = data;
  const over = wash(data);
  if (state === 'open') return faded(data, side ? 'open-back-edge' : 'open-edge');
  if (!over || tile === 'wall') return tileTint(data);
  return tile === 'floor' ? over : mix(over, tileTint(data), 0.45);
}

/** For a shape that shows a state by its fill and its outline alone, as a graph's node does. */
export function stateColours(given: Partial<PlaceData>): { fill: Tint; stroke: Tint } {
  const data: PlaceData = { tile: 'floor', scale: Infinity, ...given };
  const { state, side, isFault, heat } = data;
  const pair = (fill: Tint, stroke: Tint) => ({
    fill: faded(data, fill),
    stroke: isFault ? 'warning' : faded(data, stroke),
  });
  if (state === 'path') return pair('path', 'accent');
  if (state === 'current') return pair('current', 'text');
  if (state === 'open') return side ? pair('open-back', 'open-back-edge') : pair('open', 'open-edge');
  const isWashed = state || isFault || heat;
  return { fill: (isWashed && wash(data)) || 'floor', stroke: isFault ? 'warning' : 'muted' };
}

/** For a line, such as a street, that has no width to fill: a strong colour, on a halo of what a tiny cell would show. */
export function lineColours(given: Partial<PlaceData>): { line: Tint; halo: Tint } {
  const data: PlaceData = { tile: 'floor', scale: 0, ...given };
  const { state, side, level = 0, isFault } = data;
  const halo = speck(data);
  if (state === 'open') return { line: halo, halo: faded(data, side ? 'open-back' : 'open') };
  if (!state) return { line: isFault ? 'warning' : mix(halo, 'accent', 0.5), halo };
  const onRamp = level < 0.5 ? mix('line', 'line-mid', 2 * level) : mix('line-mid', 'line-far', 2 * level - 1);
  const line = side ? mix(halo, 'open-back-edge', 0.4 + 0.4 * level) : onRamp;
  return { line: faded(data, line), halo: mix(halo, 'floor', 0.35 + 0.3 * level) };
}

const ringWidth = (scale: number): number => Math.min(0.1, 1.8 / scale);

/** Each state has a shape as well as a colour: a ring (dashed from the goal), a heavy ring, a dot or a number. */
function badge(data: PlaceData): Mark[] {
  const { tile, state, side, scale, texts = [] } = data;
  const terrain = tile === 'floor' ? undefined : tileTint(data);
  const width = ringWidth(scale);
  if (state === 'current' || state === 'open') {
    const { fill, stroke } = stateColours({ ...data, isFault: false });
    if (state === 'current') return [{ d: BADGE, fill: terrain ?? fill, stroke, width: 1.8 * width }];
    return [
      { d: BADGE, fill: terrain ? mix(terrain, fill, 0.3) : fill, stroke, width, dash: side ? '.13 .12' : undefined },
    ];
  }
  const over = wash(data);
  // Ground may be all that a map has, and the search must still read as one shape.
  if (over && terrain) return [{ d: CHIP, fill: typeof tile === 'number' ? mix(terrain, over, 0.4) : terrain }];
  const isBare = over && state === 'closed' && texts.length === 0 && data.arrow === undefined;
  return isBare ? [{ d: DOT, fill: mix(over, 'text', 0.22) }] : [];
}

function details({ tile, scale, texts = [], arrow, isReopened, isFault, heat, state }: PlaceData): Mark[] {
  const width = Math.min(0.09, 1.6 / scale);
  const hasRoom = texts.length === 0 && arrow === undefined;
  const marks: Mark[] = [];
  if (tile === 'door' || tile === 'water' || tile === 'trap') {
    const stroke = mix(tile, INKS[tile], 0.65);
    const aside = { transform: 'translate(0 -.3) scale(.4)', width: 2 * width };
    marks.push({ d: GLYPHS[tile], stroke, width, ...(hasRoom ? {} : aside) });
  }
  if (arrow !== undefined) {
    const transform = `rotate(${arrow})`;
    marks.push(
      texts.length > 0 ? { d: NOTCH, fill: 'muted', transform } : { d: ARROW, stroke: 'text', width, transform },
    );
  }
  if (isFault) marks.push({ d: CHIP, stroke: 'warning', width, dash: '.02 .1' });
  // Under an overlay every cell has a number, so that no longer tells a closed one.
  if (heat !== undefined && state === 'closed') marks.push({ d: DOT, fill: 'text', transform: 'translate(-.28 -.28)' });
  if (isReopened) marks.push({ d: REOPENED, stroke: 'text', width: 0.7 * width });
  return marks;
}

/** The size of the cost in an empty cell, as a share of it. Most of a map's costs are set in one size. */
export function costSize(length: number, scale: number): number {
  const calm = clamp(EASY_COST_TYPE / scale, 0.26, 0.4);
  const size = Math.min(calm, COST_ROOM / (CHARACTER_WIDTH * length));
  return size * scale < LEAST_COST_TYPE ? 0 : size;
}

/** Ground shows its cost, above any other numbers or a marker. */
function groundCost({
  tile,
  scale,
  texts = [],
  arrow,
  hasMarker,
  costStyle = { sign: '×', length: 2 },
}: PlaceData): CellText[] {
  if (typeof tile !== 'number') return [];
  const text = costStyle.sign + costText(tile);
  const alone = costSize(Math.max(costStyle.length, text.length), scale);
  const isAlone = texts.length === 0 && arrow === undefined && !hasMarker;
  const size = isAlone ? alone : Math.min(alone, clamp(9 / scale, 0.13, 0.17));
  return size * scale < LEAST_COST_TYPE ? [] : [{ text, y: isAlone ? 0.5 : 0.2, size }];
}

/** Over art a badge is a ring, lined with its own colour so that it shows on any picture. */
function seeThrough(mark: Mark, opacity: number, scale: number): Mark[] {
  const { d, fill, width = 0 } = mark;
  if (d !== BADGE || !fill) return [mark];
  return [
    { d, fill, opacity },
    { d, stroke: fill, width: width + 1.8 * ringWidth(scale) },
    { ...mark, fill: undefined },
  ];
}

/** The search is a veil through which the art shows. It is thicker under numbers, which must be read. */
function overArt(data: PlaceData): Appearance {
  const { state, scale, arrow } = data;
  const floor = appearanceOf({ ...data, tile: 'floor', isOnArt: false });
  const texts = [...floor.texts, ...groundCost(data)];
  const toRead = floor.texts.length > 0 || arrow !== undefined ? VEILS.numbers : texts.length > 0 ? VEILS.wash : 0;
  const isRinged = (state === 'open' || state === 'current') && scale >= SMALLEST_DRAWN_CELL;
  if (!isRinged) return { ...floor, texts, opacity: toRead || (state === 'open' || wash(data) ? VEILS.wash : 0) };
  const marks = floor.marks.flatMap((mark) => seeThrough(mark, toRead || VEILS[state], scale));
  return { ...floor, texts, marks, opacity: 0 };
}

/** A search that has broken into a wall shows as a hole in it. */
function insideWall(data: PlaceData): Pick<Appearance, 'marks' | 'texts'> {
  if (!data.state) return { marks: [], texts: [] };
  const { fill, marks, texts } = appearanceOf({ ...data, tile: 'floor' });
  return { marks: [{ d: BADGE, fill }, ...marks], texts };
}

export function appearanceOf(data: PlaceData): Appearance {
  if (data.isOnArt) return overArt(data);
  const { tile, scale, ends = [true, true, true, true], texts = [] } = data;
  if (scale < SMALLEST_DRAWN_CELL) return { fill: speck(data), radii: SQUARE, marks: [], texts: [] };
  const radii = ends.map((end, side) => (end && ends.at(side - 1) ? CORNER : 0));
  if (tile === 'wall') return { fill: 'wall', radii, rim: { colour: 'wall-edge', sides: ends }, ...insideWall(data) };
  const over = wash(data);
  return {
    fill: over ?? tileTint(data),
    radii: over || tile === 'floor' ? SQUARE : radii,
    marks: [...badge(data), ...details(data), ...(data.marks ?? [])],
    texts: [...texts, ...groundCost(data)],
  };
}
