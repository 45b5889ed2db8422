import { GALLERY_ITEMS } from '../../../web/app/gallery';
import { expectClean } from '../../support/browser/axe';
import { expect, PHONE, test } from '../../support/browser/fixtures';
import { pngOf } from '../../support/inputs/art';

/** Opens each dialog in turn, and gives the button that should have the focus once it is closed. */
async function* eachDialog(page) {
  const [menu, share] = [page.locator('header .menu > button:visible'), page.locator('.share-button')];
  await share.click();
  await page.getByRole('dialog').waitFor();
  yield share;
  for (let item = 0; item < 7; item++) {
    await menu.click();
    await page.locator('.items [aria-haspopup=dialog]').nth(item).click();
    await page.getByRole('dialog').waitFor();
    yield menu;
  }
}

for (const colorScheme of ['light', 'dark']) {
  for (const language of ['en', 'ko']) {
    test.describe(`axe-core, ${colorScheme}, ${language}`, () => {
      test.use({ colorScheme, locale: language });

      test('the sandbox', async ({ lab, page }) => {
        test.slow();
        await lab.goto();
        await expectClean(page, 'first screen');
        await lab.set({ map: 'S.D~./.#^5./....G', moves: '8', 'diagonal-cost': '1.4', step: '4' });
        for (const menu of await page.locator('.menu > button:visible').all()) {
          await menu.click();
          await expectClean(page, 'a menu');
          await page.keyboard.press('Escape');
        }
        for (const name of ['pseudocode', 'rules', 'practise', 'verdict', 'heuristic']) {
          await lab.explain(name);
          await expectClean(page, name);
        }
        await lab.element.locator('[data-panel=heuristic] input').fill('dx +');
        await lab.cell(1, 0).hover();
        await page.keyboard.press('Enter');
        await expectClean(page, 'a refused formula');
        const views = [
          { step: 'end' },
          { overlay: 'remaining' },
          { overlay: 'none', predict: 'numbers' },
          { predict: 'off', compare: 'bidirectional', step: '5' },
        ];
        for (const attributes of views) {
          await lab.set(attributes);
          await expectClean(page, JSON.stringify(attributes));
        }
        await lab.set({ map: `${'.'.repeat(100)}/`.repeat(60), compare: 'false' });
        await expectClean(page, 'a large map');
        await lab.element.locator('.extras > button').last().click();
        await expectClean(page, 'presenting');
      });

      test('a graph, its tree, its text and its form', async ({ lab, page }) => {
        await lab.sandbox({ graph: 'S -- A 2; A -> G 3; S -> G 9; h(A) = 3', step: '2' });
        await lab.explain('rules');
        await page.getByRole('listbox').press('Enter');
        await expectClean(page, 'the tree and the form');
        await lab.element.locator('.toolbar select').nth(1).selectOption('text');
        await expectClean(page, 'the text');
      });

      test('the art palette, and numbers over art', async ({ lab, page }) => {
        await lab.sandbox({ map: 'S.D~./.#^5./....G', art: 'grass', step: '3' });
        await lab.element.locator('.tools .menu > button').first().click();
        await lab.element.locator('.items button:visible').last().click();
        const buffer = pngOf(32, 32, (x, y) => [8 * x, 8 * y, 0]);
        await page.locator('.palette [type=file]').setInputFiles({ name: 'a.png', mimeType: 'image/png', buffer });
        await page.getByAltText('a.png').waitFor();
        await lab.explain();
        await expectClean(page, 'the palette');
      });

      test('the dialogs and notices', async ({ lab, page }) => {
        test.slow();
        await lab.sandbox({ map: 'S.#/..G' });
        for await (const opener of eachDialog(page)) {
          await expectClean(page, await page.locator('#dialog-title').textContent());
          for (const radio of await page.locator('[name=intents]').all()) {
            await radio.check();
            await expectClean(page, 'share');
            for (const route of await page.locator('[name=routes]:not(:checked)').elementHandles()) {
              await route.check();
              await expectClean(page, 'share');
            }
          }
          await page.keyboard.press('Escape');
          await expect(opener).toBeFocused();
        }
        const files = [
          ['image/png', await page.screenshot()],
          ['text/plain', Buffer.from('?')],
          ['text/plain', Buffer.from('01\n00')],
        ];
        for (const [mimeType, buffer] of files) {
          await page.locator('header .menu > button:visible').click();
          await page.locator('.items button').nth(1).click();
          await page.locator('[type=file]').setInputFiles({ name: 'map', mimeType, buffer });
          await expect(page.locator('.traced, [role=alert], [data-notice=reading]')).toBeVisible();
          await expectClean(page, 'opening');
          // A preview leads back to the Open dialog.
          while (await page.getByRole('dialog').isVisible()) await page.keyboard.press('Escape');
        }
      });

      test('the gallery, the lessons and the sample post', async ({ lab, page, site }) => {
        test.slow();
        await page.goto(`${site.address}#gallery`);
        await expect(page.locator('.gallery img')).toHaveCount(GALLERY_ITEMS.length);
        await expectClean(page, 'gallery');
        await page.goto(`${site.address}#lessons`);
        await expect(page.locator('.lessons a').first()).toBeVisible();
        await expectClean(page, 'list');
        for (const address of await page.locator('.lessons a').evaluateAll((links) => links.map(({ href }) => href))) {
          await page.goto(address);
          await page.locator('.question button').first().click();
          await lab.seek(4);
          await expectClean(page, address);
        }
        await lab.goto(`${site.address}sample-post.html`);
        await expectClean(page, 'sample post');
      });
    });
  }
}

test('the board is one tab stop on which everything can be done by keyboard', async ({ lab, page }) => {
  await lab.sandbox({ map: 'S.../..../...G' });
  const grid = page.getByRole('grid');
  const keys = async (...names) => {
    for (const name of names) await page.keyboard.press(name);
  };
  await lab.button('Map').focus();
  await keys('Tab');
  await expect(grid).toBeFocused();
  await keys('ArrowRight', 'Enter', 'ArrowDown', 'Space', 'End', 'g', 'Control+Home', 'ArrowDown', 's');
  expect(await lab.get('scene')).toMatchObject({
    rows: ['.#..', '.#..', '....'],
    start: { x: 0, y: 1 },
    goal: { x: 3, y: 1 },
  });
  await keys('PageDown', 'ArrowDown');
  await expect(grid).toHaveAttribute('aria-activedescendant', await lab.cell(0, 2).getAttribute('id'));
  await expect(lab.cell(0, 2)).toHaveAccessibleName('(0, 2), Floor, Open, g = 1, h = 4, f = 5');
  await expect(lab.cell(1, 0)).toHaveAccessibleName('(1, 0), Wall');
  await expect(page.getByRole('tooltip')).toContainText('opened at step 1');
  await keys('Escape', 'Tab');
  await expect(page.getByRole('tooltip')).toBeHidden();
  await expect(lab.button('Start')).toBeFocused();
  await keys('Enter');
  await expect(lab.sentence).toContainText('Path found');
});

test('steps are announced when stepping, and not while playing', async ({ lab }) => {
  await lab.sandbox({ speed: '0.1' });
  await lab.press('Start');
  await expect(lab.sentence).toHaveAttribute('aria-live', 'off');
  await lab.press('Step forward');
  await expect(lab.sentence).toHaveAttribute('aria-live', 'polite');
});

test('in forced colours and without colour, each state still has its own mark', async ({ lab, page }) => {
  await page.emulateMedia({ forcedColors: 'active', reducedMotion: 'reduce' });
  await lab.sandbox({ step: '20' });
  const shape = (state) =>
    lab.element
      .locator(`[data-tile=floor][data-state=${state}] path`)
      .first()
      .evaluate((mark) => `${mark.getAttribute('d')} ${mark.getAttribute('stroke-width')}`);
  expect(new Set(await Promise.all(['open', 'current', 'closed'].map(shape))).size).toBe(3);
  await expect(lab.cell(12, 4)).toHaveCSS('background-color', 'rgb(43, 49, 63)');
  await lab.seek(Infinity);
  await expect(lab.frame.locator('path.path')).toHaveCSS('animation-name', 'none');
});

for (const [name, viewport] of [
  ['200% zoom', { width: 683, height: 384 }],
  ['320 px', { width: 320, height: 568 }],
]) {
  test(`at ${name} nothing scrolls sideways`, async ({ lab, page, site }) => {
    await page.setViewportSize(viewport);
    const expectFits = async () =>
      expect(
        await page.evaluate(() =>
          [document.documentElement, document.querySelector('dialog')].map((box) => box.scrollWidth - box.clientWidth),
        ),
      ).toEqual([0, 0]);
    await lab.goto();
    await expectFits();
    await lab.explain();
    await expectFits();
    for await (const _ of eachDialog(page)) {
      await expectFits();
      await page.keyboard.press('Escape');
    }
    await lab.goto(`${site.address}#lessons/overestimates`);
    await expectFits();
  });
}

test.describe('on a phone', () => {
  test.use(PHONE);

  test('axe-core finds nothing', async ({ lab, page }) => {
    await lab.sandbox({ step: '20' });
    await expectClean(page, 'phone');
    await lab.explain();
    await expectClean(page, 'the sheet');
    await lab.press('Explain');
    await lab.press('Menu');
    await expectClean(page, 'the menu');
  });
});
