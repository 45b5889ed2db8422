// What the widget weighs, and how soon a post's figure shows on a slow phone.
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { gzipSync } from 'node:zlib';
import { withPages } from './pages';
import { figure, printHead, printRow } from './report';

const POST = '<script src="astar-lab.js"></script><astar-lab map="S..#..../...#.~~./.......G"></astar-lab>';
const SLOW_LINK = { offline: false, latency: 150, downloadThroughput: 1_600_000 / 8, uploadThroughput: 750_000 / 8 };

export async function widget() {
  const script = gzipSync(readFileSync('dist/astar-lab.js'));
  const server = createServer(({ url }, response) => {
    if (url.endsWith('.js')) response.writeHead(200, { 'content-encoding': 'gzip' }).end(script);
    else response.writeHead(200, { 'content-type': 'text/html' }).end(POST);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const load = async ({ page }) => {
    const cdp = await page.context().newCDPSession(page);
    await cdp.send('Network.emulateNetworkConditions', SLOW_LINK);
    await cdp.send('Emulation.setCPUThrottlingRate', { rate: 4 });
    await page.goto(`http://127.0.0.1:${server.address().port}/`);
    const shown = await page.evaluate(async () => {
      await document.querySelector('astar-lab').ready;
      return new Promise(requestAnimationFrame);
    });
    printRow([figure(script.length / 1000), figure(shown / 1000)]);
  };
  const title = 'The widget at 1.6 Mbit/s and 150 ms, with the CPU throttled 4 times';
  await withPages([() => printHead(title, ['Gzipped (KB)', 'First figure (s)']), load, load, load]);
  server.close();
}
