import { type Board, pickerOf } from '../../../board/context';
import { ARROWS, cursorOf, letterOf } from '../../../board/keyboard';
import { middleCell } from '../../../board/viewport';
import { cheapest } from '../../../diagram/plane';
import type { Point } from '../../../engine';
import { boxOfNode, layoutOf } from '../area';
import { addNode, freeName, removeNode, toggleGoal } from '../edits';
import type { GraphScene } from '../scene';
import { activePen, editGraph } from './pointer';

export function moveNodeCursor({ view, scene }: Board<GraphScene>, name: string): void {
  view.cursor.value = view.pointed.value = name;
  view.viewport.reveal([middleCell(boxOfNode(scene, name, view.viewport.room.value))], 2);
}

/** Left and right go through all the nodes in turn, so that none is out of reach. Up and down go to the nearest. */
function nodeTowards({ scene }: Board<GraphScene>, from: string, arrow: Point): string {
  const nodes = layoutOf(scene).nodes.toSorted((a, b) => a.centre.x - b.centre.x || a.centre.y - b.centre.y);
  const index = nodes.findIndex(({ name }) => name === from);
  const here = nodes[index]?.centre;
  if (arrow.x || !here) return nodes[index + arrow.x]?.name ?? from;
  const ahead = nodes.filter(({ centre }) => (centre.y - here.y) * arrow.y > 0);
  if (ahead.length === 0) return from;
  return cheapest(ahead, ({ centre }) => Math.abs(centre.y - here.y) + 2 * Math.abs(centre.x - here.x)).name;
}

/** Returns whether the key was one of the graph's. */
export function handleGraphKey(board: Board<GraphScene>, event: KeyboardEvent): boolean {
  const { view, scene, index } = board;
  const pick = pickerOf(board);
  const { key } = event;
  const [name, arrow, letter] = [cursorOf(board), ARROWS[key], letterOf(event)];
  const isEnter = key === 'Enter' || key === ' ';
  if (event.ctrlKey || event.metaKey) return false;

  if (arrow) moveNodeCursor(board, nodeTowards(board, name, arrow));
  else if (isEnter && pick) pick(name);
  else if (!activePen(board, scene)) return false;
  else if (isEnter) view.selected.value = { board: index, item: name };
  else if (key === 'Delete' || key === 'Backspace') editGraph(board, (now) => removeNode(now, name));
  else if (letter === 'S') editGraph(board, (now) => ({ ...now, start: name }));
  else if (letter === 'G') editGraph(board, (now) => toggleGoal(now, name));
  else if (letter === 'N') {
    const fresh = freeName(scene.graph);
    editGraph(board, (now) => addNode(now, fresh));
    view.cursor.value = fresh;
  } else return false;
  return true;
}
