// Sheets as bitmaps, and the sprites that are cut from them.
import { type ReadonlySignal, signal } from '@preact/signals-core';
import { clamp } from '../../../board/viewport';
import { fromBase64 } from '../../../engine/wasm/base64';
import { memo } from '../../../scene/memo';
import type { Art, Sprite, SpriteSheet } from './art';

interface Decoding {
  /** Nothing until it is decoded, or if the image is missing or broken. */
  readonly bitmap: ReadonlySignal<ImageBitmap | undefined>;
  readonly done: Promise<unknown>;
}

/** From its bytes, since a Content Security Policy may forbid loading a `data:` address. */
const bitmapOf = async (image: string): Promise<ImageBitmap> =>
  createImageBitmap(new Blob([fromBase64(image.slice(image.indexOf(',') + 1))]));

export const decode = memo(({ image }: SpriteSheet): Decoding => {
  const bitmap = signal<ImageBitmap | undefined>(undefined);
  const keep = (decoded: ImageBitmap): void => {
    bitmap.value = decoded;
  };
  return { bitmap, done: image ? bitmapOf(image).then(keep, () => {}) : Promise.resolve() };
});

function cut({ frame, tint }: Sprite, bitmap: ImageBitmap): OffscreenCanvas {
  const [left = 0, top = 0, right = 0, bottom = 0] = frame.map((share, i) =>
    Math.round(clamp(share, 0, 1) * (i % 2 ? bitmap.height : bitmap.width)),
  );
  const canvas = new OffscreenCanvas(Math.abs(right - left) || 1, Math.abs(bottom - top) || 1);
  const context = canvas.getContext('2d') as OffscreenCanvasRenderingContext2D;
  // A frame that is given from right to left is mirrored.
  context.scale(Math.sign(right - left), Math.sign(bottom - top));
  context.drawImage(bitmap, -left, -top);
  if (tint) {
    const pixels = context.getImageData(0, 0, canvas.width, canvas.height);
    pixels.data.set(pixels.data.map((value, i) => value * (tint[i % 4] ?? 1)));
    context.putImageData(pixels, 0, 0);
  }
  return canvas;
}

const cutsOf = memo((bitmap: ImageBitmap) => memo((sprite: Sprite) => cut(sprite, bitmap)));

/** Cut out by itself, a frame takes no colour from its neighbours when it is scaled. */
export const pictureOf = (sprite: Sprite, bitmap: ImageBitmap): OffscreenCanvas => cutsOf(bitmap)(sprite);

/** Nothing while its sheet has no image. */
export function pictureIn(art: Art | undefined, sprite: Sprite): OffscreenCanvas | undefined {
  const sheet = art?.sheets[sprite.sheet];
  const bitmap = sheet && decode(sheet).bitmap.value;
  return bitmap && pictureOf(sprite, bitmap);
}

const isSolid = memo((picture: OffscreenCanvas): boolean => {
  const context = picture.getContext('2d') as OffscreenCanvasRenderingContext2D;
  return context.getImageData(0, 0, picture.width, picture.height).data.every((value, i) => i % 4 < 3 || value === 255);
});

/** Whether a sprite hides all that is under it. */
export function isOpaqueIn(art: Art | undefined, sprite: Sprite): boolean {
  const picture = pictureIn(art, sprite);
  return picture !== undefined && isSolid(picture);
}
