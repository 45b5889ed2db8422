/** Makes any number of calls in one task run `draw` once, after whatever else that task changes. */
export function batched(draw: () => void): () => void {
  let isQueued = false;
  return () => {
    if (isQueued) return;
    isQueued = true;
    queueMicrotask(() => {
      isQueued = false;
      draw();
    });
  };
}
