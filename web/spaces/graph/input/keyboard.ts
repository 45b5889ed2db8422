import type { Lane } from '../../../board/context';
import { cheapest } from '../../../diagram/plane';
import type { Point } from '../../../engine';
import { ARROWS, letterOf } from '../../grid/input/keyboard';
import { layoutOf, sheetOf, UNIT } from '../drawing/sheet';
import { addNode, freeName, removeNode, toggleGoal } from '../edits';
import { activePen, editGraph } from './pointer';

/** The keyboard's node. It begins on the start, and returns there if its node goes. */
export function nodeCursorOf({ view, scene }: Lane<string>): string {
  return scene.graph.nodes.find(({ name }) => name === view.cursor.value)?.name ?? scene.start;
}

/** The viewport's cell that a node is in. */
export function cellOfNode({ view, scene }: Pick<Lane<string>, 'view' | 'scene'>, name: string): Point {
  const sheet = sheetOf(scene, view.viewport.room.value);
  const { x, y } = layoutOf(scene).nodes.find((node) => node.name === name)?.centre ?? sheet;
  return { x: (x - sheet.x) / UNIT - 0.5, y: (y - sheet.y) / UNIT - 0.5 };
}

export function moveNodeCursor(lane: Lane<string>, name: string): void {
  const { view } = lane;
  view.cursor.value = view.pointed.value = name;
  view.viewport.reveal(cellOfNode(lane, name), 2);
}

/** Left and right go through all the nodes in turn, so that none is out of reach. Up and down go to the nearest. */
function nodeTowards({ scene }: Lane<string>, from: string, arrow: Point): string {
  const nodes = layoutOf(scene).nodes.toSorted((a, b) => a.centre.x - b.centre.x || a.centre.y - b.centre.y);
  const index = nodes.findIndex(({ name }) => name === from);
  const here = nodes[index]?.centre;
  if (arrow.x || !here) return nodes[index + arrow.x]?.name ?? from;
  const ahead = nodes.filter(({ centre }) => (centre.y - here.y) * arrow.y > 0);
  if (ahead.length === 0) return from;
  return cheapest(ahead, ({ centre }) => Math.abs(centre.y - here.y) + 2 * Math.abs(centre.x - here.x)).name;
}

/** Returns whether the key was one of the graph's. */
export function handleGraphKey(lane: Lane<string>, event: KeyboardEvent): boolean {
  const { view, session, scene, index } = lane;
  const { key } = event;
  const [name, arrow, letter] = [nodeCursorOf(lane), ARROWS[key], letterOf(event)];
  const isEnter = key === 'Enter' || key === ' ';
  if (event.altKey || event.ctrlKey || event.metaKey || (arrow && event.shiftKey)) return false;

  if (arrow) moveNodeCursor(lane, nodeTowards(lane, name, arrow));
  else if (isEnter && session.prediction.mode === 'cell') session.prediction.pick(name);
  else if (!activePen(lane, scene)) return false;
  else if (isEnter) view.selected.value = { board: index, item: name };
  else if (key === 'Delete' || key === 'Backspace') editGraph(lane, (now) => removeNode(now, name));
  else if (letter === 'S') editGraph(lane, (now) => ({ ...now, start: name }));
  else if (letter === 'G') editGraph(lane, (now) => toggleGoal(now, name));
  else if (letter === 'N') {
    const fresh = freeName(scene.graph);
    editGraph(lane, (now) => addNode(now, fresh));
    view.cursor.value = fresh;
  } else return false;
  return true;
}
