// The three browser engines behind one small interface. Playwright cannot drive stock Firefox or WebKitGTK.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import puppeteer from 'puppeteer-core';
import { find } from '../../../scripts/toolchain/shell';

export function pageDriver(page, close = () => {}) {
  return {
    goto: (address) => page.goto(address),
    evaluate: (script) => page.evaluate(`(${script})()`),
    async drag(from, to) {
      await page.mouse.move(from.x, from.y);
      await page.mouse.down();
      await page.mouse.move(to.x, to.y);
      await page.mouse.up();
    },
    screenshot: () => page.screenshot(),
    close,
  };
}

async function startFirefox(executablePath) {
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath,
    defaultViewport: { width: 1366, height: 768 },
  });
  return pageDriver(await browser.newPage(), () => browser.close());
}

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** Starts a WebDriver server with `command(port)`, and a browser in it. */
async function startWebDriver(command, capabilities = {}) {
  const port = await freePort();
  const [program, ...args] = command(port);
  const driver = spawn(program, args, { detached: true, stdio: 'ignore' });
  const send = async (path, body, method = body ? 'POST' : 'GET') => {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, {
      method,
      headers: { 'content-type': 'application/json' },
      body: body && JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
    return value;
  };
  try {
    for (let tries = 0; tries < 100 && !(await send('/status').catch(() => false)); tries++) await sleep(200);
    const session = `/session/${(await send('/session', { capabilities })).sessionId}`;
    await send(`${session}/window/rect`, { width: 1366, height: 900 });
    const moveTo = ({ x, y }) => ({ type: 'pointerMove', x: Math.round(x), y: Math.round(y) });
    const dragActions = (from, to) => [
      moveTo(from),
      { type: 'pointerDown', button: 0 },
      moveTo(to),
      { type: 'pointerUp', button: 0 },
    ];
    return {
      goto: (url) => send(`${session}/url`, { url }),
      evaluate: (script) => send(`${session}/execute/sync`, { script: `return (${script})()`, args: [] }),
      drag: (from, to) =>
        send(`${session}/actions`, { actions: [{ type: 'pointer', id: 'mouse', actions: dragActions(from, to) }] }),
      screenshot: async () => Buffer.from(await send(`${session}/screenshot`), 'base64'),
      pdf: async () => Buffer.from(await send(`${session}/print`, { background: false }), 'base64'),
      close: () => send(session, undefined, 'DELETE').finally(() => process.kill(-driver.pid)),
    };
  } catch (error) {
    process.kill(-driver.pid);
    throw error;
  }
}

const startWebKit = (program) =>
  startWebDriver((port) => ['xvfb-run', '-a', '-s', '-screen 0 1400x1000x24', program, `--port=${port}`]);

/** Puppeteer's protocol is newer than this Firefox. `system` is the reader's colour scheme. */
export function startOldFirefox({ browser, driver }, system) {
  const prefs = { 'layout.css.prefers-color-scheme.content-override': system === 'dark' ? 0 : 1 };
  return startWebDriver((port) => [driver, `--port=${port}`], {
    alwaysMatch: { 'moz:firefoxOptions': { binary: browser, args: ['-headless'], prefs } },
  });
}

export const OTHER_ENGINES = [
  {
    name: 'Firefox',
    start: startFirefox,
    program: find(['firefox-esr', 'firefox', '/Applications/Firefox.app/Contents/MacOS/firefox']),
  },
  { name: 'WebKit', start: startWebKit, program: find(['xvfb-run']) && find(['WebKitWebDriver']) },
];
