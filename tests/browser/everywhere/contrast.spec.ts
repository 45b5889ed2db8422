import { expectLegible } from '../../support/browser/contrast';
import { expect, test } from '../../support/browser/fixtures';
import { pngOf } from '../../support/inputs/art';

const PANELS = 'settings pseudocode open-list verdict heuristic scoreboard tools legend grain predict present tree';

async function expectMenusLegible(page) {
  for (const menu of await page.locator('.menu > button:visible').all()) {
    await menu.click();
    await expectLegible(page, 'a menu');
    await page.keyboard.press('Escape');
  }
}

for (const colorScheme of ['light', 'dark']) {
  test.describe(`controls can be read at rest, hovered, focused and pressed, ${colorScheme}`, () => {
    test.use({ colorScheme });

    test('Start keeps its label under a real mouse', async ({ lab, page }) => {
      await lab.goto();
      const start = lab.button('Start');
      const colour = await start.evaluate((button) => getComputedStyle(button).color);
      await start.hover();
      await expect(start).toHaveCSS('color', colour);
      await page.mouse.down();
      await expect(start).toHaveCSS('color', colour);
    });

    test('the sandbox and Explain', async ({ lab, page }) => {
      await lab.goto();
      await expectLegible(page, 'first screen');
      await expectMenusLegible(page);
      await lab.set({ compare: 'bidirectional', step: '20' });
      for (const name of ['open-list', 'heuristic', 'rules', 'practise', 'verdict', 'check']) {
        await lab.explain(name);
        await expectLegible(page, name);
      }
      await lab.element.locator('.extras > button').last().click();
      await expectLegible(page, 'presenting');
    });

    test('a graph’s form and the art palette', async ({ lab, page }) => {
      await lab.sandbox({ map: 'S.D~./.#^5./....G', art: 'grass' });
      await lab.element.locator('.tools .menu > button').first().click();
      await lab.element.locator('.items button:visible').last().click();
      const buffer = pngOf(32, 32, (x, y) => [8 * x, 8 * y, 0]);
      await page.locator('.palette [type=file]').setInputFiles({ name: 'a.png', mimeType: 'image/png', buffer });
      await page.getByAltText('a.png').waitFor();
      await expectLegible(page, 'the palette');
      await lab.set({ graph: 'S -- A 2; A -> G 3' });
      await page.getByRole('listbox').press('Enter');
      await expectLegible(page, 'the form');
    });

    test('the dialogs and notices', async ({ lab, page }) => {
      await lab.sandbox({ map: 'S.#/..G' });
      await page.locator('.share-button').click();
      await expectLegible(page, 'share');
      await page.keyboard.press('Escape');
      for (let item = 0; item < 7; item++) {
        await page.locator('header .menu > button:visible').click();
        await page.locator('.items [aria-haspopup=dialog]').nth(item).click();
        await expectLegible(page, await page.locator('#dialog-title').textContent());
        await page.keyboard.press('Escape');
      }
      await lab.open('01\n00');
      await page.locator('[data-notice=reading]').waitFor();
      await expectLegible(page, 'a notice');
    });

    test('the gallery and a lesson', async ({ lab, page, site }) => {
      await page.goto(`${site.address}#gallery`);
      await page.locator('.gallery').waitFor();
      await expectLegible(page, 'gallery');
      await page.goto(`${site.address}#lessons`);
      await page.locator('.lessons').first().waitFor();
      await expectLegible(page, 'lessons');
      await lab.goto(`${site.address}#lessons/a-star`);
      await page.locator('.question button').first().click();
      await expectLegible(page, 'a lesson');
    });

    test('the widget', async ({ lab, page }) => {
      await lab.embed(`<astar-lab theme="${colorScheme}" panels="${PANELS}" step="20"></astar-lab>`);
      for (const name of ['more', 'pseudocode', 'open-list', 'verdict', 'heuristic']) await lab.panel(name);
      await expectLegible(page, 'every panel');
      await expectMenusLegible(page);
      await lab.set({ predict: 'numbers' });
      await expectLegible(page, 'Predict');
    });
  });
}
