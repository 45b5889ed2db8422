import { ALGORITHMS } from '../../../dist/engine.js';
import { CSP, expect, PHONE, SCRIPT, test } from '../../support/browser/fixtures';
import { examples } from '../../support/doc-examples';

const WIDGET = '<astar-lab map="S..#..../...#.~~./.......G" moves="8" autoplay></astar-lab>';

/** Keeps each WebAssembly instance, and counts animation frames. */
const spy = () => {
  const { instantiate } = WebAssembly;
  const { requestAnimationFrame } = window;
  Object.assign(window, { memories: [], frameCount: 0 });
  WebAssembly.instantiate = async (...args) => {
    const instance = await instantiate(...args);
    window.memories.push(Object.values(instance.exports).find((value) => value instanceof WebAssembly.Memory));
    return instance;
  };
  window.requestAnimationFrame = (callback) => ++window.frameCount && requestAnimationFrame(callback);
};

test('the widget, whose names are shortened, shows just what the page would', async ({ lab, page }) => {
  const graph = 'S -> A 1; S -> B 4; A -> B 1; B -- G 5; A -> G 9; h(A) = 5';
  const boards = [
    ...ALGORITHMS.flatMap((algorithm) => [
      { algorithm, map: 'S.#./...G', moves: '8', grain: 'check' },
      { algorithm, graph, lang: 'ko', 'beam-width': '1' },
    ]),
    { graph, revisit: 'never', ties: 'name', overlay: 'inconsistent', 'goal-test': 'generate', predict: 'numbers' },
    { map: 'S~D/^5G', formula: 'max(dx, dy)', compare: 'bfs', smooth: '', labels: 'order', walker: '' },
  ];
  const transcribe = () =>
    page.evaluate(async (boards) => {
      const seen = [];
      for (const attributes of boards) {
        const element = document.createElement('astar-lab');
        for (const pair of Object.entries({ lang: 'en', panels: 'all tree', ...attributes }))
          element.setAttribute(...pair);
        element.style.cssText = 'position: fixed; inset: 0; width: 1000px';
        document.body.append(element);
        await element.ready;
        for (const step of [0, 1, 2, 3, 5, element.steps]) {
          await element.seek(step);
          seen.push(
            [...element.shadowRoot.querySelectorAll('.sentence, .code, select, [data-panel=tree]')].map((part) =>
              part.textContent.replace(/\s+/g, ' '),
            ),
          );
        }
        seen.push([element.scene, element.result]);
        element.remove();
      }
      return seen;
    }, boards);
  await lab.goto();
  const expected = await transcribe();
  await lab.embed('<astar-lab></astar-lab>');
  expect(await transcribe()).toEqual(expected);
});

const HOSTS = {
  'script in the head': [`<head>${SCRIPT}</head><body><astar-lab autoplay>\n  S..#\n  ...G\n</astar-lab>`],
  'script after the element, twice': [WIDGET + SCRIPT + SCRIPT],
  'a map that an editor wrapped in paragraphs': [`${SCRIPT}<astar-lab autoplay><p>S..#<br>...G</p></astar-lab>`],
  'a strict Content Security Policy': [
    SCRIPT + WIDGET.replace('autoplay', 'autoplay panels walker compare="bfs"'),
    CSP,
  ],
};
for (const [name, [html, headers]] of Object.entries(HOSTS)) {
  test(`it runs with ${name}`, async ({ lab, site }) => {
    await lab.goto(site.publish(html, headers));
    await expect(lab.sentence).toContainText('Path found');
    expect((await lab.cell(1, 0).boundingBox()).width).toBeGreaterThan(30);
  });
}

test('it runs in a sandboxed iframe', async ({ lab, page, site }) => {
  await page.goto(
    lab.site.publish(
      `<iframe sandbox="allow-scripts" width="600" height="500" src="${site.publish(SCRIPT + WIDGET)}"></iframe>`,
    ),
  );
  await expect(page.frameLocator('iframe').getByText('Path found')).toBeVisible();
});

test('it says so where WebAssembly is blocked', async ({ lab, page }) => {
  await lab.embed(WIDGET, { 'content-security-policy': "script-src 'self'" });
  await expect(page.getByRole('alert')).toContainText('needs WebAssembly');
  lab.errors.length = 0;
});

test('it is compact, stores nothing and requests nothing', async ({ lab, page, context }) => {
  const requests = [];
  page.on('request', (request) => requests.push(new URL(request.url()).pathname));
  await lab.embed('<astar-lab></astar-lab>');
  await lab.cell(0, 0).click();
  await lab.press('Skip to end');
  await expect(lab.element.locator('[data-panel], .tools')).toHaveCount(0);
  expect(requests.slice(1)).toEqual(['/astar-lab.js']);
  expect(await context.storageState({ indexedDB: true })).toEqual({ cookies: [], origins: [] });
  expect(await page.evaluate(() => sessionStorage.length)).toBe(0);
});

test("attributes are live, and keep the reader's drawing", async ({ lab }) => {
  await lab.embed('<astar-lab map="S../..G"></astar-lab>');
  await lab.cell(2, 0).click();
  await lab.set({ moves: '8', 'diagonal-cost': '1.5', panels: 'pseudocode', readonly: '', theme: 'dark' });
  await lab.cell(1, 0).click();
  expect([await lab.map(), (await lab.get('result')).cost]).toEqual(['..#/...', 2.5]);
  await expect(lab.element.locator('[data-panel]')).toHaveCount(1);
  await expect(lab.element.locator('.lab')).toHaveCSS('background-color', 'rgb(20, 23, 29)');
  await lab.set({ map: 'SG' });
  expect(await lab.map()).toBe('..');
});

test('a bad attribute shows a message in that widget alone, until it is mended', async ({ lab, page }) => {
  const bad = ['moves="6"', 'map="S?G"', 'formula="dx +"', 'panels="nope"', 'start="99,0"', 'speed="fast"'];
  await lab.embed([...bad, ''].map((attribute) => `<astar-lab ${attribute}></astar-lab>`).join(''));
  await expect(page.getByRole('alert')).toHaveText([
    /moves must be one of 4, 8/,
    /unknown symbol/,
    /character 5/,
    /"nope"/,
    /outside/,
    /speed/,
  ]);
  await expect(page.getByRole('grid')).toHaveCount(1);
  await lab.set({ moves: '8' });
  await expect(page.getByRole('grid')).toHaveCount(2);
});

test("it fits 300 px, takes a theme, and neither minds nor changes the host's CSS", async ({ lab, page }) => {
  const look = () =>
    lab.sentence.evaluate((p) =>
      ['fontSize', 'fontStyle', 'lineHeight', 'color', 'letterSpacing', 'textTransform', 'textAlign', 'direction'].map(
        (name) => getComputedStyle(p)[name],
      ),
    );
  await lab.embed(
    '<div style="width:300px"><astar-lab panels compare walker moves="8"></astar-lab></div><p class="card">Host</p>',
  );
  const before = await look();
  await page.addStyleTag({
    content: `* { font: italic 40px/3 serif !important; color: red !important; letter-spacing: 9px; text-transform: uppercase; text-align: right; direction: rtl }
      astar-lab { --astar-wall: rgb(1, 2, 3) } astar-lab::part(start-button) { border-radius: 1px }`,
  });
  expect(await look()).toEqual(before);
  await expect(lab.cell(7, 4)).toHaveCSS('background-color', 'rgb(1, 2, 3)');
  await expect(lab.button('Start')).toHaveCSS('border-radius', '1px');
  await expect(page.getByText('Host')).toHaveCSS('padding', '0px');
  for (const name of ['more', 'pseudocode', 'open-list', 'verdict', 'heuristic', 'scoreboard']) await lab.panel(name);
  expect(await lab.element.locator('.lab').evaluate((root) => root.scrollWidth)).toBe(300);
});

test('twenty share one engine, stay independent, and wait until they are seen', async ({ lab, page }) => {
  await page.addInitScript(spy);
  await lab.embed(`<style>astar-lab { margin-bottom: 900px }</style>${WIDGET.repeat(20)}`);
  const steps = () => page.locator('astar-lab').evaluateAll((all) => all.map(({ step }) => step > 0));
  await expect(lab.sentence).toContainText('Path found');
  await lab.cell(1, 0).click();
  await expect(page.locator('astar-lab').nth(1).locator('[data-x="1"][data-y="0"]')).toHaveAttribute(
    'data-tile',
    'floor',
  );
  expect(await steps()).toEqual([true, ...Array(19).fill(false)]);

  await lab.set({ speed: '0.1' });
  await lab.press('Start');
  await page.locator('astar-lab').last().scrollIntoViewIfNeeded();
  await expect(page.locator('astar-lab').last().locator('.sentence')).toContainText('Path found');
  await page.waitForTimeout(200);
  const frames = await page.evaluate(() => window.frameCount);
  await page.waitForTimeout(500);
  expect(await page.evaluate(() => [window.frameCount, window.memories.length])).toEqual([frames, 1]);
});

test('autoplay respects reduced motion', async ({ lab, page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await lab.embed(WIDGET);
  await page.waitForTimeout(500);
  expect(await lab.get('step')).toBe(0);
});

test("it leaves the page's wheel and keys alone", async ({ lab, page }) => {
  await lab.embed(`<astar-lab></astar-lab><div style="height:5000px"></div>`);
  await lab.cell(5, 5).hover();
  await page.mouse.wheel(0, 100);
  await expect.poll(() => page.evaluate(() => scrollY)).toBe(100);
  await page.keyboard.press('PageDown');
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(400);
  expect(await lab.get('step')).toBe(0);
});

test('moved or put back, it keeps its state and works on', async ({ lab, page }) => {
  await lab.embed('<astar-lab map="S...G/....." step="2"></astar-lab><aside></aside>');
  await page.evaluate(async () => {
    const element = document.querySelector('astar-lab');
    document.querySelector('aside').append(element);
    element.remove();
    await new Promise((resume) => setTimeout(resume, 50));
    document.body.append(element);
  });
  expect(await lab.get('step')).toBe(2);
  await lab.cell(2, 0).click();
  expect((await lab.get('result')).cost).toBe(6);
});

test('off screen it searches nothing, whatever its attributes ask for, until it is seen', async ({ lab, page }) => {
  await lab.embed(
    '<astar-lab></astar-lab><p style="height:3000px"></p><astar-lab step="end" formula="dx" panels="scoreboard"></astar-lab>',
  );
  const far = page.locator('astar-lab').last();
  await page.waitForTimeout(300);
  await expect(far.locator('[data-state], .bar')).toHaveCount(0);
  await far.scrollIntoViewIfNeeded();
  await expect(far.locator('.sentence')).toContainText('Path found');
  await expect(far.locator('.bar').first()).toBeVisible();
});

for (const [how, awayMs] of [
  ['moved', 0],
  ['taken out and put back', 50],
]) {
  test(`${how} during a search, it goes on`, async ({ lab, page }) => {
    await lab.embed('<astar-lab algorithm="dijkstra"></astar-lab><aside></aside>');
    const wasSearching = await lab.element.evaluate(async (element, awayMs) => {
      element.scene = { ...element.scene, rows: Array(1200).fill('.'.repeat(1200)), goal: { x: 1199, y: 1199 } };
      element.seek(Infinity);
      const isSearching = element.steps === 0;
      element.remove();
      if (awayMs) await new Promise((resume) => setTimeout(resume, awayMs));
      document.querySelector('aside').append(element);
      return isSearching;
    }, awayMs);
    expect(wasSearching).toBe(true);
    await expect(page.locator('.position')).toHaveText('1440001 / 1440001', { timeout: 60_000 });
  });
}

test('adding and removing 1,000 widgets leaves memory flat', async ({ lab, page }) => {
  test.slow();
  await page.addInitScript(spy);
  await lab.embed('<astar-lab></astar-lab>');
  const cdp = await page.context().newCDPSession(page);
  const memoryAfter = async (count) => {
    await page.evaluate(async (count) => {
      for (let i = 0; i < count; i++) {
        const element = document.createElement('astar-lab');
        element.setAttribute('panels', 'all');
        document.body.prepend(element);
        await element.ready;
        element.play();
        await new Promise((resume) => (i % 10 ? setTimeout(resume) : requestAnimationFrame(resume)));
        element.remove();
      }
      await new Promise((resume) => setTimeout(resume, 300));
    }, count);
    for (let i = 0; i < 3; i++) await cdp.send('HeapProfiler.collectGarbage');
    const wasm = await page.evaluate(() => window.memories[0].buffer.byteLength);
    return {
      wasm,
      heap: (await cdp.send('Runtime.getHeapUsage')).usedSize,
      ...(await cdp.send('Memory.getDOMCounters')),
    };
  };
  // The browser goes on compiling for the first few hundred.
  const [before, after] = [await memoryAfter(300), await memoryAfter(1000)];
  expect(after.wasm).toBe(before.wasm);
  expect(after.nodes).toBeLessThanOrEqual(before.nodes + 2000);
  expect(after.heap - before.heap).toBeLessThan(1_000_000);
});

for (const { place, code } of examples('html')) {
  test(`${place} runs`, async ({ lab, page, site }) => {
    await lab.goto(site.publish(code));
    await lab.seek(Infinity);
    const statuses = () => page.locator('astar-lab').evaluateAll((all) => all.map(({ result }) => result?.status));
    await expect.poll(statuses).toEqual(code.match(/<astar-lab/g).map(() => 'found'));
    if (await lab.sentence.count()) await expect(lab.sentence).toContainText('Path found');
    if (code.includes('<output>')) await expect(page.locator('output')).toHaveText('4');
  });
}

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a swipe over the board scrolls the post and draws nothing', async ({ lab, page }) => {
    await lab.embed(`<astar-lab></astar-lab><div style="height:5000px"></div>`);
    const map = await lab.map();
    await lab.touch(await Promise.all([8, 7, 5, 3, 1].map(async (y) => [await lab.centre(9, y)])));
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(50);
    expect(await lab.map()).toBe(map);
  });
});
