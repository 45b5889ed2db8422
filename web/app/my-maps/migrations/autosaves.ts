// Release 0.1.0 kept autosaves in localStorage slots, and each tab a copy of its own in sessionStorage.
import { checkNumber, checkObject, checkString } from '../../../engine/api/arguments';
import { isLink, readLink } from '../../../formats/link';
import { readSceneFile } from '../../../formats/scene-file';
import type { DraftReader } from '../draft';

export const readAutosave: DraftReader = async (_, json, stored) => {
  const { slot, time, label, data } = checkObject('autosave', json);
  // The same in a slot and in its tab's copy, and in two tabs that start at once.
  const id = `${checkString('slot', slot)}@${time}`;
  if (await stored(id)) return undefined;
  const saved = checkString('data', data);
  const scene = isLink(saved) ? (await readLink(saved)).scene : readSceneFile(JSON.parse(saved));
  const name = scene.title || checkString('label', label);
  return { id, name, time: checkNumber('time', time, 0, Infinity), stamp: id, scene, bases: [] };
};
