// A scene's graph as the engine's graph text and as the element's attributes, and back.

import { EngineError, isGraphText } from '../../engine';
import { show } from '../../engine/api/arguments';
import { readGraphText, writeGraphText } from '../../engine/graph/graph-text';
import { PLACE_STATES } from '../../playback/moment';
import type { Scene } from '../../scene/scene';
import type { ReadAttribute, SpaceAttributes } from '../../scene/space-model';
import type { NetworkScene } from './network/roads';
import { type GraphMap, type GraphScene, graphMapOf, hasNode } from './scene';

function graphFromText(text: string): GraphMap {
  const { nodes, edges, ...markers } = readGraphText(text);
  return graphMapOf({ nodes, edges }, markers);
}

export const textOfGraph = ({ graph, start, goal }: GraphMap, positions: boolean): string =>
  writeGraphText({ ...graph, start, goals: goal }, { positions });

function readGraph(read: ReadAttribute): object {
  const { graph, start, goal } = graphFromText(read('graph') ?? '');
  const goals = read('goal')?.trim();
  const isOneName = graph.nodes.some(({ name }) => name === goals);
  return { graph, start: read('start')?.trim() ?? start, goal: isOneName ? goals : (goals?.split(/\s*,\s*/) ?? goal) };
}

type PlaceAttributes<S extends Scene> = Pick<
  SpaceAttributes<S>,
  'betweenMarks' | 'highlightItem' | 'isPlace' | 'readPlace'
>;

/** How `marks` and `highlight` name nodes. */
export const placeAttributes = <S extends NetworkScene>(
  has: (scene: S, name: string) => boolean,
): PlaceAttributes<S> => ({
  betweenMarks: /;\s*(?=$|[^;]*:)/,
  highlightItem: /[^\s;,]([^;,]*[^\s;,])?/g,
  isPlace: (scene, item) => has(scene, item) || !PLACE_STATES.some((state) => state === item),
  readPlace(scene, attribute, text) {
    if (has(scene, text)) return text;
    throw new EngineError((m) => m.unknownNode(attribute, show(text)));
  },
});

export const graphAttributes: SpaceAttributes<GraphScene> = {
  main: 'graph',
  recognises: isGraphText,
  read: readGraph,
  readOutline: () => graphFromText('node S'),
  write: (scene) => ({ graph: textOfGraph(scene, true).replaceAll('\n', '; ') }),
  ...placeAttributes<GraphScene>(hasNode),
};
