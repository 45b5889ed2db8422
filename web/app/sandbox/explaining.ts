import { batch } from '@preact/signals-core';
import type { ElementState } from '../../board/context';
import { zoomToNumbers } from '../../element/camera';
import type { Choices } from '../my-maps/choices';

/** Explain brings the numbers with it, and takes its overlay away. A quiz goes on without it, and needs the numbers. */
export function toggleExplain(state: ElementState, choices: Choices): void {
  const { session, view } = state;
  const opens = !view.isExplaining.value;
  batch(() => {
    view.isExplaining.value = opens;
    if (opens) view.labels.value = choices.labels.value;
    else if (session.prediction.mode === 'off') view.labels.value = 'none';
    // The crowd needs no explaining, and has a button of its own.
    if (!opens && view.overlay.value !== 'flow') view.overlay.value = 'none';
  });
  // Even into a large map, which otherwise stays whole, but not into streets, whose numbers say least.
  if (opens && !view.viewport.map().isOpen) zoomToNumbers(state);
}

/** On a phone a tree that is asked for goes at the foot of Explain, where it would not be noticed. */
export function revealTree({ view }: ElementState, root: ShadowRoot | null): void {
  const reveal = (): void => root?.querySelector('.drawer [data-panel="tree"]')?.scrollIntoView({ block: 'nearest' });
  view.hasTree.subscribe((hasTree) => hasTree && requestAnimationFrame(reveal));
}

export function endQuiz({ session, view }: ElementState): void {
  batch(() => {
    session.prediction.begin('off');
    if (!view.isExplaining.value) view.labels.value = 'none';
  });
}
