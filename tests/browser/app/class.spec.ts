// The 50-minute plan of docs/guides/teaching.md, row by row, and what a teacher needs around it.
import { readFileSync } from 'node:fs';
import { expect, fromDisk, test } from '../../support/browser/fixtures';

async function openLesson({ page, element }, number) {
  await page.getByRole('button', { name: 'Lessons', exact: true }).click();
  await page
    .locator('.lessons a')
    .nth(number - 1)
    .click();
  await expect(page.locator('.lesson .note').first()).toContainText(`Lesson ${number} of`);
  await element.evaluate((widget) => widget.ready);
}

async function click(page, times) {
  for (let i = 0; i < times; i++) await page.keyboard.press('PageDown');
}

/** By the minutes of their rows. */
const PLAN = {
  async '0–4'(lab) {
    await lab.press('Present');
    await lab.press('Start');
    await expect(lab.sentence).toContainText('Path found.', { timeout: 40_000 });
    await lab.press('Leave full screen');
  },
  async '4–10'(lab) {
    await openLesson(lab, 1);
    await click(lab.page, 3);
    expect(await lab.get('step')).toBe(3);
    await lab.press('Skip to end');
    await expect(lab.element.locator('.sentence')).toContainText(['in 43 moves', 'in 9 moves']);
  },
  async '10–16'(lab) {
    await openLesson(lab, 2);
    await lab.press('Skip to end');
    await expect(lab.element.locator('.sentence')).toContainText(['costs 15', 'costs 10']);
  },
  async '16–20'(lab) {
    await openLesson(lab, 3);
    await lab.press('Skip to end');
    await lab.fromMenu('Clear', 'Clear walls');
    await expect(lab.sentence).toContainText('none costs less');
    await lab.cell(3, 0).click();
    await lab.cell(3, 1).click();
    await expect(lab.sentence).toContainText('more than the cheapest');
  },
  async '20–28'(lab) {
    await openLesson(lab, 4);
    await lab.choose('Predict', 'cell');
    await lab.cell(2, 2).dblclick();
    await expect(lab.element.locator('.predict')).toContainText(/Right\..*Score: 1 of 1/s);
    await lab.cell(2, 1).hover();
    await expect(lab.element.getByRole('tooltip')).toHaveCount(0);
  },
  async '28–38'(lab) {
    await lab.press('Open in the sandbox');
    await lab.file('Worksheet');
    const expanded = await lab.page.locator('[data-sheet=key] .steps td:nth-child(2)').allTextContents();
    await expect(lab.page.locator('[data-sheet=exercise] .steps tbody tr')).toHaveCount(expanded.length);
    for (const format of ['A4', 'Letter'])
      expect(`${await lab.page.pdf({ format })}`.match(/\/Type \/Page\b/g)).toHaveLength(2);
    await lab.press('Close');
    await lab.explain();
    for (const cell of expanded) {
      await click(lab.page, 1);
      await expect(lab.sentence).toContainText(`Expanded ${cell.replace(',', ', ')}`);
    }
  },
  async '38–42'(lab) {
    await openLesson(lab, 6);
    await click(lab.page, 10);
    await expect(lab.element.locator('[data-panel=open-list] tr', { hasText: '(4, 2)' })).toContainText('6.24');
  },
  async '42–48'(lab) {
    await openLesson(lab, 8);
    await expect(lab.page.getByRole('textbox', { name: 'Formula for h' }).first()).toBeInViewport({ ratio: 1 });
    await lab.press('Skip to end');
    await expect(lab.element.locator('[data-fault][data-state]').first()).toBeVisible();
    await lab.type('Formula for h', 'max(dx, dy)');
    await expect(lab.element.locator('[data-fault]')).toHaveCount(0);
    await expect(lab.element.locator('.sentence')).toContainText(['none costs less', 'none costs less']);
  },
  async '48–50'(lab) {
    await openLesson(lab, 5);
    await lab.press('Share');
    await lab.page.getByLabel('Public address').fill('https://example.com/lab/');
    await expect(lab.page.getByRole('textbox', { name: 'Link' })).toHaveValue(
      'https://example.com/lab/#lessons/better-route',
    );
  },
};

test('the 50-minute class can be taught as written', async ({ lab }) => {
  test.slow();
  expect(readFileSync('docs/guides/teaching.md', 'utf8').match(/(?<=^\| )\d+–\d+/gm)).toEqual(Object.keys(PLAN));
  await lab.goto();
  for (const [minutes, teach] of Object.entries(PLAN)) await test.step(minutes, () => teach(lab));
});

test('a lesson keeps its place on Back and on reload, until it is reset', async ({ lab, page, site }) => {
  await lab.goto(`${site.address}#lessons/a-star`);
  await lab.cell(0, 0).click();
  await lab.choose('One step is', 'check');
  await lab.press('It has been expanded.');
  await click(page, 7);
  const place = async () => [await lab.map(), await lab.sentence.textContent(), await lab.get('step')];
  const before = await place();
  expect(before[2]).toBe(7);
  const leaveBy = (control) => async () => {
    await control.click();
    await expect(page).not.toHaveURL(/a-star$/);
    await page.goBack();
  };
  const ways = [
    () => lab.reload(),
    leaveBy(page.getByRole('link', { name: /^Next/ })),
    leaveBy(lab.button('Open in the sandbox')),
  ];
  for (const leaveAndReturn of ways) {
    await leaveAndReturn();
    await expect.poll(place).toEqual(before);
    await expect(page.locator('.question [role=status]')).toContainText('Right.');
  }
  await lab.press('Reset the board');
  await lab.reload();
  expect([(await lab.map())[0], await lab.get('step')]).toEqual(['.', 0]);
});

test('10 and 14 go along to the sandbox, where a formula is in those units', async ({ lab, page, site }) => {
  await lab.goto(`${site.address}#lessons/diagonals`);
  await lab.press('Open in the sandbox');
  const panel = await lab.explain('heuristic');
  await lab.press('Skip to end');
  await expect(lab.sentence).toContainText('costs 78');
  const formula = '10*max(dx,dy) + 4*min(dx,dy)';
  await lab.type('Formula for h', formula);
  await expect(panel).toContainText('h overestimates in 0 cells');
  await lab.reload();
  await lab.explain('heuristic');
  await expect(page.getByRole('textbox', { name: 'Formula for h' })).toHaveValue(formula);
  expect((await lab.get('scene')).options.formula).toBe(`(${formula}) / 10`);
});

test('a page opened from disk gives the lessons as one file, which needs nothing else', async ({ lab, page }, info) => {
  await lab.goto(fromDisk('dist/index.html'));
  await lab.press('Share');
  await page.getByRole('radio', { name: /^A file/ }).check();
  const path = info.outputPath('lessons.html');
  await (await lab.download('Download the lessons')).download.saveAs(path);
  const requests = new Set();
  page.on('request', (request) => /^(data|blob):/.test(request.url()) || requests.add(request.url().split('#')[0]));
  await page.goto(fromDisk(path));
  await expect(page.locator('.lessons a')).toHaveCount(16);
  await openLesson(lab, 6);
  await lab.press('Skip to end');
  await expect(lab.sentence).toContainText('It costs 6');
  await lab.press('Open in the sandbox');
  await lab.reload();
  await lab.press('Share');
  await page.getByRole('radio', { name: /^A file/ }).check();
  expect(`${(await lab.download('Download the HTML file')).buffer}`).toContain('customElements');
  expect([...requests]).toEqual([fromDisk(path)]);
});

test('a worksheet has rows to write in, and a key that fits the paper unwrapped', async ({ lab, page }) => {
  const pixels = (mm) => (mm * 96) / 25.4;
  const map = '............../....#........./....#..~~...G./....#..~~...../.S..#........./..............';
  for (const attributes of [{}, { moves: '8' }, { moves: '8', algorithm: 'bidirectional' }, { algorithm: 'ida' }]) {
    await lab.sandbox({ map, moves: '4', algorithm: 'astar', ...attributes });
    await lab.file('Worksheet');
    expect((await page.locator('[data-sheet=exercise] tbody td').last().boundingBox()).height).toBeGreaterThan(
      pixels(8.5),
    );
    const key = await page.locator('[data-sheet=key] .steps').evaluate((table) => {
      table.style.width = 'auto';
      const heights = [...table.rows].map(({ offsetHeight }) => offsetHeight);
      return { width: table.offsetWidth, tallest: Math.max(...heights), isWide: table.closest('[data-wide]') !== null };
    });
    expect(key.tallest).toBeLessThan(pixels(7.5));
    expect(key.width).toBeLessThan(pixels(key.isWide ? 255 : 186));
  }
});
