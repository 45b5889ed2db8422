import { readFileSync } from 'node:fs';
import { build } from 'esbuild';
import { expect, test } from 'vitest';
import { banner, librariesIn, licences } from '../../../scripts/bundle/licences';

test('the credits name what a bundle holds, and not what was shaken out of it', async () => {
  const contents = `
    export { openDB } from 'idb';
    export { signal } from '@preact/signals-core';
    import { html } from 'lit-html';`;
  const stdin = { contents, loader: 'ts', resolveDir: '.' };
  const libraries = librariesIn((await build({ stdin, bundle: true, write: false, metafile: true })).metafile);
  expect(libraries.map(({ name }) => name)).toEqual(['@preact/signals-core', 'idb']);
  expect(banner(libraries)).toMatch(/Includes idb \(ISC\)\. Copyright .*Jake Archibald/);
  expect(licences(libraries)).toContain(readFileSync('node_modules/idb/LICENSE', 'utf8').trim());
});

test("the widget credits its own libraries, and licences.txt the page's too", () => {
  const [credits] = readFileSync('dist/astar-lab.js', 'utf8').split('*/');
  expect(credits).toContain('lit-html (BSD-3-Clause). Copyright');
  expect(credits).not.toContain('gifenc');
  expect(readFileSync('dist/licences.txt', 'utf8')).toMatch(/^A\* Lab\n.*^gifenc\n.*^lit-html\n/ms);
});
