/** The cells' states after some events. It only counts open entries, so unlike a Ledger it can follow a million. */
function replay(trace, count) {
  let [waiting, closed, current] = [{}, {}, undefined];
  for (let index = 0; index < count; index++) {
    const kind = trace.kindAt(index);
    if (kind === 'round') [waiting, closed, current] = [{}, {}, undefined];
    const change = { add: 1, reopen: 1, take: -1, drop: -1 }[kind];
    if (!change) continue;
    const { x, y } = trace.placeOf(trace.nodeAt(index));
    const key = `${x},${y}`;
    waiting[key] = (waiting[key] ?? 0) + change;
    if (kind === 'take') [closed[key], current] = ['closed', key];
  }
  const open = Object.keys(waiting).flatMap((key) => (waiting[key] > 0 ? [[key, 'open']] : []));
  return { states: { ...closed, ...Object.fromEntries(open) }, current };
}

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
  const { states, current } = replay(trace, count);
  if (isOver) for (const { x, y } of path) states[`${x},${y}`] = 'path';
  else if (current) states[current] = 'current';
  return states;
}
