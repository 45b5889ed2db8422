// What Share gives to an author who has no server, and how it behaves in their post.
import { readFileSync } from 'node:fs';
import { expectClean } from '../../support/browser/axe';
import { expect, fromDisk, PHONE, test } from '../../support/browser/fixtures';
import { faultsInFrame, pen } from '../../support/browser/hosts';
import { copied, givePublicAddress, pick, sendPen, textOf } from '../../support/browser/sharing';
import { linkTo, sceneWith } from '../../support/session';

const CODE = [
  'def search(start):  # </pre><img src=x onerror="window.hacked=1">',
  '    todo = [start]',
  '',
  '    while todo:',
  '\tnode = todo.pop()  # *{{a}}* & `b`',
  '        if node == goal: return',
].join('\n');
const GRAPH = 'S -- "New  York" 2; S -- B 3; "New  York" -- G 9; B -- G 4';

const column = (content, width = 700) =>
  `<body style="margin:0;font-family:system-ui"><article style="max-width:${width}px;margin:auto;padding:16px">${content}<p id="after">The post goes on.</p></article>`;
const compressed = (html) => html.replace(/\s+/g, ' ');

async function share(lab, attributes, ...choices) {
  await lab.sandbox(attributes);
  if (attributes.graph) await lab.open(attributes.graph);
  await lab.press('Share');
  await pick(lab, ...choices);
}

async function tickPanels(page, ...names) {
  await page.getByRole('dialog').getByText('Panels').click();
  for (const name of names) await page.getByRole('checkbox', { name }).check();
}

async function pasteCode(page, code = CODE) {
  await page.locator('summary', { hasText: 'Your own code' }).click();
  await page.getByRole('textbox', { name: 'Your own code' }).fill(code);
}

const lineOf = (page, number) =>
  page
    .getByRole('group', { name: 'Lines of your code' })
    .getByRole('button')
    .nth(number - 1);

for (const where of ['disk', 'localhost']) {
  test(`a page on ${where} gives no address of its own to paste`, async ({ lab, page, site }) => {
    await lab.goto(where === 'disk' ? fromDisk('dist/index.html') : site.address);
    await lab.press('Share');
    const expectNothingToCopy = async () => {
      await page.getByLabel('Public address').fill('192.168.0.4:8080');
      await expect(page.getByText('not a public web address')).toBeVisible();
      await expect(page.locator('.copyable')).toHaveCount(0);
    };
    await expect(page.getByRole('link', { name: 'on this computer only' })).toHaveAttribute('href', /#v3\./);
    for (const choices of [['A link'], ['A figure', 'Notion']]) {
      await pick(lab, ...choices);
      await expect(lab.button('Download the HTML file')).toBeVisible();
      await expectNothingToCopy();
    }
    await pick(lab, 'Tistory');
    const snippet = `${(await lab.download('Download it as text')).buffer}`;
    expect(snippet.match(/src="[^,]*/g)).toEqual(['src="data:text/javascript;base64']);
    await lab.press('Close');
    await lab.press('Lessons');
    await lab.press('Share');
    await expectNothingToCopy();
  });
}

test('a public page gives its own addresses, and asks for none', async ({ lab, page }) => {
  await page.route('https://school.example/**', (route) =>
    route.fulfill({ path: `dist/${route.request().url().split('/tools/')[1] || 'index.html'}` }),
  );
  await lab.goto('https://school.example/tools/');
  await lab.press('Share');
  expect(await textOf(lab, 'Link')).toMatch(/^https:\/\/school\.example\/tools\/#v3\./);
  await expect(page.getByLabel('Public address')).toBeHidden();
  await pick(lab, 'A figure');
  expect(await textOf(lab, 'Snippet')).toContain('<script defer src="https://school.example/tools/astar-lab.js">');
});

test('the script can be downloaded, and is loaded from where the author says it is', async ({ lab, page, site }) => {
  await share(lab, {}, 'A figure');
  await expect(lab.button('Copy')).toBeVisible();
  await expect(lab.button('Download astar-lab.js')).toBeHidden();
  await lab.choose('Script', 'blog');
  const { name, buffer } = await lab.download('Download astar-lab.js');
  expect([name, buffer.equals(readFileSync('dist/astar-lab.js'))]).toEqual(['astar-lab.js', true]);
  expect(await copied(lab)).not.toContain('<script');
  await lab.choose('Script', 'address');
  await page.getByLabel('Address of astar-lab.js').fill(`${site.address}astar-lab.js`);
  await expect(lab.button('Copy')).toBeHidden();
  await page.getByLabel('Address of astar-lab.js').fill('/astar-lab.js');
  await lab.goto(site.publish(await copied(lab)));
  await expect(page.locator('[data-state=path]').first()).toBeVisible();
});

test('self-contained snippets run side by side in a compressed post, and request nothing', async ({
  lab,
  page,
  site,
}) => {
  const [scenes, snippets] = [[], []];
  for (const attributes of [{ map: 'S.~./.#../...G', caption: 'Two  spaces {{ and }} more' }, { graph: GRAPH }]) {
    await share(lab, attributes, 'A figure');
    scenes.push(await lab.get('scene'));
    snippets.push(await copied(lab));
    await expect(page.getByRole('textbox', { name: 'Snippet' })).toHaveCount(0);
  }
  // Markdown takes a block that starts with a div as it is, up to a blank line. Liquid and Hugo act on double braces.
  for (const snippet of snippets)
    expect([snippet.slice(0, 6), snippet.match(/\n\s*\n|\{[{%]/)]).toEqual(['<div>\n', null]);
  const requests = [];
  page.on('request', (request) => /^http.*\.js/.test(request.url()) && requests.push(request.url()));
  await lab.goto(site.publish(compressed(snippets.join(''))));
  expect(await page.locator('astar-lab').evaluateAll((all) => all.map(({ scene }) => scene))).toEqual(scenes);
  await page.locator('astar-lab').last().scrollIntoViewIfNeeded();
  await expect(page.locator('[role=option][data-state=path]').first()).toBeVisible();
  expect(requests).toEqual([]);
});

const SHAPES = {
  'a figure': (lab) => share(lab, { caption: 'Round the cup' }, 'A figure'),
  async 'a full widget with panels'(lab) {
    await share(lab, { step: '9' }, 'A full widget');
    await tickPanels(lab.page, 'Tools', 'Legend', 'Pseudocode', 'Open list');
  },
  'a question': (lab) => share(lab, { step: '3', predict: 'cell' }, 'A figure'),
  'a graph': (lab) => share(lab, { graph: GRAPH }, 'A full widget'),
  'a comparison': (lab) => share(lab, { compare: 'dijkstra' }, 'A full widget'),
  async 'a listing'(lab) {
    await share(lab, {}, 'A figure');
    await pasteCode(lab.page, Array(8).fill(CODE).join('\n'));
    await lineOf(lab.page, 2).click();
  },
};
for (const [name, prepare] of Object.entries(SHAPES)) {
  test(`${name} holds its place while its script is late`, async ({ lab, page, site }) => {
    await givePublicAddress(page);
    await prepare(lab);
    const snippet = compressed(await copied(lab));
    const topOfText = () => page.locator('#after').evaluate(({ offsetTop }) => offsetTop);
    for (const [screen, width] of [
      [360, 328],
      [390, 358],
      [1366, 600],
      [1366, 740],
      [1920, 960],
    ]) {
      await page.setViewportSize({ width: screen, height: 1600 });
      const held = new Promise((hold) => page.route('**/astar-lab.js', hold, { times: 1 }));
      await page.goto(site.publish(column(snippet, width)), { waitUntil: 'commit' });
      await expect(page.locator('#after')).toBeVisible();
      const before = await topOfText();
      // Every place that the text is drawn at.
      const tops = await page.locator('#after').evaluateHandle((text) => {
        const seen = [];
        new ResizeObserver(() => seen.push(text.offsetTop)).observe(text.parentElement);
        return seen;
      });
      await (await held).continue();
      await page.waitForFunction(() => customElements.get('astar-lab'));
      await lab.element.evaluate(({ ready }) => ready);
      await page.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))));
      const after = await topOfText();
      const shifts = [after, ...(await tops.jsonValue())].map((top) => Math.abs(top - before));
      expect.soft(Math.max(...shifts), `the text's shift in ${width} px`).toBeLessThanOrEqual(5);
      // The widget is as large as it would be with nothing reserved.
      await page.locator('astar-lab').evaluate((element) => {
        element.removeAttribute('style');
        element.previousElementSibling.remove();
      });
      expect(await topOfText()).toBe(after);
    }
  });
}

test("a comparison's frame is higher on a phone, where its boards are stacked", async ({ lab, page, site }) => {
  await givePublicAddress(page);
  await share(lab, { compare: 'dijkstra' }, 'A full widget');
  const script = await copied(lab);
  await pick(lab, 'Notion');
  await expect(page.getByRole('textbox', { name: 'Iframe' })).toBeVisible();
  await lab.goto(site.publish(column((await copied(lab)) + script)));
  const inside = page.frameLocator('iframe');
  const heights = [];
  for (const width of [1366, 390]) {
    await page.setViewportSize({ width, height: 844 });
    const heightOf = async (selector) => (await page.locator(selector).boundingBox()).height;
    await expect.poll(async () => Math.abs((await heightOf('iframe')) - (await heightOf('astar-lab')))).toBeLessThan(6);
    await expect.poll(() => inside.locator('body').evaluate(faultsInFrame)).toEqual([]);
    await expect.poll(async () => (await inside.locator('.frame').first().boundingBox()).width).toBeGreaterThan(280);
    heights.push(await heightOf('iframe'));
  }
  expect(heights[1]).toBeGreaterThan(heights[0]);
});

test('a comparison of graphs is shared without the trees that the page does not show', async ({ lab, page, site }) => {
  await lab.goto(`${site.address}#${await linkTo(sceneWith({ graph: GRAPH, compare: 'dijkstra' }), { tree: true })}`);
  await lab.press('Share');
  await pick(lab, 'A figure');
  await expect(page.getByRole('checkbox', { name: 'Search tree' })).not.toBeChecked();
});

test("the author's listing is marked by keyboard, kept, and carried as text", async ({ lab, page, site }) => {
  await share(lab, { map: 'S..G', step: '1' }, 'A full widget');
  await pasteCode(page, `\n${CODE}\n\n`);
  // To the roles, and on to the lines: line 2 sets up, and lines 4 and 5 take the next.
  const keys = 'Tab Tab ArrowDown Space Shift+Tab ArrowRight Tab ArrowDown ArrowDown Enter ArrowDown Space';
  for (const key of keys.split(' ')) await page.keyboard.press(key);
  const expectCarried = async (scope) => {
    const element = scope.locator('astar-lab');
    await expect(element).toHaveAttribute('code-lines', 'start: 2; take: 4-5');
    const read = (widget) => [widget.querySelector(':scope > pre[slot=code]').textContent, window.hacked];
    expect(await element.evaluate(read)).toEqual([CODE, undefined]);
  };
  await expectCarried(page.getByRole('dialog'));
  await page.getByRole('dialog').getByRole('slider').fill('1');
  await expect(page.getByRole('dialog').locator('[part~=code-line]').first()).toBeVisible();
  await expectClean(page, 'listing');

  await lab.press('Close');
  await lab.press('Share');
  for (const choices of [['A link'], ['A picture'], ['A figure', 'Notion']]) {
    await pick(lab, ...choices);
    await expect(page.getByText('Your own code')).toBeHidden();
  }
  await pick(lab, 'Tistory');
  const posts = [compressed(await copied(lab))];
  await lab.choose('Script', 'address');
  await page.getByLabel('Address of astar-lab.js').fill('/astar-lab.js');
  posts.push(compressed(await copied(lab)));
  await pick(lab, 'Velog');
  await expectCarried(page.frameLocator('dialog iframe'));
  posts.push(pen((await sendPen(lab)).data));
  await pick(lab, 'A file');
  posts.push(`${(await lab.download('Download the HTML file')).buffer}`);
  for (const post of posts) {
    await lab.goto(site.publish(post));
    await expectCarried(page);
    await expect(page.locator('astar-lab')).toHaveAttribute('grain', 'check');
  }
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a tap marks a line, and a second takes the mark away', async ({ lab, page }) => {
    await share(lab, {}, 'A figure');
    await pasteCode(page);
    await page.getByRole('radio', { name: 'Test for the goal' }).tap();
    for (const line of [6, 5, 5]) await lineOf(page, line).tap();
    await expect(page.getByRole('dialog').locator('astar-lab')).toHaveAttribute('code-lines', 'goal: 6');
  });
});
