import { readFileSync } from 'node:fs';
import { deflateSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isPublic } from '../../../web/app/share/site/address';
import { LAST_STEP } from '../../../web/board/view-settings';
import { readLink, writeLink } from '../../../web/formats/link';
import { sceneOf } from '../../../web/spaces/grid/scene';
import { scenes } from '../../support/inputs/arbitraries';
import { graphScenes } from '../../support/inputs/graph-scenes';
import { engine, linkTo } from '../../support/session';

const eitherKind = fc.oneof(scenes, graphScenes());
const views = fc.record({
  step: fc.oneof(fc.nat(5000), fc.constant(LAST_STEP)),
  grain: fc.constantFrom('expansion', 'check'),
  predict: fc.constantFrom('off', 'cell', 'numbers'),
  labels: fc.constantFrom('auto', 'none', 'fgh', 'order'),
  overlay: fc.constantFrom('none', 'remaining'),
  tens: fc.boolean(),
  plain: fc.boolean(),
  tree: fc.boolean(),
  explain: fc.boolean(),
  code: fc.constantFrom('pseudocode', 'cpp'),
});
const shares = fc.record({ scene: eitherKind, view: views });
const linkOf = (text) => `v1.${deflateSync(text).toString('base64url')}`;

test('a link round-trips', () =>
  fc.assert(
    fc.asyncProperty(shares, async (shared) => {
      expect(await readLink(await writeLink(shared))).toEqual(shared);
    }),
  ));

test.each([1, 2])('version %i links open whole, with Explain open unless they say not', async (version) => {
  for (const { link, opens } of JSON.parse(readFileSync(`tests/fixtures/v${version}/links.json`, 'utf8'))) {
    const { scene, numbers = true, ...view } = opens;
    expect(await readLink(link)).toMatchObject({ scene, view: { ...view, explain: numbers } });
  }
});

test('version 3 links open whole', async () => {
  for (const { link, opens } of JSON.parse(readFileSync('tests/fixtures/v3/links.json', 'utf8'))) {
    expect(await readLink(link)).toMatchObject(opens);
  }
});

test('a 30 × 20 maze makes a link of under 500 characters', async () => {
  for (let seed = 0; seed < 50; seed++) {
    const grid = engine.createGrid(30, 20);
    const scene = sceneOf({ grid, ...grid.generate(seed % 2 ? 'maze' : 'loops', seed) });
    const link = await linkTo(scene, { step: 123, grain: 'check', labels: 'fgh', explain: true });
    expect(`https://someone.github.io/astar-lab/index.html#${link}`.length).toBeLessThan(500);
  }
});

test('a map that is too long for a link gets none', async () => {
  const grid = engine.createGrid(1024, 1024);
  const scene = sceneOf({ grid, ...grid.generate('scatter', 1) });
  expect(await linkTo(scene)).toBeUndefined();
});

test('a link that is cut off or changed never opens as another scene', () =>
  fc.assert(
    fc.asyncProperty(shares, fc.nat(), fc.constantFrom('A', 'z', '_', '%'), async (shared, at, slip) => {
      const link = await writeLink(shared);
      const cut = 2 + (at % (link.length - 2));
      await expect(readLink(link.slice(0, cut))).rejects.toThrow(/cut off or damaged/);
      const changed = await readLink(link.slice(0, cut) + slip + link.slice(cut + 1)).catch((error) => error);
      if (changed instanceof Error) expect(changed.message).toMatch(/cut off or damaged/);
      else expect(changed).toEqual(shared);
    }),
  ));

test('any fragment opens or is refused with a reason', () =>
  fc.assert(
    fc.asyncProperty(
      fc.oneof(
        fc.string().map((text) => `v1.${text}`),
        fc.json().map(linkOf),
      ),
      async (link) => {
        await expect(readLink(link)).rejects.toHaveProperty('say');
      },
    ),
  ));

test('a link that expands too far, or is from a newer release, says so', async () => {
  await expect(readLink(linkOf(Buffer.alloc(300e6, ' ')))).rejects.toThrow(/size limit/);
  await expect(readLink('v99.abc')).rejects.toThrow(/newer/);
});

test.each([
  'file:///a/index.html',
  'http://localhost:8080/',
  'http://127.0.0.1/',
  'http://[::1]/',
  'http://192.168.0.4/',
  'http://laptop.local/',
  'http://localhost./',
  'http://wiki.internal/',
  'http://100.101.2.3/',
])('readers cannot reach %s', (href) => expect(isPublic(new URL(href))).toBe(false));
