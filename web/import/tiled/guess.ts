// Decides what is wall in a Tiled map, and whether the file leaves any doubt.

import type { Tile } from '../../engine';
import { ID_BITS, type TiledMap } from './model';
import { isMarkedTile, type SurveyedLayer } from './survey';

/** `marked` takes only a layer's marked tiles or objects for walls, and `gaps` the cells that it leaves empty. */
export type LayerRole = Tile | 'marked' | 'gaps';

export interface TiledChoices {
  /** Object layers count either way. */
  readonly by: 'layers' | 'tiles';
  /** For each sheet. */
  readonly layers: readonly LayerRole[];
  /** By gid, with 0 for a cell that has no tile in any layer. Any other is floor. */
  readonly tiles: Readonly<Record<number, Tile>>;
}

export interface Guess {
  readonly choices: TiledChoices;
  readonly isSure: boolean;
}

/** A layer that takes this much of the map holds its floor. */
const MOSTLY = 0.75;
/** The least of the border that a frame takes, and the most of the inside. */
const FRAME = { border: 0.85, inside: 0.6 };

const holdsFloor = ({ gids, taken, takenCount }: SurveyedLayer): boolean =>
  gids !== undefined && takenCount >= MOSTLY * taken.length;

/** How often each tile, or 0 for none, lies on the map's border. */
function countBorder({ width, height }: TiledMap, gids: Uint32Array): Map<number, number> {
  const counts = new Map<number, number>();
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x += y === 0 || y === height - 1 ? 1 : width - 1) {
      const gid = (gids[y * width + x] ?? 0) & ID_BITS;
      counts.set(gid, 1 + (counts.get(gid) ?? 0));
    }
  }
  return counts;
}

/** The tiles that frame the map and leave room inside it, if there are such. */
function frameOf(map: TiledMap, { gids, tiles, takenCount }: SurveyedLayer): number[] | undefined {
  if (!gids || Math.min(map.width, map.height) <= 2) return undefined;
  const insideCells = (map.width - 2) * (map.height - 2);
  const outer = Array.from(countBorder(map, gids), ([gid, count]) => ({
    gid,
    border: count / (gids.length - insideCells),
    inside: ((tiles.get(gid) ?? gids.length - takenCount) - count) / insideCells,
  })).filter(({ border, inside }) => border > 1.5 * inside);
  const total = (where: 'border' | 'inside'): number => outer.reduce((sum, share) => sum + share[where], 0);
  return total('border') >= FRAME.border && total('inside') < FRAME.inside ? outer.map(({ gid }) => gid) : undefined;
}

function allButCommonest({ tiles }: SurveyedLayer): number[] {
  return [...tiles]
    .sort(([, a], [, b]) => b - a)
    .slice(1)
    .map(([gid]) => gid);
}

/** What the file says of a layer, by marks or by its name. */
function statedRole(sheet: SurveyedLayer): LayerRole {
  if (sheet.mark) return 'wall';
  const isNamed = sheet.sound === 'wall' && sheet.mark === undefined && sheet.takenCount < sheet.taken.length;
  // Among tiles that are marked one by one, an unmarked one is meant to let you through.
  if (sheet.markedCount > 0 && !(isNamed && !sheet.gids)) return 'marked';
  return isNamed ? 'wall' : 'floor';
}

/** A layer called "Walls" may well hold the floor too, as a second kind of tile. */
const mayHideFloor = (sheet: SurveyedLayer): boolean => !sheet.mark && holdsFloor(sheet) && sheet.tiles.size > 1;

export function guessWalls(map: TiledMap, sheets: readonly SurveyedLayer[]): Guess {
  const asWalls = (gids: number[]): TiledChoices['tiles'] => Object.fromEntries(gids.map((gid) => [gid, 'wall']));
  const tileSheets = sheets.filter(({ gids }) => gids);
  const base = tileSheets.findLast((sheet) => holdsFloor(sheet) && sheet.tiles.size > 1) ?? tileSheets[0];
  const frame = base && frameOf(map, base);
  const marked = tileSheets.flatMap(({ tiles }) => [...tiles.keys()].filter((gid) => isMarkedTile(map, gid)));
  const tiles = asWalls(marked.length > 0 ? marked : (frame ?? (base ? allButCommonest(base) : [])));

  const stated = sheets.map(statedRole);
  const walled = sheets.filter((_, index) => stated[index] === 'wall');
  if (stated.some((role) => role !== 'floor')) {
    const isMixed = tileSheets.length === 1 && walled.some(mayHideFloor);
    return { choices: { by: isMixed ? 'tiles' : 'layers', layers: stated, tiles }, isSure: !isMixed };
  }

  // Things that stand on a ground layer are the likeliest walls; failing those, some of the ground's own tiles.
  const things = sheets.filter(
    (sheet) => !holdsFloor(sheet) && sheet.mark !== false && sheet.sound !== 'scenery' && sheet.sound !== 'floor',
  );
  const isBaseWalled = base && holdsFloor(base) && base.tiles.size > 1 && (frame || things.length === 0);
  if (isBaseWalled) return { choices: { by: 'tiles', layers: stated, tiles }, isSure: false };
  const standing = things.length > 0 ? things : sheets.filter(({ taken, takenCount }) => takenCount < taken.length);
  const layers = sheets.map((sheet): LayerRole => {
    if (!standing.includes(sheet) || sheet.sound === 'scenery' || sheet.mark === false) return 'floor';
    const isIsland = sheet === base && (frame ? frame.includes(0) : holdsFloor(sheet));
    return isIsland ? 'gaps' : 'wall';
  });
  return { choices: { by: 'layers', layers, tiles }, isSure: false };
}
