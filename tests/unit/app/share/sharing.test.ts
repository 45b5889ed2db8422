import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { pageAddress, typedAddress, typedScript } from '../../../../web/app/share/site/address';
import { sceneAttributes } from '../../../../web/spaces/attributes';
import { scenes } from '../../../support/inputs/arbitraries';
import { graphScenes } from '../../../support/inputs/graph-scenes';
import { sceneWith } from '../../../support/session';

const eitherKind = fc.oneof(scenes, graphScenes());

test("a snippet's attributes round-trip", () => {
  fc.assert(
    fc.property(eitherKind, (scene) => {
      const written = Object.entries(sceneAttributes(scene)).flatMap(([name, value]) =>
        value === undefined ? [] : [[name, value === true ? '' : `${value}`]],
      );
      expect(sceneWith(Object.fromEntries(written))).toEqual(scene);
    }),
  );
});

test('an address is tidied before it is passed on', () => {
  expect(typedAddress(' me.example.org/lab ').href).toBe('https://me.example.org/lab/');
  expect(typedAddress('javascript:alert(1)')).toBeUndefined();
  expect(pageAddress('https://me:secret@example.org/lab/?token=1#v1.x').href).toBe('https://example.org/lab/');
});

test("a script's address is public, or a path on the author's own site", () => {
  expect(['/assets/astar-lab.js', ' cdn.example/a/astar-lab.js?v=2'].map(typedScript)).toEqual([
    '/assets/astar-lab.js',
    'https://cdn.example/a/astar-lab.js?v=2',
  ]);
  const refused = [
    'astar-lab.js',
    './astar-lab.js',
    '../js/astar-lab.js',
    '//localhost/a.js',
    'file:///a.js',
    'C:\\a.js',
    'blog.example',
    '',
  ];
  expect(refused.filter(typedScript)).toEqual([]);
});

test('the widget can stand inside a script element', () => {
  const source = readFileSync('dist/astar-lab.js');
  expect(source.toString().match(/<\/script|<!--|[^\s -~]/gi)).toBeNull();
});
