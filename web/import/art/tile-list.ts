// The art of a tile list, read and written. The engine reads its tiles.

import type { Tile } from '../../engine';
import type { Size } from '../../engine/api/arguments';
import { type Art, checkArt, NO_ART, type Sprite, type SpriteSheet } from '../../spaces/grid/art/art';
import { EMPTY_SLOT, SLOTS, SpriteTable, stampAt } from '../../spaces/grid/art/edits';
import { type GridScene, sizeOf } from '../../spaces/grid/scene';

const STATES: readonly Tile[] = ['floor', 'wall', 'door', 'trap', 'water'];
/** The editor's colour for no tint, in each channel. */
const NEUTRAL = 0.5;
const USUAL_SCALE = 50;
const WHOLE_IMAGE: Sprite = { sheet: 0, frame: [0, 0, 1, 1] };

const wordsOf = (line: string): string[] => line.trim().split(/\s+/);

export const isTileList = (text: string): boolean => /^[ \t\uFEFF]*tilesize\s+\d+\s+\d+/im.test(text);

/** A program's locale may have given it decimal commas. */
const toNumbers = (words: string[]): number[] => words.map((word) => Number(word.replace(',', '.')));

function slotsIn(lines: string[]): SpriteSheet[] {
  const sheets = Array<SpriteSheet>(SLOTS).fill(EMPTY_SLOT);
  for (const line of lines) {
    const [, slot, name = '', columns, rows] = /^\s*([0-4])\s+(\S.*?)\s+(\d+)\s+(\d+)\s*$/.exec(line) ?? [];
    if (slot) sheets[Number(slot)] = { name, columns: Number(columns) || 1, rows: Number(rows) || 1 };
  }
  return sheets;
}

/** Of a text that the engine has read as a map of this size. Throws for a number that makes no sense. */
export function readTileListArt(text: string, { width, height }: Size): Art {
  const lines = text.split(/[\r\n]+/);
  const header = lines.findIndex(isTileList);
  const pair = (name: string, usual: number[]): number[] => {
    const line = lines.slice(header).find((each) => each.trimStart().toLowerCase().startsWith(name));
    return line ? toNumbers(wordsOf(line).slice(1, 3)) : usual;
  };
  const table = new SpriteTable();
  const symbols = Array.from({ length: height }, () => Array<string>(width).fill(table.symbolOf(null)));
  for (const line of lines.slice(header + 1)) {
    const [x = -1, y = -1, ...fields] = toNumbers(wordsOf(line));
    // In this format y points up.
    const row = fields.length === 10 && symbols[height - 1 - y];
    if (!row) continue;
    const colour = fields.slice(4, 8);
    const tint = colour.every((channel) => channel === NEUTRAL)
      ? undefined
      : colour.map((channel) => channel / NEUTRAL);
    row[x] = table.symbolOf({ sheet: fields[8] ?? 0, frame: fields.slice(0, 4), tint });
  }
  const usual = usualPlacement({ width, height });
  return checkArt({
    sheets: slotsIn(lines.slice(0, header)),
    sprites: table.sprites,
    layers: [{ rows: symbols.map((row) => row.join('')) }],
    depicts: Array(height).fill('.'.repeat(width)),
    editor: [...pair('tilescale', usual.slice(0, 2)), ...pair('tileposition', usual.slice(2))],
  });
}

/** Centred on the editor's origin. */
const usualPlacement = ({ width, height }: Size): number[] =>
  [1, 1, -width / 2, -height / 2].map((n) => n * USUAL_SCALE);

/** One layer of five images, each frame upright in its cell. */
export const fitsTileList = ({ ground, sheets, sprites, layers }: Art): boolean =>
  !ground &&
  sheets.length <= SLOTS &&
  layers.length <= 1 &&
  sprites.every(({ place }) => !place) &&
  layers.every(({ objects }) => objects.length === 0);

export function tileListOf(scene: GridScene): string {
  const { width, height } = sizeOf(scene);
  const { sheets, editor = usualPlacement({ width, height }) } = scene.art ?? NO_ART;
  const lines = Array.from({ length: SLOTS }, (_, slot) => {
    const { name, columns, rows } = sheets[slot] ?? EMPTY_SLOT;
    return name ? `${slot} ${name.replace(/[\r\n]/g, ' ')} ${columns} ${rows}` : `${slot} N`;
  });
  lines.push(
    `TileSize ${width} ${height}`,
    `TileScale ${editor[0]} ${editor[1]}`,
    `TilePosition ${editor[2]} ${editor[3]}`,
  );
  // A cell with no art names an empty slot, if there is one.
  const empty = Array.from({ length: SLOTS }).findIndex((_, slot) => !sheets[slot]?.name);
  const bare = empty < 0 ? { ...WHOLE_IMAGE, tint: [1, 1, 1, 0] } : { ...WHOLE_IMAGE, sheet: empty };
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const { tile, sprite } = stampAt(scene, { x, y: height - 1 - y });
      const { sheet, frame, tint = [1, 1, 1, 1] } = sprite && sprite.sheet < SLOTS ? sprite : bare;
      const colour = tint.map((factor) => factor * NEUTRAL);
      lines.push([x, y, ...frame, ...colour, sheet, Math.max(0, STATES.indexOf(tile))].join(' '));
    }
  }
  return `${lines.join('\r\n')}\r\n`;
}
