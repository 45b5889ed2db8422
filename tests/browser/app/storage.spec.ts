// Whatever is in storage, the page starts, and nothing is dropped.
import { readFileSync } from 'node:fs';
import { expect, test } from '../../support/browser/fixtures';
import { SHEET } from '../../support/inputs/art';

const fixture = (name) => JSON.parse(readFileSync(`tests/fixtures/v2/${name}`, 'utf8'));
const FILE = { format: 'astar-lab', version: 2, rows: ['.#..'], start: { x: 0, y: 0 }, goal: { x: 3, y: 0 } };
const SOUND = { id: 'sound', name: 'Sound', time: 1, width: 4, height: 1, thumbnail: '', stamp: 'a' };
const ENTRY = { ...SOUND, id: 'x', name: 'Other', time: 2 };

/** Fills storage from another page of the site, and then opens the page. */
async function openWith(lab, stored, fragment = '') {
  await lab.page.goto(lab.site.publish(''));
  await lab.page.evaluate(
    ({ entries = [], scenes = {}, local = {}, session = {}, version = 1 }) =>
      new Promise((resolve) => {
        Object.assign(localStorage, local);
        Object.assign(sessionStorage, session);
        const request = indexedDB.open('astar-lab', version);
        request.onupgradeneeded = () => {
          const stores = [['entries', { keyPath: 'id' }], ['scenes']].map((how) =>
            request.result.createObjectStore(...how),
          );
          for (const entry of entries) stores[0].put(entry);
          for (const [id, file] of Object.entries(scenes)) stores[1].put(file, id);
        };
        request.onsuccess = () => resolve(request.result.close());
      }),
    stored,
  );
  await lab.goto(lab.site.address + fragment);
}

const besideSound = ({ entries = [], scenes, ...rest }) => ({
  entries: [SOUND, ...entries],
  scenes: { sound: FILE, ...scenes },
  ...rest,
});

const record = (file, entry = ENTRY) => [{ entries: [entry], scenes: { x: file } }, file];
const left = (key, text, where = 'local') => [{ [where]: { [`astar-lab:${key}`]: text } }, text];
const patches = (list) => JSON.stringify({ name: 'Other', time: 3, patches: list });
const draft = (more) =>
  JSON.stringify({ version: 2, id: 'x', name: 'Other', time: 3, stamp: 'b', stamps: [], ...more });

const UNREADABLE = {
  'a damaged scene': record({ ...FILE, rows: ['....', '.'] }),
  'a damaged scene that is not the latest': record({ ...FILE, art: { layers: [null] } }, { ...ENTRY, time: 0 }),
  'a scene of a newer version': record({ ...FILE, version: 99 }),
  'a scene of the wrong type': record('{"rows":["..'),
  'an entry with no scene': [{ entries: [ENTRY] }, { ...ENTRY, isDeleted: false }],
  'an entry whose id is a number': [{ entries: [{ id: 7, time: 1e300 }] }, expect.objectContaining({ id: 7 })],
  'patches that are cut off': left('unsaved:sound', patches([]).slice(0, -5)),
  'patches of the wrong type': left('unsaved:sound', patches([null, 7])),
  'patches of a vast size': left('unsaved:sound', patches([{ size: { width: 1e9, height: 1e9 } }])),
  'patches for a map that has gone': left('unsaved:gone', patches([])),
  'a draft that is cut off': left('draft:1:x', draft({ scene: FILE }).slice(0, -9)),
  'a draft of a newer version': left('draft:1:x', draft({ scene: FILE, version: 99 })),
  'a draft that is null': left('draft:1:x', 'null'),
  'a damaged autosave': left('scene:1', '{"data":'),
  "a tab's damaged autosave": left('tab:', '[]', 'session'),
};

for (const [name, [stored, raw]] of Object.entries(UNREADABLE)) {
  test(`${name}: kept, listed, downloaded and deleted`, async ({ lab, page }) => {
    await openWith(lab, besideSound(stored));
    await lab.cell(2, 0).click();
    await lab.reload();
    expect(await lab.map()).toBe('.##.');
    await lab.file('My maps');
    await expect(page.locator('dialog .unreadable')).toHaveCount(1);
    const text = `${(await lab.download(/^Download: /)).buffer}`;
    expect(typeof raw === 'string' ? text : JSON.parse(text)).toEqual(raw);
    await lab.press(/^Delete: (?!Sound)/);
    await lab.press('Empty');
    await lab.press('Erase');
    await expect(page.locator('dialog li')).toHaveCount(1);
    await lab.reload();
    await lab.file('My maps');
    await expect(page.locator('dialog li b')).toHaveText(['Sound']);
  });
}

const OTHER = { ...FILE, rows: ['.~~.'] };
const READABLE = {
  'an entry of the wrong types': {
    entries: [{ id: 'x', name: { a: 1 }, time: 'now', width: [], thumbnail: '/missing.png', stamp: 7 }],
    scenes: { x: OTHER },
  },
  'a scene with no entry': { scenes: { x: OTHER } },
  'a database of a newer version': { entries: [{ ...ENTRY, name: '' }], scenes: { x: OTHER }, version: 2 },
};

for (const [name, stored] of Object.entries(READABLE)) {
  test(`${name}: the scene opens, and can be drawn on`, async ({ lab, page }) => {
    await openWith(lab, besideSound(stored));
    await lab.file('My maps');
    await expect(page.locator('dialog .tile')).toHaveCount(2);
    await lab.press(/^Unnamed map/);
    await expect.poll(() => lab.map()).toBe('.~~.');
    await lab.cell(1, 0).click();
    await lab.reload();
    expect([await lab.map(), await lab.myMaps()]).toEqual(['.#~.', ['Unnamed map', 'Sound']]);
  });
}

test('a version 3 map opens with its costs, and keeps one that is painted', async ({ lab, page }) => {
  const { entry, file } = JSON.parse(readFileSync('tests/fixtures/v3/my-maps.json', 'utf8'));
  const { format, version, ...scene } = file;
  await openWith(lab, { entries: [entry], scenes: { [entry.id]: file } });
  expect(await lab.get('scene')).toMatchObject(scene);
  await lab.press(/^Brush/);
  const field = page.getByRole('textbox', { name: 'Any cost' });
  await field.click();
  for (const cost of ['-1', '1,000,001', 'x', '0,25']) {
    await field.fill(cost);
    await field.press('Enter');
  }
  await expect(lab.button('Brush: Ground 0.25')).toBeFocused();
  await lab.cell(1, 0).click();
  await lab.reload();
  expect((await lab.get('scene')).prices[0]).toBe('120 0.25 . 1000000');
  await expect(lab.cell(1, 0)).toHaveAccessibleName(/Ground 0.25/);
  await lab.seek(9999);
  await expect(lab.sentence).toContainText('It costs 126.85');
  await lab.press(/^Brush/);
  await field.fill('0');
  await field.press('Enter');
  await lab.cell(1, 0).click();
  await expect(lab.cell(1, 0)).toHaveAccessibleName(/Ground 0\b/);
});

test('a damaged source leaves its map whole', async ({ lab, page }) => {
  await openWith(lab, besideSound({ scenes: { 'sound:source': { files: 7, choices: null } } }));
  await lab.file('Change the reading');
  await expect(page.getByRole('alert')).toBeVisible();
  expect([await lab.map(), await lab.myMaps()]).toEqual(['.#..', ['Sound']]);
});

test("a damaged entry of the tab's history leads to the latest map", async ({ lab, page }) => {
  await openWith(lab, besideSound({}));
  for (const state of ['text', 7, [], { id: {} }, { id: 'gone' }, { file: null }, { file: { ...FILE, version: 99 } }]) {
    await page.evaluate((state) => history.replaceState(state, ''), state);
    await lab.reload();
    expect(await lab.map()).toBe('.#..');
  }
});

const WRONG_PLACE = { id: {}, edited: { version: 99 }, step: -4, grain: 1, predict: {}, overlay: 'x', choice: '0' };
for (const text of ['{"step":', 'null', '__proto__', JSON.stringify(WRONG_PLACE)]) {
  test(`preferences and a lesson's place of ${text} are passed over`, async ({ lab, page }) => {
    const all = (...names) => Object.fromEntries(names.map((name) => [`astar-lab:${name}`, text]));
    const [local, session] = [all('language', 'theme', 'address', 'explain', 'tens'), all('overlay', 'lesson:a-star')];
    await openWith(lab, besideSound({ local, session }), '#lessons/a-star');
    await expect(lab.cell(0, 0)).toBeVisible();
    expect(await lab.get('step')).toBe(0);
    await lab.press('Sandbox');
    await lab.press('Share');
    await expect(page.getByRole('dialog')).toBeVisible();
    expect(await lab.map()).toBe('.#..');
  });
}

test('art that is painted over 64 layers comes back', async ({ lab }) => {
  const layers = Array(64).fill({ rows: [], objects: [{ sheet: 0, frame: [0, 0, 1, 1] }] });
  await openWith(lab, { entries: [SOUND], scenes: { sound: { ...FILE, art: { sheets: [SHEET], layers } } } });
  await lab.brush('Paint with art…');
  await lab.cell(2, 0).click();
  const scene = await lab.get('scene');
  await lab.saved();
  await lab.reload();
  expect([await lab.get('scene'), scene.art.layers.length]).toEqual([scene, 65]);
});

const { unsaved, ...graph } = fixture('my-maps.json');
const RELEASED = {
  ...fixture('unsaved.json'),
  'patches of a graph': { ...graph, key: `astar-lab:unsaved:${graph.entry.id}`, text: JSON.stringify(unsaved) },
};

for (const [name, { entry, file, key, text, opens }] of Object.entries(RELEASED)) {
  test(`what release 0.2.0 left unsaved opens whole: ${name}`, async ({ lab, page }) => {
    await openWith(lab, { ...(entry && { entries: [entry], scenes: { [entry.id]: file } }), local: { [key]: text } });
    await expect.poll(() => page.evaluate(() => Object.keys(localStorage))).toEqual(['astar-lab:has-maps']);
    await lab.reload();
    expect(await lab.get('scene')).toMatchObject(opens);
    expect(await lab.myMaps()).toEqual([JSON.parse(text).name]);
  });
}
