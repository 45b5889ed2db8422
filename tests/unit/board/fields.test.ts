import { expect, test } from 'vitest';
import { typedNumber } from '../../../web/board/fields';

test.each([
  ['2,5', 2.5],
  ['0,125', 0.125],
  ['1,000', 1000],
  [' 1 000 000 ', 1_000_000],
  ['1,234.5', 1234.5],
  ['1,00,000', '1.00,000'],
])('%j in a field is %j', (text, value) => {
  expect(typedNumber(text)).toBe(value);
});
