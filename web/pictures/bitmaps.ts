import { applyPalette, GIFEncoder, quantize } from 'gifenc';
import { createCanvas } from '../diagram/painting';
import { type Frames, svgAddress } from './svg-picture';

const FRAME_MS = 140;
const LAST_FRAME_MS = 3000;
const COLOURS = 255;
const LEAVE_IN_PLACE = 1;

async function draw(svg: string, scale: number): Promise<CanvasRenderingContext2D> {
  const image = Object.assign(new Image(), { src: svgAddress(svg) });
  await image.decode();
  const [width, height] = [image.width * scale, image.height * scale];
  const context = createCanvas(width, height, { willReadFrequently: true });
  context.drawImage(image, 0, 0, width, height);
  return context;
}

export async function pngPicture(svg: string): Promise<Blob> {
  const { canvas } = await draw(svg, 2);
  return new Promise((resolve, reject) => canvas.toBlob((blob) => (blob ? resolve(blob) : reject(new Error('PNG')))));
}

/** Throws the signal's reason once it is aborted. */
export async function gifAnimation(
  frames: Frames,
  signal: AbortSignal,
  onProgress: (share: number) => void,
): Promise<Blob> {
  const lastFrame = frames.length - 1;
  const pixelsAt = async (frame: number): Promise<ImageData> => {
    const context = await draw(frames[frame]?.() ?? '', 1);
    return context.getImageData(0, 0, context.canvas.width, context.canvas.height);
  };

  // One palette for all frames keeps colours from flickering, and lets a frame leave out what has not changed.
  const samples = await Promise.all([0, Math.ceil(lastFrame / 2), lastFrame].map(pixelsAt));
  const joined = await new Blob(samples.map(({ data }) => data)).arrayBuffer();
  const palette = quantize(new Uint8ClampedArray(joined), COLOURS);
  const unchanged = palette.length;

  const gif = GIFEncoder();
  let shown: Uint8Array | undefined;
  for (let frame = 0; frame <= lastFrame; frame++) {
    // Decoding can finish without leaving this task, which would starve the progress bar and Cancel.
    await new Promise((resume) => setTimeout(resume));
    signal.throwIfAborted();
    const { data, width, height } = await pixelsAt(frame);
    const indices = applyPalette(data, palette);
    gif.writeFrame(
      indices.map((index, i) => (index === shown?.[i] ? unchanged : index)),
      width,
      height,
      {
        palette: shown ? undefined : [...palette, [0, 0, 0]],
        delay: frame === lastFrame ? LAST_FRAME_MS : FRAME_MS,
        transparent: true,
        transparentIndex: unchanged,
        dispose: LEAVE_IN_PLACE,
      },
    );
    shown = indices;
    onProgress((frame + 1) / (lastFrame + 1));
  }
  signal.throwIfAborted();
  gif.finish();
  return new Blob([gif.bytes()], { type: 'image/gif' });
}
