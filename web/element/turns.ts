// The widgets of a post start one after another, so that a hundred of them do not freeze it.

const SLICE_MS = 15;

const waiting: (() => void)[] = [];

/** Unlike a timer, a message is not held back in a hidden tab. */
function nextTask(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(null);
  return new Promise((resume) => {
    port1.onmessage = resume;
  });
}

async function serve(): Promise<void> {
  for (let deadline = performance.now() + SLICE_MS; waiting.length > 0; waiting.shift()) {
    if (performance.now() > deadline) {
      await nextTask();
      deadline = performance.now() + SLICE_MS;
    }
    // Awaited, so that whoever's turn it is has done its work before the clock is read again.
    await Promise.resolve().then(waiting[0]).then();
  }
}

/** Resolves in this task while there is time, and else in a later one. */
export function turn(): Promise<void> {
  return new Promise((resume) => {
    if (waiting.push(resume) === 1) void serve();
  });
}
