import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { transformSync } from 'esbuild';
import { expect, test } from 'vitest';
import { loadEngine } from '../../../dist/engine.js';
import { LESSONS } from '../../../web/app/lessons';
import { PALETTE } from '../../../web/board/palette';
import { OBSERVED_ATTRIBUTES } from '../../../web/element/attributes/sync';
import { readSceneFile } from '../../../web/formats/scene-file';
import { SCENE_ATTRIBUTES } from '../../../web/spaces/attributes';
import { DOCS, examples } from '../../support/doc-examples';

const printing = [...examples('js'), ...examples('ts').filter(({ code }) => code.includes('console.log'))];

test.each(printing)('$place prints what its comments say', ({ code }) => {
  const printed = execFileSync(process.execPath, ['--input-type=module'], {
    input: transformSync(code, { loader: 'ts' }).code,
    encoding: 'utf8',
    env: { ...process.env, FORCE_COLOR: '0' },
  });
  expect(printed.trim().split('\n')).toEqual([...code.matchAll(/console\.log.* \/\/ (.*)/g)].map((match) => match[1]));
});

test('every example that imports the package is strict TypeScript, and every attribute has a type', () => {
  // Inside the checkout, where the package's name leads to dist/.
  const folder = 'build/doc-examples';
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  const files = ['js', 'ts', 'jsx', 'tsx']
    .flatMap((language) => examples(language))
    .filter(({ code }) => /['"]astar-lab['"/]/.test(code))
    .map(({ place, code }) => {
      const file = `${folder}/${place.replace(/\W+/g, '-')}.tsx`;
      writeFileSync(file, code);
      return file;
    });
  expect(files).toContain(`${folder}/README-md-js-example-1.tsx`);
  const props = `${JSON.stringify(OBSERVED_ATTRIBUTES)} satisfies (keyof import('astar-lab/element').AstarLabProps)[];`;
  writeFileSync(`${folder}/props.ts`, props);
  files.push(`${folder}/props.ts`);
  const flags = '--noEmit --strict --target esnext --module nodenext --jsx react-jsx --types node --skipLibCheck';
  const tsc = ['node_modules/typescript/bin/tsc', ...flags.split(' '), ...files];
  expect(spawnSync(process.execPath, tsc, { encoding: 'utf8' })).toMatchObject({ stdout: '', status: 0 });
});

test.each(examples('map'))('$place is a map with a wall', async ({ code }) => {
  expect((await loadEngine()).parseMap(code).grid.rows().join('')).toContain('#');
});

test.each(examples('json'))('$place opens whole', ({ code }) => {
  const { format, version, ...scene } = JSON.parse(code);
  expect(readSceneFile(JSON.parse(code))).toMatchObject(scene);
});

test('every link in the docs leads somewhere', () => {
  const anchorsOf = (file) =>
    [...readFileSync(file, 'utf8').matchAll(/^#+ (.*)/gm)].map(([, title]) =>
      title
        .toLowerCase()
        .replace(/[^\w -]/g, '')
        .replaceAll(' ', '-'),
    );
  const broken = DOCS.flatMap((file) =>
    [...readFileSync(file, 'utf8').matchAll(/\]\(([^):#]*)(?:#([^)]*))?\)/g)].flatMap(([link, path, anchor]) => {
      const target = path ? join(dirname(file), path) : file;
      return existsSync(target) && (!anchor || anchorsOf(target).includes(anchor)) ? [] : [`${file}: ${link}`];
    }),
  );
  expect(broken).toEqual([]);
});

test('the references name every scene attribute, colour and lesson', () => {
  const text = DOCS.map((file) => readFileSync(file, 'utf8')).join();
  const names = [
    ...SCENE_ATTRIBUTES.filter((name) => !name.startsWith('compare-')),
    ...Object.keys(PALETTE),
    ...LESSONS.map(({ id }) => id),
  ];
  expect(names.filter((name) => !text.includes(`\`${name}\``))).toEqual([]);
});
