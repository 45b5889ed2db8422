// What a trace says of itself, held against its own plain events and the independent reference.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { loadEngine } from '../../../dist/engine.js';
import { OPENING_KINDS } from '../../../web/engine/trace/events';
import { anyOptions, problems, withGrid } from '../../support/inputs/arbitraries';
import { movesCost, stepCost } from '../../support/oracles/grid';

const engine = await loadEngine();

const SKIP_KINDS = ['wall', 'corner', 'closed', 'no-better', 'seen', 'dead-end', 'over-bound', 'on-path'];

const eventsOf = (trace) => Array.from({ length: trace.length }, (_, i) => trace.event(i));
const keyOf = ({ cell, side }) => `${cell.x},${cell.y},${side}`;
const isChange = ({ kind }) => kind === 'take' || OPENING_KINDS.includes(kind);

function traceOf(map, options) {
  const { grid, start, goal } = engine.parseMap(map);
  return grid.tracePath(start, goal, options).trace;
}

function forAllTraces(check, { numRuns = 800, shape = problems() } = {}) {
  const run = (problem) => (grid) => {
    const result = grid.tracePath(problem.start, problem.goal, problem.options);
    check({ ...result, events: eventsOf(result.trace), problem });
  };
  fc.assert(
    fc.property(shape, (problem) => withGrid(engine, problem, run(problem))),
    { numRuns },
  );
}

/** Visits each event with what came before it: the last take, and each cell's last change. */
function replay(events, visit) {
  const latest = new Map();
  let take = null;
  for (const event of events) {
    visit(event, { take, known: latest.get(keyOf(event)), latest });
    if (event.kind === 'take') take = event;
    if (isChange(event)) latest.set(keyOf(event), event);
  }
}

/** Every cell along straight or diagonal lines through these. */
function cellsThrough(corners) {
  const cells = [corners[0]];
  for (const to of corners.slice(1)) {
    const from = cells.at(-1);
    const [dx, dy] = [to.x - from.x, to.y - from.y];
    expect(dx === 0 || dy === 0 || Math.abs(dx) === Math.abs(dy)).toBe(true);
    for (let i = 1; i <= Math.max(Math.abs(dx), Math.abs(dy)); i++) {
      cells.push({ x: from.x + i * Math.sign(dx), y: from.y + i * Math.sign(dy) });
    }
  }
  return cells;
}

describe('parents', () => {
  test('are the cell being expanded or, at any angle, its parent, and a take keeps that of its label', () =>
    forAllTraces(({ trace, events }) =>
      replay(events, (event, { take, known }) => {
        if (event.kind === 'take') {
          expect([event.parent, event.via, trace.cause(event)]).toEqual([known.parent, known.via, trace.cause(known)]);
        } else {
          const expanding = take && event.kind !== 'meet' && event.kind !== 'stop' ? take : undefined;
          const cutsAcross = trace.rules.expands === 'any-angle' && expanding && trace.cause(event).index < take.index;
          const cause = cutsAcross ? trace.cause(take) : expanding;
          expect([event.parent, trace.cause(event)]).toEqual([cause?.cell, cause]);
        }
      }),
    ));

  const jumps = anyOptions.map((options) => ({ ...options, algorithm: 'jps' }));
  test.each([
    ['any search', problems()],
    ['jumps', problems(jumps, { width: fc.constantFrom(9, 70), palettes: ['.........#'] })],
  ])('of %s lead to a cell, by way of `via`, at just the cost given', (_, shape) =>
    forAllTraces(
      ({ trace, events, problem }) => {
        for (const event of events) {
          if (!event.parent || event.kind === 'wall' || event.kind === 'corner') continue;
          const corners = [event.parent, ...(event.via ?? []), event.cell];
          const way = trace.rules.expands === 'any-angle' ? corners : cellsThrough(corners);
          const cost = movesCost(problem, event.side ? way.toReversed() : way);
          expect(trace.cause(event).g + cost).toBeCloseTo(event.g, 4);
        }
      },
      { shape, numRuns: 300 },
    ),
  );

  test('a jump bends where its sweep ends', () => {
    const jump = eventsOf(traceOf('S..../...../....G', { algorithm: 'jps', moves: 8 })).at(-2);
    expect(jump).toMatchObject({ kind: 'take', cell: { x: 4, y: 2 }, parent: { x: 0, y: 0 }, via: [{ x: 2, y: 2 }] });
  });
});

describe('a take', () => {
  test('is of the first cell waiting, and its runner-up is the next of that side', () =>
    forAllTraces(({ trace, events }) => {
      for (const take of events.filter(({ kind }) => kind === 'take')) {
        const [first, ...rest] = trace.waiting(take.index);
        expect(first).toEqual(trace.label(take.cell, take.side, take.index));
        const next = rest.find(({ side }) => side === take.side);
        expect(take.runnerUp).toEqual(
          next && { index: next.index, place: next.cell, cell: next.cell, g: next.g, h: next.h, f: next.f },
        );
      }
    }));

  test('was decided by the first key on which it and the runner-up differ', () => {
    const seen = new Set();
    forAllTraces(({ trace: { rules }, events }) => {
      for (const take of events.filter(({ kind }) => kind === 'take')) {
        const key = take.runnerUp && rules.order.find((key) => !(key in take) || take[key] !== take.runnerUp[key]);
        const byNumber = key === rules.order[0] ? 'priority' : 'low-h';
        expect(take.decidedBy).toBe(key in take ? byNumber : (key ?? 'alone'));
        seen.add(take.decidedBy);
      }
    });
    expect([...seen].sort()).toEqual(['alone', 'low-h', 'newest', 'oldest', 'priority', 'reading-order']);
  });

  test('says truly what follows it', () => {
    const seen = new Set();
    forAllTraces(({ trace, events, problem }) =>
      replay(events, (event, { latest }) => {
        if (event.kind !== 'take') return;
        const isTwoWay = trace.rules.heuristic.length === 2;
        const stops = isTwoWay
          ? event.f >= trace.meeting(event.index)?.g
          : keyOf(event) === keyOf({ cell: problem.goal, side: 0 }) || events[event.index + 1].reason === 'nearest';
        const isSettled =
          !trace.rules.reopens && latest.get(keyOf({ ...event, side: 1 - event.side }))?.kind === 'take';
        expect(event.then).toBe(stops ? 'stop' : isSettled ? 'settled' : 'expand');
        if (event.then !== 'expand')
          expect(stops ? ['stop'] : ['take', 'stop']).toContain(events[event.index + 1].kind);
        seen.add(event.then);
      }),
    );
    expect(seen.size).toBe(3);
  });

  test('after the first 100,000 has no runner-up, but still a parent and a sequel', () => {
    const grid = engine.createGrid(330, 330);
    const { trace } = grid.tracePath({ x: 0, y: 0 }, { x: 329, y: 329 }, { algorithm: 'dijkstra' });
    const [detailed, bare] = [99_999, 100_000].map((n) => trace.event(trace.takeIndex(n)));
    expect(detailed.runnerUp.cell).toEqual(bare.cell);
    expect([bare.decidedBy, bare.runnerUp, bare.then]).toEqual([undefined, undefined, 'expand']);
    expect(trace.cause(bare)).toMatchObject({ cell: bare.parent, g: bare.g - 1 });
    grid.dispose();
  });
});

test('two sides wait in turns', () => {
  const trace = traceOf('...../.S.G./.....', { algorithm: 'bidirectional' });
  const sides = (expansion) => trace.waiting(trace.takeIndex(expansion)).map(({ side }) => side);
  expect([sides(0), sides(1), sides(2)].map((turns) => turns.join(''))).toEqual(['01', '10000', '01010101']);
});

test('a skip names the test that turned the neighbour away', () =>
  forAllTraces(({ trace: { rules }, events, problem }) =>
    replay(events, ({ kind, cell, parent, g }, { known }) => {
      if (!SKIP_KINDS.includes(kind)) return;
      const isWall = problem.rows[cell.y][cell.x] === '#';
      const holds = {
        wall: isWall,
        corner: !isWall && stepCost(problem, parent, cell) === Infinity,
        closed: known?.kind === 'take' && (!rules.reopens || g >= known.g),
        'no-better': known?.kind !== 'take' && g >= known?.g,
        seen: rules.order[0] === 'oldest' && known?.kind === 'add',
        'dead-end': rules.expands === 'jumps',
      };
      expect(holds[kind], kind).toBe(true);
    }),
  ));

test('the last event, and no other, says why the search stopped', () => {
  const seen = new Set();
  forAllTraces(({ trace, events, status, cost, problem }) => {
    const stop = events.at(-1);
    expect(events.filter(({ kind }) => kind === 'stop')).toEqual([stop]);
    const found = trace.rules.heuristic.length === 2 ? 'cannot-improve' : 'goal';
    const unreachable = trace.rules.heuristic[0].kind === 'landmarks' ? 'cut-off' : 'exhausted';
    const isToWall = problem.rows[problem.goal.y][problem.goal.x] === '#';
    const partial = isToWall && stop.reason === 'nearest' ? 'nearest' : 'exhausted';
    expect(stop.reason).toBe({ found, partial, unreachable }[status] ?? status);
    if (stop.reason === 'cannot-improve')
      expect(stop).toMatchObject({ cell: trace.meeting().cell, g: trace.meeting().g });
    if (status === 'found' && !trace.rules.reopens) expect(stop.g).toBeCloseTo(cost, 4);
    if (stop.reason === 'exhausted')
      expect(trace.open(trace.length).filter(({ side }) => side === stop.side)).toEqual([]);
    if (stop.reason === 'start-blocked') expect(stop.cell).toEqual(problem.start);
    seen.add(stop.reason);
  });
  expect(seen.size).toBe(7);
});

test("the rules' heuristics give each cell its h", () =>
  forAllTraces(({ trace, events, problem }) => {
    for (const { cell, side, h } of events.filter(isChange)) {
      const { kind, straight, diagonal, weight } = trace.rules.heuristic[side];
      const target = side ? problem.start : problem.goal;
      const [dx, dy] = [Math.abs(cell.x - target.x), Math.abs(cell.y - target.y)];
      const unweighted = {
        zero: 0,
        linear: straight * Math.abs(dx - dy) + diagonal * Math.min(dx, dy),
        euclidean: Math.hypot(dx, dy),
        formula: Math.max(dx, dy) * ((cell.x + cell.y) % 2),
      };
      if (kind === 'landmarks') expect(h).toBeGreaterThan(weight * unweighted.linear - 1e-4);
      else expect(h).toBeCloseTo(weight * unweighted[kind], 4);
    }
  }));

test('the look-ups agree with a replay', () =>
  forAllTraces(
    ({ trace, events }) => {
      replay(events, ({ index, kind, cell, side, g }, { known, latest }) => {
        const history = events.slice(0, index).filter((e) => isChange(e) && keyOf(e) === keyOf({ cell, side }));
        expect(trace.history(cell, side, index)).toEqual(history);
        expect(trace.latest(cell, side, index)).toEqual(known);
        expect(trace.label(cell, side, index)).toEqual(history.findLast((event) => event.kind !== 'take'));
        const open = [...latest.values()].filter((event) => event.kind !== 'take').map((event) => event.index);
        expect(trace.open(index).map((event) => event.index)).toEqual(open.sort((a, b) => a - b));
        const fields = [trace.nodeAt(index), trace.kindAt(index), trace.sideAt(index), trace.gAt(index)];
        expect(fields).toEqual([cell.y * trace.width + cell.x, kind, side, g]);
      });
      expect(trace.largestG).toBe(Math.max(0, ...events.map(({ kind, g }) => (kind === 'take' ? g : 0))));
    },
    { numRuns: 200 },
  ));

test('a trace made in slices is the same, and has its rules from the start', () =>
  fc.assert(
    fc.property(problems(), fc.integer({ min: 1, max: 5 }), (problem, slice) =>
      withGrid(engine, problem, (grid) => {
        const { trace } = grid.tracePath(problem.start, problem.goal, problem.options);
        const search = grid.beginTrace(problem.start, problem.goal, problem.options);
        expect(search.trace.rules).toEqual(trace.rules);
        while (!search.advance(slice));
        expect(eventsOf(search.trace)).toEqual(eventsOf(trace));
      }),
    ),
  ));
