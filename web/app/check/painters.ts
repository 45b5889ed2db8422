import { nothing, svg } from 'lit-html';
import type { Lane } from '../../board/context';
import { contains } from '../../board/viewport';
import { pillPath } from '../../diagram/figure';
import { NODE_RADIUS } from '../../diagram/measures';
import { viewBoxOf } from '../../diagram/pieces';
import type { Place, Point } from '../../engine';
import { edgesAlong } from '../../spaces/graph/drawing/figure';
import { layoutOf } from '../../spaces/graph/drawing/sheet';
import { windowOf } from '../../spaces/graph/input/pointer';

/** In pixels. A smaller cell has no room for its step's number. */
const SMALLEST_NUMBERED = 18;
const MOST_MOVES_ON_GRAPH = 2000;

/** How a grid or a graph draws the parts of an answer. */
export interface AnswerPainter {
  readonly viewBox: string;
  line(places: readonly Place[]): string;
  outlines(places: readonly Place[]): string;
  hasRoomForNumber(place: Place): boolean;
  number(place: Place, text: string): unknown;
}

function gridPainter({ view: { viewport }, scale }: Lane): AnswerPainter {
  const { box, cells } = viewport;
  const size = Math.max(0.84, 3 / scale);
  const isSeen = (cell: Point): boolean => contains(cells, cell);
  return {
    viewBox: `${box.x - 0.5} ${box.y - 0.5} ${box.width} ${box.height}`,
    line(places) {
      // A maze's path has a million points, most of them out of sight or less than two pixels apart.
      const stride = Math.max(1, Math.floor(2 / scale));
      const points = (places as Point[]).filter((_, i) => i % stride === 0 || i === places.length - 1);
      const isNear = (i: number): boolean => points.slice(Math.max(0, i - 1), i + 2).some(isSeen);
      return points.map(({ x, y }, i) => (isNear(i) ? `${i && isNear(i - 1) ? 'L' : 'M'}${x} ${y}` : '')).join('');
    },
    outlines(places) {
      const reach = Math.max(1, Math.floor(3 / scale));
      const patches = new Set<number>();
      let d = '';
      for (const { x, y } of (places as Point[]).filter(isSeen)) {
        const patch = Math.floor(y / reach) * 8192 + Math.floor(x / reach);
        if (!patches.has(patch)) d += `M${x - size / 2} ${y - size / 2}h${size}v${size}h${-size}z`;
        patches.add(patch);
      }
      return d;
    },
    hasRoomForNumber: (place) => scale >= SMALLEST_NUMBERED && isSeen(place as Point),
    number(place, text) {
      const { x, y } = place as Point;
      const height = Math.min(0.42, 1.3 / text.length, 18 / scale);
      // Browsers round the size of a very small font before they scale it.
      return svg`<text font-size="20" transform="translate(${x} ${y}) scale(${height / 20})">${text}</text>`;
    },
  };
}

function graphPainter(lane: Lane<string>): AnswerPainter {
  const { nodes, edges } = layoutOf(lane.scene);
  const shapes = new Map<Place, (typeof nodes)[number]>(nodes.map((node) => [node.name, node]));
  return {
    viewBox: viewBoxOf(windowOf(lane)),
    line(places) {
      const path = nodes.length > 0 ? (places.slice(0, MOST_MOVES_ON_GRAPH) as string[]) : [];
      return [...new Set(edgesAlong(lane.scene.graph, path))].map((edge) => edges[edge]?.d).join('');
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

export const painterOf = (lane: Lane): AnswerPainter =>
  lane.scene.graph ? graphPainter(lane as Lane<string>) : gridPainter(lane);
