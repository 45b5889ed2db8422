import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

// A folder may use only those before it. docs/architecture.md describes them.
const LAYERS = {
  cpp: [
    'core',
    'general',
    'grid',
    'graph',
    'rules',
    'search',
    'algorithms',
    'analysis',
    'checking',
    'generators',
    'formats',
    'wasm',
  ],
  web: [
    'engine',
    'scene',
    'geometry',
    'messages',
    'model',
    'art',
    'board',
    'diagram',
    'panels',
    'element',
    'files',
    'share',
    'library',
    'lessons',
    'gallery',
    'worksheet',
    'checking',
    'page',
  ],
};

test.each(Object.entries(LAYERS))('imports in %s go one way', (root, layers) => {
  const backwards = readdirSync(root, { recursive: true })
    .filter((file) => /[/\\].*\.(ts|[ch]pp)$/.test(file))
    .flatMap((file) => {
      const own = layers.indexOf(file.split(/[/\\]/)[0]);
      const used = readFileSync(`${root}/${file}`, 'utf8').matchAll(/(?:'\.\.\/|#include ")(\w+)/g);
      return [...used]
        .filter(([, folder]) => own < 0 || layers.indexOf(folder) > own)
        .map(([, folder]) => `${file} → ${folder}`);
    });
  expect(backwards).toEqual([]);
});
