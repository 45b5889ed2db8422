import { expectClean } from '../../support/browser/axe';
import { expect, test } from '../../support/browser/fixtures';
import { dataFolder, listData, readData } from '../../support/test-data';

const becomes = (lab, map) => expect.poll(() => lab.map()).toBe(map);

test('a map arrives by button, by typing, by paste and by drop', async ({ lab, page }) => {
  await lab.goto();
  await lab.open('S#/.G');
  await becomes(lab, '.#/..');
  await lab.file('Open');
  await page.getByLabel('Or type or paste a map').fill('S.\n#G');
  await lab.press('Open this text');
  await becomes(lab, '../#.');
  await lab.paste('\t#\t\n\t\t');
  await becomes(lab, '.#./...');
  await page.evaluate(() => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File(['S~~G'], 'lake.txt'));
    document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
  });
  await becomes(lab, '.~~.');
});

test('a scene file holds everything, and other formats say what they cannot', async ({ lab, page }) => {
  await lab.sandbox({ map: 'S~#/..G', moves: '8', compare: 'bfs', 'water-cost': '9', caption: '../My: lake' });
  const scene = await lab.get('scene');
  await lab.file('Save');
  await expect(page.locator('.choice').last()).toContainText('Cannot hold the start and goal, the tile costs');
  await expect(page.getByText('Holds the whole scene')).toHaveCount(1);
  expect(`${(await lab.download('Plain map (text)')).buffer}`).toBe('S~#\n..G\n');
  expect(`${(await lab.download('Moving AI map')).buffer}`).toContain('map\n..@\n...\n');
  const { name, buffer } = await lab.download('Scene file (JSON)');
  expect(name).toBe('My-lake.json');
  await lab.press('Close');
  await lab.set({ map: 'SG', moves: '4' });
  await lab.open(`${buffer}`);
  await expect.poll(() => lab.get('scene')).toEqual(scene);
});

test('Save copies a grid as an array', async ({ lab, page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await lab.sandbox({ map: 'S.#/..G' });
  await lab.file('Save');
  await expect(page.getByLabel('Preview of the array')).toContainText('[0, 0, 1],');
  await page.getByRole('radio', { name: 'Judge input' }).check();
  await lab.press('Copy');
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe('2 3\n0 0 1\n0 0 0\n0 0 1 2\n');
  await expectClean(page, 'Save');
});

test('a problem list shows our cost beside the published one', async ({ lab, page }) => {
  const problems = 'version 1\n0 a 3 2 0 0 1 1 1.41421\n0 a 3 2 0 0 2 1 2.41421\n';
  await lab.goto();
  await lab.open(problems);
  await expect(page.getByRole('alert')).toContainText('for a 3 × 2 map');
  await lab.open(problems, 'type octile\nheight 2\nwidth 3\nmap\n..@\n...');
  await page.getByLabel('Problem').fill('2');
  await expect(page.locator('[data-notice=problems]')).toContainText('Published cost: 2.41 Our cost: 2.41');
  for (const number of ['3', '0', '1.5']) {
    await page.getByLabel('Problem').fill(number);
    await expect(page.locator('[data-notice=problems]')).toContainText('Enter a whole number from 1 to 2');
  }
  await lab.open('.#.\n.#.');
  await becomes(lab, '.#./.#.');
  await lab.open(problems);
  await expect(page.getByRole('alert')).toContainText('for another map, “a”');
});

test('a picture opens with a preview of size and threshold', async ({ lab, page }) => {
  await lab.goto();
  const png = await page.evaluate(() => {
    const canvas = Object.assign(document.createElement('canvas'), { width: 400, height: 100 });
    const context = canvas.getContext('2d');
    for (const [x, fillStyle] of ['#000', '#aaa'].entries())
      Object.assign(context, { fillStyle }).fillRect(100 * x, 0, 100, 100);
    return canvas.toDataURL().split(',')[1];
  });
  await lab.open({ name: 'a.png', mimeType: 'image/png', buffer: Buffer.from('broken') });
  await expect(page.getByRole('alert')).toContainText('cannot be read');
  await lab.open({ name: 'a.png', mimeType: 'image/png', buffer: Buffer.from(png, 'base64') });
  await page.getByLabel('Width in cells').fill('4');
  await page.getByLabel('Threshold').fill('200');
  await expect(page.getByRole('img', { name: 'Preview' })).toHaveAttribute('width', '4');
  await lab.press('Use this map');
  await becomes(lab, '##..');
});

test('a failed open names the cause and leaves the scene', async ({ lab, page }) => {
  await lab.sandbox({ map: 'S#G' });
  await lab.open('..\n.?');
  await expect(page.getByRole('alert')).toContainText('Line 2, column 2');
  expect(await lab.map()).toBe('.#.');
});

test('every typed sample gives the same walls, or a message', async ({ lab, page }) => {
  test.skip(!dataFolder, 'ASTAR_TEST_DATA is not set');
  await lab.goto();
  for (const [index, name] of listData('maps/typed').entries()) {
    await lab.set({ map: `SG${'.'.repeat(index)}` });
    await lab.open(readData(`maps/typed/${name}`));
    if (name.startsWith('bad-')) {
      await expect(page.getByRole('alert')).toContainText(/Line \d|rows/);
      await page.keyboard.press('Escape');
    } else await becomes(lab, readData('maps/typed/clean.txt').trim().replaceAll('\n', '/'));
  }
});
