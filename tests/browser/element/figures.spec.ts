// What an author writes in a post: figures, groups and the events that prose can follow.
import { readFileSync } from 'node:fs';
import { expect, fromDisk, Lab, test } from '../../support/browser/fixtures';

const MAP = '........./..S.#..G./....#..../.........';
const GRAPH = 'S -- A 2; S -- B 3; A -- G 9; B -- G 4; h(A) = 1';

const nth = (lab, i) => {
  const element = lab.page.locator('astar-lab').nth(i);
  return Object.assign(new Lab(lab.page, lab.site), { element, frame: element.locator('.frame') });
};
const everyOne = (page, name) =>
  page.locator('astar-lab').evaluateAll((all, name) => all.map((one) => one[name]), name);

test('without controls it is the board alone, sized like a picture, and three fit in a row', async ({ lab, page }) => {
  const figure = (style = '') => `<astar-lab map="${MAP}" controls="none" step="3" style="${style}"></astar-lab>`;
  await lab.embed(`<div style="display:flex;width:540px">${figure().repeat(3)}</div>
    ${figure('width:900px')}${figure('width:900px;height:100px')}${figure('float:left')}`);
  const sizes = (selector) =>
    page
      .locator(selector)
      .evaluateAll((all) => all.map(({ offsetWidth, offsetHeight }) => [offsetWidth, offsetHeight]));
  const row = Array(3).fill([180, 80]);
  await expect.poll(() => sizes('astar-lab')).toEqual([...row, [900, 400], [900, 100], [360, 160]]);
  await expect.poll(() => sizes('.frame')).toEqual([...row, [900, 400], [225, 100], [360, 160]]);
  await expect(page.locator('button, input, .axis, .sentence')).toHaveCount(0);
  await expect(lab.element.locator('.lab')).toHaveCSS('background-color', 'rgba(0, 0, 0, 0)');
});

for (const width of [760, 375]) {
  test(`a board and its tree shrink to a set height, at ${width} pixels`, async ({ lab }) => {
    const style = `width:${width}px;height:440px`;
    await lab.embed(`<astar-lab graph="S -- A 2; A -> G 9" panels="tree" step="2" style="${style}"></astar-lab>`);
    const boxOf = (selector) => lab.element.locator(selector).boundingBox();
    const { y } = await boxOf('.controls');
    for (const box of [await boxOf('.stage'), await boxOf('.pane')]) expect(box.y + box.height).toBeLessThan(y);
  });
}

test('stacked boards keep Start in reach in a narrow column of a wide screen', async ({ lab }) => {
  await lab.embed('<astar-lab map="S..../...../...../...../....G" compare="bfs" style="width:500px"></astar-lab>');
  await expect(lab.button('Start')).toBeInViewport();
});

test('a sentence does not widen its figure in a row', async ({ lab, page }) => {
  const figure = (more = '') => `<astar-lab map="${MAP}" controls="none" step="3" ${more}></astar-lab>`;
  await lab.embed(`<div style="display:flex;width:540px">${figure('panels="sentence"')}${figure().repeat(2)}</div>`);
  await expect(page.locator('.sentence')).toContainText('Expanded');
  expect(await everyOne(page, 'offsetWidth')).toEqual([180, 180, 180]);
});

test('a slider has play and the track, and a refused search says why', async ({ lab, page }) => {
  await lab.embed(`<astar-lab map="${MAP}" controls="slider" panels="summary" speed="9"></astar-lab>`);
  await expect(page.locator('button, input, select')).toHaveCount(2);
  await lab.press('Start');
  await expect(page.locator('.summary')).toHaveText(/^cost 7 · \d+ expanded$/);
  await lab.set({ map: 'S~G', algorithm: 'jps' });
  await expect(page.getByRole('alert')).toContainText('Jump point search needs');
});

test('goal="none" floods, and leaves the goal to the rest of its group', async ({ lab, page }) => {
  await lab.embed(`<astar-lab group="g" map="S....../......." goal="none" step="end"></astar-lab>
    <astar-lab group="g" goal="2,0" controls="none"></astar-lab>`);
  await expect(lab.sentence).toContainText('The open list is empty');
  expect(Object.values(await lab.states())).toEqual(Array(14).fill('closed'));
  await expect(page.locator('[data-marker=goal]')).toHaveCount(1);
  expect((await nth(lab, 1).get('result')).cost).toBe(2);
  await lab.set({ goal: '6,0' });
  expect((await everyOne(page, 'result')).map(({ cost }) => cost)).toEqual([6, 6]);
});

test('a loop without controls plays again and again, or with reduced motion shows its result', async ({
  lab,
  page,
}) => {
  const post = `<astar-lab map="S..G" controls="none" loop></astar-lab>
    <script>laps = 0; addEventListener('astar-finish', () => laps++)</script>`;
  await lab.embed(post);
  await expect.poll(() => page.evaluate('laps')).toBeGreaterThan(1);
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await lab.embed(post);
  await expect(lab.element.locator('[data-state=path]')).toHaveCount(4);
});

test('marks stay text and inside the board, and a highlight fades the other states', async ({ lab, page }) => {
  await lab.embed(`<style>astar-lab { width: 300px }</style>
    <astar-lab map="${MAP}" controls="none" step="4" marks="0,0:<img src=x> in the corner; 8,3:And a long one at the far edge"></astar-lab>
    <astar-lab graph="${GRAPH}" controls="none" marks="A:Here" highlight="B"></astar-lab>`);
  await expect(page.locator('.mark')).toHaveText([
    '<img src=x> in the corner',
    'And a long one at the far edge',
    'Here',
  ]);
  await expect(page.locator('.ringed')).toHaveCount(4);
  const frame = await lab.frame.boundingBox();
  for (const mark of await lab.element.locator('.mark').all()) {
    const { x, y, width, height } = await mark.boundingBox();
    expect(
      Math.min(x - frame.x, y - frame.y, frame.x + 300 - x - width, frame.y + frame.height - y - height),
    ).toBeGreaterThanOrEqual(0);
  }
  const looks = () =>
    Promise.all(
      ['open', 'closed'].map((state) =>
        lab.element
          .locator(`[data-state=${state}]`)
          .last()
          .evaluate(({ outerHTML }) => outerHTML),
      ),
    );
  const [open, closed] = await looks();
  await lab.set({ highlight: 'open' });
  expect(await looks()).toEqual([open, expect.not.stringContaining(closed)]);
});

test('a group shares the drag and the step, and a figure off screen catches up when seen', async ({ lab, page }) => {
  await lab.embed(`<style>astar-lab { width: 400px }</style>
    <astar-lab group="g" algorithm="greedy" controls="none"></astar-lab>
    <astar-lab group="g" algorithm="bfs" controls="slider" map="${MAP}"></astar-lab>
    <astar-lab group="other" controls="none" map="${MAP}"></astar-lab>
    <p style="height:3000px"></p><astar-lab group="g" algorithm="bfs" controls="none"></astar-lab>`);
  const [second, far] = [nth(lab, 1), nth(lab, 3)];
  await page.getByRole('slider').fill('5');
  await lab.drag([7, 1], [8, 3]);
  await lab.cell(3, 0).click();
  await expect(second.cell(8, 3).locator('[data-marker=goal]')).toBeVisible();
  await expect(page.getByRole('slider')).toHaveValue('5');
  await expect(nth(lab, 2).cell(3, 0)).toHaveAttribute('data-tile', 'floor');
  await expect(far.cell(3, 0)).toHaveAttribute('data-tile', 'floor');
  const states = await second.states();
  await far.element.scrollIntoViewIfNeeded();
  await expect.poll(() => far.states()).toEqual(states);
  await expect(far.cell(3, 0)).toHaveAttribute('data-tile', 'wall');

  await page.evaluate(() => {
    for (const early of [...document.querySelectorAll('astar-lab')].slice(0, 3)) early.remove();
    document.body.insertAdjacentHTML('beforeend', '<astar-lab group="g" map="SG"></astar-lab>');
    return document.body.lastChild.ready;
  });
  expect(await everyOne(page, 'step')).toEqual([5, 5]);
  expect((await everyOne(page, 'scene')).map(({ rows }) => rows[0])).toEqual(['...#.....', '...#.....']);
});

test('graphs are linked too', async ({ lab, page }) => {
  await lab.embed(`<style>astar-lab { width: 400px }</style>
    <astar-lab group="g" controls="none" step="end">${GRAPH}</astar-lab>
    <astar-lab group="g" controls="none" algorithm="bfs"></astar-lab>`);
  await expect.poll(() => nth(lab, 1).states()).toMatchObject({ A: 'path', G: 'path' });
  await lab.element.locator('[data-node=B]').click();
  await page.getByRole('button', { name: 'Goal' }).click();
  await expect.poll(() => nth(lab, 1).states()).toMatchObject({ A: 'closed', B: 'path' });
});

test('astar-step tells each step once, and again when an edit changes it', async ({ lab, page }) => {
  await lab.embed(`<astar-lab map="S..G/...."></astar-lab><astar-lab graph="${GRAPH}"></astar-lab>
    <script>told = []; addEventListener('astar-step', ({ detail: { step, node, g, h, f } }) => told.push({ step, node, g, h, f }))</script>`);
  for (const step of [2, 2]) await lab.seek(step);
  await lab.cell(1, 0).click();
  await lab.cell(3, 1).click();
  await lab.press('Clear search');
  await nth(lab, 1).seek(2);
  expect(await page.evaluate('told')).toEqual([
    { step: 2, node: { x: 1, y: 0 }, g: 1, h: 2, f: 3 },
    { step: 2, node: { x: 0, y: 1 }, g: 1, h: 4, f: 5 },
    { step: 0 },
    { step: 2, node: 'B', g: 3, h: 0, f: 3 },
  ]);
});

for (const name of ['sample-post.html', 'sample-post.ko.html']) {
  test(`${name} has no script of its own, uses documented attributes, and its prose is true`, async ({ lab, page }) => {
    await lab.goto(fromDisk(`dist/${name}`));
    await expect(page.locator('script')).toHaveCount(1);
    await expect(page.getByRole('alert')).toHaveCount(0);
    const docs = readFileSync('docs/reference/element.md', 'utf8');
    const used = await page.locator('astar-lab').evaluateAll((all) => all.flatMap((one) => one.getAttributeNames()));
    expect(used.filter((each) => each !== 'class' && !docs.includes(`\`${each}\``))).toEqual([]);

    const resultOf = (algorithm) =>
      page
        .locator(`[group=world][algorithm=${algorithm}]:not([goal])`)
        .first()
        .evaluate(({ result }) => result);
    const [bfs, dijkstra, greedy, astar] = await Promise.all(['bfs', 'dijkstra', 'greedy', 'astar'].map(resultOf));
    expect([astar.cost, astar.expanded < dijkstra.expanded]).toEqual([dijkstra.cost, true]);
    expect([bfs.cost > astar.cost, bfs.path.length < astar.path.length]).toEqual([true, true]);
    expect([greedy.cost > astar.cost, greedy.expanded < astar.expanded]).toEqual([true, true]);
    expect(await page.locator('.low').evaluate(({ result }) => result.path)).toEqual(['S', 'A', 'C', 'G']);
  });
}

test('the lessons link to the post in their language', async ({ lab, page, site }) => {
  await page.goto(`${site.address}?lang=ko#lessons`);
  await expect(lab.page.getByRole('link', { name: '너비 우선 탐색에서 A*까지' })).toHaveAttribute(
    'href',
    /sample-post\.ko\.html$/,
  );
});
