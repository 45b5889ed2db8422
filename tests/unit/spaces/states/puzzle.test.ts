import { describe, expect, test } from 'vitest';
import { readSceneFile, toSceneFile } from '../../../../web/formats/scene-file';
import { MESSAGES } from '../../../../web/messages/languages';
import { narrate } from '../../../../web/narration/narration';
import { Wording } from '../../../../web/narration/wording';
import { Moment } from '../../../../web/playback/moment';
import { orRefusal } from '../../../../web/playback/refusal';
import { kindOf } from '../../../../web/spaces';
import { sceneAttributes } from '../../../../web/spaces/attributes';
import { drag, slide, slideTowards } from '../../../../web/spaces/states/puzzle/edits';
import { Replay } from '../../../../web/spaces/states/puzzle/replay';
import { readBoard } from '../../../../web/spaces/states/puzzle/scene';
import { close, sceneWith, sessionOf } from '../../../support/session';

const NILSSON = { puzzle: '283/164/705', 'puzzle-goal': '123/804/765' };

async function sentenceAt(attributes, step, language = 'en') {
  const session = await sessionOf(sceneWith(attributes));
  const [run] = session.searches.runs;
  close(session);
  return narrate(new Moment(run, 'expansion', step), new Wording(MESSAGES[language], run));
}

describe('reading a board', () => {
  test.each([
    '7 2 4 / 5 0 6 / 8 3 1',
    '724/5_6/831',
    '724506831',
    '7,2,4,5,0,6,8,3,1',
    'start = [[7, 2, 4], [5, None, 6], [8, 3, 1]]',
    "(('7','2','4'),('5',' ','6'),('8','3','1'))",
    '7 2 4\n5   6\n8 3 1',
    '7\t2\t4\r\n5\t\t6\r\n8\t3\t1',
    '3\n7 2 4\n5 0 6\n8 3 1\n',
    '7 2 4 | 5 x 6 | 8 3 1',
    '7 2 4\n5 9 6\n8 3 1',
    '+---+---+---+\n| 7 | 2 | 4 |\n+---+---+---+\n| 5 |   | 6 |\n+---+---+---+\n| 8 | 3 | 1 |\n+---+---+---+',
  ])('%j', (text) => {
    expect(readBoard(text)).toEqual({ tiles: [7, 2, 4, 5, 0, 6, 8, 3, 1], width: 3 });
  });

  test('in hexadecimal, and of other shapes', () => {
    expect(readBoard('1234/5678/9ABC/DEF0').tiles).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 0]);
    expect(readBoard('1 2 / 3 4 / 5 0').width).toBe(2);
  });

  test.each([
    ['', /2 to 4 rows/],
    ['1 2 3 4 0', /2 to 4 rows/],
    ['1 2 3 / 4 0 / 6 7 8', /row 2 has 2/],
    ['1 2 3 / 4 4 6 / 7 8 0', /no tile 5/],
    ['1 2 / 3 q', /"q" is no tile/],
    ['1 '.repeat(1e6), /2 to 4 rows/],
  ])('a fault is named (%#)', (text, message) => {
    expect(() => readBoard(text)).toThrow(message);
  });

  test('a goal of another size is refused', () => {
    expect(() => sceneWith({ puzzle: '12/30', 'puzzle-goal': '123/450' })).toThrow(/puzzle-goal must be 2 wide/);
  });
});

test.each([NILSSON, { puzzle: '1 2 3 4/5 6 7 8/9 10 0 11', heuristic: 'conflicts', limit: '500' }])(
  '$puzzle comes back from its attributes, its file and its name',
  (attributes) => {
    const scene = sceneWith(attributes);
    const written = Object.entries(sceneAttributes(scene)).filter(([, value]) => value);
    expect(sceneWith(Object.fromEntries(written.map(([name, value]) => [name, `${value}`])))).toEqual(scene);
    expect(readSceneFile(JSON.parse(JSON.stringify(toSceneFile(scene))))).toEqual(scene);
    expect(sceneWith({ puzzle: kindOf(scene).words.name(scene.start) }).start).toBe(scene.start);
  },
);

test('tiles slide only along the blank’s row or column, and a drag swaps the others', () => {
  const [state, size] = ['1 2 3/4 5 6/7 8 0', { width: 3, height: 3 }];
  expect(slide(state, size, { x: 0, y: 2 })).toBe('1 2 3/4 5 6/0 7 8');
  expect(slide(state, size, { x: 1, y: 1 })).toBe(state);
  expect(slideTowards(state, size, { x: 0, y: 1 })).toBe('1 2 3/4 5 0/7 8 6');
  expect(slideTowards(state, size, { x: -1, y: 0 })).toBe(state);
  expect(drag(state, size, { x: 2, y: 0 }, { x: 2, y: 2 })).toBe('1 2 0/4 5 3/7 8 6');
  expect(drag(state, size, { x: 0, y: 0 }, { x: 1, y: 0 })).toBe('2 1 3/4 5 6/7 8 0');
});

describe('sentences', () => {
  test('name states, and count them', async () => {
    expect(await sentenceAt(NILSSON, 2)).toContain('**283/1_4/765**: its f = 1 + 4 = **5**');
    expect(await sentenceAt(NILSSON, Infinity)).toMatch(/costs \*\*5\*\*.*none costs less.*\*\*6\*\* states/);
  });

  test.each([0, Infinity])('give the reason that there is no solution, at step %d', async (step) => {
    expect(await sentenceAt({ puzzle: '321/456/780' }, step)).toMatch(/No solution.* is 3\. That is odd/);
    const fourteenFifteen = { puzzle: '1 2 3 4/5 6 7 8/9 10 11 12/13 15 14 0' };
    expect(await sentenceAt(fourteenFifteen, step)).toMatch(/out of order \(1\) plus rows .* \(0\)/);
    expect(await sentenceAt(fourteenFifteen, step, 'ko')).toContain('풀 수 없습니다');
  });

  test('say how to get past the limit', async () => {
    expect(await sentenceAt({ puzzle: '867/254/301', limit: '100' }, Infinity)).toContain('Raise the limit');
  });

  test('do not call a path cheapest when the check of that met the limit', async () => {
    const sentence = await sentenceAt({ puzzle: '867/254/301', algorithm: 'greedy', limit: '3000' }, Infinity);
    expect(sentence).toMatch(/Path found.*A search for a cheaper one stopped at the limit/);
  });
});

test('a wrong prediction of h is answered tile by tile', async () => {
  const session = await sessionOf(sceneWith(NILSSON));
  session.prediction.begin('numbers');
  session.prediction.submit({ g: 1, h: 0, f: 1 }, 1);
  const said = session.prediction.feedback.say(new Wording(MESSAGES.en, session.searches.runs[0]));
  expect(said).toContain('is 4: Manhattan, 1 for tile 2, 2 for tile 8, 1 for tile 1.');
  close(session);
});

test('a pick is judged where the open list is too long to sort', async () => {
  const session = await sessionOf(sceneWith({ puzzle: '867/254/301', heuristic: 'misplaced', limit: '100000' }));
  const { playback, prediction, searches } = session;
  const judged = (pick) => {
    playback.seek(25_000);
    expect(playback.moments[0].isTooLongToList).toBe(true);
    prediction.pick(pick(prediction.question));
    return prediction.feedback.say(new Wording(MESSAGES.en, searches.runs[0]));
  };
  prediction.begin('cell');
  expect(judged(({ place }) => place)).toContain('Right.');
  expect(judged(({ runnerUp }) => runnerUp.place)).toMatch(/ties with|goes first/);
  expect(judged(() => session.scene.start)).toContain('was not in the open list');
  close(session);
});

test('the solution plays to its end, can be stepped, and begins again with the search', async () => {
  const session = await sessionOf(sceneWith(NILSSON));
  const replay = new Replay(session, 0);
  expect(replay.isMoving).toBe(false);
  session.playback.seek(Infinity);
  replay.tick(1);
  expect(replay).toMatchObject({ move: 2, moves: 5, isMoving: true });
  replay.tick(60);
  expect(replay).toMatchObject({ move: 5, isMoving: false });
  replay.step(-1);
  replay.tick(60);
  expect(replay.move).toBe(4);
  session.playback.seek(1);
  session.playback.seek(Infinity);
  expect(replay).toMatchObject({ move: 0, isMoving: true });
  close(session);
});

test('a file cannot hold a problem', () => {
  const file = { format: 'astar-lab', version: 3, problem: { successors: 'code' }, start: 'a', goal: 'b' };
  expect(orRefusal(() => readSceneFile(file)).message).toMatch(/A problem is code/);
});
