// What a pointer does to a graph.
import type { Lane, State } from '../../../board/context';
import type { Stroke, Surface } from '../../../board/pointer';
import type { Pen } from '../../../board/view';
import { clamp } from '../../../board/viewport';
import { NODE_RADIUS } from '../../../diagram/measures';
import type { Box } from '../../../diagram/plane';
import type { Point } from '../../../engine';
import type { GraphScene } from '../../../scene/scene';
import { holdSheet, isDrawn, layoutOf, sheetOf, UNIT } from '../drawing/sheet';
import { addEdge, addNode, changeNode, freeName } from '../edits';

/** How far outside a node's rim a pointer still counts as on it. */
const REACH = 8;

/** A graph of arrows gets more of them. */
export function chosenPen({ view }: State, { graph: { edges } }: GraphScene): Pen {
  return view.pen.value ?? (edges.length > 0 && edges.every(({ directed }) => directed) ? 'arrow' : 'edge');
}

/** The pen, if it may draw at all. */
export function activePen(state: State, scene: GraphScene): Pen | undefined {
  const pen = chosenPen(state, scene);
  const isLocked = state.view.isReadonly.value || state.session.prediction.mode !== 'off' || !isDrawn(scene.graph);
  return isLocked || pen === 'look' ? undefined : pen;
}

/** An edit by hand, which leaves the other nodes where the layout put them. A gesture's edits are undone as one. */
export function editGraph({ session, view }: State, edit: (scene: GraphScene) => GraphScene, gesture?: object): void {
  const { scene, history } = session;
  if (!scene.graph) return;
  const placed = { ...scene, graph: layoutOf(scene).placed };
  const next = edit(placed);
  if (next === placed) return;
  holdSheet(next, sheetOf(scene, view.viewport.room.value), !gesture);
  history.edit(next, gesture);
}

/** The part of the plane that is in the frame. */
export function windowOf({ view: { viewport }, scene }: Lane<string>): Box {
  const { x, y } = sheetOf(scene, viewport.room.value);
  const { box } = viewport;
  return { x: x + box.x * UNIT, y: y + box.y * UNIT, width: box.width * UNIT, height: box.height * UNIT };
}

export function graphSurface(lane: Lane<string>): Surface {
  const { view, session, scene, index: board } = lane;
  const seen = windowOf(lane);
  const pointAt = (pixel: Point): Point => {
    const along = (axis: 'x' | 'y', side: number): number =>
      Math.round(seen[axis] + clamp((pixel[axis] * UNIT) / lane.scale, 0, side));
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
    view.selected.value = { board, item };
  };

  /** An edge that ends on nothing gets a new node. */
  function join(from: string, pixel: Point, directed: boolean): void {
    const end = nodeAt(pixel)?.name;
    if (end === from) return;
    editGraph(lane, (now) => {
      const to = end ?? freeName(now.graph);
      select(now.graph.edges.length);
      return addEdge(end ? now : addNode(now, to, pointAt(pixel)), from, to, directed);
    });
  }

  function strokeAt(pixel: Point, target: Element, mayDraw: boolean): Stroke {
    const pen = mayDraw ? activePen(lane, scene) : undefined;
    const { node: named, edge } = target.closest<SVGElement>('[data-node], [data-edge]')?.dataset ?? {};
    const node = nodeAt(pixel, edge ? 0 : REACH) ?? layoutOf(scene).nodes.find(({ name }) => name === named);
    const wasEditing = view.selected.value !== undefined;
    // This also makes a form hand in what was typed.
    target.closest<HTMLElement>('.lab')?.focus({ preventScroll: true });
    const tap = (): void => {
      if (node && session.prediction.mode === 'cell') session.prediction.pick(node.name);
      if (!pen) return;
      if (node || edge) select(node?.name ?? Number(edge));
      else if (!wasEditing && pen !== 'move')
        editGraph(lane, (now) => addNode(now, freeName(now.graph), pointAt(pixel)));
    };
    if (!pen || !node) return { tap };
    const { name, centre } = node;
    const hasNode = ({ graph }: GraphScene): boolean => graph.nodes.some((other) => other.name === name);
    if (pen === 'move') {
      const stroke: Stroke = {
        tap,
        drag: (to) => editGraph(lane, (now) => changeNode(now, name, { at: pointAt(to) }), stroke),
        drop() {
          const moved = session.scene;
          if (moved.graph) holdSheet(moved, sheetOf(moved, view.viewport.room.value), true);
        },
      };
      return stroke;
    }
    return {
      tap,
      drag(to) {
        view.sketch.value = [centre, nodeAt(to)?.centre ?? pointAt(to)];
      },
      drop: (to) => session.scene.graph && hasNode(session.scene) && join(name, to, pen === 'arrow'),
    };
  }

  return { placeAt: (pixel) => nodeAt(pixel)?.name, strokeAt };
}
