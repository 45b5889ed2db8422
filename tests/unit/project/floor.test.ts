import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import tables from '@mdn/browser-compat-data/forLegacyNode';
import { parse } from 'acorn';
import { ESLint } from 'eslint';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { FLOOR } from '../../../scripts/floor/browsers';

const folder = mkdtempSync(join(tmpdir(), 'astar-floor-'));
afterAll(() => rmSync(folder, { recursive: true }));

/** Each sample, and the feature it should be refused for. */
const SAMPLES = {
  ts: [
    ["URL.canParse('a')", 'canParse'],
    ['Promise.withResolvers()', 'Promise.withResolvers'],
    ['Object.groupBy([1], String)', 'Object.groupBy'],
    ['new Set([1]).union(new Set([2]))', 'union'],
    ['new Map().keys().toArray()', 'toArray'],
    ['AbortSignal.any([])', 'AbortSignal.any'],
    ["new Intl.Segmenter('ko')", 'Intl.Segmenter'],
    ['requestIdleCallback(() => {})', 'requestIdleCallback'],
    ['window.requestIdleCallback(() => {})', 'requestIdleCallback'],
    ["document.body.role = 'alert'", 'role'],
    ['class A extends HTMLElement { a() { this.showPopover() } }', 'showPopover'],
    ["document.querySelector('p')?.checkVisibility()", 'checkVisibility'],
    ["[1].toSorted().at(0); structuredClone(new URL('a:b').href)"],
    ['const own = { role: 1, union() {} }; own.role; own.union()'],
    ["// eslint-disable-next-line baseline/use-baseline -- Only a hint.\ndocument.body.role = 'alert'"],
  ],
  css: [
    ['a { &:has(b) { color: red } }', 'has'],
    [':popover-open { color: red }', 'popover-open'],
    ['a { text-wrap: balance }', 'text-wrap'],
    ['a { grid-template-columns: subgrid }', 'subgrid'],
    ['a { width: round(var(--a), 1px) }', 'round'],
    ['a { height: 2lh }', 'lh'],
    ['@starting-style { a { opacity: 0 } }', 'starting-style'],
    ['@container style(--a: 1) { a { color: red } }', 'container'],
    ['a { b { color: light-dark(red, blue); user-select: none; print-color-adjust: exact } }'],
    ['a { color: color-mix(in srgb, var(--a), red) }'],
    ['@supports selector(:has(*)) { a:has(b) { color: red } }'],
  ],
};

describe.each(Object.entries(SAMPLES))('the floor check, in %s', (extension, samples) => {
  const fileOf = (i) => join(folder, `sample-${i}.${extension}`);
  const eslint = new ESLint({ cwd: folder, overrideConfigFile: resolve('scripts/floor/eslint.config.js') });
  let results: ESLint.LintResult[];
  beforeAll(async () => {
    // The newest library, so that a name is recognised even where `tsc` would refuse it.
    writeFileSync(join(folder, 'tsconfig.json'), '{ "compilerOptions": { "target": "esnext", "strict": true } }');
    for (const [i, [code]] of samples.entries())
      writeFileSync(fileOf(i), extension === 'ts' ? `${code};\nexport {};` : code);
    results = await eslint.lintFiles(`*.${extension}`);
  }, 60_000);

  for (const [i, [code, refusal]] of samples.entries()) {
    test(`${refusal ? 'refuses' : 'accepts'} ${code}`, () => {
      const faults = results.find(({ filePath }) => filePath === fileOf(i)).messages.map(({ message }) => message);
      expect(faults).toEqual(refusal ? expect.arrayContaining([expect.stringContaining(refusal)]) : []);
    });
  }
});

test.each(FLOOR)('$entry is the first release with all that old-browser.ts asks for', ({ mdn, version }) => {
  const asked = [
    tables.javascript.builtins.Array.toSorted,
    tables.api.DecompressionStream,
    tables.css.types.color['color-mix'],
  ];
  const since = asked.map(({ __compat }) => Number([__compat.support[mdn]].flat()[0].version_added));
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
