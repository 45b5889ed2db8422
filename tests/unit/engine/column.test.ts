import { expect, test } from 'vitest';
import { Column } from '../../../web/engine/trace/column';

test.each([
  ['close together', Float64Array, (i) => 2 ** 45 + 1e8 * i],
  ['far apart in some chunks', Float64Array, (i) => (i % 50 === 0 ? 0 : 2 ** 45 + i)],
  ['negative', Int32Array, (i) => (i % 3) - 1],
  ['just too far apart', Int32Array, (i) => (i % 2) * 2 ** 16],
])('a long column gives back values that are %s', (_, Type, valueAt) => {
  const values = Type.from({ length: 2003 }, (_, i) => valueAt(i));
  const column = new Column(Type, 3);
  for (let at = 0; at < values.length; at += 13) column.append(values.subarray(at, at + 13));
  expect(values.map((_, i) => column.get(i))).toEqual(values);
  const runs = [];
  while (runs.length < column.length) runs.push(...column.runFrom(runs.length));
  expect(runs).toEqual([...values]);
  column.clear();
  column.append(values.toReversed());
  expect(values.map((_, i) => column.get(i))).toEqual(values.toReversed());
});

test('a value that does not fit widens its chunk', () => {
  const column = new Column(Uint16Array, 3);
  column.set(17, 65_535);
  column.set(18, 65_536);
  expect([0, 17, 18, 99].map((i) => column.get(i))).toEqual([0, 65_535, 65_536, 0]);
});
