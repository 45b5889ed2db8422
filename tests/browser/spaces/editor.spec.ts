import { expect, PHONE, test } from '../../support/browser/fixtures';

const walkerCell = async (lab) => {
  const [figure, frame] = [await lab.frame.locator('.walker').boundingBox(), await lab.cell(0, 0).boundingBox()];
  return ['x', 'y'].map((axis) => Math.floor((figure[axis] + figure.width / 2 - frame[axis]) / frame.width));
};

test('each brush paints its tile with a mark of its own, and costs can be changed', async ({ lab }) => {
  await lab.sandbox({ map: 'S.....G/#######' });
  for (const [x, brush] of [/^Door/, /^Water/, /^Trap/].entries()) {
    await lab.brush(brush);
    await lab.cell(x + 1, 0).click();
  }
  await lab.brush('Ground 7');
  await lab.cell(4, 0).click();
  await lab.brush('Erase');
  await lab.cell(0, 1).click();
  expect(await lab.map()).toBe('.D~^7../.######');
  const patterns = await Promise.all(
    [1, 2, 3, 4, 5].map((x) =>
      lab
        .cell(x, 0)
        .evaluate(
          (cell) => `${cell.querySelector('path')?.getAttribute('d')} ${cell.querySelector('small')?.textContent}`,
        ),
    ),
  );
  expect(new Set(patterns).size).toBe(5);

  await lab.explain('rules');
  await lab.type('Water cost', '100');
  await expect(lab.element.getByRole('alert')).toContainText('from 1 to 99');
  await lab.type('Water cost', '50');
  expect((await lab.get('result')).cost).toBe(2 + 50 + 8 + 7 + 2);
});

test('undo and redo cover strokes, settings, clearing and resizing', async ({ lab, page }) => {
  await lab.goto();
  const changes = [
    () => lab.drag([0, 0], [9, 0]),
    () => lab.choose('Moves', '8'),
    () => lab.generate('Resize', 28, 6),
    () => lab.fromMenu('Map', 'Clear walls'),
    () => lab.fromMenu('Map', 'Clear all'),
  ];
  const scenes = [await lab.get('scene')];
  for (const change of changes) {
    await change();
    await expect.poll(() => lab.get('scene')).not.toEqual(scenes.at(-1));
    scenes.push(await lab.get('scene'));
  }
  expect(scenes[3].rows).toEqual(scenes[2].rows.slice(0, 6).map((row) => `${row}.....`));
  for (const scene of scenes.slice(0, -1).reverse()) {
    await page.keyboard.press('Control+z');
    expect(await lab.get('scene')).toEqual(scene);
  }
  for (const scene of scenes.slice(1)) {
    await lab.press('Redo');
    expect(await lab.get('scene')).toEqual(scene);
  }
});

test('each generator gives a connected map, the same for the same seed', async ({ lab }) => {
  await lab.goto();
  const maps = [];
  for (const name of [
    'Perfect maze',
    'Maze with loops',
    'Rooms with doors',
    'Caves',
    'Scattered walls',
    'Terrain',
    'Perfect maze',
  ]) {
    await lab.generate(name, 25, 15, 7);
    expect((await lab.get('result')).status).toBe('found');
    maps.push(await lab.map());
  }
  expect([new Set(maps).size, maps[6]]).toEqual([6, maps[0]]);
});

test('the walker goes where it is sent, and re-plans round a new wall', async ({ lab, page }) => {
  await page.clock.install();
  await lab.sandbox({ map: 'S......G/........' });
  await page.clock.pauseAt(Date.now() + 60_000);
  await lab.sendWalker();
  await lab.brush('Wall');
  await page.clock.runFor(400);
  await lab.cell(5, 0).click();
  const visited = new Set();
  for (let i = 0; i < 25; i++) {
    await page.clock.runFor(80);
    visited.add(`${await walkerCell(lab)}`);
  }
  expect([visited.has('5,0'), visited.has('5,1'), await walkerCell(lab)]).toEqual([false, true, [7, 0]]);

  await lab.cell(6, 1).click({ button: 'right' });
  await page.clock.runFor(600);
  expect(await walkerCell(lab)).toEqual([6, 1]);
  await page.getByRole('grid').focus();
  await page.keyboard.press('w');
  await page.clock.runFor(2000);
  expect(await walkerCell(lab)).toEqual([0, 0]);
  await lab.press('Dismiss the walker');
  await expect(lab.frame.locator('.walker')).toHaveCount(0);
});

test('a large map is a canvas that zooms into real cells, and can be painted at any zoom', async ({ lab, page }) => {
  await lab.goto();
  await lab.generate('Resize', 200, 200);
  const cells = lab.element.getByRole('gridcell');
  await expect(lab.frame.locator('canvas')).toBeVisible();
  await lab.drag([100, 90], [100, 110]);
  expect((await lab.get('scene')).rows[100][100]).toBe('#');
  const pixel = (x, y) =>
    lab.frame
      .locator('canvas')
      .evaluate((canvas, [x, y]) => canvas.getContext('2d').getImageData(x, y, 1, 1).data[0], [x, y]);
  expect([await pixel(100, 100), await pixel(101, 100)]).toEqual([0x2b, 0xff]);

  await page.mouse.move(...Object.values(await lab.centre(100, 100)));
  for (let i = 0; i < 8; i++) await page.mouse.wheel(0, -150);
  await expect(lab.cell(100, 100)).toHaveAttribute('aria-label', /Wall/);
  await lab.cell(101, 100).click();
  expect((await lab.get('scene')).rows[100][101]).toBe('#');
  const leftmost = async () => Number(await cells.first().getAttribute('data-x'));
  const before = await leftmost();
  await page.keyboard.press('Shift+ArrowRight');
  expect(await leftmost()).toBeGreaterThan(before);
  await lab.press('Fit to view');
  await expect(cells).toHaveCount(1);
  for (let i = 0; i < 4; i++) await page.keyboard.press('+');
  expect(await cells.count()).toBeGreaterThan(100);
});

test('the canvas at a step is the same however it was reached', async ({ lab }) => {
  await lab.goto();
  await lab.generate('Caves', 120, 90);
  await lab.set({ algorithm: 'bidirectional', moves: '8', step: 'end' });
  await expect(lab.sentence).toContainText('none costs less');
  const pictureAfter = async (...steps) => {
    for (const step of steps) await lab.seek(step);
    return lab.frame.locator('canvas').evaluate((canvas) => canvas.toDataURL());
  };
  const direct = await pictureAfter(0, 200);
  expect(await pictureAfter(0, 1, 90, 199, 200)).toBe(direct);
  expect(await pictureAfter(Infinity, 260, 200)).toBe(direct);
  expect(await pictureAfter(150)).not.toBe(direct);
});

test('dragging the goal on a 512 × 512 map re-routes before it is let go', async ({ lab }) => {
  await lab.goto();
  await lab.generate('Resize', 512, 512);
  await lab.seek(Infinity);
  await lab.drag([21, 5], [400, 400], { release: false });
  const { x, y } = (await lab.get('scene')).goal;
  expect(x).toBeGreaterThan(390);
  await expect(lab.frame.locator('path.path')).toHaveAttribute('d', new RegExp(`L${x} ${y}$`));
});

test('a long search shows progress and can be cancelled', async ({ lab }) => {
  await lab.goto();
  await lab.generate('Resize', 4096, 4096);
  await lab.set({ algorithm: 'dijkstra' });
  await lab.drag([40, 40], [4000, 4000]);
  await lab.press('Start');
  await expect(lab.sentence).toContainText(/Searching: [\d,]+ cells/);
  await lab.press('Cancel');
  await expect(lab.sentence).toContainText('Press Start');
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a finger that rests and then moves draws, and sends no walker', async ({ lab }) => {
    await lab.goto();
    await lab.touch([[await lab.centre(0, 0)], [await lab.centre(1, 0)], [await lab.centre(3, 0)]], 900);
    await expect.poll(() => lab.map()).toMatch(/^####\./);
    await expect(lab.frame.locator('.walker')).toHaveCount(0);
  });

  test('a long press sends the walker and a pinch zooms, and neither draws', async ({ lab }) => {
    await lab.goto();
    const map = await lab.map();
    await lab.touch([[await lab.centre(0, 0)]], 900);
    await expect.poll(() => walkerCell(lab)).toEqual([0, 0]);
    const pair = async (apart) => [await lab.centre(5 - apart, 8), await lab.centre(5 + apart, 8)];
    await lab.touch([await pair(1), await pair(2), await pair(3)]);
    await expect(lab.cell(0, 0)).toHaveCount(0);
    expect(await lab.map()).toBe(map);
  });
});
