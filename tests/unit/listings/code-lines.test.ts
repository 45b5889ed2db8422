import fc from 'fast-check';
import { expect, test } from 'vitest';
import { viewAttributes } from '../../../web/element/attributes/view';
import { LINE_ROLES, readCodeLines, writeCodeLines } from '../../../web/listings/code-lines';
import { rolesRun } from '../../../web/listings/following';
import { MESSAGES } from '../../../web/messages/languages';
import { lastStep, Moment } from '../../../web/playback/moment';
import { orRefusal } from '../../../web/playback/refusal';
import { sceneWith } from '../../support/session';
import { runOf } from '../../support/text-runs';

test('what is written is read back', () => {
  const text = 'start: 3-5; take: 8; goal: 10; neighbour: 12; skip: 13, 16; update: 17-20; path: 23';
  expect(writeCodeLines(readCodeLines(text))).toBe(text);
  const numbers = fc
    .uniqueArray(fc.integer({ min: 1, max: 30 }), { minLength: 1 })
    .map((all) => all.sort((a, b) => a - b));
  const lines = fc.record(Object.fromEntries(LINE_ROLES.map((role) => [role, numbers])), { requiredKeys: [] });
  fc.assert(fc.property(lines, (given) => void expect(readCodeLines(writeCodeLines(given))).toEqual(given)));
});

test('it is read as people and their editors write it', () => {
  expect(readCodeLines(' Start : 3 – 5 ;\n neighbor: 9 7,7; start: 1;')).toEqual({
    start: [1, 3, 4, 5],
    neighbour: [7, 9],
  });
  expect(readCodeLines('')).toEqual({});
});

test.each([
  ['take 8', 'take 8'],
  ['take:', 'take:'],
  ['take: 8, goal: 9', 'take: 8, goal: 9'],
  ['pop: 8', 'pop'],
  ['__proto__: 8', '__proto__'],
  ['take: 0', '0'],
  ['take: 5-3', '5-3'],
  ['take: 1.5', '1.5'],
  ['take: 1-99999999999', '1-99999999999'],
])('%s is refused, and the cause is named in both languages', (text, cause) => {
  const error = orRefusal(() => readCodeLines(text));
  expect(error.message).toContain(`"${cause}"`);
  expect(error.say(MESSAGES.ko.engine)).toMatch(/[가-힣]/);
  expect(error.say(MESSAGES.ko.engine)).toContain(`"${cause}"`);
});

test.each([
  ['#S.G', 'check', 'start take update skip take update skip goal path'],
  ['#S.G', 'expansion', 'start take take goal path'],
  ['S#G', 'check', 'start take skip -'],
])('the steps of %s by %s are about these lines', async (map, grain, expected) => {
  const run = await runOf(sceneWith({ map }));
  const moments = Array.from({ length: lastStep(run, grain) + 1 }, (_, step) => new Moment(run, grain, step));
  expect(moments.map((moment) => rolesRun(moment).main ?? '-').join(' ')).toBe(expected);
});

test('a language that the page remembers brings no code panel into a widget that has no panels', () => {
  expect(viewAttributes({ code: 'cpp' }).code).toBeUndefined();
  expect(viewAttributes({ code: 'cpp', explain: true }, { panels: undefined }).code).toBeUndefined();
  expect(viewAttributes({ code: 'cpp', explain: true }).code).toBe('cpp');
  expect(viewAttributes({ code: 'cpp' }, { panels: 'pseudocode' }).code).toBe('cpp');
});
