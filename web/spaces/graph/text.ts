// A scene's graph as the engine's graph text and as the element's attributes, and back.

import { EngineError, isGraphText } from '../../engine';
import { show } from '../../engine/api/arguments';
import { readGraphText, writeGraphText } from '../../engine/graph/graph-text';
import { PLACE_STATES } from '../../playback/moment';
import type { ReadAttribute, SpaceAttributes } from '../../scene/space-model';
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

export const graphAttributes: SpaceAttributes<GraphScene> = {
  main: 'graph',
  recognises: isGraphText,
  read: readGraph,
  readOutline: () => graphFromText('node S'),
  write: (scene) => ({ graph: textOfGraph(scene, true).replaceAll('\n', '; ') }),
  betweenMarks: /;\s*(?=$|[^;]*:)/,
  highlightItem: /[^\s;,]([^;,]*[^\s;,])?/g,
  isPlace: (scene, item) => hasNode(scene, item) || !PLACE_STATES.some((state) => state === item),
  readPlace(scene, attribute, text) {
    if (hasNode(scene, text)) return text;
    throw new EngineError((m) => m.unknownNode(attribute, show(text)));
  },
};
