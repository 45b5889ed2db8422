import assert from 'node:assert/strict';
import fc from 'fast-check';
import { isRefusal, loadEngine } from '../../../dist/engine.js';
import { expect, test } from '../../support/browser/fixtures';
import { statesAt } from '../../support/oracles/replay';

const ACTIONS = 2000;
const engine = await loadEngine();

/** What a board should show, from a new grid and a new search. */
function freshStates(scene, options, grain, step) {
  const grid = engine.createGrid(scene.rows[0].length, scene.rows.length);
  for (const [y, row] of scene.rows.entries()) grid.setRow(y, row);
  grid.setCosts(scene.costs);
  grid.setLandmarks(scene.landmarks ?? []);
  const goals = [scene.goal, ...(scene.otherGoals ?? [])];
  const isRefused = isRefusal(grid.guarantee(options, goals));
  const states = isRefused ? {} : statesAt(grid.tracePath(scene.start, goals, options), grain, step);
  grid.dispose();
  return states;
}

const snapshot = (element) => {
  const root = element.shadowRoot;
  const boards = [...root.querySelectorAll('[role=grid]')].map((grid) =>
    [...grid.querySelectorAll('[role=gridcell]')].map(({ dataset }) => ({ ...dataset })),
  );
  const { scene, step } = element;
  const isSearching = root.textContent.includes('Cancel');
  // The second board would give the answer away.
  if (root.textContent.includes('Hidden while you predict')) boards.splice(1);
  return { scene, step, boards, isSearching, grain: root.querySelector('[aria-label="One step is"]').value };
};

test(`${ACTIONS} random actions: no error, the board agrees with a fresh search, and undo returns the first scene`, async ({
  lab,
  page,
}) => {
  test.setTimeout(25 * 60_000);
  await page.setViewportSize({ width: 1366, height: 1500 });
  await lab.goto();
  await lab.explain();
  // Each new map has a history of its own.
  let first = await lab.get('scene');
  const pick = (list, n) => list[n % list.length];
  const clickAt = async (locator) => {
    const box = await locator.boundingBox();
    await page.mouse.click(box.x + box.width / 2, box.y + box.height / 2);
  };
  const anywhere = async (n) => {
    const box = await pick(await lab.element.locator('.frame').all(), n).boundingBox();
    return [box.x + ((n % 97) / 96) * box.width, box.y + ((n % 89) / 88) * box.height];
  };
  const drag = async (from, n) => {
    await page.mouse.move(...from);
    await page.mouse.down();
    await page.mouse.move(...(await anywhere(n)), { steps: 2 });
    await page.mouse.up();
  };
  const click = async (a) => page.mouse.click(...(await anywhere(a)));
  const button = async (a) =>
    clickAt(pick(await lab.element.locator('button[part~=button]:not([aria-label=Present], .menu > *)').all(), a));
  const actions = [
    click,
    click,
    button,
    async (a, b) => {
      await clickAt(pick(await lab.element.locator('.menu > button').all(), a % 4 ? 0 : 1));
      const items = await lab.element.locator('.items button:not(form *):visible').all();
      // The rest of the Map menu leaves for another map.
      await clickAt(pick(a % 4 ? items : items.slice(0, 3), b));
    },
    button,
    async (a, b) => drag(await anywhere(a), b),
    async (a, b) => {
      const box = await pick(await lab.element.locator('[data-marker]').all(), a)?.boundingBox();
      if (box) await drag([box.x + box.width / 2, box.y + box.height / 2], b);
    },
    async (a) => page.mouse.click(...(await anywhere(a)), { button: 'right' }),
    () => clickAt(lab.element.locator('.primary')),
    (a) =>
      page.keyboard.press(
        pick(['End', 'End', 'PageDown', 'PageUp', 'Home', 'ArrowRight', 'Control+z', 'Control+y', 'Escape'], a),
      ),
    async (a, b) => {
      const select = pick(await lab.element.locator('select:enabled').all(), a);
      await select.selectOption(
        pick(await select.locator('option:enabled').evaluateAll((all) => all.map(({ value }) => value)), b),
      );
      await select.blur();
    },
    async (a, b) => {
      if (a % 8 === 0) await lab.press(pick(['Sandbox', 'Compare'], b));
      else if (a % 8 === 1) {
        const kind = pick(['Resize', 'Caves', 'Terrain', 'Rooms with doors', 'Maze with loops'], b);
        await lab.generate(kind, 4 + (a % 13), 3 + (b % 8), b % 100);
        if (kind !== 'Resize') first = await lab.get('scene');
      } else if (a % 8 === 2) {
        await lab.explain('practise');
        await lab.choose('Predict', pick(['cell', 'numbers', 'off', 'off', 'off', 'off'], b));
        await lab.explain();
      } else
        await page
          .getByRole('slider')
          .evaluate(
            (slider, b) =>
              Object.assign(slider, { value: b % (+slider.max + 1) }).dispatchEvent(
                new Event('input', { bubbles: true }),
              ),
            b,
          );
    },
  ];

  const number = fc.noBias(fc.nat(1e6));
  let coloured = 0;
  for (const [index, [kind, a, b]] of fc
    .sample(fc.tuple(number, number, number), { numRuns: ACTIONS, seed: Number(process.env.ASTAR_SEED ?? 1) })
    .entries()) {
    await pick(actions, kind)(a, b);
    let shown = await lab.element.evaluate(snapshot);
    while (shown.isSearching) shown = await lab.element.evaluate(snapshot);
    const { scene, step, boards, grain } = shown;
    for (const [board, cells] of boards.entries()) {
      const states = Object.fromEntries(cells.flatMap(({ x, y, state }) => (state ? [[`${x},${y}`, state]] : [])));
      const walls = cells.map(({ tile }) => (tile === 'wall' ? '#' : '.')).join('');
      const fresh = freshStates(scene, board ? scene.compare : scene.options, grain, step);
      // Playwright's expect reports each call as a step, which is slow by the thousand.
      assert.deepEqual(
        { index, states, walls },
        {
          index,
          // Explain may have zoomed in, and then only the cells in view are elements.
          states: Object.fromEntries(
            cells.flatMap(({ x, y }) => (fresh[`${x},${y}`] ? [[`${x},${y}`, fresh[`${x},${y}`]]] : [])),
          ),
          walls: cells.map(({ x, y }) => (scene.rows[y][x] === '#' ? '#' : '.')).join(''),
        },
      );
    }
    if (step > 0) coloured++;
  }
  expect(coloured).toBeGreaterThan(ACTIONS / 5);

  await lab.button('Undo').evaluate(async (undo) => {
    while (undo.ariaDisabled !== 'true') await undo.click();
  });
  expect(await lab.get('scene')).toEqual(first);
});
