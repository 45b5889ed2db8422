import type { Mark } from '../../../board/appearance';
import type { Box } from '../../../board/viewport';
import type { Piece } from '../../../diagram/figure';
import type { Size } from '../../../engine/api/arguments';
import type { Scene } from '../../../scene/scene';

export interface StateScene extends Scene {
  readonly start: string;
}

/** How one kind of state is drawn in the tree. */
export interface StateLook {
  /** All have the same height. */
  sizeOf(state: string): Size;
  /** `pen` is for its outline. `hidesH`: the learner is asked for it. */
  draw(state: string, box: Box, pen: Omit<Mark, 'd'>, hidesH: boolean): Piece;
  /** For a screen reader. */
  speak(state: string, hidesH: boolean): string;
}
