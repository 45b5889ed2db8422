import { builtInTheme } from '../board/tint';
import type { Scene } from '../scene/scene';
import { kindOf } from '../spaces';

const SIDE = 256;

/** A small PNG of the map and its markers, as a data: address. */
export const thumbnailOf = (scene: Scene): string =>
  kindOf(scene).picture.thumbnail(scene, SIDE, builtInTheme('light')).toDataURL();
