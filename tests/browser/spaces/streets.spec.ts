import { writeFileSync } from 'node:fs';
import { expect, fromDisk, PHONE, test } from '../../support/browser/fixtures';
import { patchOf } from '../../support/browser/pixels';
import { copied, givePublicAddress, pick, textOf } from '../../support/browser/sharing';
import { cityOf, geoJsonOf, osmOf, VILLAGE } from '../../support/inputs/streets';

const CREDIT = '© OpenStreetMap contributors';
/** The start of the ramp, on a street. */
const SEARCHED = '#f6ad04';

const named = (name, text) => ({ name, mimeType: 'application/octet-stream', buffer: Buffer.from(text) });
const pathOf = async (lab) => (await lab.get('result'))?.path;
const drawn = (lab) => expect(lab.element.locator('.network:not(:has([data-drawing])) canvas').first()).toBeVisible();

async function openVillage(lab) {
  await lab.goto();
  await lab.paste(osmOf(VILLAGE));
  await drawn(lab);
  await lab.seek(Infinity);
}

async function markerAt(lab, name) {
  const { x, y, width, height } = await lab.element.locator(`[data-marker=${name}]`).first().boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** A share of the way from the start to the goal, which on the village's main street is a straight line. */
async function along(lab, share) {
  const [start, goal] = [await markerAt(lab, 'start'), await markerAt(lab, 'goal')];
  return { x: start.x + share * (goal.x - start.x), y: start.y + share * (goal.y - start.y) };
}

test('New › Streets says how to get a file, which opens with no request and is all that is kept', async ({
  lab,
  page,
}) => {
  await lab.goto();
  const requests = [];
  page.on(
    'request',
    (request) =>
      /^http/.test(request.url()) && !request.url().startsWith(lab.site.address) && requests.push(request.url()),
  );
  await lab.file('New');
  await lab.press('Streets');
  await expect(page.getByRole('dialog').getByRole('listitem')).toHaveCount(3);
  await page.getByLabel('Choose the file').setInputFiles(named('village.osm', osmOf(VILLAGE)));
  await expect(page.locator('[data-notice=reading]')).toContainText(/7 junctions.*turn restrictions are not followed/);
  await expect(lab.element.getByRole('link', { name: CREDIT })).toBeVisible();
  await lab.saved();
  const stored = await page.evaluate(async () => {
    const done = (request) =>
      new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)));
    const database = await done(indexedDB.open((await indexedDB.databases())[0].name));
    const stores = [...database.objectStoreNames].map((name) =>
      done(database.transaction(name).objectStore(name).getAll()),
    );
    return JSON.stringify([await Promise.all(stores), localStorage, history.state]);
  });
  expect([stored.includes('North Bridge'), stored.includes('Mapper'), requests]).toEqual([true, false, []]);
});

test('a click closes a street and the route goes round, through Undo, a reload and a change to the car', async ({
  lab,
  page,
}) => {
  await openVillage(lab);
  expect(await pathOf(lab)).toEqual(['1', '2', '3', '4']);
  const { x, y } = await along(lab, 0.5);
  await page.mouse.click(x, y);
  await expect.poll(() => pathOf(lab)).toEqual(['1', '2', '5', '6', '3', '4']);
  await expect(lab.sentence).toContainText('South Bridge');
  await lab.choose('Travel', 'By car');
  await expect(lab.sentence).toContainText('No path');
  await lab.press('Undo');
  await lab.saved();
  await lab.reload();
  expect(await lab.get('scene')).toMatchObject({ closed: [1], travel: 'foot' });
  await lab.fromMenu('Clear', 'Reopen all streets');
  expect(await pathOf(lab)).toEqual(['1', '2', '3', '4']);
});

test('a dragged marker snaps to a junction and re-routes before it is let go', async ({ lab, page }) => {
  await openVillage(lab);
  const [from, to] = [await markerAt(lab, 'goal'), await along(lab, 0.33)];
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y + 20, { steps: 8 });
  await expect(lab.sentence).toContainText('71 m');
  await page.mouse.up();
  await lab.press('Undo');
  expect((await lab.get('scene')).goal).toEqual(['4']);
});

test('the keys zoom, pan, close a street and move a marker', async ({ lab, page }) => {
  await openVillage(lab);
  const apart = async () => (await markerAt(lab, 'goal')).x - (await markerAt(lab, 'start')).x;
  const whole = await apart();
  await lab.element.getByRole('application').focus();
  for (let i = 0; i < Math.round((0.35 * whole) / 24); i++) await page.keyboard.press('ArrowRight');
  await page.keyboard.press('Enter');
  await page.keyboard.press('g');
  expect(await lab.get('scene')).toMatchObject({ closed: [1], goal: ['2'] });
  await page.keyboard.press('+');
  await page.keyboard.press('+');
  await expect.poll(apart).toBeCloseTo(whole, -1);
  const before = await markerAt(lab, 'goal');
  await page.keyboard.press('Shift+ArrowRight');
  await expect.poll(async () => (await markerAt(lab, 'goal')).x).toBeLessThan(before.x - 50);
});

test('the canvas shows a step alike, however it was reached', async ({ lab }) => {
  await lab.goto();
  await lab.open(named('city.geojson', geoJsonOf(cityOf(70, 50))));
  await drawn(lab);
  await lab.set({ algorithm: 'dijkstra' });
  const inkAt = async (...steps) => {
    for (const step of steps) {
      await lab.seek(step);
      await expect(lab.element.getByRole('slider')).toHaveValue(`${step}`);
      await drawn(lab);
    }
    return lab.element
      .locator('.canvases canvas')
      .last()
      .evaluate((canvas) => {
        const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
        return data.filter((value, i) => i % 4 === 3 && value > 128).length;
      });
  };
  const [early, late] = [await inkAt(300, 600), await inkAt(2700)];
  expect(late).toBeGreaterThan(3 * early);
  expect((await inkAt(600)) / early).toBeCloseTo(1, 1);
  expect(await inkAt(0)).toBe(0);
});

test('a link, a snippet, the offline file and the pictures carry it, with the credit', async ({ lab, page }) => {
  await givePublicAddress(page);
  await openVillage(lab);
  const { x, y } = await along(lab, 0.5);
  await page.mouse.click(x, y);
  const scene = await lab.get('scene');
  await lab.press('Share');
  const link = await textOf(lab, 'Link');
  await pick(lab, /^A picture/);
  expect(`${(await lab.download('SVG')).buffer}`).toContain(CREDIT);
  expect(patchOf((await lab.download('PNG')).buffer, '#2455d6').area).toBeGreaterThan(1000);
  expect(`${(await lab.download(/GIF/)).buffer.subarray(0, 6)}`).toBe('GIF89a');
  await pick(lab, /^A full widget/);
  const snippet = await copied(lab);
  await pick(lab, /^A file/);
  const offline = test.info().outputPath('offline.html');
  writeFileSync(offline, (await lab.download(/HTML/)).buffer);

  for (const address of [link, lab.site.publish(snippet), fromDisk(offline)]) {
    await page.goto('about:blank');
    await lab.goto(address);
    expect(await lab.get('scene')).toEqual(scene);
    await expect(lab.element.getByRole('link', { name: CREDIT })).toBeVisible();
  }
});

test('Share says when a map is too large for a link', async ({ lab, page }) => {
  await lab.goto();
  await lab.open(named('city.osm', osmOf(cityOf(70, 70))));
  await drawn(lab);
  await lab.press('Share');
  await expect(page.getByRole('dialog').getByRole('status').first()).toContainText(/too (large|long) for a link/);
});

test('an answer is checked by its junctions’ ids', async ({ lab, page }) => {
  await openVillage(lab);
  await lab.explain('check');
  await page.getByRole('tabpanel').getByRole('textbox').fill('[1, 2, 5, 6, 3, 4]');
  await expect(page.getByRole('tabpanel')).toContainText(/cheapest.*286/s);
});

test('a large graph is drawn if it has positions, and otherwise says that it has none', async ({ lab }) => {
  const names = Array.from({ length: 400 }, (_, i) => i);
  const edges = names.flatMap((i) =>
    [i % 20 < 19 ? `n${i} -- n${i + 1}` : [], i < 380 ? `n${i} -- n${i + 20}` : []].flat(),
  );
  const places = names.map((i) => `at(n${i}) = ${100 * (i % 20)}, ${100 * Math.floor(i / 20)}`);
  await lab.embed(`<astar-lab graph="${edges.join(';')}" step="end"></astar-lab>`);
  await expect(lab.frame).toContainText('no positions');
  await lab.set({ graph: [...edges, ...places].join(';') });
  await drawn(lab);
  await expect(lab.element.locator('.path')).toHaveCount(1);
  await expect(lab.element.locator('.credit')).toHaveCount(0);
  expect(patchOf(await lab.frame.screenshot(), SEARCHED).area).toBeGreaterThan(0);
});

test('moving Romania’s goal changes h to the straight line, and says so', async ({ lab, page }) => {
  await page.goto(`${lab.site.address}#gallery`);
  await page.locator('[data-item=romania]').click();
  await lab.element.locator('[data-node=Bucharest] text', { hasText: /^G$/ }).hover();
  await page.mouse.down();
  await lab.element.locator('[data-node=Fagaras] path').first().hover({ force: true });
  await page.mouse.up();
  await lab.seek(Infinity);
  await expect(lab.sentence).toContainText(/239.*none costs less.*made for Bucharest, so h is now the straight line/);
  // It was about that graph, and the next has a table of its own.
  await lab.paste('S -- G 2; h(S) = 1; start S; goal G');
  await expect.poll(async () => (await lab.get('scene')).start).toBe('S');
  expect((await lab.get('scene')).options.heuristic).toBe('auto');
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('two fingers zoom, one pans, and neither closes a street', async ({ lab }) => {
    await openVillage(lab);
    const [first, { x, y }] = [await markerAt(lab, 'start'), await along(lab, 0.5)];
    await lab.touch(
      [20, 40, 60].map((gap) => [
        { x: x - gap, y },
        { x: x + gap, y },
      ]),
    );
    await expect.poll(async () => (await markerAt(lab, 'start')).x).toBeLessThan(first.x - 100);
    const zoomed = await markerAt(lab, 'start');
    await lab.touch([0, 30, 80].map((dx) => [{ x: x + dx, y }]));
    await expect.poll(async () => (await markerAt(lab, 'start')).x).toBeGreaterThan(zoomed.x + 40);
    expect((await lab.get('scene')).closed).toEqual([]);
  });
});
