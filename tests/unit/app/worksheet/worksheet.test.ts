import { expect, test } from 'vitest';
import { language as pageLanguage } from '../../../../web/app/shell/language';
import { worksheetText } from '../../../../web/app/worksheet/messages';
import { rulesInForce } from '../../../../web/app/worksheet/rules';
import { stepTable, toCsv } from '../../../../web/app/worksheet/steps';
import { GOAL_TESTS, REVISITS, TIES } from '../../../../web/engine';
import { MESSAGES } from '../../../../web/messages/languages';
import { Wording } from '../../../../web/narration/wording';
import { algorithmsFor } from '../../../../web/playback/searches';
import { graphKind } from '../../../../web/spaces/graph';
import { sceneWith } from '../../../support/session';
import { graphScene, runOf } from '../../../support/text-runs';

const DIAMOND = 'S -> A -> G; S -> B -> G; h(B) = 1';

async function areaOf(scene, language = 'en') {
  const run = await runOf(scene);
  const w = new Wording(MESSAGES[language], run);
  pageLanguage.value = language;
  const t = worksheetText(scene);
  return { rules: run.trace ? rulesInForce(run, run.trace, w, t) : [], table: stepTable(run, w, t) };
}

test('a graph’s sheet states every rule in force', async () => {
  const options = { ties: 'fifo', neighbours: 'name', revisit: 'always', goalTest: 'generate' };
  expect((await areaOf(graphScene(DIAMOND, options))).rules).toEqual([
    'Algorithm: A*, from S to G.',
    'Check neighbours in order of name.',
    'h is the value in the table.',
    'Expand the lowest f = g + h. On a tie choose the node that was added first.',
    'Tree search: keep no closed list, and give every neighbour a new entry.',
    'Stop as soon as a goal is added to the open list.',
  ]);
});

test.each([
  ['reverse', 'left, down, right, up'],
  ['name', 'up, left, right, down'],
  ['down left', 'down, left, up, right'],
])('a grid’s neighbours in the order %s are printed as they are checked', async (neighbours, order) => {
  const scene = sceneWith({ map: '..G/.S./...' });
  const { rules, table } = await areaOf({ ...scene, options: { ...scene.options, algorithm: 'bfs', neighbours } });
  const cells = { up: '(1,0)', right: '(2,1)', down: '(1,2)', left: '(0,1)' };
  expect(rules[1]).toContain(order);
  expect(table.rows[0].at(-2).split('; ')).toEqual(order.split(', ').map((way) => cells[way]));
});

test.each(algorithmsFor(graphKind))('%s has a whole sheet under all rules', async (algorithm) => {
  const all = TIES.flatMap((ties) =>
    REVISITS.flatMap((revisit) => GOAL_TESTS.map((goalTest) => ({ ties, revisit, goalTest }))),
  );
  for (const rules of all) {
    for (const language of ['en', 'ko']) {
      const sheet = await areaOf(graphScene(DIAMOND, { algorithm, ...rules }), language);
      expect(sheet.rules.join() + toCsv(sheet.table)).not.toMatch(/undefined|NaN|cell|칸|노드[은을이과] /);
      for (const row of sheet.table.rows) expect(row).toHaveLength(sheet.table.head.length);
    }
  }
});

test('rounds and drops are in the table', async () => {
  const { table: ida } = await areaOf(graphScene(DIAMOND, { algorithm: 'ida' }));
  expect(toCsv(ida).split('\r\n').slice(0, 3)).toEqual([
    '\uFEFF"Step","Bound","Expanded","g","h","f","Parent","Added (f)","Over the bound (f)"',
    '1,0,"S",0,0,0,,,"A 1; B 2"',
    '2,1,"S",0,0,0,,"A 1","B 2"',
  ]);
  const { table: beam } = await areaOf(graphScene(DIAMOND, { algorithm: 'beam', beamWidth: 1 }));
  expect([beam.head.at(-1), beam.rows[0].at(-1)]).toEqual(['Dropped (h)', 'B\u00a01']);
});

test('names stay text in a spreadsheet', () => {
  const head = ['=1+1', ' @A', '-2', 'a;=B1', 'say "hi", you', '(1,234)', '2.5'];
  expect(toCsv({ head, rows: [] })).toBe(`\uFEFF"'=1+1","' @A","'-2","a;'=B1","say ""hi"", you","(1, 234)",2.5\r\n`);
});
