// The views of a search, held against each other as a learner would, and against a plain replay of its events.
import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { appearanceOf } from '../../../web/board/appearance';
import { snapshotOf } from '../../../web/board/snapshot';
import { builtInTheme } from '../../../web/board/tint';
import { treeFigure } from '../../../web/diagram/tree-figure';
import { ALGORITHMS, TRAITS } from '../../../web/engine';
import { MESSAGES } from '../../../web/messages/languages';
import { describeHistory, describePlace } from '../../../web/narration/descriptions';
import { narrate } from '../../../web/narration/narration';
import { linesRun, pseudocode } from '../../../web/narration/pseudocode';
import { Wording } from '../../../web/narration/wording';
import { GRAINS, lastStep, Moment } from '../../../web/playback/moment';
import { judgePick } from '../../../web/session/marking';
import { checkScene } from '../../../web/spaces';
import { graphFigure } from '../../../web/spaces/graph/drawing/figure';
import { Raster } from '../../../web/spaces/grid/drawing/raster';
import { markerOn, markersOnBoard } from '../../../web/spaces/grid/markers';
import { placeDataOf, withCells } from '../../../web/spaces/grid/snapshot';
import { anyOptions } from '../../support/inputs/arbitraries';
import { courseRules, graphCases, gridCases } from '../../support/inputs/courses';
import { cellsOf } from '../../support/oracles/grid';
import { keyOf, Ledger } from '../../support/oracles/ledger';
import { everyMoment, forAllSessions, sceneWith } from '../../support/session';
import { runOf } from '../../support/text-runs';

const plain = (text) => text.replaceAll('**', '').replaceAll('\u00a0', ' ');
const nameOf = ({ x, y }) => `(${x}, ${y})`;
const tenth = (value) => Number(value.toFixed(1));

function textsIn(moment, w, cell) {
  const snapshot = withCells(snapshotOf(moment, w, { labels: 'fgh', overlay: 'none', scale: 120 }));
  return appearanceOf(placeDataOf(snapshot, cell)).texts.flatMap(({ text }) => (text.startsWith('×') ? [] : text));
}

/** The numbers in a cell are those of its entries in the trace, each under its own side, and a sum adds up. */
function expectCellShows(moment, w, cell) {
  const { key } = TRAITS[w.options.algorithm];
  const labels = [0, 1].flatMap((side) => moment.run.trace.history(cell, side, moment.count).at(-1) ?? []);
  const texts = textsIn(moment, w, cell);
  // A path's numbers are held to its own costs below.
  if (moment.info(cell)?.state === 'path' && !moment.info(cell).label) return expect(texts).toEqual([]);
  if (markerOn({ markers: markersOnBoard(moment.run) }, cell) || labels.length === 0) return expect(texts).toEqual([]);
  if (labels.length === 2)
    return expect(texts).toEqual(labels.map(({ g, h }, side) => `${'SG'[side]} ${tenth(g)}+${tenth(h)}`));
  const [label] = labels;
  expect(Number(texts[0].replace('≈', ''))).toBe(tenth(label[key]));
  if (key !== 'f') return;
  const [g, h] = texts[1].split('+').map(Number);
  expect([g, h]).toEqual([tenth(label.g), tenth(label.h)]);
  expect(texts[0].startsWith('≈')).toBe(tenth(g + h) !== tenth(label.f));
}

/** What the sentence says of a take held just before it. */
function expectTakeIsTrue(moment, sentence, take, w) {
  const { key, list } = TRAITS[w.options.algorithm];
  const [head, second] = moment.run.trace.waiting(take.index).filter(({ side }) => side === take.side);
  expect(head.cell).toEqual(take.cell);
  expect(sentence).toMatch(/Expanded \(.*\): (it was|its .* was the lowest)/);
  if (list !== 'sorted') return;
  expect(sentence).toContain(`${w.cost(take[key])} was the lowest`);
  expect(second?.[key] ?? Infinity).toBeGreaterThanOrEqual(take[key]);
  expect(/(\(\d+, \d+\)) tied/.exec(sentence)?.[1]).toBe(second?.[key] === take[key] ? nameOf(second.cell) : undefined);
}

// Rounds, beams and a course's rules follow.
const ONE_PASS = ALGORITHMS.filter((name) => !TRAITS[name].deepens && !TRAITS[name].hasBeam);

describe.each(ONE_PASS)('%s', (algorithm) => {
  const options = anyOptions.map((any) => ({ ...any, algorithm }));

  test('the views agree at every step', () =>
    forAllSessions(
      fc.nat(),
      (session, pick) => {
        const w = new Wording(MESSAGES.en, session.run);
        const cells = cellsOf(session.problem.rows);
        for (const moment of everyMoment(session).filter(({ phase }) => phase !== 'before')) {
          const { subject, open } = moment;
          const sentence = plain(narrate(moment, w));
          const { lit } = linesRun(moment);
          for (const cell of [
            subject.cell,
            open[0]?.cell ?? subject.cell,
            cells[(pick + moment.step) % cells.length],
          ]) {
            expectCellShows(moment, w, cell);
            const info = moment.info(cell);
            if (!info?.label || info.state === 'path') continue;
            const isListed = open.some(({ index }) => index === info.label.index);
            expect(isListed).toBe(info.state === 'open');
          }
          if (moment.phase === 'after') continue;

          expect(sentence).toContain(nameOf(subject.cell));
          if (subject.kind === 'take') expectTakeIsTrue(moment, sentence, subject, w);
          const before = new Moment(session.run, session.grain, moment.step - 1);
          expect(lit.has('close')).toBe(moment.expanded > before.expanded);
          expect(lit.has('record')).toBe(open.some(({ index }) => index >= before.count));
          const known = /its g of ([\d.]*\d)/.exec(sentence)?.[1];
          if (known)
            expect(known).toBe(w.cost(moment.info(subject.cell).labels.find(({ side }) => side === subject.side).g));
        }
      },
      60,
      options,
    ));

  test('every step has a sentence in both languages, and every line of the listing is lit at some step', async () => {
    const [listed, everLit] = [new Set(), new Set()];
    await forAllSessions(
      fc.constantFrom('en', 'ko'),
      (session, language) => {
        const w = new Wording(MESSAGES[language], session.run);
        const roles = pseudocode(w.m, session.run).map(({ role }) => role);
        for (const role of roles) listed.add(role);
        for (const moment of everyMoment(session)) {
          const cell = moment.subject?.cell ?? session.problem.start;
          const text = [
            narrate(moment, w),
            describePlace(moment.run, cell, moment.info(cell), w),
            describeHistory(moment, cell, w),
          ].join(' ');
          expect(text).not.toMatch(/^ |undefined|NaN|Infinity/);
          // A particle that changes with the sound before it must not follow a number.
          if (language === 'ko') expect(plain(text)).not.toMatch(/[\d)](은|는|이|가|을|를|와|과|으?로)(\s|$)/);
          const { lit, main } = linesRun(moment);
          expect(roles).toContain(main);
          for (const role of lit) everLit.add(role);
        }
      },
      60,
      options,
    );
    expect([...listed].filter((role) => !everLit.has(role))).toEqual([]);
  });
});

const snapshotAt = (moment, scale = 120) =>
  snapshotOf(moment, new Wording(MESSAGES.en, moment.run), { labels: 'g', overlay: 'none', scale });

/** The state and the g that the board or the graph draws for each place. */
function drawn(moment) {
  const snapshot = snapshotAt(moment);
  const { rows } = moment.run.scene;
  if (rows) {
    const cells = withCells(snapshot);
    return cellsOf(rows).map((place) => {
      const { state, texts = [] } = placeDataOf(cells, place);
      return {
        place,
        state,
        g: markerOn(cells, place) ? 'hidden' : texts.map(({ text }) => +text.replace(/[SG] /, '')),
      };
    });
  }
  return graphFigure(snapshot).nodes.map(({ place, state, labels }) => ({
    place,
    state,
    g: labels.flatMap(({ text }) => (text.startsWith('g ') ? +text.slice(2) : [])),
  }));
}

const treeOf = (moment) =>
  treeFigure(snapshotAt(moment), moment.run.trace).nodes.map(({ place, state, labels, turn }) => ({
    place,
    state,
    remark: labels.slice(2).find(({ text }) => text !== `${turn}`)?.text,
  }));

/** For each place of the path, what it costs to get there from the start, or from the goal. */
function costsAlong({ path }, { steps, nodes, placeOf }) {
  const nodeAt = (place) => nodes.find((node) => keyOf(placeOf(node)) === keyOf(place));
  // Of parallel edges, a search need not have used the cheapest.
  const ways = path.slice(1).map((to, i) => steps(nodeAt(path[i])).filter((step) => step.to === nodeAt(to)));
  const sums = (legs) => {
    const all = [[0]];
    for (const leg of legs) all.push([...new Set(all.at(-1).flatMap((g) => leg.map(({ cost }) => g + cost)))]);
    return all;
  };
  return [sums(ways), sums(ways.toReversed()).reverse()];
}

function expectPathShowsItsOwnG(end, problem) {
  const { result, options } = end.run;
  const costs = costsAlong(result, problem);
  const { expands, sides } = TRAITS[options.algorithm];
  const isWhole = result.status === 'found' && expands === 'steps';
  for (const [i, place] of result.path.entries()) {
    const { state, label } = end.info(place);
    expect(state).toBe('path');
    // A path that passes a place twice shows the last time.
    if (result.path.findLastIndex((other) => keyOf(other) === keyOf(place)) !== i) continue;
    if (isWhole) expect(label).toBeDefined();
    if (label && expands !== 'any-angle') expect(costs[label.side][i]).toContain(label.g);
  }
  if (result.status === 'found' && sides === 1)
    expect(end.info(result.path.at(-1)).label.g).toBeCloseTo(result.cost, 4);
  const lit = treeOf(end).filter(({ state }) => state === 'path');
  expect(lit.filter(({ remark }) => remark)).toEqual([]);
  if (isWhole && end.count < 300)
    expect(new Set(lit.map(({ place }) => keyOf(place)))).toEqual(new Set(result.path.map(keyOf)));
}

function expectPlacesAgree(moment, ledger, w) {
  const { scene } = moment.run;
  const current = moment.current && ledger.taken.at(-1);
  for (const { place, state, g } of drawn(moment)) {
    const info = moment.info(place);
    const isCurrent = current && keyOf(current.place) === keyOf(place);
    const waiting = [0, 1].flatMap((side) => ledger.best(place, side) ?? []);
    let entries = [0, 1].flatMap((side) =>
      isCurrent && side === current.side ? current : (ledger.shown(place, side) ?? []),
    );
    let expected = isCurrent ? 'current' : waiting.length > 0 ? 'open' : entries.length > 0 ? 'closed' : undefined;
    if (moment.path.some((step) => keyOf(step) === keyOf(place))) [expected, entries] = ['path', info.labels];
    expect(state).toBe(expected);
    expect(info?.labels.map(({ index }) => index) ?? []).toEqual(entries.map(({ index }) => index));
    const one = (state === 'open' && ledger.best(place, moment.nextSide)) || info?.label;
    const onGraph = !one ? [] : [state === 'path' && one.side === 1 ? moment.run.result.cost - one.g : one.g];
    if (g !== 'hidden')
      expect(g).toEqual(scene.rows ? entries.map(({ g }) => tenth(g)) : onGraph.map((g) => expect.closeTo(g, 6)));
    if (!state) continue;
    if (state === 'open') expect(waiting.map(({ index }) => index)).toContain(info.label.index);
    if (state === 'closed') expect(moment.turnOf(info.label)).toBe(ledger.shown(place, info.label.side).turn);
    const spoken = describePlace(moment.run, place, info, w);
    expect(spoken).toContain(w.m.states[state]);
    for (const entry of isCurrent ? [...entries, ...waiting] : entries) expect(spoken).toContain(w.numbers(entry));
  }
}

function expectListsAgree(moment, ledger, w) {
  const { key, list, sides, hasBeam } = TRAITS[w.options.algorithm];
  const { openLists, subject } = moment;
  const indices = (entries) => entries.map(({ index }) => index).sort((a, b) => a - b);
  const bySide = [0, 1].slice(0, sides).map((side) => ledger.open.filter((entry) => entry.side === side));
  expect(openLists.map(indices)).toEqual(bySide.map(indices));
  if (moment.count < 300 && moment.phase === 'during') {
    const open = treeOf(moment).filter(({ state }) => state === 'open');
    expect(open.map(({ place }) => keyOf(place)).sort()).toEqual(ledger.open.map(({ place }) => keyOf(place)).sort());
  }
  if (subject.kind !== 'take' || list !== 'sorted' || hasBeam) return;
  // Nothing that was there before the take is lower, in the list that the sentence names.
  const [, value, name] = /([\d.]+) was the lowest in (.*?) ?open list/.exec(plain(narrate(moment, w)));
  const named = openLists[(sides === 2 ? ['the start’s', 'the goal’s'] : ['the']).indexOf(name)];
  for (const entry of named.filter(({ index }) => index < subject.index))
    expect(+w.cost(entry[key])).toBeGreaterThanOrEqual(+value);
}

/** The answer is open on the board, with the numbers that Predict gives for it, and so is any other open place. */
function expectPredictAgrees(moment, ledger, w) {
  const { trace } = moment.run;
  if (moment.expanded === trace.expansions || trace.takeIndex(moment.expanded) !== moment.count) return;
  const take = trace.event(moment.count);
  expect(moment.nextSide).toBe(take.side);
  expect(moment.openLists[take.side][0].index).toBe(ledger.best(take.place, take.side).index);
  for (const { place } of moment.openLists[take.side].slice(0, 4)) {
    const { state, labels, waiting } = moment.info(place);
    const shown =
      state === 'current' && moment.current.side === take.side
        ? waiting
        : labels.find(({ side }) => side === take.side);
    const said = judgePick(moment, trace, take, place).say(w);
    if (!said.includes('ties with')) expect(said).toContain(w.numbers(shown));
  }
}

const sceneOfCase = ({ data, rows, start, goals, options, placeOf }, closest) =>
  data
    ? checkScene({
        graph: {
          nodes: data.nodes.map((name, i) => ({ name, h: data.h[name], at: { x: 150 * (i % 3), y: 50 * i } })),
          edges: data.edges.map(([from, to, cost, directed]) => ({ from, to, cost, directed })),
        },
        start,
        goal: [...new Set(goals)],
        options,
      })
    : checkScene({
        rows,
        start: placeOf(start),
        goal: placeOf(goals[0]),
        ...(goals.length > 1 && { otherGoals: goals.slice(1).map(placeOf) }),
        options: { ...options, closest },
      });

const STEPS_CHECKED = 40;

describe.each(ALGORITHMS)('%s under a course’s rules', (algorithm) => {
  const spaces = TRAITS[algorithm].spaces.map((space) => [space, space === 'grid' ? gridCases : graphCases]);

  test.each(spaces)('on a %s, every view shows what a replay of the events gives', (_space, cases) =>
    fc.assert(
      fc.asyncProperty(
        cases(courseRules([algorithm])),
        fc.constantFrom(...GRAINS),
        fc.boolean(),
        async (problem, grain, closest) => {
          const run = await runOf(sceneOfCase(problem, closest));
          fc.pre(!run.refusal);
          const [w, ledger] = [new Wording(MESSAGES.en, run), new Ledger(run.trace)];
          const steps = Array.from({ length: Math.min(STEPS_CHECKED, lastStep(run, grain) - 1) }, (_, i) => i + 1);
          // A tree search that goes round in circles has a million events.
          for (const step of run.trace.length < 3000 ? [...steps, Infinity] : steps) {
            const moment = new Moment(run, grain, step);
            ledger.advanceTo(moment.count);
            expectPlacesAgree(moment, ledger, w);
            expectListsAgree(moment, ledger, w);
            expectPredictAgrees(moment, ledger, w);
            if (moment.phase === 'after') expectPathShowsItsOwnG(moment, problem);
          }
        },
      ),
      { numRuns: 60 },
    ),
  );
});

test('from two sides a graph shows the numbers of the side that goes next, and the path its cost from the start', async () => {
  const graph = `S -- A 2; S -- B 5; A -- B 1; A -- C 6; B -- C 2; C -- G 3; B -- G 9
    h(S) = 6; h(A) = 5; h(B) = 1; h(C) = 2`;
  const run = await runOf(sceneWith({ graph, algorithm: 'bidirectional' }));
  const read = (step) =>
    Object.fromEntries(drawn(new Moment(run, 'expansion', step)).map(({ place, g }) => [place, g[0]]));
  expect([read(4).A, read(5).B]).toEqual([2, 5]);
  expect(read(Infinity)).toEqual({ S: 0, A: 2, B: 3, C: 5, G: 8 });
});

test('costs are shown as they were typed, in the drawing and in sentences', async () => {
  const run = await runOf(
    sceneWith({ graph: 'S -> A 1.0001 -> G 1.0001; S -> G 2.0004; S -> X 0.00000004; S -> Y 1e12' }),
  );
  const end = new Moment(run, 'expansion', Infinity);
  const costs = graphFigure(snapshotAt(end)).edges.map(({ labels }) => labels[0].text);
  expect(costs).toEqual(['1.0001', '1.0001', '2.0004', '4e-8', '1000000000000']);
  expect(plain(narrate(end, new Wording(MESSAGES.en, run)))).toContain('2.0002');
});

test('under tree search a node shows its best entry, and the path its own g', async () => {
  const graph = `S -> A 1; S -> B 2; A -> C 7; A -> D 2; B -> D 2; D -> C 1; C -> G 2; D -> G 6; B -> G 9; D -> A 3
    h(S) = 5; h(A) = 4; h(B) = 3; h(C) = 2; h(D) = 2`;
  const run = await runOf(sceneWith({ graph, revisit: 'always' }));
  const at = (step) => new Moment(run, 'expansion', step);
  const read = (step) => Object.fromEntries(drawn(at(step)).map(({ place, state, g }) => [place, `${state} ${g}`]));
  expect(read(Infinity)).toEqual({ S: 'path 0', A: 'path 1', D: 'path 3', C: 'path 4', G: 'path 6', B: 'closed 2' });
  // C has just been expanded at g = 4. D's other entry, and A's second, are still open.
  expect(read(5)).toEqual({ S: 'closed 0', A: 'open 6', D: 'open 4', C: 'current 4', G: 'open 6', B: 'closed 2' });
  expect(treeOf(at(Infinity)).filter(({ remark }) => remark)).toEqual([
    { place: 'A', state: 'open', remark: 'duplicate' },
  ]);
});

test('the sentence of a bidirectional search names its list, in both languages', async () => {
  const run = await runOf(sceneWith({ map: 'S..#./...#./....G', algorithm: 'bidirectional' }));
  const said = (language, step) => narrate(new Moment(run, 'expansion', step), new Wording(MESSAGES[language], run));
  expect(said('en', 1)).toContain('the lowest in the start’s open list');
  expect(said('en', 2)).toContain('the lowest in the goal’s open list');
  expect(said('ko', 2)).toContain('목표 쪽 열린 목록에서');
});

test.each(['astar', 'ida', 'iddfs', 'beam'])(
  'a large map’s pixels mark the cells that %s has open or closed',
  async (algorithm) => {
    vi.stubGlobal(
      'ImageData',
      class {
        constructor(width, height) {
          Object.assign(this, { width, height, data: new Uint8ClampedArray(4 * width * height) });
        }
      },
    );
    const run = await runOf(sceneWith({ map: '...#./.S.#G/.....', algorithm, 'beam-width': '2' }));
    const raster = new Raster({ x: 0, y: 0, width: 5, height: 3 }, 1, builtInTheme('light'));
    const pixelsAt = (step) => {
      raster.show(withCells(snapshotAt(new Moment(run, 'expansion', step), 2)));
      return [...new Int32Array(raster.image.data.buffer)];
    };
    const bare = pixelsAt(0);
    for (let step = 1; step <= run.trace.expansions; step++) {
      const states = drawn(new Moment(run, 'expansion', step)).map(({ state }) => state !== undefined);
      expect(pixelsAt(step).map((pixel, i) => pixel !== bare[i])).toEqual(states);
    }
    vi.unstubAllGlobals();
  },
);
