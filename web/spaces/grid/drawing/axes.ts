// The coordinates that the sentences speak of.
import type { Snapshot } from '../../../board/snapshot';

const STEPS = [1, 2, 5, 10, 20, 50, 100, 200, 500, 1000];
const PIXELS_A_DIGIT = 7;

/** A board without numbers has them only while its sentence names a cell. */
export const hasAxes = ({ labels, overlay, moment, isAlone }: Snapshot): boolean =>
  labels !== 'none' || (!isAlone && (overlay !== undefined || moment.phase === 'during'));

/** The coordinates to write along one side: those of cells whose middle is in view, thinned until they fit. */
export function ticks(first: number, span: number, side: number, scale: number): number[] {
  const room = `${side - 1}`.length * PIXELS_A_DIGIT + 6;
  const step = STEPS.find((cells) => cells * scale >= (cells > 1 ? 1.5 : 1) * room) ?? side;
  const [from, to] = [
    Math.ceil(Math.max(0, first - 0.5) / step),
    Math.floor(Math.min(side - 1, first + span - 0.5) / step),
  ];
  return Array.from({ length: to - from + 1 }, (_, i) => (from + i) * step);
}
