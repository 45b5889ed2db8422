import { afterEach, expect, test } from 'vitest';
import { appearanceOf } from '../../../../web/board/appearance';
import { snapshotOf } from '../../../../web/board/snapshot';
import { builtInTheme, rgbOf } from '../../../../web/board/tint';
import { MESSAGES } from '../../../../web/messages/languages';
import { Wording } from '../../../../web/narration/wording';
import { Moment } from '../../../../web/playback/moment';
import { gapsIn, numbersAt } from '../../../../web/spaces/grid/drawing/gaps';
import { linesOf } from '../../../../web/spaces/grid/drawing/lines';
import { gridPicture } from '../../../../web/spaces/grid/drawing/picture';
import { sizeOf } from '../../../../web/spaces/grid/scene';
import { withCells } from '../../../../web/spaces/grid/snapshot';
import { cellsOf } from '../../../support/oracles/grid';
import { close, sceneWith, sessionOf } from '../../../support/session';

const sessions = [];
afterEach(() => sessions.splice(0).forEach(close));

async function drawn(attributes, { labels = 'auto', grain = 'expansion', step = Infinity } = {}) {
  sessions.push(await sessionOf(sceneWith(attributes)));
  const [run] = sessions.at(-1).searches.runs;
  const viewing = { labels, overlay: 'none', scale: 60 };
  const snapshot = withCells(snapshotOf(new Moment(run, grain, step), new Wording(MESSAGES.en, run), viewing));
  const cells = { x: 0, y: 0, ...sizeOf(run.scene) };
  const lines = linesOf(snapshot, cells);
  return { snapshot, cells, lines, gaps: gapsIn(snapshot, lines, cells) };
}

const isIn = ({ x, y, width, height }, point) =>
  point.x > x && point.x < x + width && point.y > y && point.y < y + height;

/** Points close together along path data of straight lines. */
const pointsOn = (d) =>
  d.split('M').flatMap((part) => {
    const corners = part ? part.split('L').map((pair) => pair.split(' ').map(Number)) : [];
    return corners.slice(1).flatMap(([x, y], i) => {
      const [fromX, fromY] = corners[i];
      return Array.from({ length: 101 }, (_, n) => ({
        x: fromX + ((x - fromX) * n) / 100,
        y: fromY + ((y - fromY) * n) / 100,
      }));
    });
  });

const BEND = { map: 'S....../...#.../...#.../......G', moves: '8' };

test.each([
  ['cheaper', { map: '...../S~~~G', algorithm: 'bfs' }, {}],
  [
    'cheaper',
    { map: '1 9 9 1/1 1 1 1', numbers: 'costs', start: '0,0', goal: '3,0', algorithm: 'bfs' },
    { labels: 'none' },
  ],
  ['smooth', { ...BEND, smooth: '' }, {}],
  ['path', { ...BEND, algorithm: 'theta' }, { labels: 'h' }],
  ['route', { map: 'S22.G' }, { labels: 'none', step: 4 }],
  ['check', { map: 'S...G' }, { grain: 'check', step: 5 }],
  ['jump', { ...BEND, algorithm: 'jps' }, { step: 2 }],
])('the %s line leaves a gap for each number that it meets', async (kind, attributes, view) => {
  const { snapshot, lines, gaps } = await drawn(attributes, view);
  const line = lines.findLast((each) => each.kind === kind);
  const middles = cellsOf(snapshot.scene.rows).flatMap((cell) =>
    numbersAt(snapshot, cell).map(({ y }) => ({ x: cell.x, y: cell.y + y - 0.5 })),
  );
  const onNumbers = pointsOn(line.d).filter(({ x, y }) =>
    middles.some((middle) => Math.abs(middle.x - x) < 0.06 && Math.abs(middle.y - y) < 0.12),
  );
  expect([line.routes.length, onNumbers.length]).not.toContain(0);
  expect(onNumbers.filter((point) => gaps.filter((gap) => isIn(gap, point)).length !== 1)).toEqual([]);
});

test('the route stops at the current cell, and a board without numbers has no other gap', async () => {
  const { snapshot, gaps } = await drawn({ map: 'S....G' }, { labels: 'none', step: 4 });
  expect(gaps.map((gap) => isIn(gap, snapshot.moment.current.cell))).toEqual([true]);
});

test('the path stays unbroken, and widens to hold the costs on its way', async () => {
  const { lines, gaps } = await drawn({ map: 'S.23..G' }, { labels: 'none' });
  expect(Object.fromEntries(lines.map(({ kind, d }) => [kind, d]))).toMatchObject({
    path: 'M0 0L6 0',
    ribbon: 'M2 0L2 0M2 0L3 0',
  });
  expect(gaps).toEqual([]);
});

test('a picture leaves the same gaps', async () => {
  const { snapshot, cells, gaps } = await drawn({ map: '...../S~~~G', algorithm: 'bfs' });
  const svg = gridPicture.painter(cells, builtInTheme('light'), 'board').paint(snapshot);
  const [, d] = /<clipPath id="board-gaps"><path d="(.*?)" clip-rule="evenodd"/.exec(svg);
  expect(d.match(/M/g)).toHaveLength(gaps.length + 1);
  expect(svg).toMatch(/<g clip-path="url\(#board-gaps\)"><path [^>]*stroke-dasharray/);
});

test.each(['open', 'current'])('art shows through a cell that is %s, whose ring is solid', (state) => {
  const { opacity, marks } = appearanceOf({ tile: 'water', scale: 30, isOnArt: true, state });
  const showing = marks.reduce((left, mark) => left * (mark.fill ? 1 - (mark.opacity ?? 1) : 1), 1 - opacity);
  expect(showing).toBeGreaterThanOrEqual(0.5);
  expect(marks.filter(({ stroke }) => stroke).map((mark) => mark.opacity)).toEqual([undefined, undefined]);
});

test('art shows through the frontier of a large map', () => {
  expect(appearanceOf({ tile: 'floor', scale: 0, isOnArt: true, state: 'open' })).toMatchObject({
    fill: 'open-edge',
    opacity: 0.68,
  });
});

test.each(['light', 'dark'])(
  'in the %s theme an overlay is grey, so that the path and the search show on it',
  (name) => {
    const colourAt = (heat) => rgbOf(appearanceOf({ tile: 'floor', scale: 30, heat }).fill, builtInTheme(name));
    const [cold, hot] = [colourAt(0), colourAt(1)];
    expect(Math.max(...hot) - Math.min(...hot)).toBeLessThan(20);
    expect(Math.abs(hot[1] - cold[1])).toBeGreaterThan(40);
  },
);
