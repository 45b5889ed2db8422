// Tells what kind of file was given, by its content, and reads it. Nothing here touches the current scene.
import type { Engine, Markers } from '../engine';
import { MAX_BYTES } from '../engine/api/arguments';
import { EngineError } from '../engine/api/errors';
import { decodeUtf8 } from '../formats/bytes';
import { FileError } from '../formats/file-error';
import { readSceneFile, SCENE_FORMAT } from '../formats/scene-file';
import type { Scene } from '../scene/scene';
import { gridOf, sceneOf, sizeOf, type TileMap, tileMapOf } from '../spaces/grid/scene';
import { type OpenedArt, openArt } from './art';
import { isTileList, readTileListArt } from './art/tile-list';
import type { Reading } from './reading';
import { readMapOrGraph } from './text/map-or-graph';
import { type BenchmarkProblem, isProblemList, parseProblems } from './text/moving-ai-problems';
import { type FoundGraph, findGraph } from './text/open-graph';
import { readMapText } from './text/text-reading';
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
  /** For a map, which has tiles but no settings. */
  reading?: Reading;
  /** The files that `reading` comes from. */
  texts?: { name: string; text: string }[];
  /** Beside `reading`, it is the other thing that the text may be. */
  graph?: FoundGraph | undefined;
  /** What `reading` looks like. */
  look?: OpenedArt;
  picture?: File;
  problems?: BenchmarkProblem[];
}

export function withMarkers(engine: Engine, rows: readonly string[], given: Partial<Markers> = {}): TileMap {
  return tileMapOf(sceneOf({ grid: gridOf(engine, rows), ...given }));
}

/** A Python dictionary often begins as JSON does. What is left of a scene file or a Tiled map is no graph. */
function readBrokenJson(text: string, failure: FileError): Opened {
  const graph = /"format"\s*:\s*"astar-lab"|"(layers|tilewidth)"\s*:/.test(text) ? undefined : findGraph(text);
  if (!graph) throw failure;
  return { graph };
}

/** Nothing unless the text has a JSON object, perhaps in a code fence or under a note. A C array has braces too. */
function parseJsonObject(text: string): Json | SyntaxError | undefined {
  const first = text.search(/^[ \t]*\{\s*"[^"\n]*"\s*:/m);
  if (first < 0) return undefined;
  try {
    return JSON.parse(text.slice(first, text.lastIndexOf('}') + 1 || undefined));
  } catch (error) {
    return error as SyntaxError;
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
  const pictures = files.filter(({ type }) => type.startsWith('image/'));
  const companions = new Map<string, Json>();
  const maps = new Map<File, () => Opened | Promise<Opened>>();
  const texts: Opened['texts'] = [];
  let problems: BenchmarkProblem[] | undefined;
  let namesImages = false;
  /** Beside a map, broken JSON is more likely its tileset than a second map. */
  let damage: FileError | undefined;

  for (const file of files.filter((each) => !pictures.includes(each))) {
    const text = textOf(await file.arrayBuffer());
    if (isProblemList(text)) {
      problems = parseProblems(text);
      continue;
    }
    texts.push({ name: file.name, text });
    const json = parseTiledXml(text) ?? parseJsonObject(text);
    if (json instanceof SyntaxError) {
      const failure = new FileError((m) => m.brokenJson(json.message));
      damage = failure;
      maps.set(file, () => readBrokenJson(text, failure));
    } else if (json?.format === SCENE_FORMAT) maps.set(file, () => ({ scene: readSceneFile(json) }));
    else if (json && isCompanion(json)) companions.set(file.name, json);
    else if (json && isTiledMap(json)) {
      namesImages = true;
      maps.set(file, async () => {
        const map = await readTiledMap(json, companions);
        return { reading: readTiled(map), look: await openArt(() => readTiledArt(map), pictures) };
      });
    } else if (isTileList(text)) {
      namesImages = true;
      maps.set(file, async () => {
        const reading = readMapText(engine, text);
        return { reading, look: await openArt(() => readTileListArt(text, sizeOf(reading)), pictures) };
      });
    } else maps.set(file, () => readMapOrGraph(engine, text));
  }
  // Beside a tile list or Tiled's files, a picture is a sheet of tiles.
  if (!namesImages && companions.size === 0) for (const picture of pictures) maps.set(picture, () => ({ picture }));

  if (maps.size > 1) throw damage ?? new FileError((m) => m.oneMapAtATime);
  if (maps.size === 0 && companions.size > 0) throw new FileError((m) => m.tilesetAlone);
  const [[file, read] = []] = maps;
  return { name: file?.name.replace(/(?<=.)\.\w+$/, ''), texts, problems, ...(await read?.()) };
}
