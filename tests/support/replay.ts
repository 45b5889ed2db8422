import { keyOf, Ledger } from './ledger';

/** Each reached cell's `data-state`, by "x,y", at a step of the timeline. */
export function statesAt({ trace, path }, grain, step) {
  if (step === 0) return {};
  // The last event, which says why the search stopped, is the last step.
  const kinds = Array.from({ length: trace.length - 1 }, (_, index) => trace.kindAt(index));
  const takes = kinds.flatMap((kind, index) => (kind === 'take' ? index : []));
  const seeds = takes[0] ?? kinds.length;
  const isOver = step > (grain === 'check' ? kinds.length - seeds : takes.length);
  // An expansion ends where the next one begins, or the next round.
  const next = kinds.findIndex((kind, index) => index > takes[step - 1] && (kind === 'take' || kind === 'round'));
  const count = grain === 'check' ? Math.min(seeds + step, kinds.length) : next < 0 ? kinds.length : next;
  const ledger = new Ledger(trace);
  ledger.advanceTo(count);
  const states = {};
  for (const { place } of ledger.taken) states[keyOf(place)] = 'closed';
  for (const { place } of ledger.open) states[keyOf(place)] = 'open';
  if (isOver) for (const place of path) states[keyOf(place)] = 'path';
  else if (ledger.taken.length > 0) states[keyOf(ledger.taken.at(-1).place)] = 'current';
  return states;
}
