import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parse } from 'acorn';
import { afterAll, describe, expect, test } from 'vitest';
import { FLOOR } from '../../../scripts/floor/browsers';
import { tooNewIn } from '../../../scripts/floor/check';
import { feature } from '../../../scripts/floor/support';

const folder = mkdtempSync(join(tmpdir(), 'astar-floor-'));
afterAll(() => rmSync(folder, { recursive: true }));

/** Each sample, and the feature it should be refused for. */
const SAMPLES = {
  ts: [
    ["URL.canParse('a')", 'URL.canParse_static'],
    ['Promise.withResolvers()', 'Promise.withResolvers'],
    ['Object.groupBy([1], String)', 'Object.groupBy'],
    ['new Set([1]).union(new Set([2]))', 'Set.union'],
    ['new Map().keys().toArray()', 'Iterator.toArray'],
    ['AbortSignal.any([])', 'AbortSignal.any_static'],
    ["new Intl.Segmenter('ko')", 'Intl.Segmenter'],
    ['requestIdleCallback(() => {})', 'requestIdleCallback'],
    ['window.requestIdleCallback(() => {})', 'requestIdleCallback'],
    ["document.body.role = 'alert'", 'Element.role'],
    ["Object.assign(document.createElement('p'), { role: 'alert' })", 'Element.role'],
    ['const { ariaLabel } = document.body', 'Element.ariaLabel'],
    ['class A extends HTMLElement { a() { this.showPopover() } }', 'HTMLElement.showPopover'],
    ["document.querySelector('p')?.checkVisibility()", 'Element.checkVisibility'],
    ["document.body.addEventListener('scrollend', () => {})", 'scrollend_event'],
    ['document.body.focus({ focusVisible: true })', 'options_focusVisible_parameter'],
    ['for await (const chunk of new Blob([]).stream()) chunk', 'ReadableStream.@@asyncIterator'],
    ["document.querySelector('p:has(b)')", 'selectors.has'],
    ["document.body.style.color = 'light-dark(red, blue)'", 'light-dark'],
    ['String.raw`<div class="a" popover></div>`', 'global_attributes.popover'],
    ["[1].toSorted().at(0); structuredClone(new URL('a:b').href)"],
    ['const own = { role: 1, union() {} }; own.role; own.union()'],
    ['document.body.checkVisibility?.()'],
    ["// Above the floor: only a hint.\ndocument.body.role = 'alert'"],
  ],
  css: [
    ['a { &:has(b) { color: red } }', 'selectors.has'],
    [':popover-open { color: red }', 'selectors.popover-open'],
    ['a { text-wrap: balance }', 'properties.text-wrap'],
    ['a { grid-template-columns: subgrid }', 'subgrid'],
    ['a { width: round(var(--a), 1px) }', 'types.round'],
    ['a { height: 2lh }', 'length.lh'],
    ['a { color: rgb(from var(--a) r g b / 50%) }', 'relative_syntax'],
    ['@starting-style { a { opacity: 0 } }', 'starting-style'],
    ['@container style(--a: 1) { a { color: red } }', 'style_queries'],
    ['a { b { color: light-dark(red, blue); user-select: none; print-color-adjust: exact } }'],
    ['a { color: color-mix(in srgb, var(--a), red) }'],
    ['@supports selector(:has(*)) { a:has(b) { color: red } }'],
  ],
  html: [
    ['<search></search>', 'elements.search'],
    ['<style>a:has(b) { color: red }</style>', 'selectors.has'],
    ['<dialog open></dialog>'],
  ],
};

describe.each(Object.entries(SAMPLES))('the floor check, in %s', (extension, samples) => {
  const files = samples.map(([code], i) => {
    const file = join(folder, `sample-${i}.${extension}`);
    writeFileSync(file, extension === 'ts' ? `${code};\nexport {};` : code);
    return file;
  });
  const faults = tooNewIn(files);
  for (const [i, [code, refusal]] of samples.entries()) {
    test(`${refusal ? 'refuses' : 'accepts'} ${code}`, () => {
      const own = faults.filter((fault) => fault.includes(`sample-${i}.`));
      expect(own).toEqual(refusal ? expect.arrayContaining([expect.stringContaining(refusal)]) : []);
    });
  }
});

test.each(FLOOR)('$entry is the first release with all that old-browser.ts asks for', ({ mdn, version }) => {
  const asked = ['javascript.builtins.Array.toSorted', 'api.DecompressionStream', 'css.types.color.color-mix'];
  const since = asked.map((path) => Number([feature(path).__compat.support[mdn]].flat()[0].version_added));
  expect(Math.max(...since)).toBe(Number(version));
});

test.each([
  ['astar-lab.js', 2022],
  ['old-browser.js', 5],
])('%s parses as ECMAScript %i, so that old browsers reach its sentence', (name, ecmaVersion) => {
  expect(() => parse(readFileSync(`dist/${name}`, 'utf8'), { ecmaVersion })).not.toThrow();
});

test.each(['astar-lab.js', 'page.js', 'sample-post.html', 'embed.html'])('%s has no light-dark() left', (name) => {
  expect(readFileSync(`dist/${name}`, 'utf8')).not.toContain('light-dark(');
});
