import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { writeGraphFile, writeMovingAiMap, writePlainMap } from '../../../web/export/map-writers';
import { writeSceneFile } from '../../../web/formats/scene-file';
import { checkFit, parseProblems } from '../../../web/import/maps/moving-ai-problems';
import { graphMapOf } from '../../../web/spaces/graph/scene';
import { tileAt, tileCost } from '../../../web/spaces/grid/scene';
import { faultOf, file, mapOf, open, read, wallsIn, wallsOf, withOption, withRole } from '../../support/files';
import { scenes } from '../../support/inputs/arbitraries';
import { graphScenes } from '../../support/inputs/graph-scenes';
import { shortestCost } from '../../support/oracles/grid';
import { engine, linkTo, sceneWith } from '../../support/session';
import { dataFolder, listData, readData } from '../../support/test-data';

test('a scene file round-trips', () =>
  fc.assert(
    fc.asyncProperty(fc.oneof(scenes, graphScenes()), async (scene) => {
      expect((await open(writeSceneFile(scene))).scene).toEqual(scene);
    }),
  ));

test('a scene file keeps its settings inside a code fence or under a comment', async () => {
  const scene = sceneWith({ map: 'S~G', moves: '8' });
  for (const text of [`\`\`\`json\n${writeSceneFile(scene)}\`\`\`\n`, `// my map\n${writeSceneFile(scene)}`]) {
    expect((await open(text)).scene).toEqual(scene);
  }
});

test('a plain map round-trips, or says what it loses', () =>
  fc.assert(
    fc.asyncProperty(scenes, async (scene) => {
      const { text, losses } = writePlainMap(scene);
      const reading = await read(text);
      const isSame = (cell) => tileCost(scene, tileAt(reading, cell)) === tileCost(scene, tileAt(scene, cell));
      if (losses.includes('markers')) {
        const cells = scene.rows.flatMap((row, y) => Array.from(row, (_, x) => ({ x, y })));
        expect(reading.fault?.say('en'), text).toBeUndefined();
        if (reading.doubts.length === 0)
          expect(reading.rows && cells.filter((cell) => !isSame(cell)), text).toEqual([]);
        return;
      }
      const map = await mapOf(text);
      expect(map.start).toEqual(scene.start);
      if (!losses.includes('goal')) expect(map.goal).toEqual(scene.goal);
      expect(map.rows.join() === scene.rows.join()).toBe(
        !losses.includes('under-markers') && !losses.includes('terrain'),
      );
    }),
  ));

test('a Moving AI map keeps its walls, and gets connected markers', () =>
  fc.assert(
    fc.asyncProperty(scenes, async (scene) => {
      const { text, losses } = writeMovingAiMap(scene);
      const map = await mapOf(text);
      expect(map.rows).toEqual(scene.rows.map((row) => row.replace(/[^#]/g, '.')));
      expect(map.rows.join() === scene.rows.join()).toBe(!losses.includes('terrain'));
      if (map.rows.join().includes('.')) expect(shortestCost({ ...map, options: {} })).toBeLessThan(Infinity);
    }),
  ));

test('a format names the settings that it cannot hold, even the default ones', () => {
  expect(writePlainMap(sceneWith({ map: 'S#G' })).losses).toEqual(['settings']);
  expect(writeGraphFile(sceneWith({ graph: 'S -- G' })).losses).toEqual(['settings']);
  expect(writePlainMap(sceneWith({ map: 'S~G', caption: 'A' })).losses).toEqual(['costs', 'settings', 'title']);
});

test('a version 1 scene file opens whole', async () => {
  const text = readFileSync('tests/fixtures/v1/scene.json', 'utf8');
  const { format, version, ...fields } = JSON.parse(text);
  expect([format, version]).toEqual(['astar-lab', 1]);
  expect((await open(`\uFEFF${text.replaceAll('\n', '\r\n')}`)).scene).toMatchObject(fields);
});

test('a link is found in a pasted address, as chats and mails pass it on', async () => {
  const link = await linkTo(sceneWith({ map: 'S~G' }));
  for (const text of [
    `https://school.example/lab/#${link}`,
    ` <file:///C:/lab/embed.html?lang=ko#${link}>\n`,
    `Homework 3: #${link}. It is due on Friday.`,
  ])
    expect((await open(text)).link).toBe(link);
});

describe('another reading of a text', () => {
  test('gives a symbol another role', async () => {
    const reading = await read('S01\n10G');
    expect(wallsIn(reading)).toBe('..#/#..');
    expect(wallsIn(withRole(withRole(reading, '0', 'wall'), '1', 'water'))).toBe('.#~/~#.');
  });

  test('swaps the markers, and offers them only to a symbol that occurs once', async () => {
    const reading = await read('S.#\n#.G');
    expect(withRole(reading, 'G', 'start').markers).toEqual({ start: { x: 2, y: 1 }, goal: { x: 0, y: 0 } });
    expect(reading.parts.map(({ roles }) => roles.includes('start'))).toEqual([true, false, false, true]);
  });

  test('takes another of its maps', async () => {
    const reading = await read('easy = [[0, 1, 0], [0, 0, 0]]\nhard = [[0, 1, 1, 0], [1, 0, 0, 0]]');
    expect(wallsIn(withOption(reading, 'easy, line 1 (3 × 2)'))).toBe('.#./...');
    expect(wallsIn(withOption(reading, 'hard, line 2 (4 × 2)'))).toBe('.##./#...');
  });

  test('turns the positions round, and is still drawn where they then lie outside', async () => {
    const code = (goal) => `maze = [[0, 0, 0, 0], [0, 1, 1, 0], [0, 0, 0, 0]]\nstart = (0, 0)\ngoal = ${goal}`;
    const reading = await read(code('(0, 2)'));
    expect(withOption(reading, '(x, y)').markers.goal).toEqual({ x: 0, y: 2 });
    expect(withOption(reading, '(row, column)').markers.goal).toEqual({ x: 2, y: 0 });
    const outside = withOption(await read(code('(2, 3)')), '(x, y)');
    expect([wallsIn(outside), outside.fault.say('en')]).toEqual(['..../.##./....', expect.stringMatching(/outside/)]);
  });
});

const tiled = {
  width: 3,
  height: 2,
  layers: [
    { type: 'group', layers: [{ type: 'tilelayer', name: 'Ground', data: [0, 2, 0x80000002, 1, 0, 0] }] },
    {
      type: 'objectgroup',
      objects: [
        { gid: 2, x: 1, y: 1 },
        {
          x: 0,
          polygon: [
            { x: 0, y: 0 },
            { x: 2, y: 1 },
          ],
        },
      ],
    },
  ],
  tilesets: [
    {
      firstgid: 1,
      tiles: [{ id: 1, properties: [{ name: 'collides', value: true }], objectgroup: { objects: [{ width: 1 }] } }],
    },
  ],
};

test.each([
  [{ format: 'astar-lab', version: 99 }, /newer A\* Lab/],
  [{ format: 'astar-lab', version: 1, rows: ['..'], start: { x: 2, y: 0 } }, /start \(2, 0\) is outside/],
  ['{"format": "astar-lab", "rows": [', /cut off/],
  ['.\0.\0#\0', /UTF-8/],
  ['version 1\n0 a.map 4 4 0 0 9 9 3', /Line 2/],
  [new File([new Uint8Array(64 * 1024 * 1024 + 1)], 'big'), /64 MB/],
])('bad file %# names its cause', async (content, message) => {
  await expect(mapOf(content)).rejects.toThrow(message);
});

test('a .scen file reads however it is spaced', async () => {
  const { problems } = await open('version 1.0\r\n\r\n0\tmy map.map\t4\t4\t0\t1\t2\t3\t2.83\r\n1 x 4 4 0 0 1 1 0');
  expect(problems).toMatchObject([{ start: { x: 0, y: 1 }, goal: { x: 2, y: 3 }, length: 2.83 }, { length: Infinity }]);
});

test('a second .scen file is not dropped unseen', async () => {
  const problems = 'version 1\n0 a.map 4 4 0 0 1 1 1.41';
  await expect(open(problems, problems)).rejects.toThrow(/one map at a time/);
});

test('problems are checked against the map, whatever name they give it', () => {
  const problems = parseProblems('version 1\n0 maps/Hall.map 3 2 0 0 2 0 2\n0 maps/Hall.map 3 2 0 1 1 1 1');
  const fit = (map, name) => checkFit(engine, problems, sceneWith({ map }), name);
  expect(fit('.../..#', 'hall (2)')).toBe('fits');
  expect(fit('.../..#', 'Pasted map')).toBe('renamed');
  expect(fit('.#./...', 'hall')).toBe('changed');
  for (const other of ['.#./...', '.../#..']) expect(() => fit(other, 'cellar')).toThrow(/another map, “Hall.map”/);
  expect(() => fit('../..', 'hall')).toThrow(/3 × 2/);
});

test('a damaged scene or Tiled file opens or is refused with a reason', () => {
  const samples = [JSON.parse(writeSceneFile(sceneWith({ map: 'S~G', compare: 'bfs' }))), tiled];
  const damage = (value, [choice, ...deeper], junk) => {
    const keys = Object.keys(typeof value === 'object' && value ? value : {});
    if (choice === undefined || keys.length === 0) return junk;
    const key = keys[choice % keys.length];
    return Object.assign(structuredClone(value), { [key]: damage(value[key], deeper, junk) });
  };
  return fc.assert(
    fc.asyncProperty(
      fc.constantFrom(...samples),
      fc.array(fc.nat(), { minLength: 1, maxLength: 6 }),
      fc.jsonValue(),
      async (sample, path, junk) => {
        const outcome = await open(damage(sample, path, junk))
          .then(({ scene, reading }) => scene ?? reading)
          .catch((error) => error);
        if (outcome instanceof Error) expect(outcome.say, outcome.stack).toBeTypeOf('function');
        else expect(outcome.fault?.say('en') ?? outcome.rows ?? outcome.graph.nodes).not.toHaveLength(0);
      },
    ),
    { numRuns: 4000 },
  );
});

describe.skipIf(!dataFolder)('outside test data', () => {
  const sample = (name) => readData(`maps/as-written/${name}`);
  const expected = dataFolder ? JSON.parse(sample('expected.json')) : {};

  test.each(Object.entries(expected))('%s opens as its maze', async (name, { rows, mayAsk }) => {
    const { reading } = await open(sample(name));
    expect(reading.rows).toEqual(rows);
    if (!mayAsk) expect(reading.doubts).toEqual([]);
  });

  test('published problems fit their own map, and no other', async () => {
    const names = listData('maps/movingai').filter((name) => name.endsWith('.map'));
    const sets = [];
    for (const name of names) {
      const problems = parseProblems(readData(`maps/movingai/${name}.scen`));
      sets.push({ name, problems, scene: await mapOf(file(readData(`maps/movingai/${name}`))) });
    }
    for (const { problems, name: own } of sets) {
      for (const { scene, name } of sets) {
        const check = () => checkFit(engine, problems, scene, name);
        if (name === own) expect(check(), name).toBe('fits');
        else expect(check).toThrow(/These problems are for/);
      }
    }
  });
});

test.each(['grid', 'graph'])('a version 2 scene file of a %s opens whole', async (kind) => {
  const text = readFileSync(`tests/fixtures/v2/${kind}.json`, 'utf8');
  const { format, version, ...fields } = JSON.parse(text);
  expect([format, version]).toEqual(['astar-lab', 2]);
  expect((await open(text)).scene).toMatchObject(fields);
});

describe('graphs', () => {
  test('saved graph text opens as the same graph', () =>
    fc.assert(
      fc.asyncProperty(graphScenes(), async (scene) => {
        const { graph, start, goal } = scene;
        const reading = await read(writeGraphFile(scene).text);
        expect([graphMapOf(reading.graph, reading.markers), reading.doubts]).toEqual([{ graph, start, goal }, []]);
      }),
      { numRuns: 500 },
    ));

  test.each([
    '\uFEFFS -> A 2\r\nA -> G 3\r\n',
    '```\nS -> A 2\nA -> G 3\n```',
    'S A 2\nA G 3',
    'node,neighbour,cost\nS,A,2\nA,G,3',
    'digraph { S -> A [label=2]; A -> G [label=3] }',
    'flowchart LR\nS -->|2| A -->|3| G',
    '{"S": {"A": 2}, "A": {"G": 3}}',
    '{"S": [("A", 2)], "A": [("G", 3)],}',
  ])('%j is a graph and no map', async (text) => {
    const { graph, markers } = await read(text);
    const map = graphMapOf(graph, markers);
    expect([map.start, map.goal, map.graph.edges.map(({ cost }) => cost)]).toEqual(['S', ['G'], [2, 3]]);
  });

  test.each(['Maze - easy', 'Maze - the first level', 'start -> goal', 'Nodes and walls'])(
    'a walled map under the title "%s" is still a map',
    async (title) => expect(await wallsOf(`${title}\r\n####\r\n#SG#\r\n####`)).toBe('####/#..#/####'),
  );

  test.each([
    ['S -> A 2\nA -> G -3', /Line 2/, /2행/],
    ['S A 2\nA G -3', /Line 2.*negative/, /2행.*음수/],
    [readFileSync('tests/fixtures/v2/graph.json', 'utf8').slice(0, -40), /cut off/, /잘렸/],
    [Array.from({ length: 100_001 }, (_, i) => `n${i} -> n${i + 1}`).join('\n'), /up to 100,000 nodes/, /너무 큽니다/],
    [`<graphml>${'<graph>'.repeat(1e5)}`, /nested too deeply/, /너무 깊게/],
    ['north south 12\n'.repeat(3e6), /too large.*200,000 edges/, /너무 큽니다/],
  ])('bad graph %# names its cause in both languages', async (text, english, korean) => {
    expect(await faultOf(text)).toEqual({ en: expect.stringMatching(english), ko: expect.stringMatching(korean) });
  });
});
