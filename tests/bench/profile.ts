// What Chromium's own profiler sees on the page's main thread while something is done.

const CATEGORIES = ['devtools.timeline', 'disabled-by-default-devtools.timeline', 'v8.execute'];
const SCRIPTS = ['FunctionCall', 'RunMicrotasks'];

/** In milliseconds: the script of each frame in which there was some, in rising order, and the longest task. */
export async function profile(page, action) {
  const browser = page.context().browser();
  await browser.startTracing(page, { categories: CATEGORIES });
  await action();
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  const { pid, tid } = traceEvents.findLast(({ name }) => name === 'FunctionCall');
  const events = traceEvents.filter((event) => event.pid === pid && event.tid === tid).sort((a, b) => a.ts - b.ts);

  const frames = [0];
  let countedUntil = 0;
  let longestTask = 0;
  for (const { name, ts, dur = 0 } of events) {
    if (name === 'RunTask') longestTask = Math.max(longestTask, dur / 1000);
    if (name === 'Commit') frames.push(0);
    if (!SCRIPTS.includes(name) || ts < countedUntil) continue;
    frames[frames.length - 1] += dur / 1000;
    countedUntil = ts + dur;
  }
  return { frames: frames.filter((ms) => ms > 0.1).sort((a, b) => a - b), longestTask };
}
