// The kinds of space. The rest of the program reaches them through `kindOf`.

import type { SpaceKind } from '../board/space-kind';
import type { Engine } from '../engine';
import { checkObject, checkString, checkWhole } from '../engine/api/arguments';
import { resolveOptions } from '../engine/api/options';
import { SpaceCache } from '../playback/space-cache';
import { isEqual, MAX_TITLE_LENGTH, type Scene, type Settings } from '../scene/scene';
import { drawingOf } from '../scene/space-model';
import { Session } from '../session/session';
import { graphKind } from './graph';
import { streetsKind } from './graph/streets';
import { gridKind } from './grid';
import { problemKind } from './states/problem';
import { puzzleKind } from './states/puzzle';

export { sceneOfProblem } from './states/problem/problem';

export const KINDS: readonly SpaceKind[] = [streetsKind, graphKind, puzzleKind, problemKind, gridKind];

/** What does not say which kind it is, is a grid. */
export const findKind = (test: (kind: SpaceKind) => unknown): SpaceKind => KINDS.find(test) ?? gridKind;

const kindByField = (given: object): SpaceKind => findKind(({ field }) => Reflect.get(given, field) !== undefined);

/** It also takes a scene without its settings. */
export function kindOf(scene: Omit<Scene, keyof Settings>): SpaceKind {
  const kind = kindByField(scene);
  return kind.variantFor?.(scene as Scene) ?? kind;
}

/** Checks a value from outside, and fills in what it leaves out. */
export function checkScene(value: unknown): Scene {
  const given = checkObject('scene', value);
  const { title = '', options, compare } = given;
  const caption = checkString('title', title);
  checkWhole('title length', caption.length, 0, MAX_TITLE_LENGTH);
  return {
    title: caption,
    ...kindByField(given).check(given),
    options: resolveOptions(options),
    ...(compare !== undefined && { compare: resolveOptions(compare) }),
  };
}

export const isSameDrawing = (a: Scene, b: Scene): boolean => isEqual(drawingOf(kindOf(a), a), drawingOf(kindOf(b), b));

/** Without an engine it must never be seen, and serves only to lay an element out. */
export const createSession = (engine: Engine | undefined, scene: Scene, onFinish: () => void): Session =>
  new Session(new SpaceCache(engine, kindOf), scene, onFinish);
