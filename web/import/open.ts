// Tells what kind of file was given, by its content, and reads it. Nothing here touches the current scene.
import type { Engine, Markers } from '../engine';
import { MAX_BYTES } from '../engine/api/arguments';
import { EngineError } from '../engine/api/errors';
import { decodeUtf8 } from '../formats/bytes';
import { FileError } from '../formats/file-error';
import { readSceneFile, SCENE_FORMAT } from '../formats/scene-file';
import type { Scene } from '../scene/scene';
import { gridOf, sceneOf, sizeOf, type Terrain, type TileMap, tileMapOf } from '../spaces/grid/scene';
import { type OpenedArt, openArt } from './art';
import { isTileList, readTileListArt } from './art/tile-list';
import { type BenchmarkProblem, isProblemList, parseProblems } from './maps/moving-ai-problems';
import { readMapText } from './maps/text-reading';
import { isGridReading, type Reading, type TextFile } from './reading';
import { openRobotMap } from './robot';
import { type OpenedStreets, streetsInJson, streetsInXml } from './streets';
import { readTexts } from './text';
import { readTiledArt } from './tiled/art';
import { isCompanion } from './tiled/companions';
import type { Json } from './tiled/fields';
import { isTiledMap, readTiledMap } from './tiled/read-map';
import { readTiled } from './tiled/reading';
import { parseTiledXml } from './tiled/xml';

export interface Opened {
  /** Of the file that holds the map, without its extension. */
  name?: string;
  scene?: Scene;
  /** The fragment of a link to a scene. */
  link?: string;
  /** For a map or a graph, which comes without settings. */
  reading?: Reading;
  /** The files that `reading` comes from, if they are text. */
  texts?: TextFile[];
  /** What `reading` looks like. */
  look?: OpenedArt;
  /** Nothing else of its file is kept. */
  streets?: OpenedStreets;
  picture?: File;
  problems?: BenchmarkProblem[];
}

/** What is left of a scene file, a Tiled map or streets. Other broken JSON may be a Python dictionary. */
const OWN_JSON = /"format"\s*:\s*"astar-lab"|"(layers|tilewidth)"\s*:|"(FeatureCollection|osm3s)"/;

const PACKED = /\.(zip|gz|bz2|7z|pbf)$/i;

/** Alone or in a sentence. What zlib writes begins with an e in base64. */
function linkIn(text: string): string | undefined {
  const line = text.trim();
  return line.includes('\n') ? undefined : /^[^#]*#(v\d+\.e[\w-]*)/.exec(line)?.[1];
}

const withoutExtension = (name: string): string => name.replace(/(?<=.)\.\w+$/, '');

export function withMarkers(engine: Engine, terrain: Terrain, given: Partial<Markers> = {}): TileMap {
  return tileMapOf(sceneOf({ grid: gridOf(engine, terrain), ...given }));
}

/** Nothing unless the text has a JSON object, perhaps in a code fence or under a note. A C array has braces too. */
function parseJsonObject(text: string): Json | undefined {
  const first = text.search(/^[ \t]*\{\s*"[^"\n]*"\s*:/m);
  if (first < 0) return undefined;
  try {
    return JSON.parse(text.slice(first, text.lastIndexOf('}') + 1 || undefined));
  } catch (error) {
    if (OWN_JSON.test(text)) throw new FileError((m) => m.brokenJson((error as SyntaxError).message));
    return undefined;
  }
}

async function textOf(file: File): Promise<string> {
  const bytes = await file.arrayBuffer();
  try {
    const text = decodeUtf8(bytes);
    // UTF-16 without a byte order mark may be valid UTF-8, but is full of zeros.
    if (!text.includes('\0')) return text;
  } catch (error) {
    if (!(error instanceof TypeError)) throw error;
  }
  throw new FileError((m) => (PACKED.test(file.name) ? m.packed : m.notText));
}

/** What is opened with a map, and may be part of it. */
interface Beside {
  readonly pictures: File[];
  /** Tiled's tilesets and templates, by file name. */
  readonly companions: Map<string, Json>;
}

/** A file that holds a map. It is read only once all the files are known. */
interface Found {
  readonly name: string;
  /** The pictures beside it are its sheets of tiles. */
  readonly namesImages?: boolean;
  read(engine: Engine, beside: Beside): Opened | Promise<Opened>;
}

async function openTiled(json: Json, { companions, pictures }: Beside): Promise<Opened> {
  const map = await readTiledMap(json, companions);
  return { reading: readTiled(map), look: await openArt(() => readTiledArt(map), pictures) };
}

async function openTileList(engine: Engine, text: string, { pictures }: Beside): Promise<Opened> {
  const reading = readMapText(engine, text);
  if (!isGridReading(reading)) return { reading };
  return { reading, look: await openArt(() => readTileListArt(text, sizeOf(reading)), pictures) };
}

/** Nothing for a text that has no format of its own. */
function recognise({ name, text }: TextFile): Found | { companion: Json } | undefined {
  const inXml = streetsInXml(text);
  const json = inXml || /<graphml[\s>]/.test(text) ? undefined : (parseTiledXml(text) ?? parseJsonObject(text));
  const streets = inXml ?? (json && streetsInJson(json));
  if (streets) return { name, read: (engine) => ({ streets: streets(engine) }) };
  const link = linkIn(text);
  if (link) return { name, read: () => ({ link }) };
  if (json?.format === SCENE_FORMAT) return { name, read: () => ({ scene: readSceneFile(json) }) };
  if (json && isCompanion(json)) return { companion: json };
  if (json && isTiledMap(json)) return { name, namesImages: true, read: (_, beside) => openTiled(json, beside) };
  if (isTileList(text))
    return { name, namesImages: true, read: (engine, beside) => openTileList(engine, text, beside) };
  return undefined;
}

/** The one map among the files, if there is any. It fills in `beside.companions`. */
function findMap(texts: readonly TextFile[], { pictures, companions }: Beside): Found | undefined {
  const found: Found[] = [];
  /** These are read as one. */
  const typed: TextFile[] = [];
  for (const file of texts) {
    const known = recognise(file);
    if (!known) typed.push(file);
    else if ('companion' in known) companions.set(file.name, known.companion);
    else found.push(known);
  }
  if (typed[0])
    found.push({ name: typed[0].name, read: async (engine) => ({ reading: await readTexts(engine, typed) }) });
  if (companions.size === 0 && !found.some(({ namesImages }) => namesImages))
    for (const picture of pictures) found.push({ name: picture.name, read: () => ({ picture }) });

  if (found.length > 1) throw new FileError((m) => m.oneMapAtATime);
  if (found.length === 0 && companions.size > 0) throw new FileError((m) => m.tilesetAlone);
  return found[0];
}

export async function openFiles(engine: Engine, files: File[]): Promise<Opened> {
  if (files.some(({ size }) => size > MAX_BYTES)) throw new EngineError((m) => m.textTooLarge());
  const robot = await openRobotMap(files);
  if (robot) return { name: withoutExtension(robot.name), reading: robot.reading };

  const beside: Beside = { pictures: [], companions: new Map() };
  const texts: TextFile[] = [];
  let problems: BenchmarkProblem[] | undefined;
  for (const file of files) {
    const text = file.type.startsWith('image/') ? undefined : await textOf(file);
    if (text === undefined) beside.pictures.push(file);
    else if (!isProblemList(text)) texts.push({ name: file.name, text });
    else if (problems) throw new FileError((m) => m.oneMapAtATime);
    else problems = parseProblems(text);
  }
  const map = findMap(texts, beside);
  return { name: map && withoutExtension(map.name), texts, problems, ...(await map?.read(engine, beside)) };
}
