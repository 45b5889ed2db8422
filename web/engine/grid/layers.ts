// A grid on which a state is a cell in a layer.
import type { GridSearcher } from '#native/engine.js';
import { checkWhole, indexOf, MAX_NODES, type Point, pointOf, type Size } from '../api/arguments';
import { EngineError } from '../api/errors';
import { DIRECTIONS, type Direction } from '../api/neighbours';
import type { Options } from '../api/options';
import type { Places } from '../api/places';
import type { Native } from '../wasm/native';

export const MAX_VISITS = 16;

/** What a state has besides its cell. */
export interface Layer {
  /** Under `visitAll`, the indices of the goals that it has been to. */
  readonly visited: readonly number[];
  /** How many walls it has broken. */
  readonly broken: number;
  /** Where turning costs. A start that is free to choose has none. */
  readonly facing?: Direction;
}

/** @internal */
export interface Turn {
  readonly from: Direction;
  readonly to: Direction;
  /** The shorter way round. Each costs `turnCost`. */
  readonly quarters: number;
}

export interface Layers {
  readonly count: number;
  at(layer: number): Layer;
  /** @internal The turn that a move pays for, if any. */
  turnBetween(before: Layer, after: Layer): Turn | undefined;
}

export const hasLayers = ({ visitAll, breaks, turnCost }: Options): boolean => visitAll || breaks > 0 || turnCost > 0;

/** @internal */
export function layersOf({ module }: Native, searcher: GridSearcher, { width, height }: Size): Layers {
  const shape = searcher.layers();
  const count = module.layerCount(shape);
  if (shape.goals > MAX_VISITS) throw new EngineError((m) => m.tooManyVisits(MAX_VISITS, shape.goals));
  if (count * width * height > MAX_NODES)
    throw new EngineError((m) => m.tooManyStates(count, width * height, MAX_NODES));
  return {
    count,
    at(layer) {
      const { visited, broken, facing: code } = module.layerAt(shape, checkWhole('layer', layer, 0, count - 1));
      const goals = Array.from({ length: shape.goals }, (_, goal) => goal);
      const facing = DIRECTIONS[code];
      return { visited: goals.filter((goal) => (visited >> goal) & 1), broken, ...(facing && { facing }) };
    },
    turnBetween({ facing: from }, { facing: to }) {
      if (!from || !to || from === to) return undefined;
      return { from, to, quarters: module.eighthsBetween(DIRECTIONS.indexOf(from), DIRECTIONS.indexOf(to)) / 2 };
    },
  };
}

/** @internal */
export function layeredCellsOf(size: Size, layers: number): Places<Point> {
  const cells = size.width * size.height;
  const cellOf = ({ x, y }: Point): Point => ({ x, y });
  const at = (node: number): Point => ({ ...pointOf(size, node % cells), layer: Math.floor(node / cells) });
  return {
    ...size,
    layers,
    hasDirections: true,
    indexOf: (place) => (place.layer ?? 0) * cells + indexOf(size, place),
    at,
    locate: (node) => ({ place: at(node), cell: pointOf(size, node % cells) }),
    withoutLayer: cellOf,
  };
}
