import { expect, PHONE, test } from '../../support/browser/fixtures';

const PLACES = 'at(S) = 0, 100; at(A) = 120, 0; at(B) = 120, 200; at(C) = 260, 100; at(G) = 400, 0';
const GRAPH = `S -- A 2; S -- B 3; A -- C 2; A -- G 9; B -- C 3; C -- G 4; h(S) = 7; h(A) = 5; h(B) = 6; h(C) = 3; h(G) = 0; ${PLACES}`;
const BARE = 'node S, G; at(S) = 0, 0; at(G) = 400, 0';

const node = (lab, name) => lab.element.locator(`[data-node="${name}"]`).first();
const entries = (lab, name) => lab.element.locator(name ? `[data-entry="${name}"]` : '[data-entry]');
const edgesOf = async (lab) =>
  (await lab.get('scene')).graph.edges.map(
    ({ from, to, cost, directed }) => `${from}${directed ? '>' : '-'}${to} ${cost}`,
  );

async function centreOf(locator) {
  const { x, y, width, height } = await locator.locator('path').first().boundingBox();
  return [x + width / 2, y + height / 2];
}

async function drag(page, from, to) {
  await page.mouse.move(...from);
  await page.mouse.down();
  await page.mouse.move(...to, { steps: 4 });
  await page.mouse.up();
}

test('a widget plays a graph, and its tree grows beside it', async ({ lab }) => {
  await lab.embed(`<astar-lab graph="${GRAPH}" panels="tree open-list"></astar-lab>`);
  await expect(entries(lab)).toHaveCount(1);
  await lab.seek(3);
  await expect(node(lab, 'C')).toHaveAttribute('data-state', 'current');
  await expect(node(lab, 'A')).toHaveAttribute('data-state', 'closed');
  await expect(entries(lab, 'G')).toHaveText([/G\s*11\+0\s*replaced/, /G\s*8\+0/]);
  await expect(entries(lab, 'B').last()).toContainText('duplicate');
  await lab.seek(Infinity);
  await expect(lab.element.locator('.order')).toHaveText('Order of expansion: S, A, C, G');
  await expect(lab.element.locator('[data-node][data-state=path]')).toHaveCount(4);
  expect(await lab.get('result')).toMatchObject({ cost: 8, path: ['S', 'A', 'C', 'G'] });
});

test('a graph can be the text of the element, and names stay text', async ({ lab }) => {
  await lab.embed('<astar-lab step="1">"&lt;i>**" -> 끝 2\nstart "&lt;i>**"</astar-lab>');
  await expect(node(lab, '끝')).toHaveAttribute('data-state', 'open');
  await expect(lab.sentence).toContainText('<i>');
  await expect(lab.element.locator('.sentence i, .frame i')).toHaveCount(0);
});

test('a bad line is named', async ({ lab }) => {
  await lab.embed('<astar-lab graph="S -- A 2&#10;A -- G -3"></astar-lab>');
  await expect(lab.page.getByRole('alert')).toContainText('Line 2');
});

test('pointing in the tree lights the graph, and the other way round', async ({ lab }) => {
  await lab.embed(`<astar-lab graph="${GRAPH}" panels="tree" step="3"></astar-lab>`);
  await lab.page.mouse.move(...(await centreOf(node(lab, 'G'))));
  await expect(entries(lab, 'G').locator('.pointed')).toHaveCount(2);
  await lab.page.mouse.move(...(await centreOf(entries(lab, 'A').first())));
  const [ring, circle] = [await lab.frame.locator('.pointed').boundingBox(), await centreOf(node(lab, 'A'))];
  expect(ring.x + ring.width / 2).toBeCloseTo(circle[0], 0);
});

test('a grid has a tree too, and deepening shows its bound', async ({ lab }) => {
  await lab.embed('<astar-lab map="S#G/..." algorithm="ida" panels="tree" step="1"></astar-lab>');
  const tree = lab.element.locator('[data-panel=tree]');
  await expect(tree).toContainText('Bound: 2');
  await expect(tree).toContainText('over bound');
  await lab.seek(Infinity);
  await expect(tree).toContainText('Bound: 4');
  await expect(tree.locator('[data-state=path]')).toHaveCount(5);
});

test('beam search shows what it drops', async ({ lab }) => {
  await lab.embed(`<astar-lab graph="${GRAPH}" algorithm="beam" beam-width="1" panels="tree" step="end"></astar-lab>`);
  await expect(entries(lab, 'B').first()).toContainText('dropped');
});

test('a small graph fills a projector', async ({ lab }) => {
  await lab.sandbox({ graph: 'S -- A 1; S -- B 3; A -- G 4; B -- G 1' });
  const width = async () => (await node(lab, 'S').boundingBox()).width;
  const usual = await width();
  // An edit holds the picture still, but only until then.
  await node(lab, 'A').click();
  await lab.type('h', '2');
  await lab.press('Present');
  await expect.poll(width).toBeGreaterThan(1.3 * usual);
});

test.describe('the tree', () => {
  const EXAM = `S -- A 3; S -- B 2; S -- C 5; A -- D 4; A -- B 2; B -- E 6; B -- D 5; C -- E 2; C -- F 7; D -- H 3; E -- H 4;
    E -- F 3; E -- I 5; F -- I 2; H -> G 5; I -> G 3; h(S) = 12; h(A) = 10; h(B) = 11; h(C) = 9; h(D) = 7; h(E) = 7;
    h(F) = 5; h(H) = 4; h(I) = 3`;
  const room = (lab) => lab.element.getByRole('group', { name: 'Search tree' });
  /** How high its numbers are in pixels, and the entries that are not wholly in the pane. */
  const sight = (lab) =>
    room(lab).evaluate((room) => {
      const pane = room.getBoundingClientRect();
      const isCut = ({ left, right, top, bottom }) =>
        left < pane.left || right > pane.right || top < pane.top || bottom > pane.bottom;
      const note = room.querySelector('text:not([data-bold])');
      const all = [...room.querySelectorAll('[data-entry]')];
      const cut = all.filter((entry) => isCut(entry.getBoundingClientRect()));
      const type = note.getScreenCTM().a * note.getAttribute('font-size');
      return { type, cut: cut.map(({ dataset }) => dataset.state ?? 'lost') };
    });
  const typeOf = async (lab) => (await sight(lab)).type;

  async function openExam(lab) {
    await lab.sandbox({ graph: EXAM, step: 'end' });
    await lab.choose('Beside the graph', 'tree');
    await expect.poll(() => typeOf(lab)).toBeGreaterThan(12);
  }

  test('of an exam is whole, legible and numbered, and can fill a projector', async ({ lab, page }) => {
    await page.setViewportSize({ width: 1366, height: 768 });
    await openExam(lab);
    expect((await sight(lab)).cut).toEqual([]);
    for (const [i, name] of [...'SABDHCEG'].entries())
      await expect(lab.element.locator(`[data-turn="${i + 1}"]`)).toHaveAttribute('data-entry', name);

    await page.setViewportSize({ width: 1920, height: 1080 });
    await lab.press('Present');
    await lab.press('Fill the screen with the tree');
    await expect(lab.frame).toHaveCount(0);
    await expect.poll(() => typeOf(lab)).toBeGreaterThan(18);
    expect((await sight(lab)).cut).toEqual([]);
    await lab.press('Show the board again');
    await expect(node(lab, 'S')).toBeVisible();
  });

  for (const id of ['grid-is-a-graph', 'consistency']) {
    test(`is whole at every step of the lesson ${id}`, async ({ lab, page, site }) => {
      await page.setViewportSize({ width: 1366, height: 768 });
      await page.goto(`${site.address}#lessons/${id}`);
      await expect(entries(lab)).toHaveCount(1);
      for (let step = await lab.get('steps'); step > 0; step--) {
        await lab.seek(step);
        await expect.poll(() => typeOf(lab)).toBeGreaterThan(10);
        expect((await sight(lab)).cut).toEqual([]);
      }
    });
  }

  test('zooms and pans by buttons, keys, wheel and drag, and leaves the board alone', async ({ lab, page }) => {
    await openExam(lab);
    const [whole, onBoard] = [await typeOf(lab), await centreOf(node(lab, 'S'))];
    const isWhole = () => expect.poll(() => typeOf(lab)).toBeCloseTo(whole);
    const isLarger = () => expect.poll(() => typeOf(lab)).toBeGreaterThan(1.2 * whole);
    const rootAt = async () => (await centreOf(entries(lab).first()))[0];
    await lab.press('Enlarge the tree');
    await isLarger();
    const [button, { x, y, width, height }] = [
      await lab.button('Enlarge the tree').boundingBox(),
      await room(lab).boundingBox(),
    ];
    expect(button.y + button.height).toBeLessThanOrEqual(y);
    const [middle, before] = [[x + width / 2, y + height / 2], await rootAt()];
    await drag(page, middle, [middle[0] + 60, middle[1]]);
    await expect.poll(rootAt).toBeCloseTo(before + 60, -1);
    await page.keyboard.press('Shift+ArrowRight');
    await expect.poll(rootAt).toBeLessThan(before);
    await lab.seek(3);
    await isLarger();
    expect((await sight(lab)).cut).not.toContain('current');
    await page.keyboard.press('0');
    await isWhole();
    await page.keyboard.down('Control');
    await page.mouse.wheel(0, -120);
    await page.keyboard.up('Control');
    await isLarger();
    await lab.press('Show the whole tree');
    await isWhole();
    for (const [i, at] of (await centreOf(node(lab, 'S'))).entries()) expect(at).toBeCloseTo(onBoard[i]);
  });

  test.describe('on a phone', () => {
    test.use(PHONE);
    test('follows a search that is too large to fit, until it is pinched to be seen whole', async ({ lab }) => {
      await lab.sandbox({ graph: EXAM, algorithm: 'bfs', revisit: 'always' });
      await lab.choose('Beside the graph', 'tree');
      for (const step of [1, 5, 12, 20, 9, 25]) {
        await lab.seek(step);
        await expect(lab.element.locator('[data-entry][data-state=current]')).toHaveAttribute('data-turn', `${step}`);
        await expect.poll(() => typeOf(lab)).toBeGreaterThan(8.5);
        expect((await sight(lab)).cut).not.toContain('current');
      }
      expect((await sight(lab)).cut).toContain('open');
      const { x, y, width, height } = await room(lab).boundingBox();
      const apart = (gap) => [-gap, gap].map((dx) => ({ x: x + width / 2 + dx, y: y + height / 2 }));
      await lab.touch([150, 100, 50, 10].map(apart));
      await lab.seek(26);
      await expect.poll(async () => (await sight(lab)).cut).toEqual([]);
    });
  });
});

test('a graph is drawn by hand, without the picture moving, and survives a reload', async ({ lab, page }) => {
  await lab.sandbox({ graph: BARE });
  const [start, goal] = [await centreOf(node(lab, 'S')), await centreOf(node(lab, 'G'))];
  const spot = [(start[0] + goal[0]) / 2, start[1] - 150];
  await page.mouse.click(...spot);
  for (const [i, at] of (await centreOf(node(lab, 'A'))).entries()) expect(Math.abs(at - spot[i])).toBeLessThan(2);

  await drag(page, start, spot);
  await page.keyboard.type('2,5');
  await page.keyboard.press('Enter');
  await lab.brush('Arrow');
  await drag(page, spot, goal);
  await page.keyboard.type('-4');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('alert')).toContainText('Cost must be a number');
  await lab.type('Cost', '4');
  await page.mouse.click(...spot);
  await page.keyboard.type('3');
  await lab.type('Name', '서울');
  expect(await edgesOf(lab)).toEqual(['S-서울 2.5', '서울>G 4']);
  await expect(node(lab, '서울')).toContainText('h 3');

  await lab.brush('Move');
  await drag(page, spot, [spot[0], spot[1] + 300]);
  expect((await centreOf(node(lab, '서울')))[1]).toBeCloseTo(spot[1] + 300, -1);
  await lab.press('Undo');
  expect((await centreOf(node(lab, '서울')))[1]).toBeCloseTo(spot[1], -1);

  const drawn = await lab.get('scene');
  await lab.reload();
  expect(await lab.get('scene')).toEqual(drawn);
});

test("the goal's badge is dragged to another node", async ({ lab, page }) => {
  await lab.sandbox({ graph: GRAPH });
  const { x, y, width, height } = await node(lab, 'G').locator('path').last().boundingBox();
  await drag(page, [x + width / 2, y + height / 2], await centreOf(node(lab, 'C')));
  expect((await lab.get('scene')).goal).toEqual(['C']);
});

test('a graph is built by keyboard alone', async ({ lab, page }) => {
  await lab.embed(`<astar-lab graph="${BARE}"></astar-lab>`);
  await page.getByRole('listbox').focus();
  await page.keyboard.press('Enter');
  await lab.choose('Edges', { label: 'New edge to G' });
  await lab.type('Cost', '7');
  await expect(page.getByRole('listbox')).toBeFocused();
  await expect(page.getByRole('option', { name: /^S, start.*G 7/ })).toHaveCount(1);
  for (const key of ['n', 'g', 'ArrowLeft', 'ArrowLeft', 'ArrowRight', 'ArrowRight']) await page.keyboard.press(key);
  expect(await lab.get('scene')).toMatchObject({ start: 'S', goal: ['G', 'A'] });
  expect(await edgesOf(lab)).toEqual(['S-G 7']);
});

test('the text beside the picture redraws it, keeps positions, and loses nothing to a mistake', async ({
  lab,
  page,
}) => {
  await lab.sandbox({ graph: GRAPH });
  await lab.choose('Beside the graph', 'text');
  const text = page.getByRole('textbox', { name: 'The graph as text' });
  const typed = `${await text.inputValue()}\nG -- Z 1 # a dead end`;
  await text.fill(`${typed}\nh(Q) = 1`);
  await expect(lab.element.locator('[data-panel=text] [role=status]')).toContainText(/Line \d+.*"Q"/);
  await expect(node(lab, 'Z')).toHaveCount(0);
  await text.fill(typed);
  await expect(node(lab, 'Z')).toBeVisible();
  await expect(text).toHaveValue(typed);
  expect((await lab.get('scene')).graph.nodes[0]).toEqual({ name: 'S', h: 7, at: { x: 0, y: 100 } });
  await lab.press('Undo');
  await expect(text).not.toHaveValue(/Z/);
});

test('the text beside the picture refuses too large a graph', async ({ lab, page }) => {
  await lab.sandbox({ graph: GRAPH });
  await lab.choose('Beside the graph', 'text');
  await page.getByRole('textbox', { name: 'The graph as text' }).fill(`Z${' -> Z'.repeat(200_001)}`);
  await expect(lab.element.locator('[data-panel=text] [role=status]')).toContainText('This graph is too large');
  await expect(node(lab, 'S')).toBeVisible();
});

test('a custom order may be typed in Korean', async ({ lab, page, site }) => {
  await lab.goto(`${site.address}?lang=ko`);
  await page.getByRole('button', { name: '설명' }).click();
  await page.getByRole('tab', { name: '규칙' }).click();
  await lab.type('직접 정한 순서', '아래, 오른쪽-위 왼쪽');
  expect((await lab.get('scene')).options.neighbours).toBe('down up-right left');
});

test('a preset changes the order of expansion', async ({ lab }) => {
  await lab.sandbox({ graph: 'S -> B; S -> A; A -> G 5; B -> G 5', step: 'end' });
  await lab.explain('rules');
  await lab.choose('Rules', { label: 'Closed is final, ties first in' });
  await expect(lab.element.locator('.order')).toHaveText('Order of expansion: S, B, A, G');
  await lab.choose('Rules', { label: 'Tree search, ties by name' });
  await expect(lab.element.locator('.order')).toHaveText('Order of expansion: S, A, B, G');
});

test('an h that overestimates is named with its node', async ({ lab }) => {
  await lab.sandbox({ graph: 'S -- Pitesti 1; Pitesti -- G 1; S -- G 3; h(Pitesti) = 9', step: 'end' });
  await expect(lab.element.locator('[data-guarantee=overestimates]')).toContainText('Pitesti');
  await expect(lab.sentence).toContainText('50% more');
});

test('a node is predicted by a click, which draws nothing', async ({ lab, page }) => {
  await lab.embed(`<astar-lab graph="${GRAPH}" predict></astar-lab>`);
  await expect(node(lab, 'A')).toHaveAttribute('data-state', 'open');
  await page.mouse.click(...(await centreOf(node(lab, 'A'))));
  await expect(lab.element.locator('.predict')).toContainText('Right.');
  await expect(lab.element.locator('.graph-form')).toHaveCount(0);
});

test('a graph that is too large to draw says so, and is searched', async ({ lab }) => {
  const chain = Array.from({ length: 400 }, (_, i) => `n${i} -> n${i + 1}`).join(';');
  await lab.sandbox({ graph: chain, step: 'end' });
  await expect(lab.frame).toContainText('no positions to draw them at');
  await expect(lab.sentence).toContainText('It costs 400');
});

test('a tree search that would not end stops at its limit', async ({ lab }) => {
  await lab.sandbox({ graph: 'S -- A; A -- B; B -- S; node G', revisit: 'always', step: 'end' });
  await expect(lab.sentence).toContainText('Stopped at the limit');
  await expect(await lab.explain('open-list')).toContainText('Too long to list');
});

test('the page offers a straight path where ties have bent it', async ({ lab }) => {
  const map = Array(80).fill('.'.repeat(150)).join('/');
  await lab.sandbox({ map, start: '8,38', goal: '98,38', moves: '8', 'diagonal-cost': '1', step: 'end' });
  await lab.press(/Straighten/);
  await expect.poll(async () => (await lab.get('result'))?.path.every(({ y }) => y === 38)).toBe(true);
  await expect(lab.button(/Straighten/)).toHaveCount(0);
});

test('Back leaves a pasted graph, and closes a dialog about it', async ({ lab, page }) => {
  await lab.goto();
  await lab.paste(GRAPH);
  await expect(node(lab, 'A')).toBeVisible();
  await lab.file('Worksheet');
  await page.goBack();
  await expect(lab.cell(0, 0)).toBeVisible();
  await expect(page.getByRole('dialog')).toBeHidden();
  await page.goForward();
  await expect(node(lab, 'A')).toBeVisible();
});

test.describe('on a phone', () => {
  test.use(PHONE);
  test('a tree that is asked for in Explain comes into view, and the next tab begins at its top', async ({
    lab,
    page,
  }) => {
    await lab.sandbox({ step: '3' });
    await lab.explain();
    await page.getByRole('checkbox', { name: 'Show the search tree' }).check();
    await expect(lab.element.locator('.tree-room')).toBeInViewport({ ratio: 0.9 });
    await lab.explain('rules');
    await expect(page.getByRole('tabpanel')).toHaveJSProperty('scrollTop', 0);
  });

  test('a tap adds a node, and a tap on it opens a form that fits', async ({ lab, page }) => {
    await lab.sandbox({ graph: BARE });
    const { x, y } = await lab.frame.boundingBox();
    await page.touchscreen.tap(x + 320, y + 60);
    await expect(node(lab, 'A')).toBeVisible();
    await page.touchscreen.tap(x + 320, y + 60);
    await expect(page.getByRole('textbox', { name: 'h', exact: true })).toBeFocused();
    await expect(lab.element.locator('.graph-form')).toBeInViewport({ ratio: 1 });
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
  });

  test('Explain zooms a wide graph until it can be read', async ({ lab }) => {
    await lab.sandbox({ graph: 'S -- G; at(S) = 0, 0; at(G) = 1200, 0' });
    await lab.explain();
    await expect
      .poll(async () => (await node(lab, 'S').locator('path').first().boundingBox()).height)
      .toBeGreaterThan(28);
  });
});
