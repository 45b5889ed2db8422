// The pictures on a grid's tiles. Nothing here bears on a search.
import {
  checkNumber,
  checkObject,
  checkOneOf,
  checkString,
  listOf,
  MAX_SIDE,
  show,
} from '../../../engine/api/arguments';
import { EngineError } from '../../../engine/api/errors';

/** The floors of the built-in tile set. */
export const BUILT_IN_FLOORS = ['grass', 'stone'] as const;
export type BuiltInFloor = (typeof BUILT_IN_FLOORS)[number];

export const MAX_SHEETS = 256;
/** Their symbols end below the surrogates, which are not characters. */
export const MAX_SPRITES = 55_000;
/** Not counting the one that the brush paints on. */
export const MAX_LAYERS = 64;
/** Of the numbers in a frame, a tint or a matrix, either way from zero. */
export const MAX_MAGNITUDE = 1e9;

/** An image of many frames. One with no name is an empty slot. */
export interface SpriteSheet {
  readonly name: string;
  /** A `data:` address, unless the image is missing. */
  readonly image?: string | undefined;
  readonly columns: number;
  readonly rows: number;
  /** Where the frames do not fill the image: the first frame, and the distance across and down to the next. */
  readonly grid?: readonly number[] | undefined;
  /** Red, green and blue of a colour that stands for transparent. */
  readonly key?: readonly number[] | undefined;
}

export interface Sprite {
  readonly sheet: number;
  /** Left, top, right and bottom, as shares of the image. */
  readonly frame: readonly number[];
  /** What red, green, blue and alpha are multiplied by. */
  readonly tint?: readonly number[] | undefined;
  /** A matrix as in SVG, from the frame as a unit square to cells, which count from its own cell. */
  readonly place?: readonly number[] | undefined;
}

export interface Layer {
  /** A character for each cell: see `spriteIndexOf`. */
  readonly rows: readonly string[];
  /** Sprites that are in no cell, placed from the map's corner. */
  readonly objects: readonly Sprite[];
}

export interface Art {
  /** The built-in tile set lies under the layers. */
  readonly ground?: BuiltInFloor | undefined;
  readonly sheets: readonly SpriteSheet[];
  readonly sprites: readonly Sprite[];
  /** From the bottom up. */
  readonly layers: readonly Layer[];
  /** The tile that the layers show in each cell. They are not drawn where the map has another. */
  readonly depicts: readonly string[];
  /** A tile list's scale and position. */
  readonly editor?: readonly number[] | undefined;
}

export const NO_ART: Art = { sheets: [], sprites: [], layers: [], depicts: [] };
/** In a layer's rows and in `depicts`. */
export const BLANK = '-';

export const hasPictures = (art: Art | undefined): boolean =>
  Boolean(art?.ground || art?.sheets.some(({ image }) => image));

/** The lowest layer that the brush paints on: no object lies over it. It may be a new one. */
export const brushLayerOf = (layers: readonly Layer[]): number =>
  layers.findLastIndex(({ objects }) => objects.length > 0) + 1;

export const spriteIndexOf = (row: string | undefined, x: number): number => (row?.charCodeAt(x) ?? 0) - 48;
export const spriteSymbolOf = (index: number): string => String.fromCharCode(48 + index);

const optional = <T>(value: unknown, check: (value: unknown) => T): T | undefined =>
  value === undefined ? undefined : check(value);

const numbers = (name: string, length: number) => (value: unknown) =>
  listOf(name, value, length, length).map((each) => checkNumber(name, each, -MAX_MAGNITUDE, MAX_MAGNITUDE));

const listIn = <T>(given: Record<string, unknown>, name: string, most: number, check: (item: unknown) => T): T[] =>
  listOf(name, given[name] ?? [], 0, most).map(check);

const checkLine = (row: unknown): string => checkString('row', row);

/** Any other address would make a reader's browser fetch something. */
function checkImage(image: unknown): string {
  if (/^data:image\/\w+;base64,/.test(checkString('image', image))) return image as string;
  throw new EngineError((m) => m.wrongType('image', 'data:image/…;base64', show(image)));
}

function checkSheet(sheet: unknown): SpriteSheet {
  const { name = '', image, columns = 1, rows = 1, grid, key } = checkObject('sheet', sheet);
  return {
    name: checkString('name', name),
    image: optional(image, checkImage),
    columns: checkNumber('columns', columns, 1, MAX_SIDE),
    rows: checkNumber('rows', rows, 1, MAX_SIDE),
    grid: optional(grid, numbers('grid', 6)),
    key: optional(key, numbers('key', 3)),
  };
}

function checkSprite(sprite: unknown): Sprite {
  const { sheet, frame, tint, place } = checkObject('sprite', sprite);
  return {
    sheet: checkNumber('sheet', sheet, -1, MAX_SHEETS),
    frame: numbers('frame', 4)(frame),
    tint: optional(tint, numbers('tint', 4)),
    place: optional(place, numbers('place', 6)),
  };
}

function checkLayer(layer: unknown): Layer {
  const given = checkObject('layer', layer);
  return {
    rows: listIn(given, 'rows', MAX_SIDE, checkLine),
    objects: listIn(given, 'objects', MAX_SPRITES, checkSprite),
  };
}

/** Checks a value from outside. The name of a ground stands for the built-in set alone. */
export function checkArt(value: unknown): Art {
  const given = typeof value === 'string' ? { ground: value } : checkObject('art', value);
  const layers = listIn(given, 'layers', MAX_LAYERS + 1, checkLayer);
  checkNumber('layers.length', brushLayerOf(layers), 0, MAX_LAYERS);
  return {
    ground: optional(given.ground, (ground) => checkOneOf('art', ground, BUILT_IN_FLOORS)),
    sheets: listIn(given, 'sheets', MAX_SHEETS, checkSheet),
    sprites: listIn(given, 'sprites', MAX_SPRITES, checkSprite),
    layers,
    depicts: listIn(given, 'depicts', MAX_SIDE, checkLine),
    editor: optional(given.editor, numbers('editor', 4)),
  };
}
