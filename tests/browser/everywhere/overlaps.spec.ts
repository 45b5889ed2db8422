// In every lesson and gallery scene, nothing covers a marker, a number or the current node.
import { GALLERY_ITEMS } from '../../../web/app/gallery';
import { LESSONS } from '../../../web/app/lessons';
import { expect, PHONE, test } from '../../support/browser/fixtures';

/** Runs in the page, and says what is wrong. */
function overlapsIn({ shadowRoot }) {
  const boxesOf = (selector, root = shadowRoot) =>
    [...root.querySelectorAll(selector)]
      .filter((element) => element.checkVisibility())
      .map((element) => {
        // A number's element is a line of no height across its cell.
        const range = document.createRange();
        range.selectNodeContents(element);
        const box = (element.matches('.numbers > *, .axis span') ? range : element).getBoundingClientRect();
        return {
          element,
          box,
          name: element.ariaLabel ?? (element.textContent.trim().slice(0, 20) || element.className),
        };
      });
  // A text's box is taller than its letters.
  const overlap = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 2 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 0.35 * Math.min(a.height, b.height, 24);
  const pairs = (first, second) =>
    first.flatMap((a) =>
      second.filter((b) => a.element !== b.element && overlap(a.box, b.box)).map((b) => `${a.name} covers ${b.name}`),
    );

  const drawings = boxesOf('.frame');
  const parts = boxesOf(':is(button, select, input, .sentence, .legend):not(.frame *)');
  const inDrawings = [...shadowRoot.querySelectorAll('.frame, [data-panel=tree]')].flatMap((drawing) => {
    const texts = boxesOf('.numbers > *, text', drawing);
    return [...pairs(texts, texts), ...pairs(boxesOf('.marker, .mark', drawing), texts)];
  });
  inDrawings.push(...pairs(boxesOf('.layer-title'), boxesOf('.axis span')));
  const { scrollWidth, clientWidth } = document.documentElement;
  return [
    ...pairs(parts, drawings),
    ...inDrawings,
    ...(scrollWidth > clientWidth ? ['the page is wider than the screen'] : []),
  ];
}

async function expectNoOverlaps(lab, name) {
  await expect.poll(() => lab.get('result')).toBeDefined();
  const steps = await lab.get('steps');
  // Until the boards have been scrolled to, their controls stick to the foot of a phone's screen.
  await lab.element
    .locator('.frame')
    .last()
    .evaluate((frame) => frame.scrollIntoView({ block: 'center' }));
  for (const step of [0, Math.ceil(steps / 2), steps]) {
    await lab.seek(step);
    await lab.page.evaluate(() => new Promise((resume) => requestAnimationFrame(() => requestAnimationFrame(resume))));
    expect.soft(await lab.element.evaluate(overlapsIn), `${name}, step ${step}`).toEqual([]);
  }
}

for (const [name, device] of Object.entries({ 'a laptop': {}, 'a Korean phone': { ...PHONE, locale: 'ko' } })) {
  test.describe(name, () => {
    test.use({ ...device, reducedMotion: 'reduce' });

    test('no lesson has an overlap', async ({ lab, page, site }) => {
      test.slow();
      for (const { id } of LESSONS) {
        await page.goto(`${site.address}#lessons/${id}`);
        await lab.element.evaluate((element) => element.ready);
        await expectNoOverlaps(lab, id);
      }
    });

    test('no gallery scene has an overlap, with or without Explain', async ({ lab, page, site }) => {
      test.slow();
      for (const { id } of GALLERY_ITEMS) {
        await page.goto(`${site.address}#gallery`);
        await page.locator(`[data-item=${id}]`).click();
        await expectNoOverlaps(lab, id);
        await lab.explain();
        await expectNoOverlaps(lab, `${id} with Explain`);
        await lab.element.locator('.explain').click();
      }
    });
  });
}
