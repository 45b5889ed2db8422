// Check my answer, as the sandbox uses it.

import type { ReadonlySignal } from '@preact/signals-core';
import type { Board, ElementContext, ElementState } from '../../board/context';
import type { Answer } from '../../formats/answer';
import { Checking } from './checking';
import { answerKey, answerOnBoards } from './overlay';
import { checkingPanel } from './panel';

export interface Check {
  panel(board: Board, share: () => void): unknown;
  onBoards(): Pick<ElementContext, 'layer' | 'onPick'>;
  /** What stands in the legend's place, if anything. */
  key(board: Board): unknown;
  handleKey(event: KeyboardEvent): void;
  /** What a link should carry. */
  shared(): Answer | undefined;
}

/** `given` is the answer that the latest link brought. */
export function startCheck(
  state: ElementState,
  checkedBoard: ReadonlySignal<number | undefined>,
  given: ReadonlySignal<Answer | undefined>,
): Check {
  const checking = new Checking(state, checkedBoard);
  given.subscribe((answer) => {
    if (answer) checking.answer.value = answer;
  });
  return {
    panel: (board, share) => checkingPanel(board, checking, share),
    onBoards: () => answerOnBoards(checking),
    key: (board) => answerKey(board, checking),
    handleKey: (event) => checking.handleKey(event),
    shared: () => checking.shared,
  };
}
