// What stands on a grid: the start, the goals and the landmarks.
import type { Point } from '../../../engine';
import { type Run, usesLandmarks } from '../../../playback/run';
import { isSame, MARKERS, markedAs } from '../../../scene/scene';
import type { Pin } from '../edits';

export const LETTERS = { start: 'S', goal: 'G', landmark: 'L' };

/** Until the engine has said where they are, those that were placed by hand. */
export const landmarksOf = (run: Run): readonly Point[] =>
  (usesLandmarks(run) && (run.landmarks ?? run.scene.landmarks)) || [];

/** Of two on one cell, the first is on top. */
export function pinsOf(run: Run): Pin[] {
  const { scene } = run;
  if (scene.graph) return [];
  return [
    ...MARKERS.flatMap((kind) => markedAs(scene, kind).map((cell): Pin => ({ kind, cell }))),
    ...landmarksOf(run).map((cell): Pin => ({ kind: 'landmark', cell })),
  ];
}

export const pinAt = ({ pins }: { readonly pins: readonly Pin[] }, cell: Point): Pin | undefined =>
  pins.find((pin) => isSame(pin.cell, cell));
