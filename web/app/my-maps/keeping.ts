// Keeps what is drawn on a board in My maps: the sandbox's and a lesson's alike.
import { batch, computed, effect, type Signal, untracked } from '@preact/signals-core';
import type { Language } from '../../messages/languages';
import type { History } from '../../scene/history';
import type { Scene } from '../../scene/scene';
import { isSameDrawing } from '../../spaces';
import type { KeptMap, NamedScene } from './draft';
import type { Library } from './library';

/** A map that can be had again. It joins My maps once it is drawn on or named. */
export interface Sample extends NamedScene {
  readonly id?: undefined;
  /** The fragment that it came from, while it is as its author made it. */
  readonly link?: string;
  /** What to watch for or try. */
  readonly line?: Readonly<Record<Language, string>> | undefined;
}

/** `label` is what it was called before it had a title. */
export type Shown =
  Sample | (KeptMap & { readonly label?: string | undefined; readonly link?: undefined; readonly line?: undefined });

function edited(library: Library, last: Shown, scene: Scene): Shown {
  const isRetitled = scene.title !== last.scene.title;
  if (last.id !== undefined) {
    const label = last.scene.title ? last.label : last.name;
    const name = (isRetitled && (scene.title || label)) || last.name;
    return { ...library.edit(last, { name, scene }), label };
  }
  if (!isRetitled && isSameDrawing(scene, last.scene)) return { name: last.name, scene };
  return { ...library.add({ name: scene.title || last.name, scene }), label: last.name };
}

/**
 * Saves each edit in `history` to the map that is `shown`, and follows what others write to it. `onMoved` hears when
 * the map is no longer found where it was. Returns the function that stops it all.
 */
export function keep(
  library: Library,
  history: History,
  shown: Signal<Shown | undefined>,
  onMoved?: (last: Shown) => void,
): () => void {
  function become(last: Shown, next: Shown): void {
    shown.value = next;
    if (next.id === undefined || next.id !== last.id) onMoved?.(last);
  }

  function save(scene: Scene): void {
    const last = shown.value;
    if (last && scene !== last.scene) become(last, edited(library, last, scene));
  }

  function moveToCopy({ id, copy }: { id: string; copy: KeptMap }): void {
    const last = shown.value;
    if (last?.id === id && last.stamp === copy.stamp) become(last, { ...last, id: copy.id, name: copy.name });
  }

  /** Undo holds whole scenes, which have not seen this work, so it starts afresh. The tab keeps its own search. */
  async function catchUp(last: KeptMap): Promise<void> {
    const map = await library.read(last.id);
    if (!map || map.stamp === last.stamp || shown.peek() !== last) return;
    const scene = { ...map.scene, options: last.scene.options, compare: last.scene.compare };
    batch(() => {
      shown.value = { ...map, scene };
      history.restart(scene);
    });
  }

  const latestStamp = computed(() => library.find(shown.value?.id)?.stamp);
  const stops = [
    history.subscribe(save),
    library.conflict.subscribe((conflict) => conflict && moveToCopy(conflict)),
    effect(() => {
      const [map, stamp] = [shown.value, latestStamp.value];
      if (map?.id !== undefined && stamp !== undefined && stamp !== map.stamp) untracked(() => void catchUp(map));
    }),
  ];
  return () => {
    for (const stop of stops) stop();
  };
}
