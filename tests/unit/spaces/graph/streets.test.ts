import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { snapshotsOf } from '../../../../web/board/snapshot';
import { builtInTheme } from '../../../../web/board/tint';
import { DEFAULT_VIEW } from '../../../../web/board/view-settings';
import { EngineError } from '../../../../web/engine';
import { readLink } from '../../../../web/formats/link';
import { readSceneFile, writeSceneFile } from '../../../../web/formats/scene-file';
import { MESSAGES } from '../../../../web/messages/languages';
import { narrate } from '../../../../web/narration/narration';
import { Wording } from '../../../../web/narration/wording';
import { boardPicture, svgPicture } from '../../../../web/pictures/svg-picture';
import { Moment } from '../../../../web/playback/moment';
import { checkScene } from '../../../../web/spaces';
import { sceneAttributes } from '../../../../web/spaces/attributes';
import { searchLayer } from '../../../../web/spaces/graph/network/layers';
import { legsAlong } from '../../../../web/spaces/graph/network/roads';
import { toggleSegment, withTravel } from '../../../../web/spaces/graph/streets/edits';
import { roadsOf } from '../../../../web/spaces/graph/streets/roads';
import { open } from '../../../support/files';
import { cityOf, osmOf, VILLAGE } from '../../../support/inputs/streets';
import { close, engine, linkTo, sceneWith, sessionOf } from '../../../support/session';
import { runOf } from '../../../support/text-runs';

const sceneOf = async (map, more = {}) => checkScene({ ...(await open(osmOf(map))).streets.map, ...more });
const village = await sceneOf(VILLAGE, { start: '1', goal: '4' });
const NORTH_BRIDGE = 1;

const sentenceOf = (run, step, language = 'en') =>
  narrate(new Moment(run, 'expansion', step), new Wording(MESSAGES[language], run)).replaceAll('\u00a0', ' ');

test('sentences name the streets and give metres', async () => {
  const run = await runOf(village);
  expect(sentenceOf(run, 2)).toMatch(
    /^Expanded \*\*North Bridge & West Road\*\*: its f = 71 \+ 214 [=≈] \*\*286 m\*\*/,
  );
  expect(sentenceOf(run, Infinity)).toMatch(/costs \*\*286 m\*\*.* North Bridge \(143 m\).*\*\*4\*\* junctions/);
  expect(sentenceOf(run, Infinity, 'ko')).toMatch(/286 m.*North Bridge \(143 m\).*교차로/);
});

test('a closed street is gone round on foot, and cuts off a car that would go the wrong way', async () => {
  const closed = toggleSegment(village, NORTH_BRIDGE);
  expect((await runOf(closed)).result.path).toEqual(['1', '2', '5', '6', '3', '4']);
  expect((await runOf({ ...closed, travel: 'car' })).result.status).toBe('unreachable');
  expect(toggleSegment(closed, NORTH_BRIDGE)).toEqual(village);
});

test('a marker on a footpath moves to the road for a car', () => {
  expect(withTravel(engine, { ...village, start: '7' }, 'car')).toMatchObject({
    travel: 'car',
    start: '5',
    goal: ['4'],
  });
});

test('markers stay where a car can get from one to the other, even if it cannot get back', async () => {
  const street = { nodes: VILLAGE.nodes, ways: [[[1, 2], { highway: 'road', oneway: 'yes' }]] };
  expect(withTravel(engine, await sceneOf(street), 'car')).toMatchObject({ start: '1', goal: ['2'] });
  const motorway = await sceneOf({ ...street, ways: [[[4, 3], { highway: 'motorway' }]] });
  expect(motorway).toMatchObject({ travel: 'car', start: '4', goal: ['3'] });
});

test('the lines drawn are those between expanded junctions, and the route’s add up to its cost', async () => {
  const city = await sceneOf(cityOf(7, 6));
  const algorithms = fc.constantFrom('astar', 'dijkstra', 'dfs', 'bidirectional', 'iddfs', 'beam');
  await fc.assert(
    fc.asyncProperty(
      algorithms,
      fc.constantFrom('foot', 'car'),
      fc.nat(40),
      fc.nat(300),
      async (algorithm, travel, shut, step) => {
        const scene = { ...city, travel, closed: [shut], options: { ...city.options, algorithm } };
        const [run, roads] = [await runOf(scene), roadsOf(scene)];
        const moment = new Moment(run, 'expansion', 1 + (step % run.trace.expansions));
        const [snapshot] = snapshotsOf([moment], MESSAGES.en, { ...DEFAULT_VIEW, scale: 1 });
        const events = Array.from({ length: moment.count }, (_, i) => run.trace.event(i));
        const thisRound = events.slice(events.findLastIndex(({ kind }) => kind === 'round') + 1);
        const taken = new Set(thisRound.flatMap(({ kind, node }) => (kind === 'take' ? node : [])));
        const { junctions, segments } = city.streets;
        const expected = [...segments.keys()].filter(
          (i) => i !== shut && [1, 2].every((end) => taken.has(junctions[segments[i][end]])),
        );
        const { lines, shown } = searchLayer(roads, snapshot);
        expect(lines.slice(0, shown).sort((a, b) => a - b)).toEqual(expected);
        if (!['astar', 'dijkstra', 'bidirectional'].includes(algorithm) || run.result.status !== 'found') return;
        const drawn = legsAlong(roads, run.result.path).reduce((sum, [line]) => sum + segments[line][3], 0);
        expect(drawn).toBeCloseTo(run.result.cost, 6);
      },
    ),
    { numRuns: 80 },
  );
});

test('it comes back from its file, its link and its attributes', async () => {
  const scene = { ...toggleSegment(village, NORTH_BRIDGE), travel: 'car' };
  expect(readSceneFile(JSON.parse(writeSceneFile(scene)))).toEqual(scene);
  expect((await readLink(await linkTo(scene))).scene).toEqual(scene);
  const written = Object.entries(sceneAttributes(scene)).filter(([, value]) => value !== undefined);
  expect(sceneWith(Object.fromEntries(written))).toEqual(scene);
});

test('the sample of format version 3 opens whole', async () => {
  const { format, version, ...stored } = JSON.parse(readFileSync('tests/fixtures/v3/streets.json', 'utf8'));
  const scene = readSceneFile({ version, ...stored });
  expect(scene).toMatchObject(stored);
  expect((await runOf(scene)).result.path).toEqual(['4', '3', '6', '5', '2', '1']);
});

test.each([
  ['a segment to no junction', { segments: [[0, 0, 99, 5]] }],
  ['half a bend', { segments: [[0, 0, 1, 5, 7]] }],
  ['a negative length', { segments: [[0, 0, 1, -5]] }],
  ['too few positions', { at: [0, 0] }],
  ['two junctions of one name', { junctions: ['1', '4', '4', '5', '6', '7', '8'] }],
])('%s is refused', (_, damage) => {
  expect(() => checkScene({ ...village, streets: { ...village.streets, ...damage } })).toThrow(EngineError);
});

test('every picture of OpenStreetMap’s data credits its contributors', async () => {
  const [run, theme] = [await runOf(village), builtInTheme('light')];
  // Node has no fonts to measure.
  vi.stubGlobal(
    'OffscreenCanvas',
    class {
      getContext = () => ({ measureText: (text) => ({ width: 8 * text.length }) });
    },
  );
  const pictures = [
    svgPicture([run, run], DEFAULT_VIEW, { m: MESSAGES.en, theme, cells: { x: 50, y: 50, width: 20, height: 20 } }),
    boardPicture(new Moment(run, 'expansion', Infinity), MESSAGES.en, theme),
  ];
  for (const picture of pictures) expect(picture).toContain('© OpenStreetMap contributors');
});

test('an f that the rounded g and h do not add up to is marked as rough', async () => {
  const session = await sessionOf(await sceneOf(VILLAGE));
  const w = new Wording(MESSAGES.en, session.searches.runs[0]);
  close(session);
  const told = (g, h) => w.numbers({ g, h, f: g + h }).replaceAll('\u00a0', ' ');
  expect(told(10.4, 20.4)).toBe('g = 10 m, h = 20 m, f ≈ 31 m');
  expect(told(10.2, 20.2)).toBe('g = 10 m, h = 20 m, f = 30 m');
});
