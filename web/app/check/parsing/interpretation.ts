import type { Place } from '../../../engine';

/** One way to understand what was pasted. */
export interface Interpretation {
  /** From the start on. */
  readonly places: readonly Place[];
  readonly form: 'xy' | 'row-column' | 'moves' | 'names';
  readonly countsFromOne?: boolean;
  readonly isReversed?: boolean;
  readonly addsStart?: boolean;
  /** It is used only if the others give nothing that makes sense. */
  readonly isLastResort?: boolean;
}

/** Why there is no interpretation, with the piece of the text that is to blame. */
export interface Unreadable {
  readonly reason: 'too-long' | 'nothing' | 'odd-numbers' | 'not-a-cell' | 'unknown-move' | 'unknown-node';
  readonly text: string;
}

export const unreadable = (reason: Unreadable['reason'], text = ''): Unreadable => ({
  reason,
  text: text.length > 30 ? `${text.slice(0, 30)}…` : text,
});

/** In characters, and so at most in moves. */
export const LONGEST_ANSWER = 4_000_000;
