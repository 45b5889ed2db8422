// A visitor's answer on a graph.

import { nothing, svg } from 'lit-html';
import type { Board } from '../../../board/context';
import { pillPath } from '../../../diagram/figure';
import { NODE_RADIUS } from '../../../diagram/measures';
import { viewBoxOf } from '../../../diagram/pieces';
import { layoutOf } from '../../../spaces/graph/area';
import { edgesAlong } from '../../../spaces/graph/drawing/figure';
import { windowOf } from '../../../spaces/graph/input/pointer';
import { isLarge, largeGraph } from '../../../spaces/graph/large';
import { windowOn } from '../../../spaces/graph/network/board';
import { ringAt, scaled } from '../../../spaces/graph/network/figure';
import { streetWidth } from '../../../spaces/graph/network/layers';
import { legsAlong, type NetworkScene, pathAlong, type Roads } from '../../../spaces/graph/network/roads';
import type { GraphScene } from '../../../spaces/graph/scene';
import type { AnswerKind, AnswerPainter } from '../../shell/page-kind';

const MOST_MOVES_ON_GRAPH = 2000;

function graphPainter(board: Board<GraphScene>): AnswerPainter<string> {
  const { nodes, edges } = layoutOf(board.scene);
  const shapes = new Map(nodes.map((node) => [node.name, node]));
  return {
    viewBox: viewBoxOf(windowOf(board)),
    line(places) {
      const path = nodes.length > 0 ? places.slice(0, MOST_MOVES_ON_GRAPH) : [];
      return [...new Set(edgesAlong(board.scene.graph, path))].map((edge) => edges[edge]?.d).join('');
    },
    outlines: (places) =>
      [...new Set(places)]
        .flatMap((place) => shapes.get(place) ?? [])
        .map(({ centre, halfWidth }) => pillPath(centre, halfWidth + 3, NODE_RADIUS + 3))
        .join(''),
    hasRoomForNumber: (place) => shapes.has(place),
    number(place, text) {
      const node = shapes.get(place);
      if (!node) return nothing;
      const { centre, halfWidth, note } = node;
      const x = centre.x + (note.x > centre.x ? -1 : 1) * (halfWidth + 8 + 3.5 * text.length);
      return svg`<text class="node-number" font-size="13" x=${x} y=${centre.y}>${text}</text>`;
    },
  };
}

export function networkPainter(board: Board<NetworkScene>, roads: Roads): AnswerPainter<string> {
  const { network } = roads;
  const { scale } = board;
  const radius = 2 + 2 * streetWidth(network, scale);
  return {
    viewBox: viewBoxOf(windowOn(board)),
    line: (places) => pathAlong(network, legsAlong(roads, places), scale),
    outlines: (places) =>
      Array.from(new Set(places), (place) => ringAt(scaled(network.pointOf(place), scale), radius)).join(''),
    hasRoomForNumber: () => false,
    number: () => nothing,
  };
}

export const graphAnswers: AnswerKind<GraphScene> = {
  sample: () => 'S -> A -> G',
  heuristics: ['zero'],
  painter: (board) =>
    isLarge(board.scene) ? networkPainter(board, largeGraph.roadsOf(board.scene)) : graphPainter(board),
};
