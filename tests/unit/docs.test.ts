import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { loadEngine } from '../../dist/engine.js';
import { PALETTE } from '../../web/board/palette';
import { readSceneFile } from '../../web/files/scene-file';
import { LESSONS } from '../../web/lessons';
import { SCENE_ATTRIBUTES } from '../../web/scene/attributes';
import { DOCS, examples } from '../support/doc-examples';

test.each(examples('js'))('$place prints what its comments say', ({ code }) => {
  const printed = execFileSync(process.execPath, ['--input-type=module'], {
    input: code,
    encoding: 'utf8',
    env: { ...process.env, FORCE_COLOR: '0' },
  });
  expect(printed.trim().split('\n')).toEqual([...code.matchAll(/console\.log.* \/\/ (.*)/g)].map((match) => match[1]));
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
