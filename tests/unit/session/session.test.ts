import { expect, test, vi } from 'vitest';
import { createSession } from '../../../web/spaces';
import { paint, resize } from '../../../web/spaces/grid/edits';
import { close, engine, sceneWith, sessionOf, settled } from '../../support/session';

/** A flood that takes many slices. */
const large = () => ({
  ...resize(sceneWith({ map: 'SG', algorithm: 'dijkstra' }), { width: 900, height: 900 }),
  goal: { x: 899, y: 899 },
});
const pause = () => new Promise((resume) => setTimeout(resume, 30));

/** An engine that notes which of a grid's methods are called. */
function spied(calls, replacements = {}) {
  const createGrid = (width, height) =>
    new Proxy(engine.createGrid(width, height), {
      get(grid, name) {
        calls.push(name);
        return replacements[name] ?? grid[name].bind?.(grid) ?? grid[name];
      },
    });
  return { ...engine, createGrid };
}

test('nothing is searched or surveyed until the session is seen', () => {
  const calls = [];
  const session = createSession(spied(calls), sceneWith({ formula: 'dx' }), () => {});
  session.playback.seek(Infinity);
  session.prediction.begin('cell');
  session.showScoresIn({});
  expect(session.searches.runs[0].analysis.guarantee.value).toBe('depends-on-formula');
  expect(calls.filter((name) => /^(begin|survey)/.test(name))).toEqual([]);
  session.isSeen.value = true;
  expect(calls).toEqual(expect.arrayContaining(['survey', 'beginTrace']));
  close(session);
});

test('a search rests off screen, and goes on after that or after its grid was freed', async () => {
  const onFinish = vi.fn();
  const session = createSession(engine, large(), onFinish);
  session.isSeen.value = true;
  session.playback.seek(Infinity);
  session.isSeen.value = false;
  const { progress } = session;
  await pause();
  expect([progress > 0, session.progress, session.searches.isDone]).toEqual([true, progress, false]);

  session.isSeen.value = true;
  close(session);
  session.isSeen.value = true;
  await settled(session);
  expect([session.searches.runs[0].result.cost, onFinish.mock.calls.length]).toEqual([2 * 899, 1]);
  close(session);
});

test('a bug in a search is thrown, and a refusal is a value', async () => {
  const beginTrace = () => null.crash;
  const session = createSession(spied([], { beginTrace }), sceneWith({}), () => {});
  expect(() => session.search()).toThrow(TypeError);

  const { searches } = await sessionOf(sceneWith({ map: 'S~G', algorithm: 'jps' }));
  expect(searches.runs[0].refusal.message).toMatch(/all cost the same/);
});

test('an edit keeps the step, and a search that it shortens has not finished', async () => {
  const onFinish = vi.fn();
  const session = createSession(engine, sceneWith({ map: 'S.....G' }), onFinish);
  const { playback, history, scene } = session;
  session.isSeen.value = true;
  playback.seek(5);
  history.edit(paint(scene, [{ x: 1, y: 0 }], 'wall'));
  expect(playback.step).toBe(2);
  history.undo();
  expect([playback.step, onFinish.mock.calls.length]).toEqual([5, 0]);
});
