import { checkObject, show } from '../engine/api/arguments';
import type { Scene } from '../scene/scene';
import { checkScene, kindOf } from '../spaces';
import { FileError, isInputError, outcomeOf } from './file-error';

export const SCENE_FORMAT = 'astar-lab';
/** Raise it only with a migration here, and keep the older versions' fixtures passing. */
export const SCENE_VERSION = 3;
/** Each version only added to a scene, with defaults that do what the one before did, so one reader serves all. */
const READABLE_VERSIONS: unknown[] = [1, 2, SCENE_VERSION];

/** The space itself is long, so it comes last. */
export function toSceneFile(scene: Scene): object {
  const { field, moreFields = [] } = kindOf(scene);
  const isLong = ([name]: [string, unknown]): number => Number(name === field || moreFields.includes(name));
  const fields = Object.entries(scene).sort((a, b) => isLong(a) - isLong(b));
  return { format: SCENE_FORMAT, version: SCENE_VERSION, ...Object.fromEntries(fields) };
}

/** A list of numbers has one line. */
export function writeSceneFile(scene: Scene): string {
  const text = JSON.stringify(toSceneFile(scene), null, 2);
  return `${text.replace(/\[\n[\s\d.,e+-]+\]/g, (list) => list.replace(/\s/g, ''))}\n`;
}

export function checkVersion(version: unknown): void {
  if (typeof version === 'number' && version > SCENE_VERSION) throw new FileError((m) => m.newerScene(show(version)));
  if (!READABLE_VERSIONS.includes(version)) throw new FileError((m) => m.badSceneVersion);
}

export function readSceneFile(json: unknown): Scene {
  checkVersion(checkObject('scene', json).version);
  return checkScene(json);
}

/** Nothing for a record that is damaged, or of a newer version. */
export function readStoredScene(record: unknown): Scene | undefined {
  const scene = outcomeOf(() => readSceneFile(record));
  return isInputError(scene) ? undefined : scene;
}
