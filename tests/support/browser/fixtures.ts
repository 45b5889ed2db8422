import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { pathToFileURL } from 'node:url';
import { test as base, expect } from '@playwright/test';
import sirv from 'sirv';

export { expect };

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
export const SCRIPT = '<script src="/astar-lab.js"></script>';
export const CSP = { 'content-security-policy': "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'" };
export const fromDisk = (path) => pathToFileURL(path).href;

/** Serves dist/, and the host pages that tests publish. */
export async function startSite() {
  const pages = new Map();
  const dist = sirv('dist', { dev: true });
  const server = createServer((request, response) => {
    const page = pages.get(request.url);
    if (request.url === '/favicon.ico') response.writeHead(204).end();
    else if (page)
      response.writeHead(200, { 'content-type': 'text/html; charset=utf-8', ...page.headers }).end(page.html);
    else dist(request, response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const address = `http://127.0.0.1:${server.address().port}/`;
  const publish = (body, headers = {}) => {
    const name = `post-${pages.size}.html`;
    pages.set(`/${name}`, {
      headers,
      html: `<!doctype html><meta name="viewport" content="width=device-width"><title>Post</title>${body}`,
    });
    return address + name;
  };
  return { address, publish, close: () => server.close().closeAllConnections() };
}

/** The tab of Explain that holds each panel that has none of its own name. */
const TABS = { pseudocode: 'steps', 'open-list': 'steps', verdict: 'result', scoreboard: 'result' };

/** The page's first visible element, and the ways that tests use it. */
export class Lab {
  constructor(page, site) {
    this.page = page;
    this.site = site;
    this.element = page.locator('astar-lab:visible').first();
    this.sentence = this.element.locator('.sentence').first();
    this.frame = this.element.locator('.frame').first();
  }

  async goto(address = this.site.address) {
    await this.page.goto(address);
    await this.element.evaluate((element) => element.ready);
  }

  embed(html, headers) {
    return this.goto(this.site.publish(SCRIPT + html, headers));
  }

  /** The page, with these attributes set on its element. */
  async sandbox(attributes = {}) {
    await this.goto();
    await this.set(attributes);
  }

  set(attributes) {
    return this.element.evaluate((element, entries) => {
      for (const [name, value] of entries) element.setAttribute(name, value);
    }, Object.entries(attributes));
  }

  get(name) {
    return this.element.evaluate((element, name) => element[name], name);
  }

  seek(step) {
    return this.element.evaluate((element, step) => element.seek(step), step);
  }

  async map() {
    return (await this.get('scene')).rows.join('/');
  }

  cell(x, y, board = 0) {
    return this.element.locator(`[role=gridcell][data-x="${x}"][data-y="${y}"]`).nth(board);
  }

  button(name) {
    return this.page.getByRole('button', { name, exact: typeof name === 'string' });
  }

  press(name) {
    return this.button(name).first().click();
  }

  choose(name, option, board = 0) {
    return this.page.getByRole('combobox', { name, exact: true }).nth(board).selectOption(option);
  }

  async type(name, text) {
    const field = this.page.getByRole('textbox', { name, exact: true }).first();
    await field.fill(text);
    await field.press('Enter');
  }

  /** Opens Explain at the tab that holds a panel. */
  async explain(name = 'pseudocode') {
    const button = this.element.locator('.explain');
    if ((await button.getAttribute('aria-expanded')) === 'false') await button.click();
    await this.element.locator(`#tab-${TABS[name] ?? name}`).click();
    return this.element.locator(`[data-panel="${name}"]`);
  }

  async fromMenu(menu, item) {
    await this.press(menu);
    await this.page
      .locator('.items')
      .getByRole('button', { name: item, exact: typeof item === 'string' })
      .click();
  }

  file(item) {
    return this.fromMenu('File', item);
  }

  brush(name) {
    return this.fromMenu(/^Brush/, name);
  }

  async sendWalker() {
    await this.explain('games');
    await this.press('Send a walker');
    await this.press('Explain');
  }

  /** The names in My maps, newest first. */
  async myMaps() {
    await this.file('My maps');
    await this.page.getByRole('dialog').waitFor();
    const names = await this.page.locator('dialog .tile b').allTextContents();
    await this.press('Close');
    return names;
  }

  /** Waits until the database has all that this tab has drawn. */
  saved() {
    const waiting = () => {
      dispatchEvent(new Event('beforeunload'));
      return Object.keys(localStorage).filter((key) => key.startsWith('astar-lab:draft:'));
    };
    return expect.poll(() => this.page.evaluate(waiting)).toEqual([]);
  }

  async reload() {
    await this.page.reload();
    await this.element.evaluate((element) => element.ready);
  }

  paste(text) {
    return this.page.evaluate((text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData('text/plain', text);
      document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
    }, text);
  }

  /** Unfolds a widget's card. */
  async panel(name) {
    const panel = this.element.locator(`[data-panel="${name}"]`).first();
    if ((await panel.getAttribute('open')) === null) await panel.locator('summary').first().click();
    return panel;
  }

  /** The middle of a cell of the fitted map, whether or not it is an element. */
  async centre(x, y) {
    const [box, { rows }] = [await this.frame.boundingBox(), await this.get('scene')];
    const size = Math.min(box.width / rows[0].length, box.height / rows.length);
    return {
      x: box.x + box.width / 2 + (x + 0.5 - rows[0].length / 2) * size,
      y: box.y + box.height / 2 + (y + 0.5 - rows.length / 2) * size,
    };
  }

  async drag(from, to, { release = true } = {}) {
    const [a, b] = [await this.centre(...from), await this.centre(...to)];
    await this.page.mouse.move(a.x, a.y);
    await this.page.mouse.down();
    await this.page.mouse.move(b.x, b.y);
    if (release) await this.page.mouse.up();
  }

  /** Each frame lists where the fingers are. They rest for `holdMs` on the first. */
  async touch(frames, holdMs = 0) {
    const cdp = await this.page.context().newCDPSession(this.page);
    for (const [i, points] of frames.entries()) {
      await cdp.send('Input.dispatchTouchEvent', {
        type: i ? 'touchMove' : 'touchStart',
        touchPoints: points.map((point, id) => ({ ...point, id })),
      });
      if (i === 0) await this.page.waitForTimeout(holdMs);
    }
    await cdp.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  }

  /** Each reached cell's state by "x,y", or each node's by its name. */
  states(board = 0) {
    return this.element
      .locator('[role=grid], [role=listbox], .state-tree')
      .nth(board)
      .evaluate((grid) =>
        Object.fromEntries(
          [...grid.querySelectorAll('[data-state]')].map(({ dataset: { x, y, node, state } }) => [
            node ?? `${x},${y}`,
            state,
          ]),
        ),
      );
  }

  async open(...files) {
    if (!(await this.page.getByRole('dialog').isVisible())) await this.file('Open');
    const named = files.map((file, i) =>
      typeof file === 'string' ? { name: `map-${i}.txt`, mimeType: 'text/plain', buffer: Buffer.from(file) } : file,
    );
    await this.page.getByLabel('Choose files').setInputFiles(named);
  }

  async generate(name, width, height, seed = 1) {
    await this.file(name === 'Resize' ? name : 'New');
    const fields = { Width: width, Height: height, ...(name !== 'Resize' && { Seed: seed }) };
    for (const [field, value] of Object.entries(fields)) await this.page.getByLabel(field).fill(`${value}`);
    await this.press(name);
  }

  async download(button) {
    const [download] = await Promise.all([this.page.waitForEvent('download'), this.press(button)]);
    return { name: download.suggestedFilename(), buffer: readFileSync(await download.path()), download };
  }
}

export const test = base.extend({
  site: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const site = await startSite();
      await use(site);
      site.close();
    },
    { scope: 'worker' },
  ],
  /** Any error in the console fails the test. */
  lab: async ({ page, site }, use) => {
    const errors = [];
    page.on('pageerror', (error) => errors.push(error.stack));
    page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
    await use(Object.assign(new Lab(page, site), { errors }));
    expect(errors).toEqual([]);
  },
});
