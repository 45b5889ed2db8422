import { expect, test } from 'vitest';
import { runSearch } from '../../../../web/app/claims/outcome';
import { ROMANIA } from '../../../../web/app/gallery/romania';
import { readSceneFile, toSceneFile } from '../../../../web/formats/scene-file';
import { withRival } from '../../../../web/scene/edits';
import { forgetPositions } from '../../../../web/spaces/graph/edits';
import { withFittingH } from '../../../../web/spaces/graph/heuristic';
import { engine, sceneWith } from '../../../support/session';

const romania = sceneWith({ graph: ROMANIA });
const goingTo = (scene, ...goal) => withFittingH(scene, { ...scene, goal });

test('a goal that the table was not made for takes the straight line, and its own goal the table again', () => {
  const moved = goingTo(withRival(romania, []), 'Fagaras');
  expect([moved.options.heuristic, moved.compare.heuristic]).toEqual(['straight-line', 'straight-line']);
  expect(goingTo(moved, 'Bucharest').options).toEqual(romania.options);
  expect(goingTo(romania, 'Bucharest', 'Iasi').options.heuristic).toBe('straight-line');
});

test('to every town, it gives a cheapest path for less work than no h, even once the towns are laid out anew', () => {
  const work = { line: 0, none: 0 };
  for (const { name } of romania.graph.nodes) {
    const scene = goingTo(romania, name);
    const plain = runSearch(engine, { ...scene, options: { ...scene.options, heuristic: 'zero' } });
    for (const each of [scene, forgetPositions(scene)])
      expect(runSearch(engine, each)).toMatchObject({ cost: plain.cost, overestimates: 0, promisesCheapest: true });
    work.line += runSearch(engine, scene).expanded;
    work.none += plain.expanded;
  }
  expect(work.line).toBeLessThan(0.8 * work.none);
});

test('a choice of h stands, and a stored scene keeps the table that it had', () => {
  const without = { ...romania, options: { ...romania.options, heuristic: 'zero' } };
  expect(goingTo(without, 'Fagaras').options.heuristic).toBe('zero');
  const stored = readSceneFile(toSceneFile({ ...romania, goal: ['Fagaras'] }));
  expect(runSearch(engine, stored).events[0].h).toBe(366);
  expect(withFittingH(stored, { ...stored, start: 'Iasi' }).options.heuristic).toBe('auto');
  const bare = sceneWith({ graph: 'S -- G 5; at(S) = 0, 0; at(G) = 300, 0' });
  expect(runSearch(engine, bare).events[0].h).toBe(0);
});
