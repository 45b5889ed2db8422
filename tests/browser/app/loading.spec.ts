// The first screen that comes as HTML, and the features that are fetched when they are wanted.
import { once } from 'node:events';
import { expect, PHONE, test } from '../../support/browser/fixtures';

/** Keeps the page's code back, and returns the function that lets it through. */
async function holdCode(page) {
  const gate = new EventTarget();
  const opened = once(gate, 'open');
  await page.route('**/page/*.js', (route) => opened.then(() => route.continue()));
  return () => gate.dispatchEvent(new Event('open'));
}

const PARTS = [
  'h1',
  '.share-button',
  '.toolbar',
  '.frame',
  '.marker',
  '.primary',
  '.track',
  '.sentence',
  '.legend',
  '.explain',
];

const looksOf = (root) =>
  Promise.all(
    PARTS.map((part) =>
      root
        .locator(part)
        .first()
        .evaluate((element) => {
          const { x, y, width, height } = element.getBoundingClientRect();
          const { color, backgroundColor } = getComputedStyle(element);
          return { box: [x, y, width, height], text: element.textContent.trim(), color, backgroundColor };
        }),
    ),
  );

for (const [name, device] of Object.entries({
  laptop: {},
  'dark Korean phone': { ...PHONE, locale: 'ko', colorScheme: 'dark' },
})) {
  test.describe(name, () => {
    test.use(device);

    test('the first screen shows before the code has come, and nothing moves when it does', async ({ page, site }) => {
      const release = await holdCode(page);
      await page.goto(site.address, { waitUntil: 'domcontentloaded' });
      const early = await looksOf(page.locator('#first-screen'));
      release();
      await expect(page.locator('#first-screen')).toHaveCount(0);
      for (const [i, { box, text, ...colours }] of (await looksOf(page)).entries()) {
        expect(early[i], PARTS[i]).toMatchObject(colours);
        if (PARTS[i] === '.sentence') expect(early[i].text).toBe(text);
        for (const [j, length] of box.entries()) expect(Math.abs(early[i].box[j] - length), PARTS[i]).toBeLessThan(2);
      }
    });
  });
}

test('an early press of Start is honoured, and keeps the focus', async ({ lab, page, site }) => {
  const release = await holdCode(page);
  await page.goto(site.address, { waitUntil: 'domcontentloaded' });
  await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  await expect(lab.button('Start')).toHaveAttribute('aria-busy', 'true');
  release();
  await expect(lab.button('Pause')).toBeFocused();
  await expect(lab.sentence).toContainText('none costs less');
});

test('a link, or a map of one’s own, is not preceded by the first map', async ({ lab, page, site }) => {
  await lab.goto();
  await lab.cell(1, 1).click();
  await lab.saved();
  await page.goto('about:blank');
  await holdCode(page);
  for (const address of [site.address, `${site.address}?again#lessons`]) {
    await page.goto(address, { waitUntil: 'domcontentloaded' });
    await expect(page.locator('#first-screen h1')).toBeVisible();
    await expect(page.locator('#first-screen .frame')).toHaveCount(0);
    await page.evaluate(() => localStorage.clear());
  }
});

test('features are fetched when they are wanted, and say so if they cannot be', async ({ lab, page, context }) => {
  const texts = [];
  page.on('response', (response) => texts.push(response.text()));
  const hasCome = async (words) => (await Promise.all(texts)).some((text) => text.includes(words));
  await lab.goto();
  await lab.press('Start');
  await lab.explain();
  for (const words of ['#lessons/', 'Arad', 'GIF89a', 'orthogonal"', 'answer-layer" data'])
    expect(await hasCome(words), words).toBe(false);
  await lab.press('Gallery');
  await expect(page.locator('.gallery img').first()).toBeVisible();
  expect(await hasCome('Arad')).toBe(true);

  await context.setOffline(true);
  await lab.press('Lessons');
  await expect(page.getByRole('alert')).toContainText('could not be loaded');
  await lab.press('Sandbox');
  await lab.file('Open');
  await expect(page.getByRole('alert')).toContainText('could not be loaded');
  expect(lab.errors.splice(0).every((error) => error.includes('ERR_INTERNET_DISCONNECTED'))).toBe(true);
  await context.setOffline(false);
  await lab.reload();
  await lab.file('Open');
  await expect(page.getByRole('dialog')).toBeVisible();
});

for (const lost of ['index', 'wasm']) {
  test(`the first screen says so if ${lost}.js does not come`, async ({ page, site }) => {
    await page.route(`**/page/${lost}-*.js`, (route) => route.abort());
    await page.goto(site.address);
    await expect(page.locator('#first-screen').getByRole('alert')).toContainText('could not be loaded');
  });
}

test('a dialog that is still on its way does not open over another view', async ({ lab, page }) => {
  await lab.goto();
  const release = await holdCode(page);
  await lab.file('New');
  await lab.press('Gallery');
  release();
  await expect(page.locator('.gallery img').first()).toBeVisible();
  await expect(page.locator('[data-fetching], dialog[open]')).toHaveCount(0);
});

test('the sample post keeps the reader’s place over a reload', async ({ lab, page, site }) => {
  const drawn = () =>
    page.evaluate(() => Promise.all([...document.querySelectorAll('astar-lab')].map(({ ready }) => ready)));
  await lab.goto(`${site.address}sample-post.html`);
  await drawn();
  const heading = page.locator('h2').nth(2);
  await heading.evaluate((element) => element.scrollIntoView({ block: 'center' }));
  await page.reload();
  await drawn();
  await expect(heading).toBeInViewport();
});

test.describe('without JavaScript', () => {
  test.use({ javaScriptEnabled: false });

  test('nothing covers the sentence that says so', async ({ page, site }) => {
    await page.goto(site.address);
    await expect(page.locator('#first-screen')).toBeHidden();
    await expect(page.locator('noscript p')).toBeVisible();
  });
});
