// Places and settings in words, for tips, screen readers and captions.
import { DEFAULT_OPTIONS, type Options, type Place, TRAITS, type TraceEvent } from '../engine';
import type { Messages } from '../messages/en';
import { GRAPH_MESSAGES } from '../messages/languages';
import { type CellInfo, type Moment, SIDES, stepOf } from '../playback/moment';
import { differences, hasMarker, MARKERS, type Scene, tileAt } from '../scene/scene';
import { diagonalName, neighboursName, placeName, type Wording } from './wording';

const CHANGES_TOLD = 8;

/** Plain text: a place's name, tile, state and numbers. */
export function describeCell(scene: Scene, cell: Place, info: CellInfo | undefined, w: Wording): string {
  const { m } = w;
  const hasSides = TRAITS[w.options.algorithm].sides === 2;
  const numbers = (label: TraceEvent<Place>): string => (hasSides ? `${m.sides[label.side]}: ` : '') + w.numbers(label);
  return [
    placeName(cell),
    ...MARKERS.map((marker) => hasMarker(scene, marker, cell) && m.markers[marker]),
    !scene.graph && typeof cell !== 'string' && m.tile(tileAt(scene, cell)),
    info && m.states[info.state],
    ...(info?.labels ?? []).map(numbers),
    info?.waiting && m.alsoOpen(numbers(info.waiting)),
  ]
    .filter(Boolean)
    .join(', ');
}

/** When a cell was opened, improved and closed, and where it was reached from. */
export function describeHistory(moment: Moment, cell: Place, w: Wording): string {
  const { trace } = moment.run;
  const label = moment.info(cell)?.label;
  if (!trace || moment.phase === 'before' || moment.isTooRepetitiveToList) return '';
  const changes = SIDES.flatMap((side) => trace.history(cell, side, moment.count))
    .sort((a, b) => a.index - b.index)
    .slice(-CHANGES_TOLD)
    .map(({ kind, index }) =>
      w.m.changedAt(kind, stepOf(trace, moment.grain, index), trace.rules.revisit === 'always'),
    );
  return [...changes, ...(label?.parent ? [w.m.parent(placeName(label.parent))] : [])].join(' · ');
}

/** The settings, other than the algorithm, that differ from `base`. With a graph's `m`, only those that it heeds. */
export function describeSettings(m: Messages, options: Options, base: Options = DEFAULT_OPTIONS): string {
  const s = m.settings;
  const isGraph = m === GRAPH_MESSAGES[m.language];
  const onGrid = (phrase: string): string => (isGraph ? '' : phrase);
  // A graph's h is its table, unless it is zero.
  const heuristic = isGraph && options.heuristic !== 'zero' ? 'auto' : options.heuristic;
  const h = `h: ${onGrid(options.formula) || m.heuristics[heuristic]}`;
  const ties = `${s.ties}: ${m.rules.ties[options.ties]}`;
  const neighbours = `${s.neighbours}: ${neighboursName(m, options.neighbours)}`;
  const phrases: Record<keyof Options, string> = {
    algorithm: '',
    moves: onGrid(s.ways(options.moves)),
    cornerCutting: onGrid(`${s.cornerCutting}: ${m.cornerRules[options.cornerCutting]}`),
    diagonalCost: onGrid(`${s.diagonalCost}: ${diagonalName(options.diagonalCost)}`),
    heuristic: [options.heuristic, base.heuristic].includes('zero') ? h : onGrid(h),
    formula: onGrid(h),
    weight: `${s.weight}: ${options.weight}`,
    closest: onGrid(options.closest ? s.closest : ''),
    smooth: onGrid(options.smooth ? s.smooth : ''),
    ties: options.ties === 'straight' ? onGrid(ties) : ties,
    neighbours: options.neighbours in m.rules.neighbours ? neighbours : onGrid(neighbours),
    revisit: m.rules.revisit[options.revisit],
    goalTest: `${s.goalTest}: ${m.rules.goalTest[options.goalTest]}`,
    beamWidth: TRAITS[options.algorithm].hasBeam ? `${s.beamWidth}: ${options.beamWidth}` : '',
  };
  const names = Object.keys(differences(options, base)) as (keyof Options)[];
  return [...new Set(names.map((name) => phrases[name]))].filter(Boolean).join(' · ');
}
