import { readFileSync } from 'node:fs';
import { readLink } from '../../../web/formats/link';
import { expect, fromDisk, Lab, test } from '../../support/browser/fixtures';
import { linkTo, sceneWith } from '../../support/session';

const fixture = (name) => readFileSync(`tests/fixtures/v1/${name}`, 'utf8');
const becomes = (lab, map) => expect.poll(() => lab.map()).toBe(map);

async function draw(lab) {
  await lab.goto();
  await lab.drag([0, 0], [3, 0]);
  return lab.map();
}

async function openFromMyMaps(lab, name) {
  await lab.file('My maps');
  await lab.page
    .locator('dialog .tile')
    .filter({ has: lab.page.locator('b').and(lab.page.getByText(name, { exact: true })) })
    .click();
  await expect(lab.page.getByRole('dialog')).toBeHidden();
}

/** Dismisses whatever is said first. */
async function keptNotice({ page }) {
  const notice = page.locator('.notice');
  while ((await notice.getAttribute('data-notice')) !== 'document') await notice.getByLabel('Dismiss').click();
  return notice;
}

async function secondTab({ page, site }, address = site.address) {
  const lab = new Lab(await page.context().newPage(), site);
  await lab.goto(address);
  return lab;
}

const INTRUDERS = {
  async 'a lesson'(lab) {
    await lab.press('Lessons');
    await lab.page.locator('.lessons a').first().click();
    await lab.press('Open in the sandbox');
  },
  async 'the gallery'(lab) {
    await lab.press('Gallery');
    await lab.press(/^Two searches meet/);
  },
  'a generated maze': (lab) => lab.generate('Perfect maze', 21, 11),
  'a file': (lab) => lab.open('S#/.G'),
  'a paste of "427"': (lab) => lab.paste('427'),
  'a link': async (lab) => lab.page.goto(`${lab.site.address}#${JSON.parse(fixture('links.json'))[0].link}`),
};

for (const [name, bringIn] of Object.entries(INTRUDERS)) {
  test(`${name} starts another map, and says where the drawing went`, async ({ lab, page }) => {
    const drawn = await draw(lab);
    await bringIn(lab);
    await expect.poll(() => lab.map()).not.toBe(drawn);
    await expect(await keptNotice(lab)).toContainText('“My map” is kept in My maps');
    const other = await lab.map();
    expect(other).not.toBe(drawn);
    await lab.reload();
    expect(await lab.map()).toBe(other);
    await openFromMyMaps(lab, 'My map');
    expect(await lab.map()).toBe(drawn);
    await page.goBack();
    await becomes(lab, other);
  });
}

test('one notice shows at a time, and that maps are kept is said only once', async ({ lab, page }) => {
  const notice = page.locator('.notice');
  await draw(lab);
  await INTRUDERS['the gallery'](lab);
  await expect(notice).toHaveText([/One search from each end/]);
  await lab.press('Dismiss');
  await expect(notice).toHaveText([/is kept in My maps/]);
  await lab.reload();
  await expect(notice).toHaveText([/One search from each end/]);
  await lab.fromMenu('Map', 'Caves');
  await lab.fromMenu('Map', 'Perfect maze');
  expect(await lab.myMaps()).toEqual([
    expect.stringMatching(/^Perfect maze/),
    expect.stringMatching(/^Caves/),
    'My map',
  ]);
  await expect(notice).toHaveCount(0);
});

test('maps are found by words of their names, and only what is listed can be erased', async ({ lab, page }) => {
  await draw(lab);
  for (const kind of ['Caves', 'Perfect maze', 'Maze with loops']) await lab.fromMenu('Map', kind);
  await lab.file('My maps');
  await lab.press(/^Delete: Caves/);
  const [search, names] = [page.getByRole('searchbox'), page.locator('dialog .tile b')];
  await search.fill('MAZE');
  await expect(names).toHaveText([/^Maze with loops/, /^Perfect maze/]);
  await search.fill('seed perfectmaze');
  await expect(names).toHaveText([/^Perfect maze/]);
  await search.fill('cav');
  await expect(lab.button(/^Restore: Caves/)).toBeVisible();
  await expect(lab.button('Empty')).toHaveCount(0);
  await search.fill('nothing');
  await expect(page.getByText('No map has such a name')).toBeVisible();
});

test('what was only looked at is not listed, and visits to one map make one entry', async ({ lab }) => {
  await lab.goto();
  for (const name of ['a lesson', 'the gallery', 'a link']) await INTRUDERS[name](lab);
  await becomes(lab, '..#/...');
  expect(await lab.myMaps()).toEqual([]);
  for (let visit = 0; visit < 4; visit++) {
    await lab.page.goto('about:blank');
    await lab.goto();
    await lab.cell(visit, 0).click();
  }
  expect([await lab.myMaps(), (await lab.map()).slice(0, 5)]).toEqual([['My map'], '####.']);
});

test('another reading of a file does not take what was drawn on the first', async ({ lab }) => {
  await lab.goto();
  await lab.open('0001\n0000\n1000');
  await becomes(lab, '...#/..../#...');
  await lab.cell(1, 1).click();
  await lab.file('Change the reading');
  await lab.choose('Role of 0', 'Wall');
  await lab.choose('Role of 1', 'Floor');
  await lab.press('Read it this way');
  await becomes(lab, '###./####/.###');
  await keptNotice(lab);
  await lab.press('Back to it');
  await becomes(lab, '...#/.#../#...');
});

test('maps can be renamed, duplicated, deleted and brought back', async ({ lab, page }) => {
  const name = '<b>숙제</b> & "3"';
  const drawn = await draw(lab);
  await lab.file('My maps');
  await expect(page.locator('dialog .tile img')).toHaveAttribute('src', /^data:image\/png/);
  await lab.press('Rename: My map');
  await lab.type('Name of the map', name);
  await lab.press(`Duplicate: ${name}`);
  await expect(page.locator('dialog .tile b')).toHaveText([`Copy of ${name}`, name]);
  for (const each of [name, `Copy of ${name}`]) await lab.press(`Delete: ${each}`);
  await expect(page.locator('dialog .tile')).toHaveCount(0);
  await expect.poll(() => lab.map()).not.toBe(drawn);
  await page.getByRole('dialog').getByRole('button', { name: 'Undo' }).last().click();
  await expect.poll(() => lab.map()).toBe(drawn);
  await lab.reload();
  expect(await lab.myMaps()).toEqual([name]);
  await openFromMyMaps(lab, name);
  expect(await lab.map()).toBe(drawn);
});

test("a link opens as its author made it, and a reader's edit is in My maps", async ({ lab, page, site }) => {
  const scene = sceneWith({ map: 'S.../...G' });
  const link = `${site.address}#${await linkTo(scene, { step: 3, explain: true })}`;
  await lab.goto(link);
  await lab.cell(2, 0).click();
  await lab.reload();
  expect(await lab.map()).toBe('..#./....');
  for (const openAgain of [() => page.goBack(), () => page.goto(link), () => page.reload()]) {
    await openAgain();
    await expect.poll(async () => [await lab.get('scene'), await lab.get('step')]).toEqual([scene, 3]);
  }
  await openFromMyMaps(lab, 'From a link');
  expect(await lab.map()).toBe('..#./....');
});

/** Its tabs never hear of each other's writes. */
const deafen = (context) =>
  context.addInitScript(() => {
    BroadcastChannel.prototype.postMessage = () => {};
    for (const type of ['focus', 'visibilitychange'])
      addEventListener(type, (event) => event.stopImmediatePropagation(), true);
  });

async function twoTabs(lab) {
  await lab.sandbox({ map: 'S....G' });
  await lab.cell(1, 0).click();
  await lab.saved();
  return secondTab(lab);
}

test("a tab follows another's drawing, and its Undo cannot erase it", async ({ lab }) => {
  const second = await twoTabs(lab);
  await second.cell(2, 0).click();
  await becomes(lab, '.##...');
  await expect(lab.button('Undo')).toBeDisabled();
  await lab.cell(3, 0).click();
  await lab.press('Undo');
  await lab.page.keyboard.press('Control+z');
  await lab.saved();
  for (const tab of [lab, second]) {
    await tab.reload();
    expect([await tab.map(), await tab.myMaps()]).toEqual(['.##...', ['My map']]);
  }
});

test("an Undo that has not seen another tab's drawing becomes a copy, and says so", async ({ lab, context }) => {
  await deafen(context);
  const second = await twoTabs(lab);
  await second.cell(2, 0).click();
  await second.saved();
  await lab.press('Undo');
  await expect(lab.page.getByRole('alert')).toContainText('your version is “My map (2)”');
  await lab.cell(4, 0).click();
  await Promise.all([lab.reload(), second.reload()]);
  expect([await lab.map(), await second.map()]).toEqual(['....#.', '.##...']);
  expect(await lab.myMaps()).toEqual(['My map (2)', 'My map']);
});

test("looking in one tab makes no copy, and takes neither another tab's drawing nor its Undo", async ({
  lab,
  context,
}) => {
  await deafen(context);
  const second = await twoTabs(lab);
  await second.choose('Moves', '8');
  await second.saved();
  await lab.cell(2, 0).click();
  await lab.saved();
  await second.press('Compare');
  await becomes(second, '.##...');
  await lab.press('Undo');
  await lab.reload();
  expect([await lab.map(), await lab.myMaps()]).toEqual(['.#....', ['My map']]);
});

test('two tabs that close in the middle of a stroke on one map both keep it', async ({ lab, context, site }) => {
  await deafen(context);
  const second = await twoTabs(lab);
  for (const [tab, row] of [
    [lab, '.#~...'],
    [second, '.#..~.'],
  ]) {
    await tab.element.evaluate((element, row) => {
      indexedDB.open = IDBDatabase.prototype.transaction = () => {
        throw new DOMException('', 'InvalidStateError');
      };
      element.scene = { ...element.scene, rows: [row] };
    }, row);
    await tab.page.goto(site.publish(''));
  }
  await lab.goto();
  const maps = [];
  for (const name of await lab.myMaps()) maps.push(await openFromMyMaps(lab, name).then(() => lab.map()));
  expect(maps.sort()).toEqual(['.#..~.', '.#~...']);
});

test('a first drawing outlasts a tab that closes while it is being written', async ({ lab, page, site, context }) => {
  await lab.goto();
  await lab.element.evaluate((element) => element.ready);
  // A transaction that never ends keeps the page's own waiting.
  await page.evaluate(
    () =>
      new Promise((resolve) => {
        indexedDB.open('astar-lab').onsuccess = ({ target }) => {
          const store = target.result.transaction('entries', 'readwrite').objectStore('entries');
          const hold = () => Object.assign(store.count(), { onsuccess: hold });
          resolve(void hold());
        };
      }),
  );
  await lab.drag([0, 0], [0, 0]);
  const drawn = await lab.map();
  await page.goto('about:blank');
  await page.close();
  const next = new Lab(await context.newPage(), site);
  await next.goto();
  await next.saved();
  await next.reload();
  expect([await next.map(), await next.myMaps()]).toEqual([drawn, ['My map']]);
});

test("a tab that follows another's drawing keeps its own search", async ({ lab }) => {
  await draw(lab);
  await lab.saved();
  const other = await secondTab(lab);
  await lab.press('Compare');
  await other.drag([0, 2], [3, 2]);
  await becomes(lab, await other.map());
  expect(await lab.element.evaluate(({ scene }) => scene.compare !== undefined)).toBe(true);
});

test('the map on show comes back with its Undo, and a notice names the map that was deleted', async ({ lab, page }) => {
  const drawn = await draw(lab);
  await lab.file('My maps');
  await lab.press('Delete: My map');
  await expect.poll(() => lab.map()).not.toBe(drawn);
  await page.getByRole('dialog').getByRole('button', { name: 'Undo' }).click();
  await becomes(lab, drawn);
  await lab.press('Close');
  await lab.paste('S.#/..G');
  await becomes(lab, '..#/...');
  await lab.file('My maps');
  await lab.press('Delete: My map');
  await lab.press('Close');
  await expect(await keptNotice(lab)).toContainText('Deleted “My map”.');
});

test('the last strokes on the largest map outlast the page, however many rows they cross', async ({ lab, page }) => {
  await lab.goto();
  await lab.element.evaluate((element) => {
    element.scene = { ...element.scene, rows: Array(4096).fill('.'.repeat(4096)) };
  });
  await page.waitForFunction(() => dispatchEvent(new Event('beforeunload', { cancelable: true })));
  await lab.saved();
  const reloaded = page.waitForEvent('load');
  await lab.element.evaluate((element) => {
    element.scene = { ...element.scene, rows: Array(4096).fill(`#${'.'.repeat(4094)}~`) };
    location.reload();
  });
  await reloaded;
  const rows = await lab.element.evaluate((element) => element.ready.then(() => [...new Set(element.scene.rows)]));
  expect([rows, await lab.myMaps()]).toEqual([[`#${'.'.repeat(4094)}~`], ['My map']]);
});

test("a lesson's drawing outlasts the tab and the reset, and its settings are not listed", async ({ lab, site }) => {
  await lab.goto();
  const lesson = await secondTab(lab, `${site.address}#lessons/a-star`);
  await lesson.element.evaluate((element) => element.setAttribute('moves', '8'));
  expect(await lesson.myMaps()).toEqual([]);
  const drawings = [];
  for (const x of [0, 1]) {
    if (x > 0) await lesson.press('Reset the board');
    await lesson.cell(x, 0).click();
    await expect(lesson.page.locator('.kept')).toContainText('is kept in My maps');
    drawings.unshift(await lesson.map());
  }
  await lesson.page.close();
  await lab.reload();
  const kept = [];
  for (const name of await lab.myMaps()) kept.push(await openFromMyMaps(lab, name).then(() => lab.map()));
  expect([kept, kept.map((map) => map.slice(0, 2))]).toEqual([drawings, ['.#', '#.']]);
});

test('settings list no sample and re-date no map, and a reload keeps them', async ({ lab, page }) => {
  const look = async () => {
    await lab.choose('Moves', '8');
    await lab.press('Compare');
    const scene = await lab.get('scene');
    await lab.reload();
    expect(await lab.get('scene')).toEqual({ ...scene, compare: expect.objectContaining({ moves: 8 }) });
    await lab.press('Sandbox');
  };
  await lab.goto();
  await look();
  await INTRUDERS['the gallery'](lab);
  await look();
  await INTRUDERS['a link'](lab);
  await becomes(lab, '..#/...');
  await look();
  expect(await lab.myMaps()).toEqual([]);
  await lab.open('S#G');
  await becomes(lab, '.#.');
  expect((await lab.get('scene')).options.moves).toBe(8);
  await lab.generate('Caves', 20, 10);
  const names = await lab.myMaps();
  await openFromMyMaps(lab, names[1]);
  await look();
  expect(await lab.myMaps()).toEqual(names);
  await expect(page.getByRole('alert')).toHaveCount(0);
});

test('a new name reaches the caption and the files, of the map on show and of another', async ({ lab, page }) => {
  await lab.goto();
  await INTRUDERS['the gallery'](lab);
  await lab.element.evaluate((element) => {
    element.scene = { ...element.scene, rows: element.scene.rows.with(0, `~${element.scene.rows[0].slice(1)}`) };
  });
  await lab.generate('Caves', 20, 10);
  await lab.file('My maps');
  for (const [old, name] of [
    ['Caves', 'Dark'],
    ['Two searches meet', 'Snail'],
  ]) {
    await lab.press(new RegExp(`^Rename: ${old}`));
    await lab.type('Name of the map', name);
  }
  await expect(page.locator('dialog .tile b')).toHaveText(['Dark', 'Snail']);
  await lab.press('Close');
  for (const name of ['Dark', 'Snail']) {
    await openFromMyMaps(lab, name);
    await expect(lab.element.locator('.caption')).toHaveText(name);
    await lab.file('Save');
    expect((await lab.download(/^Scene/)).name).toBe(`${name}.json`);
    await lab.press('Close');
  }
});

test('deleting moves nothing, and deleted maps stay until they are emptied', async ({ lab, page }) => {
  await draw(lab);
  await lab.file('My maps');
  for (let copies = 0; copies < 15; copies++) await lab.press('Duplicate: My map');
  const deletion = lab.button('Delete: Copy of My map (3)');
  await deletion.scrollIntoViewIfNeeded();
  const place = async () => [
    await page.getByRole('dialog').evaluate(({ scrollTop }) => scrollTop),
    await lab.button('Delete: My map').boundingBox(),
  ];
  const before = await place();
  expect(before[0]).toBeGreaterThan(0);
  await deletion.dblclick({ delay: 60 });
  await expect(page.locator('dialog .tile')).toHaveCount(15);
  expect(await place()).toEqual(before);
  await lab.button('Delete: Copy of My map (2)').press('Enter');
  await expect(page.locator('.shelf li', { hasText: 'My map (2)' }).getByRole('button')).toBeFocused();
  await expect(page.locator('.deleted li')).toHaveCount(2);

  await lab.reload();
  await lab.file('My maps');
  await lab.button('Restore: Copy of My map (3)').dblclick({ delay: 60 });
  await expect(page.locator('.deleted b')).toHaveText(['Copy of My map (2)']);
  await lab.button('Empty').dblclick({ delay: 60 });
  await expect(lab.button('Cancel')).toBeFocused();
  await lab.press('Erase');
  await expect(page.locator('.deleted')).toHaveCount(0);
  await lab.reload();
  await lab.file('My maps');
  await expect(page.locator('dialog li')).toHaveCount(15);
});

test('persistent storage is asked for once, when there is something to keep', async ({ lab, page }) => {
  await page.addInitScript(() => {
    const { persist } = StorageManager.prototype;
    window.asked = 0;
    StorageManager.prototype.persist = function () {
      window.asked++;
      return persist.call(this);
    };
  });
  await lab.goto();
  await lab.choose('Moves', '8');
  expect(await page.evaluate('asked')).toBe(0);
  await lab.drag([0, 0], [3, 0]);
  await lab.saved();
  expect(await page.evaluate('asked')).toBe(1);
});

test('tabs on different maps each come back to their own', async ({ lab }) => {
  const drawn = await draw(lab);
  const second = await secondTab(lab);
  await second.open('S#G');
  await becomes(second, '.#.');
  await Promise.all([lab.reload(), second.reload()]);
  expect([await lab.map(), await second.map()]).toEqual([drawn, '.#.']);
});

for (const where of ['HTTP', 'disk']) {
  for (const side of [9, 2000]) {
    test(`a reload in the same task as a stroke keeps it (${where}, ${side} × ${side})`, async ({
      lab,
      page,
      site,
    }) => {
      await lab.goto(where === 'HTTP' ? site.address : fromDisk('index.html'));
      if (side > 9) await lab.generate('Scattered walls', side, side);
      if (side > 9) await lab.reload();
      const reloaded = page.waitForEvent('load');
      await lab.element.evaluate((element) => {
        const { scene } = element;
        element.scene = { ...scene, rows: scene.rows.with(8, `~~~${scene.rows[8].slice(3)}`) };
        location.reload();
      });
      await reloaded;
      const row = await lab.element.evaluate((element) => element.ready.then(() => element.scene.rows[8].slice(0, 3)));
      expect([row, await lab.myMaps()]).toEqual(['~~~', [expect.any(String)]]);
    });
  }
}

test('every version 1 autosave is carried over, once', async ({ lab, page, site }) => {
  const saved = JSON.parse(fixture('autosave.json'));
  const { link } = JSON.parse(fixture('links.json'))[0];
  const others = Array.from({ length: 30 }, (_, i) => ({
    slot: `astar-lab:scene:${i}`,
    time: i,
    label: '3 × 2',
    isFromLink: i % 2 === 0,
    data: link,
  }));
  await page.goto(site.publish(''));
  await page.evaluate(
    ([saved, evicted, ...others]) => {
      for (const each of [saved, ...others]) localStorage.setItem(each.slot, JSON.stringify(each));
      localStorage.setItem('astar-lab:scene:broken', '{"data":');
      sessionStorage.setItem('astar-lab:tab:', JSON.stringify(saved));
      sessionStorage.setItem('astar-lab:tab:link', JSON.stringify(evicted));
    },
    [saved, ...others],
  );

  for (let visit = 0; visit < 2; visit++) {
    await lab.goto();
    const { format, version, ...scene } = JSON.parse(saved.data);
    // Options that came later have their defaults.
    expect(await lab.get('scene')).toMatchObject(scene);
    await expect(page.getByRole('alert')).toContainText('could not be read');
    expect(new Set(await lab.myMaps()).size).toBe(31);
  }
  await expect
    .poll(() => page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes(':scene:'))))
    .toEqual(['astar-lab:scene:broken']);
  await openFromMyMaps(lab, '3 × 2');
  expect(await lab.get('scene')).toEqual((await readLink(link)).scene);
});

const BREAKAGES = {
  full: () => {
    for (const [type, method] of [
      [Storage, 'setItem'],
      [IDBObjectStore, 'put'],
    ]) {
      type.prototype[method] = () => {
        throw new DOMException('', 'QuotaExceededError');
      };
    }
  },
  silent: () => {
    Storage.prototype.setItem = () => {
      throw new DOMException('', 'SecurityError');
    };
    indexedDB.open = () => Object.setPrototypeOf(new EventTarget(), IDBOpenDBRequest.prototype);
  },
  blocked: () => {
    const get = () => {
      throw new DOMException('', 'SecurityError');
    };
    for (const name of ['localStorage', 'sessionStorage', 'indexedDB']) Object.defineProperty(window, name, { get });
  },
};
for (const [name, breakStorage] of Object.entries(BREAKAGES)) {
  test(`with storage ${name}, the page says so, offers the file, and keeps its maps while it is open`, async ({
    lab,
    page,
  }) => {
    await page.addInitScript(breakStorage);
    const drawn = await draw(lab);
    await expect(page.getByText('Not saving')).toBeVisible();
    expect(JSON.parse((await lab.download('Download this map')).buffer).rows.join('/')).toBe(drawn);
    await lab.generate('Caves', 20, 10);
    await keptNotice(lab);
    await lab.press('Back to it');
    await becomes(lab, drawn);
    const asked = page.waitForEvent('dialog');
    await page.close({ runBeforeUnload: true });
    expect((await asked).type()).toBe('beforeunload');
  });
}

test('a real quota fails cleanly, and saving resumes once there is room', async ({ lab, page, site }) => {
  await lab.goto();
  const cdp = await page.context().newCDPSession(page);
  const origin = new URL(site.address).origin;
  await cdp.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 1 });
  await lab.generate('Scattered walls', 1500, 1500);
  await expect(page.getByText('Not saving')).toBeVisible();
  await cdp.send('Storage.overrideQuotaForOrigin', { origin });
  await lab.choose('Moves', '8');
  await expect(page.getByText('Not saving')).toBeHidden();
});
