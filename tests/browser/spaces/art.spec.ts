import { PNG } from 'pngjs';
import { CSP, expect, fromDisk, PHONE, SCRIPT, test } from '../../support/browser/fixtures';
import { copied } from '../../support/browser/sharing';
import { pngOf } from '../../support/inputs/art';

const [RED, GREEN, BLUE, GREY, WHITE] = [
  [200, 0, 0],
  [0, 160, 0],
  [0, 0, 240],
  [100, 100, 100],
  [255, 255, 255],
];
const PLAIN_WALL = [43, 49, 63];

const image = (name, buffer) => ({ name, mimeType: 'image/png', buffer });
/** Four frames of 16 × 16, each of one colour. */
const SHEET = image(
  'Sheet.png',
  pngOf(32, 32, (x, y) => [RED, GREEN, BLUE, GREY][(x >> 4) + 2 * (y >> 4)]),
);

const pixelOf = ({ width, data }, x, y) => [
  ...data.subarray(4 * (Math.floor(y) * width + Math.floor(x))).subarray(0, 3),
];

/** The colours on screen at points of the map, in cells from its corner. */
async function coloursAt(lab, ...points) {
  await lab.page.mouse.move(0, 0);
  const [png, { rows }] = [PNG.sync.read(await lab.frame.screenshot()), await lab.get('scene')];
  return points.map(([x, y]) => pixelOf(png, (x * png.width) / rows[0].length, (y * png.height) / rows.length));
}
const expectCells = (lab, ...cells) =>
  expect.poll(() => coloursAt(lab, ...cells.map(([x, y]) => [x + 0.3, y + 0.3]))).toEqual(cells.map((cell) => cell[2]));

async function takeUpSheet(lab, map = 'S..../...../....G') {
  await lab.sandbox({ map });
  await lab.brush('Paint with art…');
  await lab.page.getByLabel('Add an image').setInputFiles(SHEET);
  await expect(lab.page.getByLabel('Columns')).toHaveValue('2');
}

async function chooseFrame(lab, x, y) {
  const sheet = lab.page.getByAltText('Sheet.png');
  const { width, height } = await sheet.boundingBox();
  await sheet.click({ position: { x: (width * (x + 0.5)) / 2, y: (height * (y + 0.5)) / 2 } });
}

test('paint, tint, fill, pick, undo, resize and reload', async ({ lab, page }) => {
  await takeUpSheet(lab);
  await chooseFrame(lab, 1, 1);
  await lab.choose('Tile is', 'wall');
  await page.getByLabel('Tint', { exact: true }).fill('#ff0000');
  await lab.drag([2, 0], [2, 2]);
  await lab.press('No tint');
  await chooseFrame(lab, 0, 1);
  await lab.choose('Tile is', 'water');
  await lab.press('Fill');
  await lab.cell(3, 0).click();
  await lab.press('Pick');
  await lab.cell(2, 1).click();
  await lab.press('Paint');
  for (const y of [1, 2]) await lab.cell(1, y).click();
  await lab.press('Undo');
  const cells = [
    [1, 1, [100, 0, 0]],
    [2, 2, [100, 0, 0]],
    [3, 2, BLUE],
    [1, 2, WHITE],
  ];
  await expectCells(lab, ...cells);
  await lab.generate('Resize', 6, 3);
  await lab.reload();
  expect(await lab.map()).toBe('..#~~./.##~~./..#~~.');
  await expectCells(lab, ...cells, [5, 0, WHITE]);
  await page.getByRole('checkbox', { name: 'Plain tiles' }).check();
  await expectCells(lab, [1, 1, PLAIN_WALL]);
});

test('the ground shows through a sprite, and is whole again after Clear all', async ({ lab, page }) => {
  await takeUpSheet(lab);
  // The second frame is blue on the left, and otherwise transparent.
  const sheet = pngOf(32, 32, (x) => (x < 16 ? RED : x < 24 ? BLUE : [0, 0, 0, 0]));
  await page.getByLabel('Replace').setInputFiles(image('Sheet.png', sheet));
  await expect(page.getByAltText('Sheet.png')).toHaveAttribute(
    'src',
    `data:image/png;base64,${sheet.toString('base64')}`,
  );
  const paintWall = async (x, y) => {
    await chooseFrame(lab, 1, 0);
    await lab.press('Paint');
    await lab.choose('Tile is', 'wall');
    await lab.cell(x, y).click();
  };
  const halves = (x, y) => coloursAt(lab, [x + 0.25, y + 0.5], [x + 0.75, y + 0.5]);
  await lab.press('Fill');
  await lab.cell(1, 1).click();
  await paintWall(2, 1);
  await expect.poll(() => halves(2, 1)).toEqual([BLUE, RED]);
  await lab.fromMenu('Map', 'Clear all');
  await expect.poll(() => halves(2, 1)).toEqual([RED, RED]);

  await lab.press('Erase');
  await lab.cell(2, 1).click();
  await lab.choose('Built-in set', 'grass');
  await expect.poll(async () => (await halves(2, 1))[1]).not.toEqual(WHITE);
  const [, grass] = await halves(2, 1);
  await paintWall(2, 1);
  await expect.poll(() => halves(2, 1)).toEqual([BLUE, grass]);
});

test('an image that is broken, too large or one too many gets a message and loses nothing', async ({ lab, page }) => {
  await takeUpSheet(lab);
  const scene = await lab.get('scene');
  for (const [file, message] of [
    [image('cut.png', SHEET.buffer.subarray(0, 20)), 'cut.png cannot be read'],
    [
      image(
        'wide.png',
        pngOf(4097, 1, () => RED),
      ),
      'at most 4 MB and 4096 pixels',
    ],
    [image('heavy.png', Buffer.alloc(5 << 20)), 'heavy.png is too large'],
  ]) {
    await page.getByLabel('Add an image').setInputFiles(file);
    await expect(page.getByRole('alert')).toContainText(message);
  }
  expect(await lab.get('scene')).toEqual(scene);
  await page.getByLabel('Add an image').setInputFiles([1, 2, 3, 4, 5].map((n) => ({ ...SHEET, name: `${n}.png` })));
  await expect(page.getByRole('alert')).toContainText('at most 5 images');
  expect((await lab.get('scene')).art.sheets).toHaveLength(5);
});

const LIST = `0 sheet.png 2 2\r\n1 other.png 1 1\r\n2 N\r\n3 N\r\n4 N\r\nTileSize 3 2\r\nTileScale 50 50\r\nTilePosition -3 4\r\n${[
  '0 0 0 0 0.5 0.5 0.5 0.5 0.5 0.5 0 0',
  '1 0 0.5 0.5 1 1 1 0.5 0.25 0.5 0 1',
  '2 0 0 0 0.5 0.5 0.5 0.5 0.5 0.5 0 0',
  '0 1 0 0 0.5 0.5 0.5 0.5 0.5 0.5 0 0',
  '1 1 0.5 0 1 0.5 0.5 0.5 0.5 0.5 0 0',
  '2 1 0 0 1 1 0.5 0.5 0.5 0.5 1 1',
].join('\r\n')}\r\n`;

test('a tile list opens with its art, names a missing image, takes it later, and is saved the same', async ({
  lab,
  page,
}) => {
  await lab.goto();
  await lab.open(LIST, SHEET);
  await expect(page.locator('[data-notice=images]')).toContainText('other.png');
  await expectCells(lab, [1, 0, GREEN], [1, 1, [200, 100, 50]], [2, 0, PLAIN_WALL]);
  await lab.reload();
  await lab.open(
    image(
      'other.png',
      pngOf(4, 4, () => BLUE),
    ),
  );
  await expectCells(lab, [1, 0, GREEN], [2, 0, BLUE]);
  await lab.file('Save');
  expect(`${(await lab.download('Tile list')).buffer}`).toBe(LIST);
});

test('a Tiled map is drawn with its layers in order, flips, margins, spacing and a large tile', async ({ lab }) => {
  const KEY = [255, 0, 255];
  // Tile 1 is grey. Tile 2 has a red top left, a green top right, and is otherwise transparent.
  const tiles = pngOf(20, 10, (x, y) => {
    if (y < 1 || y > 8 || x < 1 || x === 9 || x === 10 || x > 18) return WHITE;
    return x < 9 ? GREY : y > 4 ? KEY : x < 15 ? RED : GREEN;
  });
  const [H, V, D] = [2 ** 31, 2 ** 30, 2 ** 29];
  const layer = (name, gids) => `<layer name="${name}"><data encoding="csv">${gids}</data></layer>`;
  const map = `<map orientation="orthogonal" width="7" height="3" tilewidth="8" tileheight="8">
    <tileset firstgid="1" tilewidth="8" tileheight="8" margin="1" spacing="2"><image source="img/tiles.png" trans="ff00ff" width="20" height="10"/></tileset>
    <tileset firstgid="3" tilewidth="8" tileheight="16"><tile id="0"><image source="tall.png" width="8" height="16"/></tile></tileset>
    ${layer('ground', Array(21).fill(1))}${layer('walls', [...Array(7).fill(0), 2, 2 + H, 2 + V, 2 + D, 2 + D + H, 3, 0, ...Array(7).fill(0)])}</map>`;
  await lab.goto();
  await lab.open(
    map,
    image('tiles.png', tiles),
    image(
      'tall.png',
      pngOf(8, 16, () => BLUE),
    ),
  );
  await expect.poll(() => lab.map()).toBe('......./######./.......');
  const quarters = (x) => [0.25, 0.75].flatMap((down) => [0.25, 0.75].map((across) => [x + across, 1 + down]));
  await expect
    .poll(() => coloursAt(lab, ...[0, 1, 2, 3, 4].flatMap(quarters), [5.5, 0.5], [6.08, 1.08]))
    .toEqual([
      ...[RED, GREEN, GREY, GREY],
      ...[GREEN, RED, GREY, GREY],
      ...[GREY, GREY, RED, GREEN],
      ...[RED, GREY, GREEN, GREY],
      ...[GREY, RED, GREY, GREEN],
      BLUE,
      GREY,
    ]);
});

test('pictures, the offline file and a widget under a strict policy keep the art', async ({
  lab,
  page,
  site,
}, info) => {
  await takeUpSheet(lab);
  await lab.press('Fill');
  await lab.cell(1, 1).click();
  await lab.press('Share');
  await page.getByRole('radio', { name: 'A picture' }).check();
  const png = PNG.sync.read((await lab.download('PNG')).buffer);
  expect(pixelOf(png, png.width / 2, png.height / 2)).toEqual(RED);
  await page.getByRole('radio', { name: 'A file' }).check();
  await (await lab.download('Download the HTML file')).download.saveAs(info.outputPath('art.html'));
  await page.getByRole('radio', { name: 'A figure' }).check();
  await lab.choose('Script', 'blog');
  // So strict a policy refuses the styles that hold the element's place.
  const snippet = SCRIPT + (await copied(lab)).replace(/<style>.*<\/style>| style="[^"]*"/g, '');
  await lab.goto(fromDisk(info.outputPath('art.html')));
  await expectCells(lab, [2, 1, RED]);
  await lab.goto(site.publish(snippet.replace('step="end"', ''), CSP));
  await expectCells(lab, [2, 1, RED]);
});

test('Share says when the art is too large, before there is anything to copy', async ({ lab, page }) => {
  await takeUpSheet(lab);
  let seed = 1;
  const noise = () => {
    seed = (seed * 48271) % 2147483647;
    return seed >> 8;
  };
  await page.getByLabel('Replace').setInputFiles(
    image(
      'noise.png',
      pngOf(320, 320, () => [noise(), noise(), noise()]),
    ),
  );
  await page.getByAltText('noise.png').waitFor();
  await lab.press('Share');
  for (const [intent, message] of [
    ['A link', 'too large for a link'],
    ['A figure', 'too large to paste'],
  ]) {
    await page.getByRole('radio', { name: intent }).check();
    await expect(page.getByRole('dialog').getByRole('status')).toContainText(message);
    await expect(lab.button('Copy')).toHaveCount(0);
  }
  await lab.press('Share it without the art');
  expect(await copied(lab)).not.toContain(' art=');
  expect((await lab.get('scene')).art.sheets).toHaveLength(1);
});

test('one click dresses a map of any size, and the search shows over it', async ({ lab }) => {
  await lab.goto();
  for (const side of [12, 200]) {
    await lab.generate('Empty map', side, side);
    await lab.brush('Dress as a game');
    const point = [side / 2 + 0.3, side / 2 + 1.3];
    const [[red, green, blue]] = await coloursAt(lab, point);
    expect(green).toBeGreaterThan(Math.max(red, blue) + 30);
    await lab.set({ algorithm: 'dijkstra' });
    await lab.seek(Infinity);
    await expect.poll(async () => (await coloursAt(lab, point))[0][0]).toBeGreaterThan(red + 50);
  }
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('the palette fits under the board, and the plain tiles are in the brush menu', async ({ lab, page }) => {
    await takeUpSheet(lab);
    await lab.cell(1, 1).tap();
    await expectCells(lab, [1, 1, RED]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
    await lab.brush('Plain tiles');
    await expectCells(lab, [1, 1, WHITE]);
  });
});
