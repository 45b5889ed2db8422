// The search tree beside a board.
import { signal } from '@preact/signals-core';
import { html, nothing, svg, type TemplateResult } from 'lit-html';
import { ref } from 'lit-html/directives/ref.js';
import { type Board, perElement } from '../board/context';
import { iconButton } from '../board/controls';
import { ARROWS, handleViewportKey } from '../board/keyboard';
import { pointerInputOf } from '../board/pointer';
import { contains, type Viewport } from '../board/viewport';
import { treeText } from '../diagram/messages';
import { boxRing, labelsOf, marksOf, viewBoxOf } from '../diagram/pieces';
import { TreeCamera } from '../diagram/tree-camera';
import { type TreeEntry, type TreeFigure, treeFigure, treeHeading } from '../diagram/tree-figure';
import { isSame } from '../scene/scene';
import { kindOf } from '../spaces';

const BOARDS = 2;
const ZOOM_STEP = 1.5;

const camerasOf = perElement(() => [new TreeCamera(), new TreeCamera()] as const);

/** In Present, whether the tree has taken the board's place. */
export const isTreeAlone = perElement(() => signal(false));

/** The keys that move a board move the tree while it has the focus. Left and right alone still step. */
function handleKey(viewport: Viewport, event: KeyboardEvent): void {
  const { key } = event;
  if (event.altKey || event.ctrlKey || event.metaKey) return;
  const shiftKey = event.shiftKey || (Boolean(ARROWS[key]?.y) && viewport.isZoomed);
  if (handleViewportKey(viewport, { key, shiftKey }, ZOOM_STEP)) event.preventDefault();
}

/** The style sheet hides those that are idle. */
function buttons(board: Board, viewport: Viewport): unknown {
  const { view, moment, m } = board;
  if (view.isFigure && !viewport.isZoomed) return nothing;
  const [say, isAlone] = [treeText(m), isTreeAlone(board)];
  const toggle = (): void => {
    isAlone.value = !isAlone.value;
  };
  return [
    iconButton('fit', say.fit, () => viewport.fit(), !viewport.isZoomed),
    iconButton('minus', say.zoomOut, () => viewport.zoom(1 / ZOOM_STEP), !viewport.isZoomed),
    iconButton('plus', say.zoomIn, () => viewport.zoom(ZOOM_STEP), moment.phase === 'before'),
    view.isPresenting.value
      ? iconButton(isAlone.value ? 'forward' : 'expand', isAlone.value ? say.withBoard : say.alone, toggle)
      : nothing,
  ];
}

function drawing({ view, m, w }: Board, camera: TreeCamera, { nodes, edges }: TreeFigure): TemplateResult {
  const item = (node: TreeEntry): unknown =>
    svg`<g role="listitem" data-entry=${w.name(node.place)} data-state=${node.state ?? nothing} data-turn=${node.turn ?? nothing}
      aria-description=${node.turn ? `${m.diagram.order}: ${node.turn}` : nothing}>
      ${isSame(node.place, view.pointed.value) ? boxRing('pointed', node.box) : nothing}${marksOf(node)}${labelsOf(node)}</g>`;
  return html`<svg class="figure" role="list" aria-label=${m.diagram.tree} viewBox=${viewBoxOf(camera.window)}>
    <g aria-hidden="true">${edges.map(marksOf)}</g>${nodes.map(item)}
  </svg>`;
}

export function searchTreePane(board: Board): unknown {
  const { moment, m, index } = board;
  if (kindOf(board.scene).isTree) return nothing;
  const camera = camerasOf(board)[index ? 1 : 0];
  const [{ viewport }, { trace }] = [camera, moment.run];
  const layout = trace && camera.layOut(board, trace);
  const figure = trace && treeFigure(board, trace, layout);
  if (trace && layout && figure) camera.follow(trace, moment.count, layout, figure);
  const pointer = pointerInputOf(
    { ...board, viewport, index: BOARDS + index },
    {
      draws: false,
      placeAt: (pixel) => figure?.nodes.find(({ box }) => contains(box, camera.pointAt(pixel)))?.place,
      strokeAt: () => ({ tap() {} }),
    },
  );
  const key = html`<span class="tree-key" aria-hidden="true"><b>1</b>${treeText(m).order}</span>`;
  return html`<div class="pane" part="panel" data-panel="tree" @keydown=${(event: KeyboardEvent) => handleKey(viewport, event)}>
    <div class="tree-heading"><p class="note"><span>${treeHeading(board, layout)}</span>${figure?.nodes[0]?.turn ? key : nothing}</p>${buttons(board, viewport)}</div>
    <div class="tree-room" tabindex="0" role="group" aria-label=${m.diagram.tree} aria-description=${treeText(m).keys}
      ?data-zoomed=${viewport.isZoomed} ${ref(camera.measure)} @wheel=${pointer}
      @pointerdown=${pointer} @pointermove=${pointer} @pointerup=${pointer} @pointercancel=${pointer} @pointerleave=${pointer}>${figure ? drawing(board, camera, figure) : nothing}</div>
  </div>`;
}
