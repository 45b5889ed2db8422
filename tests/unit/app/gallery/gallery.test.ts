import { describe, expect, test } from 'vitest';
import { runSearch } from '../../../../web/app/claims/outcome';
import { GALLERY_ITEMS, sceneOfItem } from '../../../../web/app/gallery';
import { kindOf } from '../../../../web/spaces';
import { shapesOf } from '../../../../web/spaces/graph/layout/shapes';
import { close, engine, sessionOf } from '../../../support/session';
import { CLAIMS } from './claims';

describe.each(GALLERY_ITEMS)('$id', (item) => {
  const scene = (changes) => sceneOfItem(engine, { ...item, board: { ...item.board, ...changes } });
  const evidence = {
    search: (changes) => runSearch(engine, scene(changes)),
    grid: () => kindOf(scene()).toEngine(engine, scene()).space,
  };
  const [claims, figures = []] = [CLAIMS[item.id].claims(evidence), CLAIMS[item.id].figures?.(evidence)];

  test.each(Object.entries(claims))('%s', (_claim, holds) => {
    expect(holds).toBe(true);
  });

  test.each(['en', 'ko'])('every figure in %s is the engine’s', (language) => {
    const written = item[language].join(' ').match(/\d+([,.]\d+)*/g) ?? [];
    expect(written.map((figure) => Number(figure.replaceAll(',', '')))).toEqual(figures);
  });
});

const romania = sceneOfItem(
  engine,
  GALLERY_ITEMS.find(({ id }) => id === 'romania'),
);

test('A* crosses Romania as it does in the book', async () => {
  expect([romania.graph.nodes.length, romania.graph.edges.length]).toEqual([20, 23]);
  const session = await sessionOf(romania);
  const [{ trace, result }] = session.searches.runs;
  const takes = Array.from({ length: trace.expansions }, (_, n) => trace.event(trace.takeIndex(n)));
  expect(takes.map(({ node, f }) => `${node} ${f}`)).toEqual([
    'Arad 366',
    'Sibiu 393',
    'Rimnicu Vilcea 413',
    'Fagaras 415',
    'Pitesti 417',
    'Bucharest 418',
  ]);
  expect(result.path).toEqual(['Arad', 'Sibiu', 'Rimnicu Vilcea', 'Pitesti', 'Bucharest']);
  close(session);
});

test('every town and label of Romania has room', () => {
  expect(romania.graph.nodes.every(({ at }) => at)).toBe(true);
  const { crowded, nodes } = shapesOf(romania.graph);
  const touch = (a, b) =>
    a !== b && Math.abs(a.centre.x - b.centre.x) < a.halfWidth + b.halfWidth && Math.abs(a.centre.y - b.centre.y) < 40;
  expect([crowded, nodes.filter((a) => nodes.some((b) => touch(a, b)))]).toEqual([false, []]);
});

test('the straight lines to Bucharest are the book’s', () => {
  const { events } = runSearch(engine, { ...romania, options: { ...romania.options, heuristic: 'straight-line' } });
  for (const { node, h } of events.filter(({ kind }) => kind === 'add'))
    expect(Math.abs(h - romania.graph.nodes.find(({ name }) => name === node).h)).toBeLessThan(4);
});
