// How soon the page and a post show on a slow phone, and how long a hundred widgets hold up a post.
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { extname } from 'node:path';
import { gzipSync } from 'node:zlib';
import { withPages } from './pages';
import { figure, printHead, printRow } from './report';

const SLOW_LINK = { offline: false, latency: 150, downloadThroughput: 1_600_000 / 8, uploadThroughput: 750_000 / 8 };
const TYPES = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css' };
const WIDGET = '<astar-lab map="S..#..../...#.~~./.......G"></astar-lab>';
const postOf = (count) =>
  `<!doctype html><script src="astar-lab.js" defer></script>${`<p>Text.</p>${WIDGET}`.repeat(count)}`;

async function serveGzipped() {
  const names = readdirSync('dist', { recursive: true }).filter((name) => extname(name) in TYPES);
  const texts = [
    ...names.map((name) => [name, readFileSync(`dist/${name}`)]),
    ['one.html', postOf(1)],
    ['hundred.html', postOf(100)],
  ];
  const files = new Map(texts.map(([name, text]) => [`/${name}`, gzipSync(text)]));
  const server = createServer(({ url }, response) => {
    if (!files.has(url)) response.writeHead(404).end();
    else
      response.writeHead(200, { 'content-type': TYPES[extname(url)], 'content-encoding': 'gzip' }).end(files.get(url));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return server;
}

/** Runs in the page, before its own scripts. */
function watch() {
  const tasks = [];
  new PerformanceObserver((list) => tasks.push(...list.getEntries())).observe({ type: 'longtask' });
  globalThis.timing = customElements.whenDefined('astar-lab').then(async () => {
    const widgets = [...document.querySelectorAll('astar-lab')];
    await widgets[0].ready;
    await new Promise(requestAnimationFrame);
    const usable = performance.now();
    await Promise.all(widgets.map(({ ready }) => ready));
    const all = performance.now();
    await new Promise((resume) => setTimeout(resume, 500));
    const entries = ['navigation', 'resource'].flatMap((type) => performance.getEntriesByType(type));
    return {
      kilobytes: entries.reduce((sum, { encodedBodySize }) => sum + encodedBodySize, 0) / 1000,
      painted: performance.getEntriesByName('first-contentful-paint')[0].startTime,
      usable,
      all,
      longest: Math.max(0, ...tasks.map(({ duration }) => duration)),
    };
  });
}

export async function loading() {
  const server = await serveGzipped();
  const load =
    (name, file, isSlow = true) =>
    async ({ page }) => {
      const cdp = await page.context().newCDPSession(page);
      if (isSlow) {
        await page.setViewportSize({ width: 390, height: 844 });
        await cdp.send('Network.emulateNetworkConditions', SLOW_LINK);
        await cdp.send('Emulation.setCPUThrottlingRate', { rate: 4 });
      }
      await page.addInitScript(watch);
      // By another name, so that it gets a process with nothing compiled in it.
      await page.goto(`http://localhost:${server.address().port}/${file}`);
      const { kilobytes, painted, usable, all, longest } = await page.evaluate(() => globalThis.timing);
      printRow([name, ...[kilobytes, painted / 1000, usable / 1000, all / 1000].map(figure), longest || 'under 50']);
    };
  const title = 'Loading, at 1.6 Mbit/s and 150 ms with the CPU throttled 4 times';
  const columns = ['', 'Gzipped (KB)', 'First paint (s)', 'First board (s)', 'All boards (s)', 'Longest task (ms)'];
  const loads = [
    load('The page', 'index.html'),
    load('A post with one figure', 'one.html'),
    load('The sample post', 'sample-post.html'),
    load('A hundred widgets, not throttled', 'hundred.html', false),
  ];
  await withPages([() => printHead(title, columns), ...loads.flatMap((each) => [each, each, each])]);
  server.close();
}
