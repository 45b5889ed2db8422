import { copyFileSync, mkdirSync } from 'node:fs';
import { loadEngine } from '../../../dist/engine.js';
import { expect, fromDisk, PHONE, test } from '../../support/browser/fixtures';
import { statesAt } from '../../support/oracles/replay';

const EMPTY = 'S..../...../....G';

for (const where of ['index.html', 'dist/index.html', 'HTTP']) {
  test(`click walls, press Start, and see the visited cells and the path (${where})`, async ({ lab, page, site }) => {
    const requests = [];
    page.on('request', (request) => requests.push(request.url()));
    await lab.goto(where === 'HTTP' ? site.address : fromDisk(where));
    await lab.set({ map: 'S.G/.../...' });
    await lab.cell(1, 0).click();
    await lab.cell(1, 1).click();
    await expect(lab.cell(1, 1)).toHaveAttribute('data-tile', 'wall');
    await lab.press('Start');
    await expect(lab.sentence).toContainText('It costs 6 in 6 moves, and none costs less. A* expanded 7 cells.');
    expect(Object.keys(await lab.states())).toEqual(['0,0', '2,0', '0,1', '2,1', '0,2', '1,2', '2,2']);

    await lab.cell(1, 1).click();
    await expect(lab.sentence).toContainText('It costs 4');
    expect(await lab.states()).toEqual({
      '0,0': 'path',
      '0,1': 'path',
      '1,1': 'path',
      '2,1': 'path',
      '2,0': 'path',
      '0,2': 'open',
      '1,2': 'open',
      '2,2': 'open',
    });
    await lab.choose('Algorithm', 'dijkstra');
    await expect(lab.cell(0, 2)).toHaveAttribute('data-state', 'closed');
    expect(requests.filter((url) => !/\/(index\.html|page\.js|page\/[\w-]+\.js)?$/.test(url))).toEqual([]);
  });
}

test("playback shows cells in the engine's order, and ends with one event", async ({ lab }) => {
  await lab.sandbox({ map: 'S.#../..#../....G', moves: '8' });
  const frames = await lab.element.evaluate(
    (element) =>
      new Promise((resolve) => {
        const seen = [];
        const note = () =>
          seen.push([
            element.step,
            [...element.shadowRoot.querySelectorAll('[data-state]')].map(({ dataset: d }) => [
              `${d.x},${d.y}`,
              d.state,
            ]),
          ]);
        new MutationObserver(note).observe(element.shadowRoot, { subtree: true, attributeFilter: ['data-state'] });
        element.addEventListener('astar-finish', ({ detail }) => resolve({ seen, detail }));
        element.play();
      }),
  );
  const { grid, start, goal } = (await loadEngine()).parseMap('S.#../..#../....G');
  const search = grid.tracePath(start, goal, { moves: 8 });
  expect(frames.seen.length).toBeGreaterThan(3);
  for (const [step, cells] of frames.seen)
    expect(Object.fromEntries(cells)).toEqual(statesAt(search, 'expansion', step));
  expect(frames.detail).toEqual(grid.findPath(start, goal, { moves: 8 }));
});

test('a drag paints with no gaps, and markers can be dragged or tapped into place', async ({ lab }) => {
  await lab.sandbox({ map: EMPTY });
  await lab.drag([1, 0], [3, 2]);
  expect(await lab.map()).toBe('.#.../.##../..##.');
  await lab.drag([0, 0], [0, 2]);
  await lab.drag([4, 2], [3, 2]);
  await lab.cell(4, 2).click();
  await lab.cell(4, 0).click();
  expect(await lab.get('scene')).toMatchObject({
    start: { x: 0, y: 2 },
    goal: { x: 4, y: 0 },
    rows: ['.#...', '.##..', '..##.'],
  });
});

test('a pen draws', async ({ lab, page }) => {
  await lab.sandbox({ map: EMPTY });
  const cdp = await page.context().newCDPSession(page);
  for (const [type, x] of [
    ['mousePressed', 1],
    ['mouseMoved', 3],
    ['mouseReleased', 3],
  ]) {
    await cdp.send('Input.dispatchMouseEvent', {
      type,
      ...(await lab.centre(x, 1)),
      pointerType: 'pen',
      button: 'left',
      clickCount: 1,
    });
  }
  expect(await lab.map()).toBe('...../.###./.....');
});

test('an edit keeps the step, and pausing and clearing leave no stale colours or timers', async ({ lab, page }) => {
  await page.clock.install();
  await lab.sandbox();
  await lab.choose('Speed', '0.25');
  await lab.press('Start');
  await page.clock.runFor(1000);
  await lab.press('Pause');
  const paused = await lab.get('step');
  await page.clock.runFor(2000);
  expect([paused > 0, await lab.get('step')]).toEqual([true, paused]);

  const states = await lab.states();
  await lab.cell(0, 0).click();
  await page.clock.runFor(2000);
  expect([await lab.get('step'), await lab.states()]).toEqual([paused, states]);

  await lab.seek(Infinity);
  await lab.fromMenu('Map', 'Clear walls');
  expect(await lab.map()).not.toContain('#');
  await expect(lab.sentence).toContainText('Path found');
  await lab.fromMenu('Map', 'Clear search');
  expect(await lab.states()).toEqual({});
});

test('moves and heuristic can be chosen, and "No path" is said', async ({ lab }) => {
  await lab.sandbox({ map: 'S./.G', step: 'end' });
  await lab.choose('Moves', '8');
  await lab.explain('heuristic');
  await lab.choose('Heuristic', 'chebyshev');
  await expect(lab.sentence).toContainText('It costs 1.41');
  expect((await lab.get('scene')).options.heuristic).toBe('chebyshev');
  await lab.cell(1, 0).click();
  await lab.cell(0, 1).click();
  await expect(lab.sentence).toContainText('No path');
});

test('before a build, the page says how to build', async ({ page }, { outputDir }) => {
  mkdirSync(outputDir, { recursive: true });
  copyFileSync('index.html', `${outputDir}/index.html`);
  await page.goto(fromDisk(`${outputDir}/index.html`));
  await expect(page.getByText('npm start').first()).toBeVisible();
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a finger draws in any direction and drags a marker', async ({ lab, page }) => {
    await lab.sandbox({ map: EMPTY });
    await lab.cell(4, 0).tap();
    await lab.touch([[await lab.centre(2, 0)], [await lab.centre(2, 1)], [await lab.centre(2, 2)]]);
    await lab.touch([[await lab.centre(0, 0)], [await lab.centre(0, 1)], [await lab.centre(0, 2)]]);
    await expect
      .poll(() => lab.get('scene'))
      .toMatchObject({ rows: ['..#.#', '..#..', '..#..'], start: { x: 0, y: 2 } });
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
  });
});
