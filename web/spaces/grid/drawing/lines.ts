// The routes drawn over the cells, as marks in which a cell's centre is at its coordinates.

import { type Mark, SMALLEST_DRAWN_CELL } from '../../../board/appearance';
import { through } from '../../../board/marks';
import { askedPlace } from '../../../board/snapshot';
import type { Sample } from '../../../board/space-kind';
import type { Tint } from '../../../board/tint';
import { type Box, contains } from '../../../board/viewport';
import { ORIGIN, step } from '../../../diagram/plane';
import { type Point, TRAITS, type TraceEvent } from '../../../engine';
import { indexOf } from '../../../engine/api/arguments';
import type { Moment } from '../../../playback/moment';
import { BROKEN, burst, diamond, movesIn, TURN } from '../layers/marks';
import { stretchesIn } from '../layers/moves';
import { pathStates } from '../layers/states';
import { markerOn } from '../markers';
import { cellCount, type GridScene, sizeOf } from '../scene';
import { outline, rangeShapeOf } from '../shape';
import type { GridSnapshot } from '../snapshot';
import { numbersAt, type Route, type Routed } from './gaps';

/** On a larger map the route to the current cell is too long to work out for every frame. */
const MOST_CELLS_WITH_ROUTE = 128 * 128;
const MOST_JUMPS_DRAWN = 2000;

export interface Line extends Mark, Routed {
  readonly kind:
    | 'path'
    | 'path-edge'
    | 'ribbon'
    | 'ribbon-edge'
    | 'cheaper'
    | 'smooth'
    | 'route'
    | 'jumped'
    | 'jump'
    | 'dead-end'
    | 'asked'
    | 'check'
    | 'range'
    | 'range-edge'
    | 'fault'
    | 'broken'
    | 'broken-edge'
    | 'turn';
}

/** The ends of a path and the cells where it turns. */
export function corners(path: readonly Point[]): Point[] {
  return path.filter((cell, i) => {
    const [before, after] = [path[i - 1], path[i + 1]];
    return !before || !after || before.x + after.x !== 2 * cell.x || before.y + after.y !== 2 * cell.y;
  });
}

const drawnPaths = new WeakMap<readonly Point[], { reach: number; data: string }>();

/** Turns that are less than two pixels apart are left out: a large maze's path has a million. */
function along(path: readonly Point[], scale: number): string {
  const reach = 2 ** Math.floor(Math.log2(Math.max(1, 2 / scale)));
  const drawn = drawnPaths.get(path);
  if (drawn?.reach === reach) return drawn.data;
  const kept: Point[] = [];
  for (const cell of corners(path)) {
    const last = kept.at(-1);
    if (!last || cell === path.at(-1) || Math.max(Math.abs(cell.x - last.x), Math.abs(cell.y - last.y)) >= reach)
      kept.push(cell);
  }
  const data = through(kept);
  drawnPaths.set(path, { reach, data });
  return data;
}

type Course = Pick<Line, 'd' | 'routes'>;

const following = (routes: readonly Route[], scale: number): Course => ({
  d: routes.map((route) => along(route, scale)).join(''),
  routes,
});

function rays(events: TraceEvent[]): Course {
  const routes = events.map(({ parent, via = [], cell }) => [parent ?? cell, ...via, cell]);
  return { d: routes.map(through).join(''), routes };
}

/** `pixels` is the least width, and `share` the width in cells where that is more. */
const pen = (stroke: Tint, scale: number, pixels: number, share = 0) => ({
  stroke,
  width: Math.max(pixels / scale, share),
});

export function dottedRoute(points: readonly Point[], scale: number): Line {
  const dots = pen('accent', scale, 3, 0.1);
  return { kind: 'route', d: through(corners(points)), routes: [points], ...dots, dash: `0 ${2 * dots.width}` };
}

/** From a cell, parent by parent and round the bends of jumps, to where its search began. */
export const routeBack = (moment: Moment<GridScene>, event: TraceEvent): Point[] =>
  moment.ancestry(event).flatMap(({ cell, via = [] }) => [cell, ...via.toReversed()]);

/** The straight stretches of a path between the cells that it holds, a lone cell included. */
function straights(path: Route, holds: (cell: Point) => boolean): string {
  const isStraight = (to: Point, from: Point): boolean => to.x === from.x || to.y === from.y;
  const stretchTo = (cell: Point, before: Point | undefined): string =>
    through([before && isStraight(cell, before) && holds(before) ? before : cell, cell]);
  return path.map((cell, i) => (holds(cell) ? stretchTo(cell, path[i - 1]) : '')).join('');
}

/**
 * Where it meets numbers the path widens to a ribbon that holds them. On a board that is full of them it is all ribbon,
 * and narrows to slip between other cells on a diagonal.
 */
function pathLines(snapshot: GridSnapshot, cells: Box): Line[] {
  const { moment, shown, scale, showsNumbers, isTable, hasTexts } = snapshot;
  const parts = typeof shown === 'number' ? stretchesIn(pathStates(moment), shown) : [moment.path];
  // A path at any angle also crosses cells that are not its own.
  const isAnyAngle = TRAITS[moment.run.options.algorithm].expands === 'any-angle';
  const course = { d: following(parts, scale).d, routes: isAnyAngle ? parts : undefined };
  const edged = (line: Line, stroke: Tint, pixels: number): Line => ({
    ...line,
    kind: line.kind === 'path' ? 'path-edge' : 'ribbon-edge',
    stroke,
    width: (line.width ?? 0) + pixels / scale,
  });
  const ribbon = (holds: (cell: Point) => boolean): Line => ({
    kind: 'ribbon',
    d: hasTexts ? parts.map((part) => straights(part, holds)).join('') : '',
    stroke: 'path',
    width: 0.86,
  });
  if (showsNumbers || isTable) {
    const narrow: Line = { kind: 'path', ...course, stroke: 'path', width: 0.26 };
    const nearView = { x: cells.x - 1, y: cells.y - 1, width: cells.width + 2, height: cells.height + 2 };
    const wide = ribbon((cell) => contains(nearView, cell));
    return [edged(narrow, 'accent', 4), edged(wide, 'accent', 4), narrow, wide];
  }
  const isTiny = scale < SMALLEST_DRAWN_CELL;
  const line: Line = { kind: 'path', ...course, ...pen('accent', scale, isTiny ? 2.5 : 3.5, 0.17) };
  const wide = ribbon((cell) => contains(cells, cell) && numbersAt(snapshot, cell).length > 0);
  return [edged(line, 'floor', isTiny ? 2 : 5), line, edged(wide, 'accent', 4), wide];
}

/** Where the path breaks a wall, and where it pays for a turn. A turn gives way to a marker or a number. */
function layerLines(snapshot: GridSnapshot, cells: Box): Line[] {
  const { moment, shown, scale, showsNumbers, isTable } = snapshot;
  const moves = shown === undefined ? [] : movesIn(moment, shown).filter(({ to }) => contains(cells, to));
  const turnAt = (cell: Point): string =>
    showsNumbers || isTable || markerOn(snapshot, cell) || numbersAt(snapshot, cell).length > 0
      ? diamond({ x: cell.x - 0.39, y: cell.y + 0.39 }, 0.11)
      : diamond(cell, 0.22);
  const turns = scale < SMALLEST_DRAWN_CELL ? [] : moves.filter(({ turn }) => turn).map(({ from }) => turnAt(from));
  const walls = moves.filter(({ breaksWall }) => breaksWall).map(({ to }) => burst(to, Math.max(0.62, 7 / scale)));
  const width = Math.max(2 / scale, 0.05);
  return [
    { kind: 'broken-edge', d: walls.join(''), stroke: 'floor', width: width + 2 / scale },
    { kind: 'broken', d: walls.join(''), ...BROKEN, width },
    { kind: 'turn', d: turns.join(''), ...TURN, width },
  ];
}

function resultLines(snapshot: GridSnapshot, cells: Box): Line[] {
  const { moment, scale } = snapshot;
  const aside = pen('warning', scale, 2.5, 0.07);
  const dash = `${2 * aside.width} ${2.5 * aside.width}`;
  return [
    ...pathLines(snapshot, cells),
    ...layerLines(snapshot, cells),
    {
      kind: 'cheaper',
      ...following([(moment.run.cheaper ?? moment.run.alongGrid)?.path ?? []], scale),
      ...aside,
      dash,
    },
    { kind: 'smooth', ...following([moment.run.result?.waypoints ?? []], scale), ...aside },
  ];
}

function stepLines({ moment, scale, showsNumbers, isTable }: GridSnapshot): Line[] {
  const { run, current, subject, checks } = moment;
  if (!current || !subject) return [];
  const hasRoute = !showsNumbers && !isTable && cellCount(run.scene) <= MOST_CELLS_WITH_ROUTE;
  const lines = hasRoute ? [dottedRoute(routeBack(moment, current), scale)] : [];
  const isCheck = subject.kind !== 'take';
  if (isCheck) lines.push({ kind: 'check', d: outline(subject.cell), ...pen('text', scale, 2) });
  if (TRAITS[run.options.algorithm].expands !== 'jumps') {
    return isCheck ? [...lines, { kind: 'check', ...rays([subject]), ...pen('text', scale, 2) }] : lines;
  }
  return [
    ...lines,
    { kind: 'dead-end', ...rays(checks.filter(({ kind }) => kind === 'dead-end')), ...pen('muted', scale, 1) },
    { kind: 'jump', ...rays(checks.filter(({ kind }) => kind !== 'dead-end')), ...pen('warning', scale, 3) },
  ];
}

/** An arrowhead on the edge between two cells, for each inconsistent step. */
function faultLines({ moment, overlay, scale }: GridSnapshot, cells: Box): Line[] {
  if (overlay?.name !== 'inconsistent' || scale < SMALLEST_DRAWN_CELL) return [];
  const size = sizeOf(moment.run.scene);
  let d = '';
  for (let y = cells.y; y < cells.y + cells.height; y++) {
    for (let x = cells.x; x < cells.x + cells.width; x++) {
      const steps = overlay.survey?.inconsistent[indexOf(size, { x, y })] ?? 0;
      for (let direction = 0; direction < 8; direction++) {
        if (!((steps >> direction) & 1)) continue;
        const angle = (direction * Math.PI) / 4;
        const [dx, dy] = [Math.round(Math.sin(angle)), -Math.round(Math.cos(angle))];
        const at = (ahead: number, aside: number): Point => step({ x, y }, { x: dx, y: dy }, ahead, aside);
        d += through([at(0.4, 0.1), at(0.55, 0), at(0.4, -0.1)]);
      }
    }
  }
  return [{ kind: 'fault', d, ...pen('warning', scale, 3) }];
}

/** Jump points lie far apart, and read as a search only with the jumps that led to them. */
function jumpsSoFar({ moment, scale }: GridSnapshot): Line[] {
  const { trace, options } = moment.run;
  if (!trace || moment.phase === 'before' || TRAITS[options.algorithm].expands !== 'jumps') return [];
  if (trace.expansions > MOST_JUMPS_DRAWN) return [];
  const taken = Array.from({ length: moment.expanded }, (_, i) => trace.event(trace.takeIndex(i)));
  return [{ kind: 'jumped', ...rays([...taken, ...moment.open]), ...pen('closed-far', scale, 2, 0.08) }];
}

const RANGE_TINT: Omit<Mark, 'd'> = { fill: 'accent', opacity: 0.16 };
const ONE_CELL = outline(ORIGIN);

/** For the legend. */
export const RANGE_SAMPLE: Sample = {
  marks: [
    { d: ONE_CELL, ...RANGE_TINT },
    { d: ONE_CELL, stroke: 'accent', width: 0.1 },
  ],
};

/** The cells within range, tinted, with a line along each side that has no such neighbour. */
function rangeLines({ moment, scale }: GridSnapshot): Line[] {
  const shape = rangeShapeOf(moment.run);
  if (!shape) return [];
  return [
    { kind: 'range', d: shape.area, ...RANGE_TINT },
    { kind: 'range-edge', d: shape.edge, ...pen('accent', scale, 2) },
  ];
}

function askedLines(snapshot: GridSnapshot): Line[] {
  const cell = askedPlace(snapshot);
  return cell ? [{ kind: 'asked', d: outline(cell), ...pen('warning', snapshot.scale, 3), dash: '.12 .16' }] : [];
}

export function linesOf(snapshot: GridSnapshot, cells: Box): Line[] {
  const ofSearch = snapshot.moment.phase === 'after' ? resultLines : stepLines;
  return [
    ...rangeLines(snapshot),
    ...faultLines(snapshot, cells),
    ...jumpsSoFar(snapshot),
    ...ofSearch(snapshot, cells),
    ...askedLines(snapshot),
  ].filter(({ d }) => d !== '');
}
