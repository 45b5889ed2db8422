import { afterEach, describe, expect, test, vi } from 'vitest';
import { ROMANIA } from '../../../web/app/gallery/romania';
import { builtInTheme } from '../../../web/board/tint';
import { DEFAULT_VIEW, LAST_STEP } from '../../../web/board/view-settings';
import { colourOf } from '../../../web/diagram/painting';
import { MESSAGES } from '../../../web/messages/languages';
import { svgAnimation, svgPicture } from '../../../web/pictures/svg-picture';
import { close, sceneWith, sessionOf } from '../../support/session';

// Node has no fonts to measure.
vi.stubGlobal(
  'OffscreenCanvas',
  class {
    getContext = () => ({ measureText: (text) => ({ width: 8 * text.length }) });
  },
);

const theme = builtInTheme('light');
/** A* expands S, B, A, B, C and G. */
const EXAM = { graph: 'S -> A 1; S -> B 4; A -> B 2; B -> C 3; C -> G 2; h(A) = 6; h(B) = 2; h(C) = 1' };
const GRID = { map: 'S..#./.#.../....G' };
const row = '.'.repeat(30);
const FIELD = { map: [`S${row}`, ...Array(8).fill(`.${row}`), `${row}G`].join('/'), algorithm: 'bfs' };

const sessions = [];
afterEach(() => sessions.splice(0).forEach(close));

async function pictures(attributes, settings, language = 'en') {
  const session = await sessionOf(sceneWith(attributes));
  sessions.push(session);
  const given = [session.searches.runs, { ...DEFAULT_VIEW, ...settings }, { m: MESSAGES[language], theme }];
  return { still: svgPicture(...given), film: () => svgAnimation(...given).map((frame) => frame()) };
}

const textsOf = (svg) =>
  Array.from(svg.matchAll(/<text[^>]*>(.*?)<\/text>/g), ([, text]) =>
    text.replace(/<[^>]*>/g, '').replace(/&#(\d+);/g, (_, code) => String.fromCharCode(code)),
  );
const wordsOf = (svg) => textsOf(svg).join('').replaceAll('\u00a0', ' ');
const sizeOf = (svg) => /viewBox="0 0 (.*?)"/.exec(svg)[1];
const treeOf = (svg) => /<svg y=.*?<\/svg>/.exec(svg)?.[0];
function windowOf(svg) {
  const [, pixels, box] = / width="(.*?)".*?viewBox="(.*?)"/.exec(treeOf(svg));
  const [x, y, width, height] = box.split(' ').map(Number);
  return { x, y, width, height, scale: pixels / width };
}
const isInWindow = ({ x, y, width, height }, [, left, top]) =>
  left > x && left < x + width && top > y && top < y + height;
const askedRings = (svg) => svg.split(`stroke="${colourOf('warning', theme)}"`).length - 1;

describe('the search tree', () => {
  test.each([
    [EXAM, ['S', '0+0', '1', 'A', '1+6', 'B', '4+2']],
    [GRID, ['0,0', '0+6', '1', '1,0', '1+5', '0,1', '1+5']],
  ])('is drawn as far as it has grown, when it is on', async (scene, labels) => {
    expect(textsOf(treeOf((await pictures(scene, { step: 1, tree: true })).still))).toEqual(labels);
    expect(treeOf((await pictures(scene, { step: 1 })).still)).toBeUndefined();
  });

  test('is left out of a comparison', async () => {
    expect(treeOf((await pictures({ ...EXAM, compare: 'bfs' }, { step: 1, tree: true })).still)).toBeUndefined();
  });

  test.each([EXAM, { graph: ROMANIA }, FIELD])('stays in its place in an animation', async (scene) => {
    const frames = (await pictures(scene, { tree: true })).film();
    expect(new Set(frames.map(sizeOf)).size).toBe(1);
    expect(new Set(frames.map((frame) => JSON.stringify(windowOf(frame)))).size).toBe(1);
  });

  test('of each round is whole, in frames of one size', async () => {
    const frames = (await pictures({ graph: ROMANIA, algorithm: 'ida' }, { tree: true })).film();
    expect(new Set(frames.map(sizeOf)).size).toBe(1);
    expect(wordsOf(frames.at(-1))).toContain('Search tree · Bound: 418');
    for (const frame of frames) {
      const labels = [...treeOf(frame).matchAll(/<text x="(.*?)" y="(.*?)"/g)];
      expect(labels.length).toBeGreaterThan(0);
      expect(labels.filter((label) => !isInWindow(windowOf(frame), label))).toEqual([]);
    }
  });

  test('that is too large can be read where the search is', async () => {
    const { still } = await pictures(FIELD, { tree: true, step: 250 });
    const [, x, y] = /\((\d+), (\d+)\)/.exec(wordsOf(still));
    const current = new RegExp(`<text x="([^"]*)" y="([^"]*)"[^>]*>${x},${y}<`).exec(treeOf(still));
    expect(windowOf(still).scale).toBeCloseTo(0.7);
    expect(isInWindow(windowOf(still), current)).toBe(true);
    expect(wordsOf(still)).toContain('The first 300 entries');
  });
});

describe('the order of expansion', () => {
  test('is under each board of a graph, and not under a grid', async () => {
    const words = wordsOf((await pictures({ ...EXAM, compare: 'bfs' }, { step: 3 })).still);
    expect(words).toContain('Order of expansion: S, B, A');
    expect(words).toContain('Order of expansion: S, A, B');
    expect(wordsOf((await pictures(EXAM, { step: 2 }, 'ko')).still)).toContain('확장 순서: S, B');
    expect(wordsOf((await pictures(GRID, { step: 3 })).still)).not.toContain('Order of expansion');
  });

  test('keeps names as text', async () => {
    const name = '<b>**&';
    const graph = `S -> "${name}" 1; "${name}" -> G 1`;
    const { still } = await pictures({ graph }, { step: LAST_STEP, tree: true });
    expect(wordsOf(still)).toContain(`Order of expansion: S, ${name}, G`);
    expect(textsOf(treeOf(still))).toContain(name);
    expect(still).not.toContain('<b>');
  });
});

describe('a question', () => {
  test('takes the place of the sentence, and holds the second board back', async () => {
    const { still } = await pictures({ ...EXAM, compare: 'dijkstra' }, { step: 2, predict: 'cell' });
    const words = wordsOf(still);
    expect(words).toContain('Which node is expanded next?');
    expect(words).toContain('Hidden while you predict.');
    expect(words).not.toContain('Expanded');
    expect(words.match(/Order of expansion/g)).toHaveLength(1);
    expect(textsOf(still).filter((text) => /^g \d/.test(text))).toEqual([]);
    expect(askedRings(still)).toBe(0);
  });

  test.each([
    [EXAM, 'what does A get?', '1+6'],
    [GRID, 'what does (1, 0) get?', '1+5'],
  ])('about numbers marks its place, and does not show them', async (scene, question, answer) => {
    const view = { grain: 'check', predict: 'numbers', tree: true };
    const { still, film } = await pictures(scene, { ...view, step: 1 });
    expect(wordsOf(still)).toContain(question);
    expect(askedRings(still)).toBe(1);
    for (const frame of [still, ...film()]) expect(textsOf(frame)).not.toContain(answer);
    expect(textsOf((await pictures(scene, { ...view, step: 2 })).still)).toContain(answer);
  });

  test('ends an animation, which is whole once the quiz is over', async () => {
    const asking = await pictures(EXAM, { step: 2, predict: 'cell' });
    expect(asking.film()).toHaveLength(3);
    expect(textsOf(asking.film().at(-1))).toEqual(textsOf(asking.still));
    const over = await pictures(EXAM, { step: LAST_STEP, predict: 'cell' });
    expect(over.film()).toEqual((await pictures(EXAM, {})).film());
  });
});

test('labels, the overlay and "10 and 14" are as the view has them', async () => {
  const scene = { map: 'S../.../..G', moves: '8', 'diagonal-cost': '1.4' };
  const shown = async (view) => textsOf((await pictures(scene, { step: 2, ...view })).still);
  expect(await shown({})).toContain('1.4+1.4');
  expect(await shown({ tens: true })).toContain('14+14');
  expect(await shown({ labels: 'none' })).not.toContain('1.4+1.4');
  expect(await shown({ labels: 'order' })).toContain('numbered as expanded');
  expect(await shown({ labels: 'none', overlay: 'remaining' })).toContain('2.4');
});
