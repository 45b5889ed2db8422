import { MAX_SIDE, type Size } from '../engine/checks';
import { FileError } from './file-error';
import { rowsOfWalls } from './walls';

export interface Tracing {
  /** In cells; the height follows. */
  readonly width: number;
  /** From 0 to 255: a cell below this brightness is dark. */
  readonly threshold: number;
  readonly darkIsWall: boolean;
}

/** The caller revokes the image's `src`. */
export async function loadPicture(file: Blob): Promise<HTMLImageElement> {
  const image = new Image();
  image.src = URL.createObjectURL(file);
  // `load` knows the size from the header; the pixels are decoded only when drawn.
  await new Promise((settle) => Object.assign(image, { onload: settle, onerror: settle }));
  const { naturalWidth: width, naturalHeight: height } = image;
  if (width > 0 && Math.max(width, height) <= MAX_SIDE) return image;
  URL.revokeObjectURL(image.src);
  throw new FileError((m) => (width > 0 ? m.pictureTooLarge(width, height) : m.badPicture));
}

export function tracedSize(image: HTMLImageElement, width: number): Size {
  return { width, height: Math.max(1, Math.round((width * image.naturalHeight) / image.naturalWidth)) };
}

export function tracePicture(image: HTMLImageElement, { width, threshold, darkIsWall }: Tracing): string[] {
  const size = tracedSize(image, width);
  const context = Object.assign(document.createElement('canvas'), size).getContext('2d');
  if (!context) throw new FileError((m) => m.badPicture);
  // What is transparent counts as paper.
  context.fillStyle = '#fff';
  context.fillRect(0, 0, size.width, size.height);
  context.imageSmoothingQuality = 'high';
  context.drawImage(image, 0, 0, size.width, size.height);
  const { data } = context.getImageData(0, 0, size.width, size.height);
  const brightness = (i: number): number =>
    0.299 * (data[i] ?? 0) + 0.587 * (data[i + 1] ?? 0) + 0.114 * (data[i + 2] ?? 0);
  return rowsOfWalls(size, (index) => brightness(index * 4) < threshold === darkIsWall);
}
