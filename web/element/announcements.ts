// The events that follow from an element's state.
import { effect } from '@preact/signals-core';
import type { Session } from '../session/session';
import type { StepDetail } from './public';

type Emit = (type: string, detailOf: () => unknown) => void;

function stepDetailOf({ playback: { step, steps, moments } }: Session): StepDetail {
  const { current, subject } = moments[0] ?? {};
  const expanded = current && { node: current.place, cell: current.cell, g: current.g, h: current.h, f: current.f };
  return { step, steps, ...expanded, event: subject };
}

export function announce(session: Session, emit: Emit): void {
  let scene = session.scene;
  effect(() => {
    const next = session.scene;
    if (next !== scene) emit('astar-change', () => next);
    scene = next;
  });

  // An edit can change what a step is about, and prose that follows the search must then change too.
  const gistOf = ({ step, node, g, h }: Partial<StepDetail>): string => JSON.stringify([step, node, g, h]);
  let gist = gistOf({ step: 0 });
  effect(() => {
    const { searches, playback } = session;
    if (!searches.isAwake.value || (playback.needsSearch && !searches.isDone)) return;
    const detail = stepDetailOf(session);
    if (gistOf(detail) !== gist) emit('astar-step', () => detail);
    gist = gistOf(detail);
  });
}
