import { PNG } from 'pngjs';
import { expectClean } from '../../support/browser/axe';
import { expect, PHONE, test } from '../../support/browser/fixtures';

const MAP = 'S......./..####../.....#../.....#.G';
const at = (x, y) => ({ x, y });

test('a landmark is dragged, kept through a reload, and handed back to the engine', async ({ lab, page }) => {
  await lab.sandbox({ map: MAP, heuristic: 'landmarks', landmarks: '7,0' });
  await lab.drag([7, 0], [4, 3]);
  await lab.reload();
  expect((await lab.get('scene')).landmarks).toEqual([at(4, 3)]);
  await lab.explain('heuristic');
  await lab.choose('Show', 'closeness');
  await expect(lab.cell(4, 2)).toContainText(/\d+%/);
  await expect(lab.cell(4, 3)).toHaveAccessibleName(/landmark/);
  await expectClean(page, 'landmarks');
  await lab.press('Place the landmarks for me');
  expect((await lab.get('scene')).landmarks).toBeUndefined();
  expect((await lab.get('result')).cost).toBe(10);
});

test('goals are added, dragged and removed, and the search ends at the nearest', async ({ lab }) => {
  await lab.sandbox({ map: MAP });
  await lab.brush('More goals');
  await lab.cell(4, 3).click();
  await lab.drag([4, 3], [0, 3]);
  expect((await lab.get('result')).path.at(-1)).toEqual(at(0, 3));
  await lab.cell(7, 3).click();
  expect(await lab.get('scene')).toMatchObject({ goal: at(0, 3), otherGoals: undefined });
});

test('the range is typed in, and follows the walls', async ({ lab }) => {
  await lab.sandbox({ map: MAP });
  await lab.explain('games');
  await lab.type('Range (cost)', '3');
  const inRange = lab.element.getByRole('gridcell', { name: /in range/ });
  await expect(inRange).toHaveCount(9);
  await lab.cell(1, 0).click();
  await expect(inRange).toHaveCount(6);
  await expect(lab.element.locator('path.range')).toBeVisible();
});

test('the crowd walks while walls are drawn and after a reload, until it is dismissed', async ({ lab, page }) => {
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await lab.goto();
  await lab.press('Gallery');
  await page.locator('[data-item=crowd]').click();
  const crowd = lab.element.locator('path.crowd');
  const expectWalking = async () => {
    await expect(crowd).toHaveAttribute('d', /^M/);
    await expect(crowd).not.toHaveAttribute('d', await crowd.getAttribute('d'));
  };
  await expectWalking();
  await expect(lab.cell(17, 5)).toHaveAccessibleName(/Flow field: \(18,\s5\)/);
  await lab.cell(18, 5).click();
  await expect(lab.cell(17, 5)).toHaveAccessibleName(/Flow field: \(17,\s[46]\)/);
  await lab.reload();
  await expectWalking();
  await lab.press('Dismiss the walker');
  await expect(crowd).toHaveCount(0);
});

test('the widget has them all, and its figures share their goals', async ({ lab, page }) => {
  await lab.embed(`<astar-lab group="a" map="${MAP}" goal="7,3; 0,3" heuristic="landmarks" range="2" overlay="flow" step="end"></astar-lab>
    <astar-lab group="a" controls="none"></astar-lab><astar-lab map="${MAP}" algorithm="theta" step="end"></astar-lab>`);
  await expect(lab.element.locator('[data-marker=landmark]').first()).toBeVisible();
  await lab.drag([0, 3], [1, 3]);
  const costs = await page.locator('astar-lab').evaluateAll((all) => all.map(({ result }) => result.cost));
  expect(costs).toEqual([4, 4, expect.closeTo(6 + Math.hypot(1, 3))]);
});

test('a smoothed path is drawn between the numbers, and not through them', async ({ lab }) => {
  await lab.embed('<astar-lab map="S...G" smooth labels="g" step="end"></astar-lab>');
  const { data, width, height } = PNG.sync.read(await lab.cell(2, 0).screenshot());
  const isLine = (share) => {
    const pixel = 4 * (Math.floor(height / 2) * width + Math.floor(share * width));
    return data[pixel] > data[pixel + 2] + 100;
  };
  expect([0.1, 0.42, 0.5, 0.58, 0.9].map(isLine)).toEqual([true, false, false, false, true]);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a flow field fits the screen, with Explain open too', async ({ lab, page, site }) => {
    const expectFits = async () => {
      await expect(lab.cell(17, 5)).toHaveAccessibleName(/Flow field/);
      await expect(lab.cell(0, 0)).toBeInViewport({ ratio: 0.9 });
      await expect(lab.cell(21, 11)).toBeInViewport({ ratio: 0.9 });
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport.width);
    };
    await page.emulateMedia({ reducedMotion: 'no-preference' });
    await page.goto(`${site.address}#gallery`);
    await page.locator('[data-item=crowd]').click();
    await expectFits();
    await lab.explain('heuristic');
    await expectFits();
  });
});
