// What a pointer does to a graph.

import { signal } from '@preact/signals-core';
import { type Board, type ElementState, isLocked, pickerOf } from '../../../board/context';
import type { Stroke, Surface } from '../../../board/pointer';
import type { View } from '../../../board/view';
import { type Box, clamp } from '../../../board/viewport';
import { NODE_RADIUS } from '../../../diagram/measures';
import { distance } from '../../../diagram/plane';
import type { Point } from '../../../engine';
import { memo } from '../../../scene/memo';
import type { Marker } from '../../../scene/scene';
import { areaOf, badgesOf, holdArea, isDrawn, layoutOf, UNIT } from '../area';
import { addEdge, addNode, changeNode, freeName } from '../edits';
import { withFittingH } from '../heuristic';
import { BADGE_RADIUS } from '../layout/badges';
import { type GraphScene, hasNode, isGraph } from '../scene';

/** How far outside a node's rim a pointer still counts as on it. */
const REACH = 8;

/** What a drag from a node does. */
export const PENS = ['edge', 'arrow', 'move', 'look'] as const;
export type Pen = (typeof PENS)[number];

/** Until one is chosen, it suits the graph. */
export const penOf = memo((_: View) => signal<Pen | undefined>(undefined));

/** A graph of arrows gets more of them. */
export function chosenPen({ view }: ElementState, { graph: { edges } }: GraphScene): Pen {
  return penOf(view).value ?? (edges.length > 0 && edges.every(({ directed }) => directed) ? 'arrow' : 'edge');
}

/** The pen, if it may draw at all. */
export function activePen(state: ElementState, scene: GraphScene): Pen | undefined {
  const pen = chosenPen(state, scene);
  return isLocked(state) || !isDrawn(scene.graph) || pen === 'look' ? undefined : pen;
}

/** An edit by hand, which leaves the other nodes where the layout put them. A gesture's edits are undone as one. */
export function editGraph(
  { session, view }: ElementState,
  edit: (scene: GraphScene) => GraphScene,
  gesture?: object,
): void {
  const { scene, history } = session;
  if (!isGraph(scene)) return;
  const placed = { ...scene, graph: layoutOf(scene).placed };
  const next = edit(placed);
  if (next === placed) return;
  holdArea(next, scene, view.viewport.room.value, !gesture);
  history.edit(withFittingH(scene, next), gesture);
}

/** The part of the plane that is in the frame. */
export function windowOf({ viewport, scene }: Board<GraphScene>): Box {
  const { x, y } = areaOf(scene, viewport.room.value);
  const { box } = viewport;
  return { x: x + box.x * UNIT, y: y + box.y * UNIT, width: box.width * UNIT, height: box.height * UNIT };
}

export function graphSurface(board: Board<GraphScene>): Surface {
  const { view, session, scene, index } = board;
  const seen = windowOf(board);
  const pointAt = (pixel: Point): Point => {
    const along = (axis: 'x' | 'y', side: number): number =>
      Math.round(seen[axis] + clamp((pixel[axis] * UNIT) / board.scale, 0, side));
    return { x: along('x', seen.width), y: along('y', seen.height) };
  };
  const nodeAt = (pixel: Point, reach = REACH) => {
    const { x, y } = pointAt(pixel);
    return layoutOf(scene).nodes.findLast(
      ({ centre, halfWidth }) =>
        Math.abs(x - centre.x) < halfWidth + reach && Math.abs(y - centre.y) < NODE_RADIUS + reach,
    );
  };
  const select = (item: string | number): void => {
    view.selected.value = { board: index, item };
  };

  /** An edge that ends on nothing gets a new node. */
  function join(from: string, pixel: Point, directed: boolean): void {
    const end = nodeAt(pixel)?.name;
    if (end === from) return;
    editGraph(board, (now) => {
      const to = end ?? freeName(now.graph);
      select(now.graph.edges.length);
      return addEdge(end ? now : addNode(now, to, pointAt(pixel)), from, to, directed);
    });
  }

  /** A marker follows the pointer from node to node. */
  function carry(marker: Marker, from: string, tap: () => void): Stroke {
    const moved = (now: GraphScene, to: string): GraphScene =>
      marker === 'start'
        ? { ...now, start: to }
        : { ...now, goal: [...new Set(scene.goal.map((goal) => (goal === from ? to : goal)))] };
    let last = from;
    const stroke: Stroke = {
      tap,
      drag(pixel) {
        const to = nodeAt(pixel)?.name ?? last;
        if (to !== last) editGraph(board, (now) => moved(now, to), stroke);
        last = to;
      },
    };
    return stroke;
  }

  function strokeAt(pixel: Point, target: Element, mayDraw: boolean): Stroke {
    const pen = mayDraw ? activePen(board, scene) : undefined;
    const { node: named, edge } = target.closest<SVGElement>('[data-node], [data-edge]')?.dataset ?? {};
    const badge = badgesOf(scene).find(({ at }) => distance(at, pointAt(pixel)) < BADGE_RADIUS + 3);
    const node =
      badge?.node ?? nodeAt(pixel, edge ? 0 : REACH) ?? layoutOf(scene).nodes.find(({ name }) => name === named);
    const wasEditing = view.selected.value !== undefined;
    // This also makes a form hand in what was typed.
    target.closest<HTMLElement>('.lab')?.focus({ preventScroll: true });
    const tap = (): void => {
      if (node) pickerOf(board)?.(node.name);
      if (!pen) return;
      if (node || edge) select(node?.name ?? Number(edge));
      else if (!wasEditing && pen !== 'move')
        editGraph(board, (now) => addNode(now, freeName(now.graph), pointAt(pixel)));
    };
    if (!pen || !node) return { tap };
    const { name, centre } = node;
    if (badge) return carry(badge.marker, name, tap);
    if (pen === 'move') {
      const stroke: Stroke = {
        tap,
        drag: (to) => editGraph(board, (now) => changeNode(now, name, { at: pointAt(to) }), stroke),
        drop() {
          const moved = session.scene;
          if (isGraph(moved)) holdArea(moved, moved, view.viewport.room.value, true);
        },
      };
      return stroke;
    }
    return {
      tap,
      drag(to) {
        view.sketch.value = [centre, nodeAt(to)?.centre ?? pointAt(to)];
      },
      drop: (to) => isGraph(session.scene) && hasNode(session.scene, name) && join(name, to, pen === 'arrow'),
    };
  }

  return { draws: activePen(board, scene) !== undefined, placeAt: (pixel) => nodeAt(pixel)?.name, strokeAt };
}
