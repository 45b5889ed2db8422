// Zoomed out, a pixel covers many cells. None of them may go unseen.
import { expect, test } from '../../support/browser/fixtures';

const SIDE = 2047;

/** The share of a picture's pixels that are dark, and how many are the frontier's green and the path's blue. */
const census = (page, png) =>
  page.evaluate(async (base64) => {
    const image = await createImageBitmap(await (await fetch(`data:image/png;base64,${base64}`)).blob());
    const context = new OffscreenCanvas(image.width, image.height).getContext('2d');
    context.drawImage(image, 0, 0);
    const { data } = context.getImageData(0, 0, image.width, image.height);
    const counts = { grey: 0, green: 0, blue: 0 };
    for (let i = 0; i < data.length; i += 4) {
      const [r, g, b] = data.subarray(i, i + 3);
      if (g > r + 60 && g > b + 30) counts.green++;
      else if (b > r + 100) counts.blue++;
      else if (g < 215 && Math.abs(r - g) < 20) counts.grey++;
    }
    return { ...counts, grey: (4 * counts.grey) / data.length };
  }, png.toString('base64'));

test('a large maze shows its walls, on the page and in the PNG', async ({ lab, page }) => {
  await lab.goto();
  await lab.generate('Perfect maze', SIDE, SIDE);
  expect((await census(page, await lab.frame.screenshot())).grey).toBeGreaterThan(0.9);
  await lab.press('Share');
  await page.getByRole('radio', { name: 'GitHub README' }).check();
  await expect(lab.button('PNG')).toBeVisible({ timeout: 60_000 });
  expect((await census(page, (await lab.download('PNG')).buffer)).grey).toBeGreaterThan(0.5);
});

test('a single wall at any offset, a thin frontier and the path each leave a mark', async ({ lab, page }) => {
  await lab.embed('<astar-lab></astar-lab>');
  const walls = Array.from({ length: 12 }, (_, i) => [300 + 101 * i, 900 + 51 * i]);
  await lab.element.evaluate(
    (element, [side, walls]) => {
      const rows = Array(side).fill('.'.repeat(side));
      for (const [x, y] of walls) rows[y] = `${rows[y].slice(0, x)}#${rows[y].slice(x + 1)}`;
      element.scene = { rows, start: { x: 1, y: 333 }, goal: { x: side - 2, y: 333 } };
    },
    [SIDE, walls],
  );
  const marked = await lab.frame.locator('canvas').evaluate((canvas) => {
    const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
    return [data.filter((value, i) => i % 4 === 0 && value < 200).length, canvas.width <= canvas.offsetWidth + 1];
  });
  expect(marked).toEqual([walls.length, true]);

  await lab.seek(1500);
  await expect(lab.sentence).toContainText('Expanded');
  expect((await census(page, await lab.frame.screenshot())).green).toBeGreaterThan(500);
  await lab.seek(Infinity);
  expect((await census(page, await lab.frame.screenshot({ animations: 'disabled' }))).blue).toBeGreaterThan(500);
});
