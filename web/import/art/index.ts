import { FileError, isInputError } from '../../formats/file-error';
import type { Art } from '../../spaces/grid/art/art';
import { attachImages } from './images';

export interface OpenedArt {
  readonly art?: Art | undefined;
  /** Why an image, or all of the art, was left out. */
  readonly faults: readonly FileError[];
}

/** Whatever is wrong with a map's art, the map opens. */
export async function openArt(read: () => Art | undefined, images: readonly File[]): Promise<OpenedArt> {
  try {
    const art = read();
    return art ? await attachImages(art, images) : { faults: [] };
  } catch (error) {
    if (!isInputError(error)) throw error;
    return { faults: [new FileError((m) => m.artLeftOut)] };
  }
}
