import { writeFileSync } from 'node:fs';
import { expect, Lab, test } from '../../support/browser/fixtures';
import { canReadPdf, difference, firstPage, patchOf } from '../../support/browser/pixels';

test.skip(!canReadPdf && !process.env.ASTAR_ALL_BROWSERS, 'It needs pdftoppm.');

const [EDGE, WALL] = ['#00ffff', '#ff00aa'];
const STYLE = `<style>astar-lab { --astar-wall: ${WALL} } ::part(board) { outline: 3px solid ${EDGE} }</style>`;

/** The search has to go round a thick wall. */
function mapOf(width, height) {
  const symbol = (x, y) => (x >= width * 0.5 && x < width * 0.7 && y < height * 0.75 ? '#' : '.');
  const rows = Array.from({ length: height }, (_, y) => Array.from({ length: width }, (_, x) => symbol(x, y)).join(''));
  return `map="${rows.join('/')}" start="1,1" goal="${width - 1},1"`;
}

const BOARDS = { cells: mapOf(20, 8), 'a canvas': mapOf(300, 100) };
const COLUMNS = { 'a narrow post': 600, 'a post wider than the paper': 1340 };

for (const [board, map] of Object.entries(BOARDS)) {
  for (const theme of ['light', 'dark']) {
    for (const [column, width] of Object.entries(COLUMNS)) {
      test(`${column} prints ${board} as on screen, in the ${theme} theme`, async ({ lab, page }, info) => {
        await lab.embed(
          `${STYLE}<astar-lab ${map} theme="${theme}" step="end" style="max-width: ${width}px"></astar-lab>`,
        );
        await expect.poll(async () => (await lab.get('result'))?.status).toBe('found');
        await lab.seek(await lab.get('steps'));
        const screen = await page.screenshot({ animations: 'disabled' });
        const margin = { top: '1cm', right: '1cm', bottom: '1cm', left: '1cm' };
        const paper = firstPage(await page.pdf({ format: 'A4', margin, printBackground: false }));
        writeFileSync(info.outputPath('screen.png'), screen);
        writeFileSync(info.outputPath('paper.png'), paper);

        const wallShare = (png) => patchOf(png, WALL).width / patchOf(png, EDGE).width;
        expect(wallShare(paper)).toBeCloseTo(wallShare(screen), 1);
        expect(patchOf(paper, EDGE).width).toBeGreaterThan(500);
        expect(difference([screen, paper], EDGE)).toBeLessThan(4);
      });
    }
  }
}

test('on a dark system, the canvas and the rest of a widget print in one theme', async ({ playwright, site }, info) => {
  // Chrome turns light to print, unless the dark scheme is only emulated.
  const browser = await playwright.chromium.launch({ args: ['--blink-settings=preferredColorScheme=0'] });
  const lab = new Lab(await browser.newPage({ colorScheme: null }), site);
  const printed = [];
  for (const theme of ['light', 'auto']) {
    await lab.embed(`${STYLE}<astar-lab ${BOARDS['a canvas']} theme="${theme}" step="end"></astar-lab>`);
    expect(await lab.page.evaluate(() => matchMedia('(prefers-color-scheme: dark)').matches)).toBe(true);
    await expect.poll(async () => (await lab.get('result'))?.status).toBe('found');
    await lab.page.screenshot({ animations: 'disabled' });
    printed.push(firstPage(await lab.page.pdf({ printBackground: false })));
    writeFileSync(info.outputPath(`${theme}.png`), printed.at(-1));
  }
  await browser.close();
  expect(difference(printed, EDGE)).toBeLessThan(1);
});

test('a widget that was never scrolled to prints with its search', async ({ lab, page }) => {
  const below = '<style>@media screen { astar-lab { margin-top: 300vh } }</style>';
  const printed = [];
  for (const place of ['', below]) {
    await lab.embed(`${STYLE}${place}<astar-lab ${BOARDS.cells} step="end"></astar-lab>`);
    if (!place) await expect(lab.element.locator('[data-state=path]').first()).toBeAttached();
    printed.push(firstPage(await page.pdf({ printBackground: false })));
  }
  expect(difference(printed, EDGE)).toBeLessThan(1);
});
