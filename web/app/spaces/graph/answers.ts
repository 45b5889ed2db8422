// A visitor's answer on a graph.

import { nothing, svg } from 'lit-html';
import type { Board } from '../../../board/context';
import { pillPath, turnBadge } from '../../../diagram/figure';
import { NODE_RADIUS } from '../../../diagram/measures';
import { labelsOf, marksOf, viewBoxOf } from '../../../diagram/pieces';
import { direction, step } from '../../../diagram/plane';
import type { Point } from '../../../engine';
import { memo } from '../../../scene/memo';
import { badgesOf, layoutOf } from '../../../spaces/graph/area';
import { edgesAlong } from '../../../spaces/graph/drawing/figure';
import { windowOf } from '../../../spaces/graph/input/pointer';
import { isLarge, largeGraph } from '../../../spaces/graph/large';
import { BADGE_RADIUS, placeBadges } from '../../../spaces/graph/layout/badges';
import { windowOn } from '../../../spaces/graph/network/board';
import { ringAt, scaled } from '../../../spaces/graph/network/figure';
import { streetWidth } from '../../../spaces/graph/network/layers';
import { legsAlong, type NetworkScene, pathAlong, type Roads } from '../../../spaces/graph/network/roads';
import type { GraphScene } from '../../../spaces/graph/scene';
import type { AnswerKind, AnswerPainter } from '../../shell/page-kind';

const MOST_MOVES_ON_GRAPH = 2000;

/** Where a badge would go, but clear of the node, since an answer is drawn under its graph. */
const numberPlacesOf = memo((scene: GraphScene): Map<string, Point> => {
  const { nodes, obstacles } = layoutOf(scene);
  const markers = badgesOf(scene);
  const worn = [...markers, ...nodes.map((node) => ({ node, marker: 'start' as const }))];
  const numbers = placeBadges(worn, obstacles).slice(markers.length);
  return new Map(
    numbers.map(({ node: { name, centre }, at }) => [name, step(at, direction(centre, at), BADGE_RADIUS)]),
  );
});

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
      const at = numberPlacesOf(board.scene).get(place);
      const badge = at && turnBadge(text, at);
      return badge ? svg`<g class="node-number">${marksOf(badge)}${labelsOf(badge)}</g>` : nothing;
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
