// A view belongs to its map or link: it opens whole on any screen, and stays with that map.
import { readFileSync } from 'node:fs';
import { ROMANIA } from '../../../web/app/gallery/romania';
import { DEFAULT_OPTIONS } from '../../../web/engine';
import { expect, PHONE, SCRIPT, test } from '../../support/browser/fixtures';
import { linkTo, sceneWith } from '../../support/session';

const MAP = `.......................
  ........#####.....~~...
  ............#....~~~~..
  ............#...~~~~~..
  ....S.......#...~~~~...
  ............#...~~~~.G.
  .......######..........
  ...............##......`;
const EXPLAINED = { explain: true, labels: 'fgh' };
const DIAGONAL = { map: 'S.../..#./...G', moves: '8', 'diagonal-cost': '1.4' };
const SCREENS = [
  [360, 640],
  [390, 844],
  [844, 390],
  [1024, 768],
  [1366, 768],
];

/** Whether a cell or a node lies whole in its board's frame, and on the screen. */
const isInView = (locator) =>
  locator.evaluate((place) => {
    const [inner, outer] = [place, place.closest('.frame')].map((each) => each.getBoundingClientRect());
    const [left, right] = [Math.max(outer.left, 0), Math.min(outer.right, innerWidth)];
    const [top, bottom] = [Math.max(outer.top, 0), Math.min(outer.bottom, innerHeight)];
    return inner.left > left - 1 && inner.right < right + 1 && inner.top > top - 1 && inner.bottom < bottom + 1;
  });

const current = (lab) => lab.frame.locator('[data-state=current]');
const isExplaining = async (lab) => (await lab.element.locator('.explain').getAttribute('aria-expanded')) === 'true';
const tens = (page) => page.getByRole('checkbox', { name: 'Show moves as 10 and 14' });

async function playFromGallery(lab, id) {
  await lab.page.evaluate(() => location.assign('#gallery'));
  await lab.page.locator(`[data-item=${id}]`).click();
  await lab.frame.waitFor();
}

const LINKS = {
  'with Explain': [{ map: MAP }, { step: 25, ...EXPLAINED }],
  'without Explain': [{ map: MAP }, { step: 25, labels: 'none' }],
  'of a comparison': [
    { map: MAP, compare: 'dijkstra' },
    { step: 25, ...EXPLAINED },
  ],
  'of a graph and its tree': [{ graph: ROMANIA }, { step: 5, tree: true, ...EXPLAINED }],
};
for (const [name, [attributes, view]] of Object.entries(LINKS)) {
  test(`a link ${name} opens with the current node in view, on any screen`, async ({ lab, page, site }) => {
    const link = `${site.address}#${await linkTo(sceneWith(attributes), view)}`;
    for (const [width, height] of SCREENS) {
      await page.goto('about:blank');
      await page.setViewportSize({ width, height });
      await lab.goto(link);
      await expect.poll(() => isInView(current(lab)), { message: `${width} × ${height}` }).toBe(true);
      expect(await isExplaining(lab)).toBe(view.explain ?? false);
      await expect(lab.element.locator('[data-panel=tree]')).toHaveCount(view.tree ? 1 : 0);
    }
    await page.setViewportSize(PHONE.viewport);
    await expect.poll(() => isInView(current(lab))).toBe(true);
  });
}

test('two searches that are far apart are each in view on their own board', async ({ lab, site }) => {
  const map = [...Array(9).fill('.'.repeat(48)), `........S${'.'.repeat(38)}G`].join('/');
  await lab.goto(
    `${site.address}#${await linkTo(sceneWith({ map, compare: 'dijkstra' }), { step: 36, ...EXPLAINED })}`,
  );
  const places = lab.element.locator('.frame [data-state=current]');
  await expect(places).toHaveCount(2);
  for (const place of await places.all()) expect(await isInView(place)).toBe(true);
});

test('a quiz goes on when Explain is closed, until it is ended', async ({ lab, site }) => {
  const view = { step: 25, predict: 'cell', ...EXPLAINED };
  await lab.goto(`${site.address}#${await linkTo(sceneWith({ map: MAP }), view)}`);
  await lab.element.locator('.explain').click();
  await expect(lab.element.locator('.predict')).toContainText('expanded next');
  await expect(current(lab)).toHaveText(/\d/);
  await lab.press('End the quiz');
  await expect(lab.element.locator('.predict')).toHaveCount(0);
  await expect(current(lab)).not.toHaveText(/\d/);
});

test('the cell that a question is about is in view with numbers around it, on the page and in a figure', async ({
  lab,
  page,
  site,
}) => {
  await page.setViewportSize({ width: 360, height: 640 });
  for (const step of [20, 25, 26, 40]) {
    await lab.embed(`<astar-lab map="${MAP}" step="${step + 1}"></astar-lab>`);
    const { x, y } = await current(lab).evaluate(({ dataset }) => ({ ...dataset }));
    const link = await linkTo(sceneWith({ map: MAP }), { step, predict: 'cell', ...EXPLAINED });
    for (const path of ['', 'embed.html?controls=slider']) {
      await lab.goto(`${site.address}${path}#${link}`);
      await expect.poll(() => isInView(lab.cell(x, y)), { message: `${path} at ${step}` }).toBe(true);
      await expect(lab.cell(x, y)).toContainText('+');
    }
  }
});

test('what a link brought stays with it, and Back finds each map as it was shown', async ({ lab, page, site }) => {
  await lab.sandbox(DIAGONAL);
  await lab.cell(1, 0).click();
  await lab.saved();
  const view = { overlay: 'flow', tens: true, explain: true, labels: 'order' };
  await lab.goto(`${site.address}#${await linkTo(sceneWith(DIAGONAL), view)}`);
  await expect.poll(() => isExplaining(lab)).toBe(true);
  await lab.explain('games');
  await expect(page.getByRole('checkbox', { name: 'Flow field' })).toBeChecked();

  await page.goBack();
  await expect.poll(() => isExplaining(lab)).toBe(false);
  await lab.explain();
  await expect(page.getByRole('combobox', { name: 'In each cell' })).toHaveValue('fgh');
  await lab.explain('rules');
  await expect(tens(page)).not.toBeChecked();
  await lab.explain('heuristic');
  const overlay = page.getByRole('combobox', { name: 'Show', exact: true });
  await expect(overlay).toHaveValue('none');

  await overlay.selectOption('remaining');
  await lab.generate('Caves', 12, 8);
  await expect(overlay).toHaveValue('none');
  await page.goBack();
  await expect(overlay).toHaveValue('remaining');
  await lab.reload();
  await lab.explain('heuristic');
  await expect(overlay).toHaveValue('remaining');
});

test('what the visitor chose outlasts a link that has it otherwise', async ({ lab, page, site }) => {
  await lab.sandbox(DIAGONAL);
  await lab.cell(1, 0).click();
  await lab.explain('rules');
  await tens(page).check();
  await lab.saved();
  await page.goto('about:blank');
  await lab.goto(`${site.address}#${await linkTo(sceneWith(DIAGONAL), { labels: 'none' })}`);
  expect(await isExplaining(lab)).toBe(false);
  await page.goto('about:blank');
  await lab.goto();
  expect(await isExplaining(lab)).toBe(true);
  await lab.explain('rules');
  await expect(tens(page)).toBeChecked();
});

test("a new map takes the visitor's changes to a gallery scene, and none of the scene's own settings", async ({
  lab,
}) => {
  await lab.goto();
  await playFromGallery(lab, 'landmarks');
  await lab.explain('rules');
  await lab.choose('Ties', 'fifo');
  await lab.drag([0, 0], [4, 0]);
  await lab.reload();
  await lab.generate('Perfect maze', 11, 11);
  const { options, compare } = await lab.get('scene');
  expect([options, compare]).toEqual([{ ...DEFAULT_OPTIONS, ties: 'fifo' }, undefined]);
});

test("a gallery scene's rival comes back on that scene, and on no other", async ({ lab, page }) => {
  const tab = (name) => page.getByRole('navigation').getByText(name).click();
  await lab.goto();
  await playFromGallery(lab, 'landmarks');
  const { compare } = await lab.get('scene');
  await tab('Sandbox');
  await tab('Compare');
  expect((await lab.get('scene')).compare).toEqual(compare);
  await tab('Sandbox');
  await lab.generate('Terrain', 12, 8);
  await tab('Compare');
  expect((await lab.get('scene')).compare).toEqual({ ...DEFAULT_OPTIONS, algorithm: 'dijkstra' });
});

test('a gallery scene plays, though the map before it had a quiz', async ({ lab }) => {
  await lab.goto();
  await lab.explain('practise');
  await lab.choose('Predict', 'cell');
  await playFromGallery(lab, 'cup');
  await expect.poll(() => lab.get('step')).toBeGreaterThan(5);
  await expect(lab.element.locator('.predict')).toHaveCount(0);
});

test('every version 3 link opens on the page', async ({ lab, page, site }) => {
  for (const { link, opens } of JSON.parse(readFileSync('tests/fixtures/v3/links.json', 'utf8'))) {
    await page.goto('about:blank');
    await lab.goto(`${site.address}#${link}`);
    expect(await lab.get('scene')).toMatchObject(opens.scene);
    expect(await isExplaining(lab)).toBe(opens.view.explain);
    if (opens.answer) await expect(lab.element.locator('.checking .verdict')).toHaveText(/^\s*Costlier by 2\./);
  }
});

test.describe('in a frame on a phone', () => {
  test.use({ ...PHONE, viewport: { width: 358, height: 430 } });
  const embed = async (lab, attributes, query = '') =>
    lab.goto(`${lab.site.address}embed.html?${query}#${await linkTo(sceneWith(attributes), { step: 3 })}`);

  test("a graph's names can be read, and a figure of one can be zoomed", async ({ lab }) => {
    await embed(lab, { graph: ROMANIA });
    await expect.poll(async () => (await current(lab).boundingBox()).height).toBeGreaterThan(24);
    expect(await isInView(current(lab))).toBe(true);
    await embed(lab, { graph: ROMANIA }, 'controls=slider');
    await expect(lab.button('Zoom in')).toBeVisible();
  });

  test('two wide boards stand one above the other', async ({ lab }) => {
    await embed(lab, { map: MAP, compare: 'dijkstra' });
    await expect.poll(async () => (await lab.frame.boundingBox()).width).toBeGreaterThan(280);
  });
});

test('Present fills the window without the Fullscreen API, under a transformed ancestor', async ({
  lab,
  page,
  site,
}) => {
  await page.addInitScript(() => delete Element.prototype.requestFullscreen);
  const post = `<div style="transform: translateZ(0); width: 300px; overflow: hidden"><astar-lab panels="present"></astar-lab></div>`;
  await lab.goto(site.publish(SCRIPT + post));
  const element = page.locator('astar-lab');
  await lab.press('Present');
  await expect.poll(() => element.locator('.lab').boundingBox()).toEqual({ x: 0, y: 0, ...page.viewportSize() });
  await page.keyboard.press('ArrowRight');
  await expect.poll(() => element.evaluate(({ step }) => step)).toBe(1);
  await page.keyboard.press('Escape');
  await expect.poll(async () => (await element.locator('.lab').boundingBox()).width).toBe(300);
});
