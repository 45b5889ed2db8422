// The engine's copy of a graph.
import { DEFAULT_OPTIONS, type Engine, type Graph, NEIGHBOUR_ORDERS, type Options } from '../../engine';
import { dataOfDescription } from '../../engine/graph/parse-graph';
import type { EngineSpace } from '../../scene/space-model';
import type { NetworkScene } from './network/roads';
import type { GraphData } from './scene';

/** The caller disposes of it. */
export const graphOf = (engine: Engine, graph: GraphData): Graph => engine.createGraph(dataOfDescription(graph));

/** `isSameSpace` tells whether another scene has the graph that was copied. */
export function engineSpaceOf<S extends NetworkScene>(
  space: Graph,
  first: S,
  isSameSpace: (scene: S) => boolean,
): EngineSpace<S> {
  let { goal } = first;
  return {
    space,
    update(scene) {
      goal = scene.goal;
      return isSameSpace(scene);
    },
    survey: (options) => space.survey(goal, options),
  };
}

/** A graph has no directions and no line to keep close to, and takes a grid's heuristics as `auto`. */
export function optionsOnGraph(options: Options): Options {
  const { algorithm, weight, revisit, goalTest, beamWidth, heuristic, ties, neighbours } = options;
  return {
    ...DEFAULT_OPTIONS,
    ...{ algorithm, weight, revisit, goalTest, beamWidth },
    ...((heuristic === 'zero' || heuristic === 'straight-line') && { heuristic }),
    ...(ties !== 'straight' && { ties }),
    ...(NEIGHBOUR_ORDERS.some((order) => order === neighbours) && { neighbours }),
  };
}
