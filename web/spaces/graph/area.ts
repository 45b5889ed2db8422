// Where a graph's nodes are, and which part of the plane its board shows.

import type { View } from '../../board/view';
import type { Box, Room } from '../../board/viewport';
import { NODE_RADIUS } from '../../diagram/measures';
import { boundsOf, boxAt, fitting, middleOfBox } from '../../diagram/plane';
import type { Size } from '../../engine/api/arguments';
import { memo } from '../../scene/memo';
import { hasMarker, MARKERS } from '../../scene/scene';
import { type Badge, placeBadges } from './layout/badges';
import { placeNodes } from './layout/placing';
import { type GraphShapes, shapesOf } from './layout/shapes';
import type { GraphData, GraphScene } from './scene';

const MOST_NODES_DRAWN = 300;
const MOST_EDGES_DRAWN = 1500;
/** The viewport counts in cells. On a graph, one is this many pixels at the natural size. */
export const UNIT = 20;
const MARGIN = 10;
/** The least of the plane that is in view each way. A reader needs space to draw in, and a class needs large names. */
const LEAST_SIDE = { usual: 380, presented: 220 };

export interface Layout extends GraphShapes {
  /** Every node has a position. */
  readonly placed: GraphData;
}

const layouts = new WeakMap<GraphData, Layout>();
/** The area on which a graph was drawn by hand, so that an edit does not move the picture under the pointer. */
const held = new WeakMap<GraphData, { readonly area: Box; readonly room: Room }>();

export const isDrawn = ({ nodes, edges }: GraphData): boolean =>
  nodes.length <= MOST_NODES_DRAWN && edges.length <= MOST_EDGES_DRAWN;

/** A graph that is too large has no shapes. */
export function layoutOf({ graph, start, goal }: GraphScene): Layout {
  let layout = layouts.get(graph);
  if (!layout) {
    const placed = isDrawn(graph) ? placeNodes(graph, start, goal) : graph;
    layout = { placed, ...shapesOf(isDrawn(graph) ? placed : { nodes: [], edges: [] }) };
    layouts.set(graph, layout);
  }
  return layout;
}

/** Has the shape of the room, with the graph in its middle. A small graph is not blown up. */
export function areaOf(scene: GraphScene, room: Room): Box {
  const hold = held.get(scene.graph);
  const box =
    hold && hold.room.isPresented === room.isPresented ? hold.area : boundsOf([layoutOf(scene).bounds], MARGIN);
  const side = room.isPresented ? LEAST_SIDE.presented : LEAST_SIDE.usual;
  const largest = Math.max(1, Math.min(room.width, room.height) / side);
  const scale = Math.min(fitting(room, box), largest);
  return scale ? boxAt(middleOfBox(box), room.width / scale, room.height / scale) : box;
}

/** Keeps an edited graph on the area that it had `before`, which `grows` if the graph now reaches past it. */
export function holdArea(scene: GraphScene, before: GraphScene, room: Room, grows: boolean): void {
  const area = areaOf(before, room);
  held.set(scene.graph, { area: grows ? boundsOf([area, layoutOf(scene).bounds]) : area, room });
}

/** What the viewport has to show. */
export function extentOf(scene: GraphScene, room: Room): Size {
  const { width, height } = areaOf(scene, room);
  // Rounded, so that a zoom outlasts the edits on one area.
  const units = (pixels: number): number => Number((pixels / UNIT).toFixed(4));
  return { width: units(width), height: units(height) };
}

/** A graph is shown whole down to half its size, and below that is zoomed until its labels can be read. */
export const readableScale = (_: unknown, { viewport }: View): number | undefined =>
  viewport.fitScale < 0.5 * UNIT ? 0.7 * UNIT : undefined;

export const badgesOf = memo((scene: GraphScene): Badge[] => {
  const { nodes, obstacles } = layoutOf(scene);
  const worn = MARKERS.flatMap((marker) =>
    nodes.filter(({ name }) => hasMarker(scene, marker, name)).map((node) => ({ node, marker })),
  );
  return placeBadges(worn, obstacles);
});

/** What a node covers, in the viewport's units. */
export function boxOfNode(scene: GraphScene, name: string, room: Room): Box {
  const area = areaOf(scene, room);
  const { centre = area, halfWidth = 0 } = layoutOf(scene).nodes.find((node) => node.name === name) ?? {};
  const middle = { x: (centre.x - area.x) / UNIT, y: (centre.y - area.y) / UNIT };
  return boxAt(middle, (2 * halfWidth) / UNIT, (2 * NODE_RADIUS) / UNIT);
}
