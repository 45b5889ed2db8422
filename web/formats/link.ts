// A scene and a place in its search, as a URL fragment: "v2." and then deflated JSON in base64url.
import { OVERLAYS, type Overlay } from '../board/overlay';
import { LABEL_MODES, type LabelMode } from '../board/view';
import { checkObject, checkOneOf, checkWhole, MAX_SIDE } from '../engine/api/arguments';
import { DEFAULT_OPTIONS } from '../engine/api/options';
import { GRAINS, type Grain } from '../playback/moment';
import { differences, type Scene } from '../scene/scene';
import { PREDICTIONS, type PredictMode } from '../session/prediction';
import { checkScene, kindOf } from '../spaces';
import { decodeUtf8, deflate, fromBase64, inflate, toBase64 } from './bytes';
import { FileError } from './file-error';
import { checkVersion, SCENE_VERSION } from './scene-file';

/** The largest map, with its quotes and commas, and room for the rest. */
const MAX_JSON_BYTES = MAX_SIDE * (MAX_SIDE + 3) + 8192;

/** Some browsers refuse an address much longer than this. */
const MAX_LINK_LENGTH = 80_000;

/** As a step, it stays at the end however the scene is edited. */
export const LAST_STEP = 1e9;

export interface Shared {
  readonly scene: Scene;
  readonly step: number;
  readonly grain: Grain;
  readonly tens: boolean;
  /** The page opens with Explain, and so with numbers in the cells. */
  readonly numbers: boolean;
  /** What the cells then show, if not f, g and h. */
  readonly labels?: LabelMode | undefined;
  readonly overlay?: Overlay | undefined;
  readonly predict?: PredictMode | undefined;
  /** The art is hidden. */
  readonly plain?: true | undefined;
}

const VIEW_DEFAULTS = { step: 0, grain: 'expansion', tens: false, numbers: true };

/** A link cut off after its version still counts, so that it can be reported. */
export const isLink = (fragment: string): boolean => /^v\d/.test(fragment);

/** Gives nothing for a scene that is too long for a link. */
export async function writeLink({ scene, ...view }: Shared): Promise<string | undefined> {
  // Defaults are left out, so within one version they must never change.
  const json = JSON.stringify({
    ...scene,
    title: scene.title || undefined,
    ...kindOf(scene).shorten?.(scene),
    options: differences(scene.options, DEFAULT_OPTIONS),
    compare: scene.compare && differences(scene.compare, DEFAULT_OPTIONS),
    ...differences<object>(view, VIEW_DEFAULTS),
  });
  // A scene can deflate well and still be more than `readLink` expands.
  if (new Blob([json]).size > MAX_JSON_BYTES) return undefined;
  const deflated = await deflate(json, (MAX_LINK_LENGTH * 3) / 4);
  if (!deflated) return undefined;
  const base64 = toBase64(new Uint8Array(await deflated.arrayBuffer()));
  return `v${SCENE_VERSION}.${base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '')}`;
}

export async function readLink(fragment: string): Promise<Shared> {
  // A chat or a mail may leave the sentence's punctuation on the end.
  const [, version, payload] = /^v(\d+)\.([\w-]*)/.exec(fragment) ?? [];
  if (payload === undefined) throw new FileError((m) => m.damagedLink);
  checkVersion(Number(version));
  if (payload.length > 2 * MAX_JSON_BYTES) throw new FileError((m) => m.linkTooLarge);

  let json: unknown;
  try {
    // The zlib checksum catches a changed or missing character.
    const blob = await inflate(
      fromBase64(payload.replaceAll('-', '+').replaceAll('_', '/')),
      'deflate',
      MAX_JSON_BYTES,
    );
    json = blob && JSON.parse(decodeUtf8(await blob.arrayBuffer()));
  } catch {
    throw new FileError((m) => m.damagedLink);
  }
  if (json === undefined) throw new FileError((m) => m.linkTooLarge);

  const given = checkObject('link', json);
  const { step, grain, tens, numbers } = { ...VIEW_DEFAULTS, ...given };
  const optional = <T extends string | true>(name: string, choices: readonly T[]): T | undefined =>
    given[name] === undefined ? undefined : checkOneOf(name, given[name], choices);
  return {
    scene: checkScene(json),
    step: checkWhole('step', step, 0, LAST_STEP),
    grain: checkOneOf('grain', grain, GRAINS),
    tens: checkOneOf('tens', tens, [false, true]),
    numbers: checkOneOf('numbers', numbers, [false, true]),
    labels: optional('labels', LABEL_MODES),
    overlay: optional('overlay', OVERLAYS),
    predict: optional('predict', PREDICTIONS),
    plain: optional('plain', [true] as const),
  };
}
