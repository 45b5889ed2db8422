import { readFileSync } from 'node:fs';
import { expect, test } from '../../support/browser/fixtures';
import { randomMaze } from '../../support/inputs/maze-pictures';
import { dataFolder, dataPath, listData, readData } from '../../support/test-data';

/** Strokes a maze as a generator on the web would, with a title and an arrow at its way in, which is at the top. */
async function drawn(page, maze, mimeType, style) {
  const base64 = await page.evaluate(
    ([{ rows, start }, mimeType, { pitch, lineWidth, lineCap, ink, paper }]) => {
      const [xOf, yOf] = [(x) => 31 + (x * pitch) / 2, (y) => 90 + (y * pitch) / 2];
      const size = { width: xOf(rows[0].length) + 50, height: yOf(rows.length) + 20 };
      const canvas = Object.assign(document.createElement('canvas'), size);
      const pen = canvas.getContext('2d');
      Object.assign(pen, { fillStyle: paper }).fillRect(0, 0, canvas.width, canvas.height);
      Object.assign(pen, { fillStyle: ink, strokeStyle: ink, lineWidth, lineCap, font: 'bold 24px sans-serif' });
      pen.fillText('Find the way out', 40, 36);
      Object.assign(pen, { textAlign: 'center' }).fillText('↓', xOf(start.x), yOf(0) - 4);
      for (const [y, row] of rows.entries()) {
        for (let x = 1 - (y % 2); x < row.length; x += 2) {
          if (row[x] !== '#') continue;
          pen.moveTo(xOf(x - (x % 2)), yOf(y - (y % 2)));
          pen.lineTo(xOf(x + (x % 2)), yOf(y + (y % 2)));
        }
      }
      pen.stroke();
      return canvas.toDataURL(mimeType, 0.6).split(',')[1];
    },
    [maze, mimeType, style],
  );
  return { name: 'maze', mimeType, buffer: Buffer.from(base64, 'base64') };
}

async function expectOpens(lab, maze) {
  await expect(lab.page.getByRole('dialog')).toContainText('at the two openings');
  await lab.press('Use this map');
  await expect.poll(() => lab.get('scene')).toMatchObject(maze);
}

const PLAIN = { pitch: 20, lineWidth: 2, lineCap: 'square', ink: '#000', paper: '#fff' };

test('a maze of thin lines opens as drawn, with no setting touched', async ({ lab, page }) => {
  await lab.goto();
  const pictures = [
    ['image/jpeg', PLAIN],
    ['image/jpeg', { ...PLAIN, pitch: 13.7, lineWidth: 1, lineCap: 'butt' }],
    ['image/jpeg', { pitch: 31.3, lineWidth: 7, lineCap: 'round', ink: '#6cf', paper: '#123' }],
    ['image/png', { ...PLAIN, pitch: 17.5, ink: '#a22', paper: 'transparent' }],
    ['image/png', { ...PLAIN, pitch: 190, lineWidth: 5 }],
  ];
  for (const [seed, [mimeType, style]] of pictures.entries()) {
    const maze = randomMaze({ across: 20, down: 12 + seed, seed });
    await lab.open(await drawn(page, maze, mimeType, style));
    await expectOpens(lab, maze);
  }
});

test('another width samples the picture, and a reset brings the maze back', async ({ lab, page }) => {
  await lab.goto();
  const maze = randomMaze({ across: 8, down: 8 });
  await lab.open(await drawn(page, maze, 'image/png', PLAIN));
  const width = page.getByLabel('Width in cells');
  await expect(width).toHaveValue('17');
  await width.fill('60');
  await expect(page.getByRole('dialog')).toContainText('Cut into even cells');
  await expect(page.getByRole('img', { name: 'Preview' })).toHaveAttribute('width', '60');
  await page.getByLabel('Dark is wall').uncheck();
  await lab.press('Reset the settings');
  await expect(width).toHaveValue('17');
  await expectOpens(lab, maze);
});

test('every sample picture gives its map', async ({ lab }) => {
  test.skip(!dataFolder, 'ASTAR_TEST_DATA is not set');
  await lab.goto();
  const names = listData('maps/pictures').filter((name) => !name.endsWith('.txt'));
  expect(names).not.toEqual([]);
  for (const name of names) {
    const rows = readData(`maps/pictures/${name.replace(/\w+$/, 'txt')}`)
      .trim()
      .split('\n');
    const mimeType = name.endsWith('.png') ? 'image/png' : 'image/jpeg';
    await lab.open({ name, mimeType, buffer: readFileSync(dataPath(`maps/pictures/${name}`)) });
    await expectOpens(lab, { rows, start: { x: 1, y: 0 }, goal: { x: rows[0].length - 2, y: rows.length - 1 } });
  }
});
