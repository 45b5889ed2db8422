import { expect, test } from 'vitest';
import { pageWordsIn } from '../../support/page-words';

const shapeOf = (words) =>
  typeof words === 'object'
    ? Object.fromEntries(Object.entries(words).map(([key, value]) => [key, shapeOf(value)]))
    : typeof words;

const [en, ko] = ['en', 'ko'].map(pageWordsIn);

test.each(Object.keys(en))('%s has every word in both languages', (path) => {
  expect(shapeOf(ko[path])).toEqual(shapeOf(en[path]));
  expect(JSON.stringify(ko[path])).toMatch(/[가-힣]/);
  expect(JSON.stringify(en[path]).replace('한국어', '')).not.toMatch(/[가-힣]/);
});
