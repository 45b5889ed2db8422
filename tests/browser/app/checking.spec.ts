import { expect, PHONE, test } from '../../support/browser/fixtures';
import { givePublicAddress, textOf } from '../../support/browser/sharing';

const GRAPH = 'S -> A 1 -> B 1 -> G 1; S -> B 4; h(B) = 1; start S; goal G';

async function check(lab, attributes) {
  await lab.sandbox(attributes);
  const panel = await lab.explain('check');
  const drawn = (part) => lab.element.locator(`.answer-layer .${part}`);
  return { panel, drawn, field: panel.getByRole('textbox'), verdict: panel.locator('.verdict') };
}

async function violations(page) {
  await page.addScriptTag({ path: 'node_modules/axe-core/axe.min.js' });
  const found = await page.evaluate(() => window.axe.run({ rules: { 'target-size': { enabled: true } } }));
  return found.violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
}

test('a path is judged, drawn beside a best one, and judged again when the map or the rules change', async ({
  lab,
}) => {
  const { panel, field, verdict, drawn } = await check(lab, { map: '..../S..G/....', moves: '8' });
  await field.fill('Path: [(1, 3), (2, 2), (2, 1)]');
  await expect(verdict).toContainText(/Costlier by 0.83\..*move 1, from \(0,\s1\) to \(1,\s2\)/);
  await expect(panel).toContainText('Read as (row, column), backwards, with the start added.');
  await expect(drawn('best')).toHaveAttribute('d', 'M0 1L1 1L2 1L3 1');
  await expect(drawn('yours')).toHaveAttribute('d', 'M0 1L1 2L2 2L3 1');
  await expect(panel.locator('[data-mistake]')).toHaveText([/Diagonals that cost 1/]);
  expect(await violations(lab.page)).toEqual([]);

  await lab.set({ 'diagonal-cost': '1' });
  await expect(verdict).toContainText('Right: a cheapest path.');
  await lab.cell(2, 2).click();
  await expect(verdict).toContainText(/Move 2 .* runs into a wall/);
  await lab.explain('pseudocode');
  await expect(drawn('yours')).toHaveCount(0);
});

test('a wrong order shows the open list, and its lesson loses nothing', async ({ lab, page }) => {
  const { panel, field, verdict } = await check(lab, { graph: GRAPH });
  const { graph } = await lab.get('scene');
  await lab.press('Order of expansion');
  await field.fill('S B G');
  await expect(verdict).toContainText(/Step 2 cannot be right. B has f\s=\s5, but A is waiting with f\s=\s1\./);
  await expect(panel.locator('tbody tr')).toHaveText([/A101\s*may be next/, /B415\s*your answer/]);
  expect(await violations(page)).toEqual([]);

  await field.fill('S A B B G');
  await expect(verdict).toContainText('B has been expanded already.');
  await lab.press('Path');
  await field.fill('S B G');
  await panel.locator('[data-mistake=never-improves]').getByRole('link').click();
  await expect(page).toHaveURL(/#lessons\/better-route/);
  await page.goBack();
  await expect(field).toHaveValue('S B G');
  expect((await lab.get('scene')).graph).toEqual(graph);
});

test('an order that another heuristic gives is right, and one click adopts it', async ({ lab }) => {
  const { field, verdict } = await check(lab, { graph: 'S -> A 1 -> G 2; S -> B 2; h(B) = 5; start S; goal G' });
  await lab.press('Order of expansion');
  await field.fill('S A B G');
  await expect(verdict).toContainText('Right, with another heuristic.');
  await lab.press('Use that heuristic here');
  await expect(verdict).toContainText('Some way of breaking ties gives this order.');
});

test('a printed cost is checked until it is dismissed, and "no path" can be picked', async ({ lab }) => {
  const { field, verdict, panel } = await check(lab, { graph: GRAPH });
  await field.fill('S A B G\nCost: 40');
  await expect(verdict).toContainText(/Right: a cheapest path\..*the printed cost, 40, is not/s);
  await panel.getByRole('checkbox', { name: 'Cost: 40' }).uncheck();
  await expect(verdict).not.toContainText('printed cost');
  await expect(panel.getByRole('link', { name: 'Test my code' })).toHaveAttribute('href', '#test/board');
  await field.fill('Hakuna njia');
  await expect(verdict).toContainText('it was not judged');
  await panel.getByRole('combobox').selectOption({ label: 'There is no path' });
  await expect(verdict).toContainText('There is a path. The cheapest costs 3.');
});

test('how a text was read is folded away until it is in question', async ({ lab }) => {
  const { field, verdict, panel } = await check(lab, { graph: GRAPH });
  const list = panel.getByRole('combobox');
  await field.fill('Got: S B G\nExpected: S A B G');
  await list.selectOption({ label: 'Line 2: Expected: S A B G' });
  await expect(verdict).toHaveText(/^\s*Right/);
  await expect(list).toBeVisible();
  await field.fill('S B G');
  await expect(verdict).toContainText('Costlier');
  await expect(list).toBeHidden();
});

test('the list that was picked travels in a link, through a reload and Back', async ({ lab, page }) => {
  await givePublicAddress(page);
  const { field, verdict, panel } = await check(lab, { graph: GRAPH });
  const text = 'Got: S B G\nExpected: S A B G';
  await field.fill(text);
  await expect(verdict).toContainText('Which list is your answer?');
  expect(await violations(page)).toEqual([]);
  await panel.getByRole('combobox').selectOption({ label: 'Line 1: Got: S B G' });
  await lab.press('Share this result');
  const link = await textOf(lab, 'Link');
  await page.goto('about:blank');
  const visits = [
    () => lab.goto(link),
    () => page.reload(),
    async () => {
      await panel.getByRole('link', { name: 'Lesson' }).first().click();
      await page.goBack();
    },
  ];
  for (const visit of visits) {
    await visit();
    await expect(field).toHaveValue(text);
    await expect(verdict).toHaveText(/^\s*Costlier by 2\./);
  }
});

test('Share says when the answer makes a link too long, and can leave it out', async ({ lab, page }) => {
  await givePublicAddress(page);
  const { field } = await check(lab, { graph: GRAPH });
  const noise = Array.from({ length: 20_000 }, (_, i) => `${Math.sin(i)}`.slice(4, 14)).join(' ');
  await field.fill(`${noise}\nS A B G`);
  await lab.press('Share this result');
  await expect(page.getByText('Your answer is too long for a link.')).toBeVisible();
  await page.getByRole('checkbox', { name: 'Include my answer' }).uncheck();
  expect((await textOf(lab, 'Link')).length).toBeLessThan(500);
});

test('an answer is clicked and keyed out without drawing, and the brush comes back', async ({ lab, page }) => {
  const { field, verdict } = await check(lab, { map: 'S../.#G' });
  await lab.press('Click it out on the board');
  for (const [x, y] of [
    [0, 1],
    [0, 1],
    [1, 0],
  ])
    await lab.cell(x, y).click();
  await expect(field).toHaveValue('(1, 0)');
  await expect(verdict).toContainText('Valid so far.');
  await lab.element.getByRole('grid').focus();
  for (const key of ['Enter', 'Backspace', 'ArrowRight', 'ArrowRight', 'Enter', 'ArrowDown', 'Space'])
    await page.keyboard.press(key);
  await expect(verdict).toContainText('Right: a cheapest path.');
  expect(await lab.map()).toBe('.../.#.');
  await lab.press('Click it out on the board');
  await lab.cell(0, 1).click();
  expect(await lab.map()).toBe('.../##.');
});

test('in Compare the chosen board judges, and shows the answer', async ({ lab }) => {
  const { field, verdict } = await check(lab, { map: 'S9G/...', compare: 'bfs' });
  await lab.press('Order of expansion');
  await field.fill('0,0 1,0 0,1 2,0');
  await expect(verdict).toContainText('Step 2 cannot be right.');
  await lab.press(/^2\. /);
  await expect(verdict).toContainText('Some way of breaking ties gives this order.');
  await expect(lab.element.locator('.compared').nth(1).locator('.answer-layer text')).toHaveText(['1', '2', '3', '4']);
  await expect(lab.element.locator('.answer-layer svg')).toHaveCount(1);
});

test('what is pasted stays text', async ({ lab }) => {
  const { field, verdict, panel } = await check(lab, { map: 'S.G' });
  await field.fill('<img src=x> 0,0 1,0 2,0');
  await expect(verdict).toContainText('Right');
  await panel.getByText('Read as').click();
  await expect(panel.getByRole('combobox').first()).toContainText('<img src=x>');
  await expect(panel.locator('img')).toHaveCount(0);
});

test.describe('on a Korean phone, in the dark', () => {
  test.use({ ...PHONE, locale: 'ko-KR', colorScheme: 'dark' });

  test('a path on a graph is tapped out', async ({ lab, page }) => {
    const { field, verdict, panel } = await check(lab, { graph: GRAPH });
    await lab.press('지도에서 눌러 입력');
    for (const name of 'SBG') await lab.element.locator(`.frame [data-node=${name}]`).tap();
    await expect(field).toHaveValue('S, B, G');
    await expect(verdict).toContainText('비용이 2만큼 더 듭니다.');
    await expect(panel.locator('[data-mistake]').first()).toContainText('열린 노드를 갱신하지 않음');
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport.width);
    expect(await violations(page)).toEqual([]);
  });
});
