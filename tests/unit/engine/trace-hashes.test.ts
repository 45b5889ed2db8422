import { expect, test } from 'vitest';
import { loadEngine } from '../../../dist/engine.js';
import stored from '../../fixtures/trace-hashes.json';
import { hashOf } from '../../support/trace-hashes';

const engine = await loadEngine();

const cases = Object.entries(stored).flatMap(([algorithm, hashes]) =>
  Object.entries(hashes).map(([family, hash]) => ({ algorithm, family, hash })),
);

test.each(cases)('$algorithm does just what it always did: $family', ({ algorithm, family, hash }) => {
  expect(hashOf(engine, algorithm, family)).toBe(hash);
});
