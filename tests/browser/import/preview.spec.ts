import { expectClean } from '../../support/browser/axe';
import { expect, PHONE, test } from '../../support/browser/fixtures';
import { linkTo, sceneWith } from '../../support/session';

const becomes = (lab, map) => expect.poll(() => lab.map()).toBe(map);
const named = (name, text) => ({ name, mimeType: 'application/octet-stream', buffer: Buffer.from(text) });
const noticeOn = (page) => page.locator('[data-notice=reading]');

const BITS = '[[0, 1, 1], [0, 0, 1]]';
const TWO_MAZES = `easy = [[0, 1, 0], [0, 0, 0], [1, 0, 0]]
hard = [[0, 1, 0, 0], [0, 0, 0, 1], [0, 1, 0, 0]]
start = (0, 0)
goal = (0, 2)`;
const TMX = named(
  'cave.tmx',
  `<?xml version="1.0"?><map width="4" height="2" tilewidth="8" tileheight="8"><tileset firstgid="1" source="rock.tsx"/>
  <layer name="Level"><data encoding="csv">1,2,1,1,1,1,3,1</data></layer></map>`,
);
const TILESET = named(
  'rock.tsj',
  JSON.stringify({ type: 'tileset', tiles: [{ id: 2, properties: [{ name: 'collides', value: true }] }] }),
);

async function swapBits(lab) {
  await lab.choose('Role of 0', 'Wall');
  await lab.choose('Role of 1', 'Floor');
  await lab.press('Read it this way');
}

test('a clear reading is said in a line, and changing it makes no second map', async ({ lab, page }) => {
  await lab.goto();
  await lab.paste(BITS);
  await becomes(lab, '.##/..#');
  await expect(noticeOn(page)).toContainText('Read as an array, 3 × 2. Wall: 1 Floor: 0');
  await lab.press('Change the reading');
  await swapBits(lab);
  await becomes(lab, '#../##.');
  await expect(noticeOn(page)).toContainText('Wall: 0');
  expect((await lab.get('result')).status).toBe('found');
  await page.keyboard.press('Control+z');
  await expect(noticeOn(page)).toContainText('Wall: 1');
  await lab.press('Change the reading');
  await swapBits(lab);
  await becomes(lab, '#../##.');
  expect(await lab.myMaps()).toEqual(['Pasted map']);
});

test('the reading can be changed after a reload, after Back, and after a deletion is undone', async ({ lab, page }) => {
  await lab.goto();
  await lab.press('File');
  await expect(lab.button('Change the reading')).toHaveCount(0);
  await page.keyboard.press('Escape');
  await lab.paste(BITS);
  await becomes(lab, '.##/..#');
  await lab.reload();
  await expect(noticeOn(page)).toHaveCount(0);
  await lab.file('Change the reading');
  await swapBits(lab);
  await becomes(lab, '#../##.');

  await lab.paste('S#G');
  await becomes(lab, '.#.');
  await page.goBack();
  await becomes(lab, '#../##.');
  await lab.file('My maps');
  await lab.press('Delete: Pasted map');
  await page.getByRole('dialog').getByRole('button', { name: 'Undo' }).click();
  await page.locator('dialog .tile', { hasText: '3 × 2' }).click();
  await becomes(lab, '#../##.');
  await lab.file('Change the reading');
  await expect(page.getByLabel('Role of 0')).toHaveValue('wall');
  await lab.choose('Role of 0', 'Water');
  await lab.press('Read it this way');
  await becomes(lab, '~../~~.');
  expect(await lab.myMaps()).toEqual(['Pasted map', 'Pasted map (2)']);
});

test('a moved marker stays where it is under another reading', async ({ lab }) => {
  await lab.goto();
  await lab.paste('S.~.\n.#.G');
  await becomes(lab, '..~./.#..');
  await lab.drag([0, 0], [0, 1]);
  await lab.press('Change the reading');
  await lab.choose('Role of ~', 'Wall');
  await lab.press('Read it this way');
  await expect.poll(() => lab.get('scene')).toMatchObject({ rows: ['..#.', '.#..'], start: { x: 0, y: 1 } });
});

test('a symbol can be given any cost', async ({ lab, page }) => {
  await lab.goto();
  await lab.paste('S.~.\n.#.G');
  await lab.press('Change the reading');
  await lab.choose('Role of ~', 'Ground, cost 2');
  await page.getByLabel('Cost of ~').fill('12.5');
  await page.keyboard.press('Tab');
  await lab.press('Read it this way');
  await expect.poll(() => lab.get('scene')).toMatchObject({ prices: ['. . 12.5', ''] });
});

test('a doubt is asked, changes nothing until it is answered, and takes one key', async ({ lab, page }) => {
  await lab.sandbox({ map: 'S#G' });
  await lab.file('Open');
  const typed = page.getByLabel('Or type or paste');
  await typed.fill(TWO_MAZES);
  await lab.press('Open this text');
  await expect(page.getByRole('dialog', { name: 'Is this your map?' })).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(typed).toHaveValue(TWO_MAZES);
  await lab.press('Open this text');
  await lab.choose('Map', 'hard, line 2 (4 × 3)');
  await lab.choose('Start and goal', '(x, y)');
  await expect(page.getByRole('img', { name: 'Preview of the map, 4 × 3' })).toBeVisible();
  expect(await lab.map()).toBe('.#.');
  await lab.press('Open this map');
  await expect.poll(() => lab.get('scene')).toMatchObject({ rows: ['.#..', '...#', '.#..'], goal: { x: 0, y: 2 } });
  await expect(noticeOn(page)).toContainText('Map 2 of 2 Positions: (x, y)');

  await lab.paste(TWO_MAZES);
  await expect(lab.button('Open this map')).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(page.getByRole('dialog')).toBeHidden();
  expect(await lab.myMaps()).toHaveLength(3);
});

test('the text shows what was used, and a selected part of it can be read alone', async ({ lab, page }) => {
  await lab.goto();
  await lab.paste('S.#\n..G\n\nS..#\n.#..\n...G');
  const lines = page.locator('dialog .listing > div');
  await expect(page.locator('dialog .listing [data-mark]').first()).toBeVisible();
  await lines.nth(3).click({ position: { x: 60, y: 6 } });
  await lines.nth(5).click({ modifiers: ['Shift'] });
  await expect(page.getByLabel('First line')).toHaveValue('4');
  await lab.press('Read only these');
  await expect(page.locator('dialog .listing [data-mark=used]')).toHaveText(['S..#', '.#..', '...G']);
  await lab.press('Open this map');
  await becomes(lab, '...#/.#../....');
  await lab.reload();
  await lab.file('Change the reading');
  await expect(page.getByLabel('First line')).toHaveValue('4');
  await lab.press('Read all');
  await expect(page.getByLabel('First line')).toHaveValue('1');
});

test('a refusal says what the text seems to be, where it stopped, and what would open', async ({ lab, page }) => {
  await lab.sandbox({ map: 'S#G' });
  await lab.paste('S A 2\nA B 1\nB G -3');
  const dialog = page.getByRole('dialog', { name: 'This could not be read' });
  await expect(dialog.getByRole('alert')).toContainText(/It seems to be an edge list.*negative/);
  await expect(dialog.locator('.listing [data-mark=doubt]')).toHaveText('B G -3');
  await expect(lab.button('Open this graph')).toBeDisabled();
  await expectClean(page, 'a refusal');
  const example = await dialog.locator('pre').textContent();
  await lab.press('Cancel');
  expect(await lab.map()).toBe('.#.');
  await lab.paste(example);
  await expect(page.getByText(/^Read as an edge list/)).toBeVisible();
});

test('a pasted link opens as its author had it, and a damaged one changes nothing', async ({ lab, page }) => {
  const link = `https://school.example/#${await linkTo(sceneWith({ map: 'S~.G' }), { step: 2 })}`;
  await lab.sandbox({ map: 'S#G' });
  await lab.paste(link.slice(0, -9));
  await expect(page.getByRole('alert')).toContainText('cut off');
  await lab.paste(link);
  await becomes(lab, '.~..');
  await expect.poll(() => lab.get('step')).toBe(2);
  await page.goBack();
  await becomes(lab, '.#.');
});

test('a Tiled map asks by tile, or takes its tileset late', async ({ lab, page }) => {
  await lab.goto();
  await lab.open(TMX);
  await expect(page.getByRole('dialog')).toContainText('Not opened with the map: rock.tsx');
  await lab.choose('Role of Tile 2', 'Water');
  await lab.press('Open this map');
  await becomes(lab, '.#../..~.');
  await lab.press('Change the reading');
  await page.getByLabel('Add the missing files').setInputFiles(TILESET);
  await expect(page.getByLabel('Role of Level')).toHaveValue('marked');
  await lab.press('Read it this way');
  await becomes(lab, '..../..#.');
  expect(await lab.myMaps()).toEqual(['cave']);

  await lab.open(TMX);
  await page.getByLabel('Add the missing files').setInputFiles(TILESET);
  await expect(page.getByRole('dialog')).toBeHidden();
  await expect(noticeOn(page)).toContainText('Wall where marked: Level');
});

for (const locale of ['en', 'ko']) {
  test.describe(`on a phone, in ${locale}`, () => {
    test.use({ ...PHONE, locale });

    test('how a file was read takes one line, with its headline whole', async ({ lab, page }) => {
      await lab.goto();
      const headline = noticeOn(page).locator('.account > span').first();
      for (const [text, words] of [
        ['S.~#\n.#^G', /4 × 2/],
        ['12,30,7\n15,22,40\n9,18,11', /3 × 3/],
        ['S -> A 2; A -> G 3; start S; goal G', /graph|그래프/],
        ['7 2 4\n5 0 6\n8 3 1', /puzzle|퍼즐/],
      ]) {
        await lab.paste(text);
        await expect(headline).toContainText(words);
        expect(await headline.evaluate((span) => span.scrollWidth - span.clientWidth), text).toBe(0);
        const heightOf = async (part) => (await part.boundingBox()).height;
        const close = noticeOn(page).getByRole('button').last();
        expect(await heightOf(noticeOn(page)), text).toBeLessThan(1.25 * (await heightOf(close)));
      }
    });
  });
}

for (const [name, use] of [
  ['a desktop', { colorScheme: 'light' }],
  ['a phone, dark, in Korean', { ...PHONE, colorScheme: 'dark', locale: 'ko' }],
]) {
  test.describe(name, () => {
    test.use(use);

    test('the preview and its line pass axe-core, and the answer is in sight', async ({ lab, page }) => {
      await lab.goto();
      for (const text of [TWO_MAZES, `${TMX.buffer}`]) {
        await lab.paste(text);
        const accept = page.locator('dialog .primary');
        await expect(accept).toBeInViewport({ ratio: 1 });
        await expect(page.locator('dialog canvas')).toBeInViewport({ ratio: 1 });
        await expectClean(page, 'the preview');
        await accept.click();
        await expect(noticeOn(page)).toBeVisible();
        await expectClean(page, 'the line');
      }
    });
  });
}
