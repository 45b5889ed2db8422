import { expect, PHONE, test } from '../../support/browser/fixtures';

const IMPROVES = { map: 'S...#/.#DD./....G', algorithm: 'dijkstra', moves: '8' };

test('buttons, the slider, keys and a clicker move along the timeline', async ({ lab, page }) => {
  await lab.sandbox();
  const steps = await lab.get('steps');
  const keys = { ArrowRight: 1, PageDown: 2, ArrowLeft: 1, End: steps, PageUp: steps - 1, Home: 0 };
  await lab.cell(0, 0).dblclick();
  for (const [key, step] of Object.entries(keys)) {
    await page.keyboard.press(key);
    expect(await lab.get('step'), key).toBe(step);
  }
  await page.keyboard.press('Space');
  await expect(lab.button('Pause')).toBeVisible();
  await page.keyboard.press('Space');
  await page.getByRole('slider').fill('20');
  await page.keyboard.press('PageDown');
  await lab.press('Step back');
  await lab.press('Step back');
  await lab.press('Step forward');
  expect(await lab.get('step')).toBe(20);

  await lab.explain();
  const states = await lab.states();
  await lab.choose('One step is', 'check');
  expect(await lab.get('steps')).toBeGreaterThan(3 * steps);
  expect(await lab.states()).toEqual(states);
});

test('cells show their numbers, and pointing shows their history and route', async ({ lab, page }) => {
  await lab.sandbox({ map: 'S../.../..G', moves: '8', 'diagonal-cost': '1.4', step: '1' });
  await expect(lab.frame.locator('.numbers')).toHaveCount(0);
  await lab.explain();
  await expect(lab.cell(1, 1).locator('b, small')).toHaveText(['2.8', '1.4+1.4']);
  await lab.choose('In each cell', 'arrows');
  await expect(lab.cell(1, 0).locator('path[transform]')).toHaveAttribute('transform', 'rotate(180)');
  await lab.choose('In each cell', 'fgh');
  await lab.explain('rules');
  await page.getByLabel('10 and 14').check();
  await expect(lab.cell(1, 1).locator('b, small')).toHaveText(['28', '14+14']);
  await lab.reload();
  await lab.seek(1);
  await expect(lab.cell(1, 1).locator('b, small')).toHaveText(['28', '14+14']);

  await lab.sandbox({ ...IMPROVES, 'diagonal-cost': `${Math.SQRT2}`, step: 'end' });
  await lab.cell(4, 2).hover();
  await expect(page.getByRole('tooltip')).toContainText(
    /g\s=\s6.*opened at step \d+ · improved at step \d+ · closed at step 13/,
  );
  await expect(lab.frame.locator('path.route')).toHaveAttribute('d', 'M4 2L0 2L0 0');
});

test('the board has coordinates, and cells too small for decimals show no numbers at all', async ({ lab, page }) => {
  await page.setViewportSize({ width: 380, height: 800 });
  await lab.embed('<astar-lab step="end"></astar-lab>');
  await expect(lab.frame.locator('.axis')).toHaveText(['01234567891011121314', '012345678']);
  await expect(lab.cell(3, 4).locator('b')).toHaveText('11');
  await lab.set({ moves: '8' });
  await expect(lab.frame.locator('b')).toHaveCount(0);
});

test('long numbers stay inside their cells, and apart', async ({ lab }) => {
  const overflowing = () =>
    lab.frame.locator('[role=gridcell]').evaluateAll((cells) =>
      cells.flatMap((cell) => {
        const room = cell.getBoundingClientRect();
        const boxes = [...cell.querySelectorAll('b, small')].map((text) => {
          const range = document.createRange();
          range.selectNodeContents(text);
          return range.getBoundingClientRect();
        });
        return boxes.some(({ left, right }) => left < room.left + 1 || right > room.right - 1) ? cell.textContent : [];
      }),
    );
  await lab.embed('<astar-lab standalone map="S^^^^^^^G" trap-cost="99" weight="99.9" step="6"></astar-lab>');
  await expect(lab.cell(5, 0).locator('b, small')).toHaveText(['794.7', '495+299.7']);
  expect(await overflowing()).toEqual([]);
  await lab.set({ overlay: 'estimate', formula: 'dx * 333' });
  await expect(lab.cell(5, 0).locator('b')).toHaveText('99800.1');
  expect(await overflowing()).toEqual([]);
});

test('the open list shows an improvement, and is linked both ways with the board', async ({ lab, page }) => {
  await lab.sandbox({ ...IMPROVES, step: '12' });
  const list = await lab.explain('open-list');
  const head = list.locator('tbody tr').first();
  await expect(head).toContainText('(4, 2)');
  await expect(head).toContainText('6.24 → 6');
  await lab.cell(4, 2).hover();
  await expect(head).toHaveAttribute('data-pointed');
  await page.mouse.move(0, 0);
  await head.hover();
  await expect(lab.frame.locator('path.pointed')).toHaveAttribute('d', /^M3.5 1.5/);
  for (const [algorithm, name] of [
    ['bfs', 'queue'],
    ['dfs', 'stack'],
  ]) {
    await lab.choose('Algorithm', algorithm);
    await expect(list.locator('h2')).toContainText(name);
  }
});

test('the pseudocode and the sentence follow each check', async ({ lab }) => {
  await lab.sandbox({ map: 'S#/.G', grain: 'check' });
  const line = (await lab.explain('pseudocode')).locator('[aria-current]');
  const expected = [
    ['pop lowest f', 'Expanded (0, 0)'],
    ['skip', '(1, 0): it is a wall'],
    ['put n in open', 'g = 0 + 1 = 1, h = 1, f = 2'],
  ];
  for (const [code, sentence] of expected) {
    await lab.press('Step forward');
    await expect(line).toContainText(code);
    await expect(lab.sentence).toContainText(sentence);
  }
});

test('the verdict warns before, compares after, and copies the waypoints', async ({ lab, page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await lab.sandbox({ map: 'S~G/...' });
  const verdict = await lab.explain('verdict');
  await expect(verdict).toContainText('Finds a cheapest path');
  await lab.choose('Algorithm', 'bfs');
  await expect(verdict).toContainText('it counts moves');
  await lab.press('Skip to end');
  await expect(verdict).toContainText('5 in 2 moves, 25% more than the cheapest, 4');
  await expect(lab.frame.locator('path.cheaper')).toHaveAttribute('d', 'M0 0L0 1L2 1L2 0');
  await lab.press('Copy');
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe('(0, 0) (2, 0)');
});

test('jumps are rays, frontiers are told apart, and a smoothed path is drawn', async ({ lab, page }) => {
  await lab.sandbox({ map: 'S...../..#.../.....G', algorithm: 'jps', moves: '8', step: '1' });
  await expect(lab.frame.locator('path.jump')).toHaveAttribute('d', /L3 0/);
  await lab.set({ algorithm: 'bidirectional', step: '2' });
  await expect(lab.cell(4, 2)).toHaveAttribute('data-back');
  await expect(lab.cell(1, 0)).not.toHaveAttribute('data-back');
  await lab.set({ map: 'S..~/...G', algorithm: 'astar', smooth: '', step: 'end' });
  await expect(lab.frame.locator('path.smooth')).toHaveAttribute('d', 'M0 0L3 1');
  await expect(page.getByRole('option', { name: /^\s*Jump point.*erase the water/ })).toBeDisabled();
});

test('two boards share one map and one clock, with a scoreboard', async ({ lab }) => {
  await lab.sandbox({ map: '..S.G/.....' });
  await lab.press('Compare');
  await lab.choose('Algorithm', 'bfs', 1);
  await lab.cell(0, 1, 1).click();
  await expect(lab.cell(0, 1, 0)).toHaveAttribute('data-tile', 'wall');
  await lab.seek(3);
  expect([(await lab.states(0))['4,0'], (await lab.states(1))['2,1']]).toEqual(['current', 'current']);
  const rows = (await lab.explain('scoreboard')).locator('tbody tr');
  await expect(lab.element.locator('.legend')).toContainText(/A\*: f.*Breadth-first: g/);
  await expect(rows).toHaveCount(11);
  await expect(rows.first().locator('.bar')).toHaveText(['2', '3']);

  await lab.set({ map: 'S.#G', closest: '' });
  await expect(rows.first().locator('td')).toHaveText(['Goal not reached', '2']);
});

test('compared boards differ only in what was chosen, and say what that is', async ({ lab }) => {
  const difference = async () => {
    const { options, compare } = await lab.get('scene');
    return Object.fromEntries(Object.entries(compare).filter(([name, value]) => value !== options[name]));
  };
  await lab.goto();
  await lab.press('Compare');
  await lab.press('Sandbox');
  await lab.choose('Algorithm', 'dijkstra');
  await lab.choose('Moves', '8');
  await lab.press('Compare');
  expect(await difference()).toEqual({ algorithm: 'astar' });

  await lab.explain('heuristic');
  await lab.press('2. A*');
  await lab.choose('Heuristic', 'euclidean');
  await lab.choose('Moves', '4');
  expect(await difference()).toEqual({ algorithm: 'astar', heuristic: 'euclidean' });
  await expect(lab.element.locator('.compared > .row small')).toHaveText(['h: Auto', 'h: Euclidean']);
});

test('presenting fills a 1280 × 720 screen with large type, names the search, and leaves Space to play', async ({
  lab,
  page,
}) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  await lab.sandbox({ step: '30' });
  await lab.press('Present');
  await expect.poll(() => lab.element.evaluate((element) => element === document.fullscreenElement)).toBe(true);
  expect(await lab.sentence.evaluate((p) => Number.parseFloat(getComputedStyle(p).fontSize))).toBeGreaterThan(28);
  await expect(lab.element.locator('.controls')).toBeInViewport({ ratio: 1 });
  await expect(lab.element.locator('.heading')).toContainText(/A\*.*closed.*open.*path/s);
  await page.keyboard.press('Space');
  await expect(lab.button('Pause')).toBeVisible();
  await lab.press('Leave full screen');
  await expect(lab.button('Present')).toBeVisible();

  await lab.goto(`${lab.site.address}#lessons/a-star`);
  await lab.press('Present');
  await expect(lab.button('Leave full screen')).toBeVisible();
  expect((await lab.button('Start').boundingBox()).x).toBeGreaterThan(15);
});

for (const [locale, start, other] of [
  ['en-GB', 'Start', '한국어'],
  ['ko-KR', '시작', 'English'],
]) {
  test.describe(locale, () => {
    test.use({ locale });

    test('the language follows the browser, can be switched, and the first screen fits', async ({ lab, page }) => {
      await lab.goto();
      for (const part of [lab.frame, lab.button(start), lab.sentence]) await expect(part).toBeInViewport({ ratio: 1 });
      await lab.press(other);
      await page.reload();
      await expect(lab.button(start === 'Start' ? '시작' : 'Start')).toBeVisible();
      await lab.embed(
        '<astar-lab></astar-lab><astar-lab lang="en"></astar-lab><div lang="ko"><astar-lab></astar-lab></div>',
      );
      await expect(page.locator('button.primary')).toHaveText([start, 'Start', '시작']);
    });
  });
}

test.describe('on a phone', () => {
  test.use(PHONE);

  test('row numbers of two digits stay on the screen', async ({ lab }) => {
    await lab.sandbox({ map: `${'.'.repeat(14)}/`.repeat(12), step: '1' });
    await expect(lab.frame.locator('.axis.rows span').last()).toBeInViewport({ ratio: 1 });
  });

  test("a widget's panels fold beneath the board", async ({ lab }) => {
    await lab.embed('<astar-lab panels></astar-lab>');
    await expect(lab.sentence).toBeInViewport({ ratio: 1 });
    await expect(lab.element.locator('details[open]')).toHaveCount(0);
    expect((await (await lab.panel('pseudocode')).boundingBox()).y).toBeGreaterThan(
      (await lab.sentence.boundingBox()).y,
    );
  });
});

test('a bidirectional search shows a list for each side, and says whose turn it is', async ({ lab, page }) => {
  await lab.sandbox({ map: 'S..../...#./....G', algorithm: 'bidirectional', step: '2' });
  await lab.explain('open-list');
  const cellsIn = (name) => page.getByRole('table', { name }).getByRole('rowheader');
  await expect(cellsIn('From the start goes next')).toHaveText(['(1, 0)', '(0, 1)']);
  await expect(cellsIn('From the goal')).toHaveText(['(4, 1)', '(3, 2)']);
  await expect(lab.sentence).toContainText('the lowest in the goal’s open list');
  await lab.set({ predict: 'cell' });
  await expect(lab.element.locator('.predict')).toContainText('From the start: Which cell');
});

test('Predict tells of an entry that waits behind the current node', async ({ lab }) => {
  await lab.embed(
    '<astar-lab graph="S -> A 1; S -> A 2; A -> G 5" revisit="always" step="2" predict="cell"></astar-lab>',
  );
  await expect(lab.element.locator('.predict')).toContainText('A is still open too, with g = 2, h = 0, f = 2.');
});
