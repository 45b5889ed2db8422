// The built-in listings are compiled and run, and must do just what the engine does.
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { DEFAULT_OPTIONS } from '../../../web/engine';
import { partsRun } from '../../../web/listings/following';
import { listingOf } from '../../../web/listings/listing';
import { MESSAGES } from '../../../web/messages/languages';
import { GRAINS, lastStep, Moment } from '../../../web/playback/moment';
import { optionsInForce } from '../../../web/scene/space-model';
import { checkScene, kindOf } from '../../../web/spaces';
import { costTables, problems, withPrices } from '../../support/inputs/arbitraries';
import { RUNNERS, runCpp } from '../../support/machine/programs';
import { engine, sceneWith } from '../../support/session';
import { runOf } from '../../support/text-runs';

const LANGUAGES = Object.keys(RUNNERS);
const any = (...values) => fc.noBias(fc.constantFrom(...values));

const options = fc
  .record({
    algorithm: any('astar', 'astar', 'astar', 'greedy', 'dijkstra', 'bfs'),
    moves: any(4, 8, 8),
    cornerCutting: any('never', 'one-wall', 'always'),
    diagonalCost: any(Math.SQRT2, Math.SQRT2, 1, 1.1, 1.4, 1.5, 2),
    heuristic: any('auto', 'auto', 'manhattan', 'octile', 'euclidean', 'euclidean', 'chebyshev', 'zero'),
    weight: any(1, 1, 1, 0, 0.5, 1.1, 1.5, 3),
    countStart: any(false, false, true),
    revisit: any('auto', 'auto', 'auto', 'never'),
  })
  .map((chosen) => ({ ...DEFAULT_OPTIONS, ...chosen }));

const side = fc.noBias(fc.integer({ min: 1, max: 16 }));
const grids = problems(options, { width: side, height: side, palettes: ['.', '.....#', '..#', '......##D~^139'] });

const NAMES = [
  ...[
    'S',
    'a',
    'A',
    'b',
    'N2',
    'N10',
    'N02',
    '서울 역',
    '😀',
    '\uffff',
    '"',
    "'",
    '\\',
    'a\\',
    '*/',
    '/*',
    '??/',
    '???=',
  ],
  ...['__proto__', 'constructor', '%s', '{x}', '`', '@take', '$&', '\t1', 'a\0b', 'a\0c', '\u2028', '\u202e', ' '],
];
const AMOUNTS = [
  [0, 1, 2, 3, 5, 9],
  [0.1, 0.2, 0.3, 0.4, 0.7],
  [1, Math.SQRT2, Math.sqrt(8), 1 / 3],
  [1e-6, 0.5, 1, 1e9],
];
const graphs = fc
  .tuple(fc.noBias(fc.shuffledSubarray(NAMES, { minLength: 1, maxLength: 10 })), any(...AMOUNTS), fc.boolean())
  .chain(([names, amounts, hasH]) => {
    const [name, amount] = [any(...names), any(...amounts)];
    const h = hasH ? fc.tuple(amount, any(1, 1, 4)).map(([value, times]) => Math.min(1e9, value * times)) : any(0);
    const edge = fc.record({ from: name, to: name, cost: amount, directed: fc.boolean() });
    const graph = fc.record({
      nodes: fc.tuple(...names.map((each) => fc.record({ name: fc.constant(each), h }))),
      edges: fc.array(edge, { minLength: names.length, maxLength: 3 * names.length }),
    });
    return fc.record({ graph, start: any(names[0]), goal: any(names.at(-1)), options });
  });

const REOPENS = { graph: 'S -> A 1; S -> B 1; A -> C 1; B -> C 2; C -> G 3; h(A) = 4; h(B) = 1; h(C) = 1' };

function listingFor(scene, language, words = 'en') {
  const kind = kindOf(scene);
  const say = MESSAGES[words].listing.comments;
  return listingOf(scene, kind.program, { language, options: optionsInForce(kind, scene.options), say });
}

const scenes = [
  sceneWith(REOPENS),
  ...fc
    .sample(fc.oneof(grids, graphs, costTables(options).map(withPrices)), 1200)
    .map((scene) => checkScene({ title: '', ...scene })),
].filter((scene) => listingFor(scene, 'python'));
const runs = [];
for (const scene of scenes) runs.push(await runOf(scene));

const nameOf = (place) => (typeof place === 'string' ? place : `(${place.x}, ${place.y})`);
const eventsOf = ({ trace }) => Array.from({ length: trace.length }, (_, i) => trace.event(i));

function expectAsEngine(printed, run, program) {
  const { status, path, cost } = run.result;
  const expanded = eventsOf(run).filter(({ kind }) => kind === 'take');
  const lines = printed.split('\n').slice(0, -1);
  if (status === 'found') {
    // The engine reports a diagonal of √2 unrounded.
    const printedCost = Number(/^cost (.*)/.exec(lines.pop())[1]);
    expect(Math.abs(printedCost - cost), program).toBeLessThanOrEqual(cost * 1e-8);
  }
  expect(lines, program).toEqual([
    ...expanded.map((event) => `expand ${nameOf(event.node ?? event.cell)}`),
    status === 'found' ? `path ${path.map(nameOf).join(' -> ')}` : 'no path',
  ]);
}

test('the scenes have paths and none, and improve and reopen nodes', () => {
  expect(new Set(runs.map(({ result }) => result.status))).toEqual(new Set(['found', 'unreachable']));
  const kinds = new Set(runs.flatMap((run) => eventsOf(run).map(({ kind }) => kind)));
  expect([...kinds]).toEqual(expect.arrayContaining(['improve', 'reopen', 'corner', 'wall', 'no-better']));
});

test.each([
  ['python', Infinity],
  ['javascript', Infinity],
  ['cpp', 150],
])('%s expands what the engine does, and finds its path and cost', (language, most) => {
  const programs = scenes
    .slice(0, most)
    .map((scene, i) => listingFor(scene, language, i % 2 ? 'ko' : 'en').program(engine));
  const printed = RUNNERS[language](programs);
  expect(printed).toHaveLength(programs.length);
  for (const [i, program] of programs.entries()) expectAsEngine(printed[i], runs[i], program);
});

test.each([REOPENS, { map: 'S.#./.~../...G', moves: '8', algorithm: 'bfs' }, { map: 'S.#./...G' }])(
  'a C++ program compiles as it is: %o',
  async (attributes) => {
    const scene = sceneWith(attributes);
    const program = listingFor(scene, 'cpp').program(engine);
    expectAsEngine(runCpp(program), await runOf(scene), program);
  },
);

test.each(LANGUAGES)('%s has a line for every step', (language) => {
  for (const run of runs.slice(0, 60)) {
    const parts = new Set(listingFor(run.scene, language).lines.flatMap((line) => line.parts));
    for (const grain of GRAINS) {
      const moments = Array.from({ length: lastStep(run, grain) + 1 }, (_, step) => new Moment(run, grain, step));
      expect(moments.map((moment) => partsRun(moment).main).filter((main) => !parts.has(main))).toEqual([]);
    }
  }
});

test.each([
  { algorithm: 'dfs' },
  { algorithm: 'jps' },
  { ties: 'lifo' },
  { neighbours: 'reverse' },
  { revisit: 'always' },
  { 'goal-test': 'generate' },
  { closest: '' },
  { formula: 'dx' },
  { heuristic: 'landmarks' },
  { goal: '1,0; 3,0' },
  { goal: '2,0' },
])('there is no listing under %o', (attributes) => {
  expect(listingFor(sceneWith({ map: 'S.#./...G', ...attributes }), 'python')).toBeUndefined();
});

describe.each(['sample-post.html', 'sample-post.ko.html'])('%s', (name) => {
  test('has a listing that compiles, and gives the path and the cost of its figure', async () => {
    const post = readFileSync(`site/${name}`, 'utf8');
    const [, map, markup] = /<astar-lab map="([^"]*)"[^>]*code-lines[^>]*>\s*<pre slot="code".*?>(.*?)<\/pre>/s.exec(
      post,
    );
    const code = markup.replace(/<.*?>/g, '').replaceAll('&lt;', '<').replaceAll('&gt;', '>').replaceAll('&amp;', '&');
    const { result } = await runOf(sceneWith({ map }));
    expect(code.match(/(?<=")[.#~SG]{4,}(?=")/g).join('/')).toBe(map);
    expect(runCpp(code)).toBe(
      `${result.path
        .slice(1)
        .toReversed()
        .map(({ x, y }) => `${x},${y}`)
        .join(' ')} cost ${result.cost}\n`,
    );
  });
});
