import { afterEach, expect, test, vi } from 'vitest';
import { AnswerCheck } from '../../../../web/engine/search/answer-check';
import { Space } from '../../../../web/engine/search/space';
import { check } from '../../../support/answers';

const GRAPH = { graph: 'S -> A 1 -> B 1 -> G 1; S -> B 4; h(B) = 1; start S; goal G' };

afterEach(() => vi.restoreAllMocks());

test.each([
  ['S B G', 1],
  ['Expected: S A B G\nGot: S B G', 2],
])('in %j each list is checked once, the diagnosis included, and freed', (text, lists) => {
  const begun = vi.spyOn(Space.prototype, 'beginCheck');
  const freed = vi.spyOn(AnswerCheck.prototype, 'cancel');
  const { verdict, diagnosis } = check(GRAPH, text);
  expect(verdict).toBe('costlier');
  expect(diagnosis.matches).toContainEqual(['never-improves']);
  expect([begun.mock.calls.length, new Set(freed.mock.contexts).size]).toEqual([lists, lists]);
});
