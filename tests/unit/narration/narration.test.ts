import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DEFAULT_OPTIONS, GOAL_TESTS, REVISITS, TIES } from '../../../web/engine';
import { MESSAGES } from '../../../web/messages/languages';
import { describeHistory, describePlace, describeSettings } from '../../../web/narration/descriptions';
import { narrate } from '../../../web/narration/narration';
import { describeGuarantee, describeResult, orderOfExpansion } from '../../../web/narration/outcome';
import { linesRun, pseudocode } from '../../../web/narration/pseudocode';
import { Wording } from '../../../web/narration/wording';
import { GRAINS, lastStep, Moment } from '../../../web/playback/moment';
import { algorithmsFor } from '../../../web/playback/searches';
import { optionsInForce } from '../../../web/scene/space-model';
import { graphKind } from '../../../web/spaces/graph';
import { GRAPH_MESSAGES } from '../../../web/spaces/graph/messages';
import { gridKind } from '../../../web/spaces/grid';
import { close, sceneWith, sessionOf } from '../../support/session';
import { graphScene, runOf } from '../../support/text-runs';

const plain = (text) => text.replace(/\*\*|\u2060/g, '').replaceAll('\u00a0', ' ');
const momentsOf = (run, grain) =>
  [...Array(Math.min(60, lastStep(run, grain))).keys(), Infinity].map((step) => new Moment(run, grain, step));

async function story(text, options, grain = 'expansion', language = 'en') {
  const run = await runOf(graphScene(text, options));
  return momentsOf(run, grain).map((moment) => plain(narrate(moment, new Wording(MESSAGES[language], run))));
}

const DIAMOND = 'S -> A -> G; S -> B -> G';
const INCONSISTENT = 'S -> A 1; S -> B 3; A -> B 1; B -> G 5; h(A) = 5';

const node = fc.constantFrom('S', 'A', 'B', '"C*"', '"**"', 'G');
const graphs = fc
  .tuple(
    fc.array(fc.tuple(node, fc.constantFrom('--', '->'), node, fc.constantFrom(0, 0.001, 1, 1, 2, 1e9)), {
      maxLength: 8,
    }),
    fc.array(fc.nat(3), { minLength: 3, maxLength: 3 }),
  )
  .map(([edges, h]) =>
    graphScene(
      [
        'node S, A, B, G',
        ...edges.map((edge) => edge.join(' ')),
        ...h.map((value, i) => `h(${'SAB'[i]}) = ${value}`),
      ].join('\n'),
    ),
  );
const grids = fc.constantFrom('S.~/.#./..G', 'S#G', 'S../..G').map((map) => sceneWith({ map }));
const rules = fc.record({
  ties: fc.constantFrom(...TIES),
  neighbours: fc.constantFrom('default', 'reverse', 'name', 'left up'),
  revisit: fc.constantFrom(...REVISITS),
  goalTest: fc.constantFrom(...GOAL_TESTS),
  beamWidth: fc.integer({ min: 1, max: 2 }),
});

test.each(algorithmsFor(gridKind))(
  '%s has a sentence and a lit line for every step, under any rules',
  (algorithm) =>
    fc.assert(
      fc.asyncProperty(fc.oneof(graphs, graphs, grids), rules, async (scene, chosen) => {
        const run = await runOf({ ...scene, options: { ...DEFAULT_OPTIONS, ...chosen, algorithm } });
        for (const m of Object.values(MESSAGES)) {
          const w = new Wording(m, run);
          const listing = pseudocode(w.m, run);
          for (const moment of GRAINS.flatMap((grain) => momentsOf(run, grain))) {
            const sentence = narrate(moment, w);
            expect(sentence.split('**').length % 2).toBe(1);
            const place = moment.subject?.place ?? scene.start;
            const text = [
              sentence,
              describePlace(moment.run, place, moment.info(place), w),
              moment.count < 1000 ? describeHistory(moment, place, w) : '',
              ...listing.map((line) => line.text),
            ].join('\n');
            expect(text).not.toMatch(/^\s|undefined|NaN|Infinity/);
            expect(text).not.toMatch(scene.graph ? /cell|칸|노드[은을이과] / : /node|노드|칸[는를가와] /);
            expect(plain(text)).not.toMatch(/[\d)ABS*](은|는|이|가|을|를|와|과|으?로)(\s|$)/);
            const { lit, main } = linesRun(moment);
            expect(listing.map(({ role }) => role)).toEqual(expect.arrayContaining([...lit, main]));
          }
        }
      }),
      { numRuns: 25, seed: 14 },
    ),
  120_000,
);

test('a graph is told in nodes, by name', async () => {
  expect(await story('S -> A 2; A -> G 3; S -> G 6; h(A) = 3')).toEqual([
    'Press Start to watch A* find a way from S to G.',
    'Expanded S: its f = 0 + 0 = 0 was the lowest in the open list.',
    'Expanded A: its f = 2 + 3 = 5 was the lowest in the open list.',
    'Expanded G: its f = 5 + 0 = 5 was the lowest in the open list. It is the goal, so the search ends.',
    'Path found. It costs 5 in 2 moves, and none costs less. A* expanded 3 nodes.',
  ]);
  expect((await story('S -> G 0.001', {}, 'check', 'ko'))[2]).toBe(
    'G 노드는 처음 보는 노드여서 열린 목록에 넣었습니다: g = 0 + 0.001 = 0.001, h = 0, f = 0.001.',
  );
});

test.each([
  [DIAMOND, { ties: 'name' }, 'B tied, but came later by name.'],
  [DIAMOND, { ties: 'fifo' }, 'B tied, but was added later.'],
  [DIAMOND, { ties: 'lifo' }, 'A tied, but was added earlier.'],
  [DIAMOND, { algorithm: 'dfs', ties: 'name' }, 'top of the stack. B had the same parent, but came later by name.'],
  [DIAMOND, { revisit: 'always' }, 'Another entry for G tied, but was added later.'],
  [DIAMOND, { goalTest: 'generate' }, 'G is a goal and has been added, so the search ends.'],
  [DIAMOND, { algorithm: 'beam', beamWidth: 1 }, 'The beam keeps only the 1 of lowest h, so it dropped B.'],
  [DIAMOND, { algorithm: 'ida' }, 'Over the bound: A, B. Nothing was left, so a new round began with bound 1,'],
  [
    DIAMOND,
    { algorithm: 'iddfs' },
    'Bound 0: Expanded S: it was on top of the stack. It is as deep as this round goes',
  ],
  [INCONSISTENT, { revisit: 'never' }, 'Skipped B: this way costs 2, less than its g of 3, but closed is final.'],
  ['S -> G 1; S -> A 0; A -> G 0', { algorithm: 'bfs' }, 'It costs 1 in 1 move, more than the cheapest, 0'],
  ['S -> A; S -> B -> G', { algorithm: 'beam', beamWidth: 1 }, 'the beam ran out'],
  ['S -- A; node G', { revisit: 'always' }, 'about 1,000,000 neighbours'],
  ['S -- A; node G', { revisit: 'always', limit: 5 }, 'the limit of 5 neighbours'],
  ['S -> "A*" -> G', {}, 'Expanded A*: its'],
])('%s under %j says "%s"', async (text, options, sentence) => {
  expect((await story(text, options)).join('\n')).toContain(sentence);
});

test('the guarantee says where h is at fault', async () => {
  const said = async (text, options) => {
    const session = await sessionOf(graphScene(text, options));
    const [run] = session.searches.runs;
    const guarantee = describeGuarantee(run, new Wording(MESSAGES.en, run));
    close(session);
    return guarantee;
  };
  expect(await said('S -> A -> G; h(A) = 4')).toContain('(h(A) = 4, but the true cost is 1)');
  expect(await said(INCONSISTENT, { revisit: 'never' })).toContain('(from A to B it drops by 5, but the edge costs 1)');
  expect(await said(INCONSISTENT)).toBe('Finds a cheapest path');
});

test('the order of expansion parts its rounds', async () => {
  const run = await runOf(graphScene(DIAMOND, { algorithm: 'iddfs' }));
  expect(orderOfExpansion(new Moment(run, 'expansion', Infinity), new Wording(MESSAGES.en, run))).toBe(
    '≤ 0: S | ≤ 1: S, A, B | ≤ 2: S, A, G',
  );
  expect(describeResult(run, new Wording(MESSAGES.en, run))).toContain('Iterative deepening expanded **7** nodes.');
});

test('settings that a graph ignores are left out', () => {
  const options = { ...DEFAULT_OPTIONS, moves: 8, heuristic: 'octile', ties: 'straight', revisit: 'never' };
  expect(describeSettings(GRAPH_MESSAGES.en, optionsInForce(graphKind, options))).toBe('Closed is final');
  expect(describeSettings(MESSAGES.en, options)).toBe('8 moves · h: Octile · Ties: Straightest · Closed is final');
});

test.each([
  [{}, true, 'the tie-break puts first'],
  [{ ties: 'fifo' }, false, 'by the rule for ties: First in.'],
])('a tied pick under %j is right: %s', async (options, isRight, reason) => {
  const session = await sessionOf(graphScene(DIAMOND, options));
  session.prediction.begin('cell');
  session.prediction.pick('B');
  const { feedback } = session.prediction;
  expect(feedback.isRight).toBe(isRight);
  expect(feedback.say(new Wording(MESSAGES.en, session.searches.runs[0]))).toContain(reason);
  close(session);
});

test('tiny costs are not all within the tolerance of zero', async () => {
  const session = await sessionOf(graphScene('S -> A 0.001; A -> G 0.001', { algorithm: 'dijkstra' }));
  session.prediction.begin('numbers');
  session.prediction.submit({ g: 0 }, 1);
  session.prediction.submit({ g: 0.002 }, 1);
  expect(session.prediction.score).toEqual({ right: 1, asked: 2 });
  close(session);
});
