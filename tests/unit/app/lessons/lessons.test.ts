import { describe, expect, test } from 'vitest';
import { LESSONS } from '../../../../web/app/lessons';
import { loadEngine } from '../../../../web/engine';
import { sceneWith } from '../../../../web/spaces/attributes';
import { shapesOf } from '../../../../web/spaces/graph/layout/shapes';

const engine = await loadEngine();

describe.each(LESSONS)('$id', (lesson) => {
  test.each(Object.entries(lesson.claims(engine)))('%s', (_claim, holds) => {
    expect(holds).toBe(true);
  });

  test('the right choice is true of the board, and no other is', () => {
    const { choices } = lesson.prose(engine, 'en');
    expect(lesson.truths(engine)).toEqual(choices.map((_, i) => i === lesson.answer));
  });

  test('both languages give the same figures and as many choices', () => {
    const [en, ko] = ['en', 'ko'].map((language) => lesson.prose(engine, language));
    const figures = (prose) => new Set(JSON.stringify(prose).match(/\d+(\.\d+)?/g));
    expect(figures(ko)).toEqual(figures(en));
    expect(ko.choices).toHaveLength(en.choices.length);
    expect(en.choices[lesson.answer]).toBeDefined();
    expect(JSON.stringify([en, ko])).not.toMatch(/undefined|NaN|Infinity|\d{6}/);
  });
});

test('the goal of "when to stop" costs 6.24 at first sight and 6 in the end', () => {
  const text = LESSONS.find(({ id }) => id === 'when-to-stop')
    .prose(engine, 'en')
    .paragraphs.join(' ');
  expect(text).toMatch(/\*\*6\.24\*\*.*\*\*6\*\*/);
});

test.each(LESSONS.filter(({ board }) => board.graph))('the graph of $id has room for its labels', ({ board }) => {
  expect(shapesOf(sceneWith(engine, board).graph).crowded).toBe(false);
});
