import { html, nothing, svg, type TemplateResult } from 'lit-html';
import { guard } from 'lit-html/directives/guard.js';
import { ref } from 'lit-html/directives/ref.js';
import type { Board } from '../board/context';
import type { Figure, NodePiece } from '../diagram/figure';
import { labelsOf, marksOf, ring, viewBoxOf } from '../diagram/pieces';
import { treeFigure } from '../diagram/tree-figure';
import { boundText } from '../narration/wording';
import { MOST_TREE_ENTRIES } from '../playback/search-tree';
import { isSame } from '../scene/scene';

/** A tree that is larger than its room scrolls to where the search is. */
function follow(room: Element | undefined): void {
  queueMicrotask(() => {
    const target =
      room?.querySelector('[data-state=current]') ?? [...(room?.querySelectorAll('[data-state=path]') ?? [])].at(-1);
    const node = (target ?? room?.querySelector('[data-state]'))?.getBoundingClientRect();
    if (!room || !node) return;
    const { x, y, width, height } = room.getBoundingClientRect();
    room.scrollBy(node.x + node.width / 2 - x - width / 2, node.y + node.height / 2 - y - height / 2);
  });
}

function picture({ view, m, w }: Board, { bounds, nodes, edges }: Figure): TemplateResult {
  const item = (node: NodePiece): unknown =>
    svg`<g role="listitem" data-entry=${w.name(node.place)} data-state=${node.state ?? nothing}
      @pointerenter=${view.pointAt(node.place)} @pointerleave=${view.pointAt()} @click=${view.pointAt(node.place)}>
      ${isSame(node.place, view.pointed.value) ? ring('pointed', node) : nothing}${marksOf(node)}${labelsOf(node)}</g>`;
  return html`<svg class="figure" role="list" aria-label=${m.diagram.tree} viewBox=${viewBoxOf(bounds)} .style=${`--width:${bounds.width}px;--tall:${bounds.height}px`}>
    <g aria-hidden="true">${edges.map(marksOf)}</g>${nodes.map(item)}
  </svg>`;
}

export function searchTreePane(board: Board): TemplateResult {
  const { moment, m, w } = board;
  const { trace } = moment.run;
  const figure = trace && treeFigure(board, trace);
  const bound = moment.round?.bound;
  const notes = [
    m.diagram.tree,
    bound !== undefined && m.diagram.bound(boundText(bound, w)),
    figure?.isCut && m.diagram.treeIsCut(MOST_TREE_ENTRIES),
  ];
  return html`<div class="pane" part="panel" data-panel="tree">
    <p class="note">${notes.filter(Boolean).join(' · ')}</p>
    <div class="scroller" tabindex="0" role="group" aria-label=${m.diagram.tree} ${guard([moment], () => ref((room) => follow(room)))}>${figure ? picture(board, figure) : nothing}</div>
  </div>`;
}
