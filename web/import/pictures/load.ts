// Has the browser decode a picture. What is made of its pixels is in pictures/, which needs no DOM.
import { MAX_SIDE } from '../../engine/api/arguments';
import { FileError } from '../../formats/file-error';
import { type Picture, pictureOf } from './pixels';

export async function loadPicture(file: Blob): Promise<Picture> {
  const image = new Image();
  image.src = URL.createObjectURL(file);
  try {
    // `load` knows the size from the header; the pixels are decoded only when drawn.
    await new Promise((settle) => Object.assign(image, { onload: settle, onerror: settle }));
    const { naturalWidth: width, naturalHeight: height } = image;
    if (Math.max(width, height) > MAX_SIDE) throw new FileError((m) => m.pictureTooLarge(width, height));
    const canvas = Object.assign(document.createElement('canvas'), { width, height });
    const context = canvas.getContext('2d', { willReadFrequently: true });
    if (!context || width * height === 0) throw new FileError((m) => m.badPicture);
    context.drawImage(image, 0, 0, width, height);
    return pictureOf(context.getImageData(0, 0, width, height));
  } finally {
    URL.revokeObjectURL(image.src);
  }
}
