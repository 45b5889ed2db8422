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

/** What is left of a scene file, a Tiled map or GeoJSON. Other broken JSON may be a Python dictionary. */
const OWN_JSON = /"format"\s*:\s*"astar-lab"|"(layers|tilewidth)"\s*:|"FeatureCollection"/;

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

function textOf(bytes: ArrayBuffer): string {
  try {
    const text = decodeUtf8(bytes);
    // UTF-16 without a byte order mark may be valid UTF-8, but is full of zeros.
    if (!text.includes('\0')) return text;
  } catch (error) {
    if (!(error instanceof TypeError)) throw error;
  }
  throw new FileError((m) => m.notText);
}

export async function openFiles(engine: Engine, files: File[]): Promise<Opened> {
  if (files.some(({ size }) => size > MAX_BYTES)) throw new EngineError((m) => m.textTooLarge());
  const robot = await openRobotMap(files);
  if (robot) return { name: withoutExtension(robot.name), reading: robot.reading };
  const pictures = files.filter(({ type }) => type.startsWith('image/'));
  const companions = new Map<string, Json>();
  const texts: TextFile[] = [];
  /** Those of no format of their own, which are read as one. */
  const typed: TextFile[] = [];
  let problems: BenchmarkProblem[] | undefined;
  let namesImages = false;
  const found: [name: string, read: () => Opened | Promise<Opened>][] = [];

  for (const file of files.filter((each) => !pictures.includes(each))) {
    const { name } = file;
    const text = textOf(await file.arrayBuffer());
    if (isProblemList(text)) {
      problems = parseProblems(text);
      continue;
    }
    texts.push({ name, text });
    const inXml = streetsInXml(text);
    const json = inXml || /<graphml[\s>]/.test(text) ? undefined : (parseTiledXml(text) ?? parseJsonObject(text));
    const streets = inXml ?? (json && streetsInJson(json));
    const link = !streets && linkIn(text);
    if (streets) found.push([name, () => ({ streets: streets(engine) })]);
    else if (link) found.push([name, () => ({ link })]);
    else if (json?.format === SCENE_FORMAT) found.push([name, () => ({ scene: readSceneFile(json) })]);
    else if (json && isCompanion(json)) companions.set(name, json);
    else if (json && isTiledMap(json)) {
      namesImages = true;
      found.push([
        name,
        async () => {
          const map = await readTiledMap(json, companions);
          return { reading: readTiled(map), look: await openArt(() => readTiledArt(map), pictures) };
        },
      ]);
    } else if (isTileList(text)) {
      namesImages = true;
      found.push([
        name,
        async () => {
          const reading = readMapText(engine, text);
          if (!isGridReading(reading)) return { reading };
          return { reading, look: await openArt(() => readTileListArt(text, sizeOf(reading)), pictures) };
        },
      ]);
    } else typed.push({ name, text });
  }
  if (typed[0]) found.push([typed[0].name, async () => ({ reading: await readTexts(engine, typed) })]);
  // Beside a tile list or Tiled's files, a picture is a sheet of tiles.
  if (!namesImages && companions.size === 0)
    for (const picture of pictures) found.push([picture.name, () => ({ picture })]);

  if (found.length > 1) throw new FileError((m) => m.oneMapAtATime);
  if (found.length === 0 && companions.size > 0) throw new FileError((m) => m.tilesetAlone);
  const [[name, read] = []] = found;
  return { name: name && withoutExtension(name), texts, problems, ...(await read?.()) };
}
