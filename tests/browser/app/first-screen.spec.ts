import { readFileSync } from 'node:fs';
import { GALLERY_ITEMS } from '../../../web/app/gallery';
import { expect, PHONE, test } from '../../support/browser/fixtures';
import { linkTo, sceneWith } from '../../support/session';

const SCREENS = {
  'a laptop': [{}, 20],
  'a phone': [PHONE, 14],
  'a phone on its side': [{ ...PHONE, viewport: { width: 844, height: 390 } }, 14],
};

for (const [name, [device, mostControls]] of Object.entries(SCREENS)) {
  for (const locale of ['en', 'ko']) {
    test.describe(`${name}, ${locale}`, () => {
      test.use({ ...device, locale });

      test(`the first screen has at most ${mostControls} controls, all in view, around a large board`, async ({
        lab,
        page,
      }) => {
        await lab.goto();
        const controls = await page.locator(':is(button, a, input, select, textarea, summary):visible').all();
        expect(controls.length).toBeLessThanOrEqual(mostControls);
        for (const part of [...controls, lab.frame, lab.sentence]) await expect(part).toBeInViewport({ ratio: 1 });
        const [board, screen] = [await lab.frame.boundingBox(), page.viewportSize()];
        expect((board.width * board.height) / (screen.width * screen.height)).toBeGreaterThan(
          screen.height < 480 ? 0.35 : 0.5,
        );
        expect(board.height > board.width).toBe(screen.height > screen.width);

        await lab.explain();
        for (const part of [lab.frame, lab.sentence, page.getByRole('tablist'), lab.element.locator('.primary')]) {
          await expect(part).toBeInViewport({ ratio: 1 });
        }
      });
    });
  }
}

test('Explain turns the numbers on, zooms if it must, follows the search, and is remembered', async ({ lab, page }) => {
  await page.setViewportSize({ width: 1366, height: 650 });
  await lab.sandbox({ moves: '8', step: '30' });
  await lab.explain();
  const detail = lab.element.locator('[data-state=current] small');
  for (const step of [30, (await lab.get('steps')) - 2]) {
    await lab.seek(step);
    await expect(detail).toHaveText(/^[\d.]+\+[\d.]+$/);
    expect(await detail.evaluate((text) => Number.parseFloat(getComputedStyle(text).fontSize))).toBeGreaterThan(9.5);
    await expect(lab.element.locator('[data-state=current]')).toBeInViewport({ ratio: 0.99 });
  }
  await expect(lab.frame).toHaveAttribute('data-zoomed');
  await expect(lab.frame.locator('.axis.columns')).toContainText('20');

  await lab.reload();
  await expect(page.getByRole('tablist')).toBeVisible();
  await lab.press('Explain');
  await lab.reload();
  await lab.seek(30);
  await expect(lab.element.locator('.drawer, .numbers, [data-zoomed]')).toHaveCount(0);
});

test('a link from an earlier release shows its numbers', async ({ lab, site }) => {
  await lab.goto(`${site.address}#${JSON.parse(readFileSync('tests/fixtures/v1/links.json', 'utf8'))[0].link}`);
  await lab.seek(2);
  await expect(lab.frame.locator('.numbers')).not.toHaveCount(0);
});

test('? lists the keys, and Enter in the Width field makes the map', async ({ lab, page }) => {
  await lab.goto();
  await page.keyboard.press('?');
  await expect(page.getByRole('dialog')).toContainText('Play or pause');
  await page.keyboard.press('Escape');
  for (const [dialog, width] of [
    ['New', 12],
    ['Resize', 30],
  ]) {
    await lab.file(dialog);
    await lab.type('Width', `${width}`);
    await expect.poll(async () => (await lab.get('scene')).rows[0].length).toBe(width);
  }
});

test('the gallery has a picture of each search, and plays one with a click', async ({ lab, page }) => {
  await lab.goto();
  await lab.press('Gallery');
  await expect(page.locator('.gallery img')).toHaveCount(GALLERY_ITEMS.length);
  expect(new Set(await page.locator('.gallery img').evaluateAll((all) => all.map(({ src }) => src))).size).toBe(
    GALLERY_ITEMS.length,
  );
  await lab.press(/^The cup that fools greedy/);
  await expect(lab.sentence).toContainText('more than the cheapest');
  await page.goBack();
  await expect(page.locator('.gallery')).toBeVisible();
});

test('a marker in the corner of a large map is whole', async ({ lab, page }) => {
  await lab.goto();
  await lab.generate('Perfect maze', 301, 201);
  const { x, y } = await lab.frame.locator('[data-marker=start]').boundingBox();
  expect(x).toBeLessThan((await lab.frame.boundingBox()).x);
  const hit = await lab.element.evaluate(
    (element, at) => element.shadowRoot.elementFromPoint(...at).dataset.marker,
    [x + 4, y + 4],
  );
  expect(hit).toBe('start');
  await expect(page.locator('meta[property="og:image"]')).toHaveAttribute('content', /card\.png$/);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('there is room for the button that dismisses a walker', async ({ lab }) => {
    await lab.sandbox({ map: 'S..../.#.../....G' });
    await lab.sendWalker();
    await lab.cell(3, 0).tap();
    await expect(lab.button('Dismiss the walker')).toBeInViewport({ ratio: 1 });
  });

  test('two boards and their sentences end above the timeline', async ({ lab }) => {
    await lab.sandbox({ map: Array(17).fill('.'.repeat(22)).join('/'), compare: 'bfs' });
    const [sentence, timeline] = await Promise.all(
      ['.sentence', '.timeline'].map((part) => lab.element.locator(part).last().boundingBox()),
    );
    expect(sentence.y + sentence.height).toBeLessThanOrEqual(timeline.y);
  });
});

test.describe('on a phone on its side', () => {
  test.use(SCREENS['a phone on its side'][0]);

  test('two boards take the whole width', async ({ lab, page }) => {
    await lab.sandbox({ compare: 'bfs', step: '30' });
    const boards = await Promise.all((await lab.element.locator('.frame').all()).map((frame) => frame.boundingBox()));
    expect((boards[0].width + boards[1].width) / page.viewportSize().width).toBeGreaterThan(0.85);
    for (const part of await lab.element.locator('.sentence, .primary').all())
      await expect(part).toBeInViewport({ ratio: 1 });
  });
});

test.describe('on a short phone', () => {
  test.use({ ...PHONE, viewport: { width: 360, height: 640 } });

  test('Explain takes the tree in, and leaves the graph its room', async ({ lab, site }) => {
    const scene = sceneWith({ graph: 'S -- A 2; S -- B 3; A -- G 9; B -- G 4' });
    await lab.goto(`${site.address}#${await linkTo(scene, { tree: true })}`);
    await expect(lab.element.locator('.middle [data-panel=tree]')).toBeVisible();
    await lab.press('Dismiss');
    await lab.explain();
    await expect(lab.element.locator('[data-panel=tree]')).toHaveCount(1);
    await expect(lab.element.locator('.drawer [data-panel=tree]')).toBeAttached();
    await expect.poll(async () => (await lab.frame.boundingBox()).height).toBeGreaterThan(130);
  });

  test('the controls keep apart, even with Redo and a crowd to dismiss', async ({ lab, page }) => {
    await page.setViewportSize({ width: 320, height: 640 });
    await lab.sandbox({ map: Array(12).fill('.'.repeat(22)).join('/'), moves: '8', overlay: 'flow' });
    await lab.cell(3, 4).tap();
    await lab.press('Undo');
    await expect(lab.button('Redo')).toBeVisible();
    for (const row of ['.toolbar', '.corner']) {
      const controls = await lab.element.locator(`${row} :is(button, .pill)`).all();
      const boxes = (await Promise.all(controls.map((control) => control.boundingBox()))).sort((a, b) => a.x - b.x);
      for (const [i, { x, width }] of boxes.entries())
        expect(x + width).toBeLessThanOrEqual((boxes[i + 1]?.x ?? 320) + 0.5);
    }
  });

  test('Start brings a lesson’s two boards into view', async ({ lab, page, site }) => {
    await lab.goto(`${site.address}#lessons/dijkstra`);
    await lab.element.evaluate((element) => scrollBy(0, element.getBoundingClientRect().top - innerHeight + 110));
    const { x, y } = await lab.button('Start').boundingBox();
    await page.touchscreen.tap(x + 20, y + 20);
    await expect(lab.frame).toBeInViewport({ ratio: 1 });
  });
});
