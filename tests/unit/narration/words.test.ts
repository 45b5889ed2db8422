// One word for one thing, and Korean that is Korean.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { GALLERY_ITEMS } from '../../../web/app/gallery';
import { LESSONS } from '../../../web/app/lessons';
import { naming } from '../../../web/board/fields';
import { resolveOptions } from '../../../web/engine/api/options';
import { resolveCosts } from '../../../web/engine/grid/tiles';
import { FILE_MESSAGES } from '../../../web/formats/messages';
import { MESSAGES } from '../../../web/messages/languages';
import { orRefusal } from '../../../web/playback/refusal';
import { GRAPH_MESSAGES, graphText } from '../../../web/spaces/graph/messages';
import { STREET_MESSAGES, streetsText } from '../../../web/spaces/graph/streets/messages';
import { layerText } from '../../../web/spaces/grid/layers/messages';
import { gridText } from '../../../web/spaces/grid/messages';
import { statesText } from '../../../web/spaces/states/messages';
import { problemText } from '../../../web/spaces/states/problem/messages';
import { puzzleText } from '../../../web/spaces/states/puzzle/messages';
import { pageWordsIn } from '../../support/page-words';
import { engine } from '../../support/session';

/** Of a function, the text of its templates. */
function textsIn(value) {
  if (typeof value === 'object') return Object.values(value).flatMap(textsIn);
  if (typeof value !== 'function') return [`${value}`];
  return (`${value}`.match(/`[^`]*`|"[^"]*"/g) ?? []).map((text) => text.replace(/\$\{[^}]*\}/g, '…'));
}

const lessonsIn = (language) => LESSONS.map((lesson) => textsIn(lesson.prose(engine, language)).join(' '));

const allIn = (language) =>
  textsIn([
    MESSAGES[language],
    GRAPH_MESSAGES[language],
    STREET_MESSAGES[language],
    [gridText, graphText, streetsText, layerText, statesText, puzzleText, problemText].map((text) =>
      text(MESSAGES[language]),
    ),
    FILE_MESSAGES[language],
    Object.values(pageWordsIn(language)),
    GALLERY_ITEMS.map((item) => item[language]),
    lessonsIn(language),
    readFileSync(language === 'ko' ? 'site/sample-post.ko.html' : 'site/sample-post.html', 'utf8'),
  ]);

// Only at any angle, where cost is distance, may a path be called shortest.
// The goal alone is “taken” from the open list, in the hint about when to stop.
test.each([
  [
    'en',
    /\b((?<!Stop when the goal is )taken|took|dear(er|est)|mends?|(?<!\.)length|(?<!Not always the )shortest|frontiers?|visited|(fewest|fewer|straight) steps?)\b/i,
  ],
  ['ko', /걸음|걷는 말|온 비용|읽는 순서|꺼낸 순서|최단|경로[가는] 깁니다|만큼으로|고른 바닥|문제가 없습니다/],
])('no text in %s has a second word for a term', (language, others) => {
  expect(allIn(language).filter((text) => others.test(text))).toEqual([]);
});

test.each([
  ['en', ['open list', 'expands', 'closed', 'priority queue', 'node', 'admissible', 'consistent']],
  ['ko', ['열린 목록', '확장', '닫힌 칸', '우선순위 큐', '노드', '허용 가능', '일관성']],
])('each term is explained once in %s, in the first lesson that uses it', (language, terms) => {
  const lessons = lessonsIn(language);
  for (const term of terms) {
    const explaining = lessons.flatMap((text, i) => (text.includes(`**${term}**`) ? [i] : []));
    expect(explaining, term).toEqual([lessons.findIndex((text) => text.includes(term))]);
  }
});

test('no particle that depends on a number’s sound follows a number in a lesson', () => {
  // These two numbers are not the engine's, and cannot change.
  const text = lessonsIn('ko')
    .join(' ')
    .replaceAll('**', '')
    .replace(/√2로|10과/g, '');
  expect(text.match(/.{5}\d(은|는|이|가|을|를|와|과|으?로|이어[서야]|여[서야])[\s,.]/g)).toBeNull();
});

test('errors about what was typed have no English in Korean', () => {
  const refusals = [
    ...['weight', 'beamWidth'].map((name) => orRefusal(() => resolveOptions({ [name]: -1 }))),
    ...['door', 'water', 'trap'].map((tile) => orRefusal(() => resolveCosts({ [tile]: 0 }))),
  ];
  const said = [
    ...refusals.map((error) => error.say(naming(MESSAGES.ko.settings.beamWidth, MESSAGES.ko.engine))),
    MESSAGES.ko.engine.outOfMemory(),
    FILE_MESSAGES.ko.brokenJson('Unexpected end of input (line 3 column 1)').replace('JSON', ''),
  ];
  expect(said.join(' ')).not.toMatch(/[a-z]/i);
  expect(said.at(-1)).toMatch(/^3행/);
});
