import { PNG } from 'pngjs';
import { expectClean } from '../../support/browser/axe';
import { CSP, expect, PHONE, test } from '../../support/browser/fixtures';

const MAP = '.....##../..#..##../S.#..#..G/..#..##../..#..##..';
const CORNERS = { map: '...../.#.#./..S../.#.#./.....', goal: '0,0; 4,0; 0,4; 4,4', 'visit-all': '' };

const title = (lab, board = 0) => lab.element.locator('.layer-title').nth(board);
const smallBoards = (lab) => lab.element.locator('.layers button');

test('Rules turn layers on, say their limits, and put away what knows only cells', async ({ lab, page }) => {
  await lab.sandbox({ map: MAP, range: '3' });
  const rules = await lab.explain('rules');
  await expect(rules).toContainText(/up to 16 goals.*Up to 100.*up to 1,000,000/s);
  await lab.type('Walls to break', '101');
  await expect(rules.getByRole('alert')).toContainText('100');
  await lab.type('Walls to break', '1');
  await lab.type('Turn cost', '2');
  await lab.choose('Facing at first', 'up');
  await expect(rules).toContainText('8 layers × 45 cells = 360 states');
  await expect(await lab.explain('games')).toContainText('do not work with');
  await expect(page.getByLabel('Range (cost)')).toHaveCount(0);
  await expect(lab.element.locator('.range')).toHaveCount(0);
  await lab.seek(1e9);
  await expect(lab.sentence).toContainText(/breaks through at \(5,\s2\)/);
  await expectClean(page, 'rules');

  await expect(await lab.explain('heuristic')).toContainText('differ from layer to layer');
  await expect(await lab.explain('check')).toContainText('a state is more than a cell');
  await lab.saved();
  await lab.reload();
  expect(await lab.get('scene')).toMatchObject({ range: 3, options: { breaks: 1, turnCost: 2, facing: 'up' } });
});

test('the board follows the search from layer to layer, and a small board turns it to another', async ({
  lab,
  page,
}) => {
  await lab.embed(`<astar-lab map="${MAP}" breaks="1"></astar-lab>`, CSP);
  await expect(title(lab)).toHaveText('Both layers together');
  const { height } = await lab.frame.boundingBox();
  await lab.seek(5);
  await expect(title(lab)).toHaveText('Layer: 1 wall broken');
  await expect(smallBoards(lab).nth(1)).toHaveAttribute('aria-current', 'step');
  expect(await lab.states()).toMatchObject({ '2,2': 'closed', '4,2': 'current' });
  await expect(lab.cell(4, 2)).toHaveAccessibleName(/\[1 wall broken\], Floor, Current, g\s=\s4/);

  await expect(lab.button('0 walls broken')).toHaveAccessibleDescription(/2 states expanded/);
  await lab.button('0 walls broken').focus();
  await page.keyboard.press('Enter');
  await expect(title(lab)).toHaveText('Layer: 0 walls broken');
  expect(await lab.states()).not.toHaveProperty(['4,2']);
  await lab.seek(6);
  await expect(title(lab)).toHaveText('Layer: 1 wall broken');
  expect((await lab.frame.boundingBox()).height).toBe(height);
});

test('played fast, the board keeps all layers together rather than flash between them', async ({ lab }) => {
  await lab.embed(`<astar-lab map="${MAP}" breaks="1"></astar-lab>`);
  const titles = await lab.element.evaluate(async (element) => {
    const seen = new Set();
    element.play();
    while (element.step < 8) {
      await new Promise(requestAnimationFrame);
      seen.add(element.shadowRoot.querySelector('.layer-title').textContent);
    }
    element.pause();
    return [...seen];
  });
  expect(titles).toEqual(['Both layers together']);
  await lab.seek(5);
  await expect(title(lab)).toHaveText('Layer: 1 wall broken');
});

test('the goals are lettered, and numbered in the order of the path', async ({ lab }) => {
  await lab.sandbox(CORNERS);
  await lab.seek(1e9);
  await expect(smallBoards(lab)).toHaveCount(16);
  const { path } = await lab.get('result');
  const corners = path.filter(({ x, y }) => x % 4 === 0 && y % 4 === 0);
  expect(corners).toHaveLength(4);
  for (const [i, { x, y }] of corners.entries()) {
    await expect(lab.cell(x, y).locator('.marker')).toHaveAttribute('data-order', `${i + 1}`);
    await expect(lab.cell(x, y)).toHaveAccessibleName(new RegExp(`goal ${'ABCD'[x / 4 + y / 2]}, stop ${i + 1}`));
  }
});

test('Predict turns the board to the layer of the answer', async ({ lab }) => {
  await lab.embed(`<astar-lab map="${MAP}" breaks="1" predict="cell"></astar-lab>`);
  await lab.cell(1, 2).click();
  await expect(title(lab)).toHaveText('The answer is in this layer: 1 wall broken');
  await lab.cell(2, 2).click();
  await expect(lab.element.locator('.predict')).toContainText(/Right\..*\[1 wall broken\].*Score: 2 of 2/s);
  expect(await lab.map()).toBe(MAP.replace(/[SG]/g, '.'));
});

test('two boards have their own layers, and one size', async ({ lab }) => {
  await lab.sandbox({ map: MAP, compare: 'astar', 'compare-breaks': '2' });
  await lab.seek(3);
  await expect(title(lab, 0)).toContainText('One layer');
  await expect(title(lab, 1)).toHaveText('Layer: 1 wall broken');
  const stages = await lab.element.locator('.stage').evaluateAll((all) => all.map((stage) => stage.clientHeight));
  expect(stages[0]).toBe(stages[1]);
});

test('the canvas of a large map shows one layer at a time', async ({ lab }) => {
  const map = Array(60)
    .fill(`${'.'.repeat(40)}#${'.'.repeat(39)}`)
    .join('/');
  await lab.sandbox({ map, start: '20,30', goal: '60,30', breaks: '1' });
  /** Whether the search has coloured a cell on the way to the wall, and one beyond it. */
  const coloured = async () => {
    const address = await lab.element.locator('.map canvas.placed').evaluate((canvas) => canvas.toDataURL());
    const { data, width } = PNG.sync.read(Buffer.from(address.split(',')[1], 'base64'));
    const at = (x, y) => data.readUInt32BE(4 * (y * width + x));
    return [25, 45].map((x) => at(x, 30) !== at(0, 0));
  };
  await lab.seek(10);
  await expect.poll(coloured).toEqual([true, false]);
  await lab.seek(35);
  await expect.poll(coloured).toEqual([false, true]);
  await lab.seek(1e9);
  await expect.poll(coloured).toEqual([true, true]);
});

test('too many states are refused in words, and fewer are searched again', async ({ lab }) => {
  const goal = Array.from({ length: 16 }, (_, x) => `${x},5`).join(';');
  await lab.sandbox({ map: Array(20).fill('.'.repeat(20)).join('/'), goal });
  await lab.explain('rules');
  await lab.page.getByLabel('Visit every goal').check();
  await expect(lab.sentence).toContainText('too many states');
  await lab.page.getByLabel('Visit every goal').uncheck();
  await lab.seek(1e9);
  await expect(lab.sentence).toContainText('Path found');
  expect((await lab.get('scene')).otherGoals).toHaveLength(15);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('all sixteen small boards are in sight, and each number of a goal is whole', async ({ lab, page, site }) => {
    await page.goto(`${site.address}#gallery`);
    await page.locator('[data-item=corners]').click();
    await expect(smallBoards(lab)).toHaveCount(16);
    await lab.seek(1e9);
    for (const board of await smallBoards(lab).all()) await expect(board).toBeInViewport({ ratio: 0.99 });
    await expect(lab.element.locator('.layers')).toHaveCSS('mask-image', 'none');
    const overhangs = await lab.frame.evaluate((frame) => {
      const edge = frame.getBoundingClientRect();
      return Array.from(frame.querySelectorAll('[data-order]'), (marker) => {
        const [{ left, top }, style] = [marker.getBoundingClientRect(), getComputedStyle(marker, '::after')];
        const [x, y, width] = [style.left, style.top, style.width].map(Number.parseFloat);
        return top + y < edge.top || left + x + width > edge.right;
      });
    });
    expect(overhangs).toEqual([false, false, false, false]);
  });

  test('a row that is too long fades where there is more, and scrolls to the current board', async ({ lab, page }) => {
    await lab.embed('<astar-lab map="S#######G" breaks="7"></astar-lab>');
    const row = lab.element.locator('.layers');
    await expect(row).toHaveAttribute('data-more-after');
    await expect(row).not.toHaveAttribute('data-more-before');
    await expect(row).toHaveCSS('mask-image', /linear-gradient/);
    await lab.seek((await lab.get('steps')) - 1);
    await expect(title(lab)).toHaveText('Layer: 7 walls broken');
    await expect(smallBoards(lab).last()).toBeInViewport({ ratio: 0.9 });
    await expect(row).toHaveAttribute('data-more-before');
    await expect(row).not.toHaveAttribute('data-more-after');
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport.width);
  });
});
