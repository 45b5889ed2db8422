import { expect } from './fixtures';

const CONTROLS = 'button, a[href], summary, select, textarea, input, label, .pill, [role=tab]';
const STATES = [[], ['hover'], ['focus', 'focus-visible', 'focus-within'], ['hover', 'active', 'focus']];

/** Runs in the page: the labels and icons of controls, with their contrast against all that is painted behind them. */
function measure(controls) {
  const pen = new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true });
  const luminanceOf = (layers) => {
    for (const colour of layers) Object.assign(pen, { fillStyle: colour }).fillRect(0, 0, 1, 1);
    const [r, g, b] = Array.from(pen.getImageData(0, 0, 1, 1).data, (byte) => byte / 255).map((value) =>
      value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4,
    );
    return 0.2126 * r + 0.7152 * g + 0.0722 * b;
  };
  const behind = (element) =>
    element
      ? [...behind(element.parentElement ?? element.getRootNode().host), getComputedStyle(element).backgroundColor]
      : [matchMedia('(prefers-color-scheme: dark)').matches ? '#121212' : '#fff'];
  // A pill's own text stands for its transparent select.
  const writes = (element) =>
    element.matches('.icon, textarea, select:not(.pill *), input:not([type]), [type=text], [type=number]') ||
    [...element.childNodes].some((node) => node.nodeType === Node.TEXT_NODE && node.data.trim());
  return controls
    .filter((control) => !control.closest(':disabled, [aria-disabled=true]'))
    .flatMap((control) => [control, ...control.querySelectorAll(':not(option, .swatch *, :disabled)')])
    .filter((element) => element.checkVisibility() && writes(element))
    .map((element) => {
      const layers = behind(element);
      const [dark, light] = [layers, [...layers, getComputedStyle(element).color]]
        .map(luminanceOf)
        .sort((a, b) => a - b);
      const name = (element.closest('button') ?? element).outerHTML.replace(/<!--.*?-->/g, '').slice(0, 160);
      return { name, ratio: (light + 0.05) / (dark + 0.05), least: element.matches('.icon') ? 3 : 4.5 };
    });
}

/** Every control on show can be read at rest, hovered, focused and pressed. The states are forced, so nothing is clicked. */
export async function expectLegible(page, view) {
  const cdp = await page.context().newCDPSession(page);
  const { root } = await cdp.send('DOM.getDocument', { depth: -1, pierce: true });
  await cdp.send('CSS.enable');
  const rootsIn = (node) => [
    ...(node.shadowRoots ?? []).filter((each) => each.shadowRootType === 'open'),
    ...(node.children ?? []).flatMap(rootsIn),
  ];
  const found = await Promise.all(
    [root, ...rootsIn(root)].map(({ nodeId }) => cdp.send('DOM.querySelectorAll', { nodeId, selector: CONTROLS })),
  );
  const nodeIds = found.flatMap((each) => each.nodeIds);
  for (const forcedPseudoClasses of STATES) {
    await Promise.all(nodeIds.map((nodeId) => cdp.send('CSS.forcePseudoState', { nodeId, forcedPseudoClasses })));
    const labels = await page.locator(CONTROLS).evaluateAll(measure);
    expect(labels.length, view).toBeGreaterThan(0);
    expect
      .soft(
        labels.filter(({ ratio, least }) => ratio < least),
        `${view}: ${forcedPseudoClasses}`,
      )
      .toEqual([]);
  }
  await cdp.detach();
}
