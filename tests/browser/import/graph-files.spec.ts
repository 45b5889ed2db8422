import { readFileSync } from 'node:fs';
import { expect, Lab, test } from '../../support/browser/fixtures';

const SAMPLE = readFileSync('tests/fixtures/v2/graph.json', 'utf8');

const edgesOf = async (lab) =>
  (await lab.get('scene')).graph?.edges.map(({ from, to, directed }) => from + (directed ? '>' : '-') + to).join(' ');
const becomes = (lab, edges) => expect.poll(() => edgesOf(lab)).toBe(edges);

test('an edge list asks for its direction, and cancelling keeps the text', async ({ lab, page }) => {
  await lab.sandbox({ map: 'S#G' });
  await lab.file('Open');
  const typed = page.getByLabel('Or type or paste');
  await typed.fill('A B 2\nB C 3');
  await lab.press('Open this text');
  await expect(lab.button('Open this graph')).toBeFocused();
  await page.keyboard.press('Escape');
  await expect(typed).toHaveValue('A B 2\nB C 3');
  expect(await lab.map()).toBe('.#.');
  await lab.press('Open this text');
  await page
    .getByRole('dialog')
    .getByRole('combobox')
    .filter({ hasText: 'One way' })
    .selectOption({ label: 'One way' });
  await lab.press('Open this graph');
  await becomes(lab, 'A>B B>C');
  await expect(page.getByRole('dialog')).toBeHidden();
  await expect(page.locator('[data-notice=reading]')).toContainText('Guessed: Start');
  await lab.choose('Goal node', 'B');
  expect(await lab.get('scene')).toMatchObject({ start: 'A', goal: ['B'] });
  expect(await lab.myMaps()).toContain('Pasted graph');
});

test('a table that may be either asks, and can later be read as the other', async ({ lab }) => {
  await lab.goto();
  await lab.paste('0 1 1\n1 0 0\n1 0 0');
  await lab.choose('Read as', 'A map');
  await lab.press('Open this map');
  await expect.poll(() => lab.map()).toBe('.##/#../#..');
  await lab.press('Change the reading');
  await lab.choose('Read as', 'A graph');
  await lab.press('Read it this way');
  await becomes(lab, '0-1 0-2');
  await lab.reload();
  await lab.file('Change the reading');
  await lab.choose('Read as', 'A map');
  await lab.press('Read it this way');
  await expect.poll(() => lab.map()).toBe('.##/#../#..');
  expect(await lab.myMaps()).toHaveLength(1);
});

test('h that is opened afterwards goes to the graph on show, and can be undone', async ({ lab, page }) => {
  const estimates = async () => (await lab.get('scene')).graph.nodes.map(({ h }) => h ?? '-').join(' ');
  await lab.goto();
  await lab.paste('Harbour Mill 4\nMill Summit 5');
  await lab.press('Open this graph');
  await lab.choose('Goal node', 'Mill');
  await lab.paste('Harbour 8\nMill 5\nSummit 0');
  await expect.poll(estimates).toBe('8 5 0');
  expect([await edgesOf(lab), (await lab.get('scene')).goal]).toEqual(['Harbour-Mill Mill-Summit', ['Mill']]);
  await page.keyboard.press('Control+z');
  await expect.poll(estimates).toBe('- - -');
  expect(await lab.myMaps()).toHaveLength(1);
});

test('positions that are opened afterwards give a large graph its straight line, and a table takes its place', async ({
  lab,
}) => {
  const nodes = Array.from({ length: 400 }, (_, i) => i);
  const heuristic = async () => (await lab.get('scene')).options.heuristic;
  await lab.goto();
  await lab.paste(nodes.map((i) => `n${i} -> n${(i + 1) % 400} 1`).join('\n'));
  await expect.poll(async () => (await lab.get('scene')).graph?.nodes.length).toBe(400);
  expect(await heuristic()).toBe('auto');
  await lab.paste(['node,x,y', ...nodes.map((i) => `n${i},${i % 20},${Math.floor(i / 20)}`)].join('\n'));
  await expect.poll(heuristic).toBe('straight-line');
  await lab.paste(['node,h', ...nodes.map((i) => `n${i},${399 - i}`)].join('\n'));
  await expect.poll(heuristic).toBe('auto');
});

test('a pasted graph keeps the rules, but no algorithm that needs a grid', async ({ lab, page }) => {
  await lab.sandbox({ map: 'S.G', algorithm: 'jps', compare: 'jps', weight: '2' });
  await lab.paste('S -> G 2; start S; goal G');
  await becomes(lab, 'S>G');
  const options = { algorithm: 'astar', weight: 2 };
  expect(await lab.get('scene')).toMatchObject({ options, compare: options });
  await expect(page.locator('[data-notice=reading]')).not.toContainText('Guessed');
  await lab.paste('version 1\n0 a 3 2 0 0 1 1 1.41421\n');
  await expect(page.getByRole('alert')).toContainText('for a 3 × 2 map');
});

test('a new graph is listed by its nodes, and a grid can follow it', async ({ lab, page }) => {
  await lab.goto();
  await lab.file('New');
  await lab.press('Graph');
  await expect(page.locator('[part=board] [data-node="G"]').first()).toBeVisible();
  await lab.file('My maps');
  await expect(page.locator('dialog .tile')).toContainText('2 nodes');
  await lab.press('Close');
  await lab.file('New');
  await lab.press('Empty map');
  await expect.poll(async () => (await lab.get('scene')).rows?.length).toBe(10);
});

test('a graph is saved as text, and shared as a file that opens the same', async ({ lab, page, site }) => {
  await lab.goto();
  await lab.open(SAMPLE);
  await expect.poll(() => edgesOf(lab)).toContain('서울');
  const scene = await lab.get('scene');
  await lab.file('Save');
  await expect(page.locator('.choice').last()).toContainText('Cannot hold the search settings and the title');
  expect(`${(await lab.download('Graph (text)')).buffer}`).toContain('at("대전 역") = 120, -40.5');
  await lab.press('Close');
  await lab.press('Share');
  await page.getByRole('radio', { name: 'A file' }).check();
  await expect(page.getByRole('dialog').getByLabel('Walker')).toHaveCount(0);
  const { buffer } = await lab.download('Download the HTML file');
  await lab.goto(site.publish(`${buffer}`));
  expect(await lab.get('scene')).toEqual(scene);
});

test('two tabs that edit one graph lose neither edit', async ({ lab, page, site }) => {
  await lab.goto();
  await lab.paste('S -> A; A -> G');
  await becomes(lab, 'S>A A>G');
  await lab.reload();
  const other = new Lab(await page.context().newPage(), site);
  await other.goto();
  const link = (tab, from, to) =>
    tab.page.locator('main > astar-lab').evaluate(
      (element, edge) => {
        const { scene } = element;
        element.scene = { ...scene, graph: { ...scene.graph, edges: [...scene.graph.edges, edge] } };
      },
      { from, to },
    );
  await Promise.all([link(lab, 'S', 'G'), link(other, 'G', 'A')]);
  await Promise.all([lab.saved(), other.saved()]);
  const shown = [];
  for (const tab of [lab, other]) {
    await tab.reload();
    shown.push(...(await edgesOf(tab)).split(' '));
  }
  expect([...new Set(shown)].sort()).toEqual(['A>G', 'G-A', 'S-G', 'S>A']);
});
