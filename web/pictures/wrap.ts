export const FONT_FAMILY = 'system-ui, sans-serif';
/** The picture may be opened where the fonts are a little wider. */
const SLACK = 1.06;

let context: OffscreenCanvasRenderingContext2D | undefined;

/** As if all of it were bold, which parts of a sentence are. */
export function widthOf(text: string, size: number): number {
  context ??= new OffscreenCanvas(1, 1).getContext('2d') as OffscreenCanvasRenderingContext2D;
  context.font = `600 ${size}px ${FONT_FAMILY}`;
  return context.measureText(text.replaceAll('**', '')).width * SLACK;
}

/** Breaks text into lines at its spaces, and inside a word that is longer than a line. */
export function wrap(text: string, width: number, size: number): string[] {
  const pieces = (text.match(/[^ ]+ */g) ?? []).flatMap((word) => (widthOf(word, size) > width ? [...word] : word));
  const lines: string[] = [];
  for (const piece of pieces) {
    const last = lines.at(-1);
    if (last !== undefined && widthOf((last + piece).trimEnd(), size) <= width) lines[lines.length - 1] = last + piece;
    else lines.push(piece);
  }
  return lines;
}
