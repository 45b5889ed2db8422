import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { strFromU8, unzipSync } from 'fflate';
import { expectClean } from '../../support/browser/axe';
import { expect, PHONE, test } from '../../support/browser/fixtures';

/** Eight moves that cut corners, with a choice of h. */
const program = (h) => `
function astar(grid, [r, c], [gr, gc]) {
  const h = (r, c) => ${h};
  const [open, closed] = [[{ r, c, g: 0, path: [[r, c]] }], new Set()];
  while (open.length > 0) {
    const { r, c, g, path } = open.sort((a, b) => a.g + h(a.r, a.c) - b.g - h(b.r, b.c)).shift();
    if (r === gr && c === gc) return path;
    if (closed.has(r * 99 + c)) continue;
    closed.add(r * 99 + c);
    for (const dr of [-1, 0, 1]) for (const dc of [-1, 0, 1])
      if (grid[r + dr]?.[c + dc] === 0) open.push({ r: r + dr, c: c + dc, g: g + Math.hypot(dr, dc), path: [...path, [r + dr, c + dc]] });
  }
}
`;
const MANHATTAN = program('Math.abs(r - gr) + Math.abs(c - gc)');
const RIGHT = program('Math.hypot(r - gr, c - gc)');

async function downloaded(page, press) {
  const [download] = await Promise.all([page.waitForEvent('download'), press()]);
  return readFileSync(await download.path());
}

async function outputOf(page, source) {
  await page.getByRole('button', { name: 'JavaScript' }).click();
  const driver = await downloaded(page, () => page.locator('.handover .link').click());
  return execFileSync(process.execPath, [], { input: source + driver, encoding: 'utf8' });
}

const paste = (page, output) => page.locator('.result textarea').fill(output);
const headline = (page) => page.locator('.verdict h4');
const mistakes = (page) =>
  page.locator('[data-mistake]').evaluateAll((all) => all.map(({ dataset }) => dataset.mistake));

test('from the header to the bug, under other rules, and back after a lesson and a reload', async ({ lab, page }) => {
  await lab.goto();
  await lab.press('Test my code');
  await lab.press('4 moves');
  await paste(page, await outputOf(page, MANHATTAN));
  await expect(page.locator('.offer')).toContainText('8 moves, corners cut freely, diagonals that cost √2');
  await lab.press('Use those rules');
  await expect(page).toHaveURL(/#test\/moves=8&cornerCutting=always$/);
  expect(await mistakes(page)).toEqual(['manhattan']);
  await expect(page.locator('[data-mistake] mark')).toContainText('DIAGONAL');
  await expect(page.locator('figcaption')).toHaveText([/^Your path: /, /^A cheapest path: /]);
  await expectClean(page, 'test my code');

  const failed = await headline(page).textContent();
  await page.getByRole('link', { name: 'Lesson' }).click();
  await expect(page).toHaveURL(/#lessons\/overestimates$/);
  await page.goBack();
  await page.reload();
  await expect(headline(page)).toHaveText(failed);

  await lab.press('Open this map in the sandbox');
  await expect(lab.element.locator('[data-panel=check] .verdict')).toContainText('Costlier by');
  expect((await lab.get('scene')).options).toMatchObject({ moves: 8, cornerCutting: 'always' });
  await page.goBack();
  await paste(page, await outputOf(page, RIGHT));
  await expect(headline(page)).toHaveText('All 10 maps passed.');
  await expect(page.locator('.limits')).toContainText('Stopping when the goal is first offered');
});

test('it begins with the board’s rules, or with a link’s', async ({ lab, page, site }) => {
  await lab.sandbox({ graph: 'S -- G 1' });
  await lab.press('Test my code');
  await expect(lab.button('A graph')).toHaveAttribute('aria-pressed', 'true');
  await page.goto(`${site.address}#test/moves=8&diagonalCost=1&terrain=true`);
  await expect(page.locator('.choices [aria-pressed=true]')).toHaveText([
    'A grid with terrain',
    '8 moves',
    'Never',
    '1',
    'Python',
  ]);
  await page.goto(`${site.address}#test/moves=5`);
  await expect(page).toHaveURL(/#test\/moves=4&graph=true$/);
});

test('an output that cannot be judged says why', async ({ lab, page, site }) => {
  await page.goto(`${site.address}#test/moves=8&cornerCutting=always`);
  const [right, verdict] = [await outputOf(page, RIGHT), page.locator('.verdict')];
  await paste(page, 'SyntaxError: <b>oops</b>');
  await expect(verdict).toContainText('none of the driver’s lines');
  await paste(page, right.replace(/returned .* end/g, 'returned "<img src=x>" end'));
  await expect(verdict).toContainText('your program gave “"<img src=x>"”');
  await paste(page, right.slice(right.indexOf('ASTAR-LAB walls-03 begin')));
  await expect(headline(page)).toHaveText('Right so far, but some maps are missing: 1, 2.');
  await paste(page, right.slice(0, right.lastIndexOf('ASTAR-LAB')));
  await expect(headline(page)).toHaveText('Your program stopped on map 10.');
  expect(await mistakes(page)).toEqual(['never-ends']);
  await lab.press('A graph');
  await expect(verdict).toContainText('from other maps');
});

test('a mistake on the map with no path is shown beside an offer of other rules', async ({ page, site }) => {
  await page.goto(`${site.address}#test/moves=4`);
  await expect(page.locator('.test-maps img')).toHaveCount(10);
  const right = await outputOf(page, RIGHT);
  await paste(page, right.slice(0, right.lastIndexOf('ASTAR-LAB')));
  await expect(page.locator('.offer')).toContainText('right under other rules');
  expect(await mistakes(page)).toEqual(['never-ends']);
});

test('the input files come as one archive', async ({ lab, page, site }) => {
  await page.goto(`${site.address}#test/graph=true`);
  await lab.press('Input files');
  const files = unzipSync(await downloaded(page, () => lab.press('Download the 7 files')));
  expect(Object.keys(files)).toHaveLength(7);
  expect(strFromU8(files['graph-01.txt'])).toBe('3 3\nS 2\nA 1\nG 0\nS A 1\nA G 3\nS G 6\nS G\n');
});

test.describe('on a phone, in Korean and the dark', () => {
  test.use({ ...PHONE, locale: 'ko', colorScheme: 'dark' });

  test('a failure fits the screen', async ({ page, site }) => {
    await page.goto(`${site.address}#test/moves=8`);
    await paste(page, await outputOf(page, MANHATTAN));
    expect(await mistakes(page)).toEqual(['manhattan', 'cuts-corners']);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport.width);
    await expectClean(page, 'test my code');
  });
});
