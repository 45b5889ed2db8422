// Where a state is more than a cell: which layer a board shows, and which state each of its cells stands for.

import { signal } from '@preact/signals-core';
import type { Snapshot } from '../../../board/snapshot';
import { hasLayers, type Layers, type Options, type Place, type Point, type Trace } from '../../../engine';
import { indexOf } from '../../../engine/api/arguments';
import { HEURISTICS } from '../../../engine/api/options';
import type { Moment } from '../../../playback/moment';
import { memo } from '../../../scene/memo';
import { cellCount, type GridScene, sizeOf } from '../scene';

/** Before and after a search, and while it is played fast, a board shows all of its layers together. */
export type ShownLayer = number | 'all';

export const inLayer = ({ x, y }: Point, layer: number): Point => ({ x, y, layer });

/** Nothing on a plain grid, or where there would be too many. */
export const layersOf = ({ run }: Moment<GridScene>): Layers | undefined => run.analysis.layers.value;

/** Puts back what layers make meaningless, a facing that nothing is paid for, and a puzzle's heuristic. */
export function inForce(options: Options): Options {
  const facing = options.turnCost > 0 ? options.facing : 'any';
  const heuristic = HEURISTICS.find((own) => own === options.heuristic) ?? 'auto';
  if (!hasLayers(options)) return { ...options, facing, heuristic };
  return {
    ...options,
    facing,
    heuristic: heuristic === 'landmarks' ? 'auto' : heuristic,
    closest: false,
    smooth: false,
  };
}

/** The layer that the reader has turned to. It holds for one step. */
export const chosenLayer = memo((_: Moment<GridScene>) => signal<number | undefined>(undefined));

export function shownLayer({ moment, question, isRushing }: Snapshot<GridScene>): ShownLayer | undefined {
  if (!layersOf(moment)) return undefined;
  const event = question?.event ?? (moment.phase === 'during' && !isRushing ? moment.subject : undefined);
  return chosenLayer(moment).value ?? (event?.cell ? (event.place.layer ?? 0) : 'all');
}

/** The states of a cell that the first `count` events have reached. */
export function statesOf(scene: GridScene, trace: Trace<Place>, cell: Point, count: number): Point[] {
  const [reached = [], cells] = [trace.reached(0), cellCount(scene)];
  const states: Point[] = [];
  for (let node = indexOf(sizeOf(scene), cell), layer = 0; node < reached.length; node += cells, layer++) {
    const at = reached[node] ?? 0;
    if (at > 0 && at <= count) states.push(inLayer(cell, layer));
  }
  return states;
}

/** The path that was found, once it is on show. */
export const pathStates = ({ phase, run }: Moment<GridScene>): readonly Point[] =>
  (phase === 'after' && run.result?.states) || [];

/** By cell. The current state and the path's come first, and the others as they are asked for. */
const foremost = memo((moment: Moment<GridScene>) => {
  const states = moment.current ? [moment.current.place] : pathStates(moment);
  return new Map<number, Point>(states.map((state) => [indexOf(sizeOf(moment.run.scene), state), state]));
});

/** Among all layers, a search shows where it may go next, and a result where it has been. */
export function stateAt(moment: Moment<GridScene>, layer: ShownLayer | undefined, cell: Point): Point {
  const { scene, trace } = moment.run;
  if (typeof layer === 'number') return inLayer(cell, layer);
  const plain = { x: cell.x, y: cell.y };
  if (!layer || !trace || moment.phase === 'before') return plain;
  const [known, index] = [foremost(moment), indexOf(sizeOf(scene), cell)];
  if (!known.has(index)) {
    const states = statesOf(scene, trace, cell, moment.count);
    const wanted = moment.phase === 'after' ? 'closed' : 'open';
    known.set(
      index,
      states.find((state) => moment.info(state)?.state === wanted) ??
        states.find((state) => moment.info(state)) ??
        plain,
    );
  }
  return known.get(index) ?? plain;
}

/** A row of the open list names its own layer, but on two boards a layer's number may mean two things. */
export function pointedState(snapshot: Snapshot<GridScene>, place: Point): Point {
  const { moment, scene } = snapshot;
  const isOwn = !scene.compare && (place.layer ?? Infinity) < (layersOf(moment)?.count ?? 0);
  return isOwn ? place : stateAt(moment, shownLayer(snapshot), place);
}
