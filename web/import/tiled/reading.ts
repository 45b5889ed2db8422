// A Tiled map as a reading, whose walls are chosen by layer or by tile.
import { FileError } from '../../formats/file-error';
import {
  codeOf,
  type GridReading,
  isAllWall,
  type Part,
  type Phrase,
  type Question,
  rowsOf,
  TERRAIN,
} from '../reading';
import { guessWalls, type LayerRole, type TiledChoices } from './guess';
import { phrase, sayDoubt } from './messages';
import { findTile, ID_BITS, type TiledMap } from './model';
import { countOf, type SurveyedLayer, survey } from './survey';

/** The rarer tiles share one line. */
const MOST_LISTED = 150;
const [FLOOR, WALL] = [codeOf('floor'), codeOf('wall')];

interface Surveyed {
  readonly map: TiledMap;
  readonly sheets: readonly SurveyedLayer[];
  /** The cells with no tile in any layer. */
  readonly bare: Uint8Array;
  /** How often each gid occurs, the commonest first. */
  readonly tiles: readonly (readonly [gid: number, count: number])[];
}

/** An upper layer covers a lower one, but floor covers nothing and nothing covers a wall. */
function paint({ sheets, bare }: Surveyed, { by, layers, tiles }: TiledChoices): Uint8Array {
  const codes = new Uint8Array(bare.length).fill(FLOOR);
  const lay = (codeAt: (cell: number) => number): void => {
    for (let cell = 0; cell < codes.length; cell++) {
      const code = codeAt(cell);
      if (code !== FLOOR && codes[cell] !== WALL) codes[cell] = code;
    }
  };
  const ofTile = new Map(Object.entries(tiles).map(([gid, tile]) => [Number(gid), codeOf(tile)]));
  if (by === 'tiles') lay((cell) => (bare[cell] && ofTile.get(0)) || FLOOR);
  for (const [index, { gids, taken, marked }] of sheets.entries()) {
    const role = layers[index] ?? 'floor';
    if (gids && by === 'tiles') lay((cell) => (taken[cell] && ofTile.get((gids[cell] ?? 0) & ID_BITS)) || FLOOR);
    else if (role === 'marked') lay((cell) => (marked[cell] ? WALL : FLOOR));
    else if (role === 'gaps') lay((cell) => (taken[cell] ? FLOOR : WALL));
    else if (role !== 'floor') {
      const code = codeOf(role);
      lay((cell) => (taken[cell] ? code : FLOOR));
    }
  }
  return codes;
}

function layerParts({ sheets }: Surveyed, choices: TiledChoices): Part[] {
  return sheets.flatMap(({ name, gids, taken, takenCount, markedCount }, index): Part | [] => {
    if (gids && choices.by === 'tiles') return [];
    const roles: LayerRole[] = [...TERRAIN];
    if (markedCount > 0) roles.splice(2, 0, 'marked');
    if (takenCount < taken.length) roles.splice(2, 0, 'gaps');
    return {
      kind: 'layer',
      name: phrase((m) => name || m.unnamedLayer),
      count: takenCount,
      role: choices.layers[index] ?? 'floor',
      roles,
      has: (cell) => taken[cell] === 1,
      choose: (role) => ({ ...choices, layers: choices.layers.with(index, role as LayerRole) }),
    };
  });
}

function nameOfTile(map: TiledMap, gid: number): Phrase {
  if (gid === 0) return phrase((m) => m.noTile);
  const tile = findTile(map, gid);
  const detail = tile?.details?.className || (map.tilesets.length > 1 ? tile?.tileset.name : '');
  return phrase((m) => m.tile(tile?.id ?? gid) + (detail ? ` (${detail})` : ''));
}

function tileParts({ map, sheets, bare, tiles }: Surveyed, choices: TiledChoices): Part[] {
  const partOf = (name: Phrase, members: Surveyed['tiles']): Part => {
    const ids = new Set(members.map(([gid]) => gid));
    const [gid = 0] = ids;
    return {
      kind: 'tile',
      name,
      face: gid > 0 && ids.size === 1 ? `${findTile(map, gid)?.id ?? gid}` : undefined,
      count: members.reduce((sum, [, count]) => sum + count, 0),
      role: choices.tiles[gid] ?? 'floor',
      roles: TERRAIN,
      has: (cell) =>
        bare[cell] ? ids.has(0) : sheets.some(({ gids }) => gids?.[cell] && ids.has(gids[cell] & ID_BITS)),
      choose: (role) => ({
        ...choices,
        tiles: { ...choices.tiles, ...Object.fromEntries(members.map(([gid]) => [gid, role])) },
      }),
    };
  };
  const listed = tiles.slice(0, MOST_LISTED).map((tile) => partOf(nameOfTile(map, tile[0]), [tile]));
  const others = phrase((m) => m.otherTiles);
  return tiles.length > MOST_LISTED ? [...listed, partOf(others, tiles.slice(MOST_LISTED))] : listed;
}

function readingOf(surveyed: Surveyed, choices: TiledChoices): GridReading {
  const { map, sheets } = surveyed;
  const way: Question = {
    name: phrase((m) => m.wallsBy),
    options: (['layers', 'tiles'] as const).map((by) => ({
      name: phrase((m) => m.by[by]),
      isChosen: by === choices.by,
      choices: { ...choices, by },
    })),
  };
  return {
    kind: 'map',
    choices,
    used: [],
    doubts: [],
    rows: rowsOf(map, paint(surveyed, choices)),
    markers: {},
    form: phrase((m) => m.form),
    questions: sheets.some(({ gids }) => gids) ? [way] : [],
    parts: [...(choices.by === 'tiles' ? tileParts(surveyed, choices) : []), ...layerParts(surveyed, choices)],
    missingFiles: map.missingFiles,
    with: (next) => readingOf(surveyed, next as TiledChoices),
  };
}

export function readTiled(map: TiledMap): GridReading {
  const sheets = survey(map);
  if (sheets.length === 0 && map.missingFiles.length === 0) throw new FileError((m) => m.tiledEmpty);
  const bare = new Uint8Array(map.width * map.height).fill(1);
  const counts = new Map<number, number>();
  for (const { gids, taken, tiles } of sheets) {
    if (gids) for (let cell = 0; cell < bare.length; cell++) if (taken[cell]) bare[cell] = 0;
    for (const [gid, count] of tiles) counts.set(gid, count + (counts.get(gid) ?? 0));
  }
  const tiles = [...counts].sort(([, a], [, b]) => b - a);
  if (bare.includes(1)) tiles.unshift([0, countOf(bare)]);

  const { choices, doubt } = guessWalls(map, sheets);
  const reading = readingOf({ map, sheets, bare, tiles }, choices);
  const why = doubt ?? (isAllWall(reading) && 'allWall');
  const walls = reading.parts.filter(({ role }) => role !== 'floor');
  return why ? { ...reading, doubts: [{ say: sayDoubt(why, walls), lines: [] }] } : reading;
}
