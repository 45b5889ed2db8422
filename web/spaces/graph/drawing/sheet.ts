// Where a graph's nodes are, and which part of the plane its board shows.

import { type Box, boundsOf, boxAt } from '../../../diagram/plane';
import type { Size } from '../../../engine/api/arguments';
import { type GraphScene, type Scene, sizeOf } from '../../../scene/scene';
import type { GraphData } from '../data';
import { placeNodes } from '../layout/placing';
import { type GraphShapes, shapesOf } from '../layout/shapes';

export const MOST_NODES_DRAWN = 300;
export const MOST_EDGES_DRAWN = 1500;
/** The viewport counts in cells. On a graph, one is this many pixels at the natural size. */
export const UNIT = 20;
const MARGIN = 10;

export interface Layout extends GraphShapes {
  /** Every node has a position. */
  readonly placed: GraphData;
}

const layouts = new WeakMap<GraphData, Layout>();
/** The sheet on which a graph was drawn by hand, so that an edit does not move the picture under the pointer. */
const held = new WeakMap<GraphData, Box>();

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
export function sheetOf(scene: GraphScene, room: Size): Box {
  const { x, y, width, height } = held.get(scene.graph) ?? boundsOf([layoutOf(scene).bounds], MARGIN);
  const largest = Math.max(1, Math.min(room.width, room.height) / 380);
  const scale = Math.min(room.width / width, room.height / height, largest);
  if (!scale) return { x, y, width, height };
  return boxAt({ x: x + width / 2, y: y + height / 2 }, room.width / scale, room.height / scale);
}

/** Keeps an edited graph on its sheet, which `grows` if the graph now reaches past it. */
export function holdSheet(scene: GraphScene, sheet: Box, grows: boolean): void {
  held.set(scene.graph, grows ? boundsOf([sheet, layoutOf(scene).bounds]) : sheet);
}

/** What the viewport has to show. */
export function extentOf(scene: Scene, room: Size): Size {
  if (!scene.graph) return sizeOf(scene);
  const { width, height } = sheetOf(scene, room);
  // Rounded, so that a zoom outlasts the edits on one sheet.
  const units = (pixels: number): number => Number((pixels / UNIT).toFixed(4));
  return { width: units(width), height: units(height) };
}
