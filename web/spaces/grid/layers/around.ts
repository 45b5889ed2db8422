// What stands around a board with layers: its title, and the small boards, each of which turns it to its layer.

import { html, nothing, type TemplateResult } from 'lit-html';
import { guard } from 'lit-html/directives/guard.js';
import { ref } from 'lit-html/directives/ref.js';
import { type Board, placeOn } from '../../../board/context';
import { rich } from '../../../board/controls';
import { markTemplate } from '../../../board/marks';
import { labelsOf, marksOf } from '../../../diagram/pieces';
import { hasLayers } from '../../../engine';
import type { SearchRun } from '../../../playback/run';
import { optionsOfBoards } from '../../../scene/scene';
import { type GridScene, sizeOf } from '../scene';
import { outline } from '../shape';
import { layerText } from './messages';
import { areFew, inUnits, nameOf, type SmallBoard, smallBoardsOf, titleOf, UNIT } from './small-boards';
import { chosenLayer, shownLayer } from './states';

/** More small boards than this take two rows on a phone. */
const MOST_IN_ROW = 8;

/** Notes at which ends there is more to scroll to, so that they fade. */
function markEnds(row: Element): void {
  row.toggleAttribute('data-more-before', row.scrollLeft > 1);
  row.toggleAttribute('data-more-after', row.scrollLeft < row.scrollWidth - row.clientWidth - 1);
}

/** A row that is wider than its room scrolls to the layer on show. */
function follow(row: Element | undefined): void {
  queueMicrotask(() => {
    if (!row) return;
    const shown = row.querySelector('[aria-pressed="true"]')?.getBoundingClientRect();
    const { left, right } = row.getBoundingClientRect();
    // Half a board more keeps it out of the fade.
    if (shown)
      row.scrollBy(
        Math.min(shown.left - shown.width / 2 - left, Math.max(0, shown.right + shown.width / 2 - right)),
        0,
      );
    markEnds(row);
  });
}

/** `runs` are those that have small boards. Two boards share one size, so each leaves room for what the other has. */
function smallBoards(board: Board<GridScene>, runs: readonly SearchRun[]): TemplateResult {
  const { moment, scene, view, m } = board;
  const { title } = layerText(m);
  const { width, height } = sizeOf(scene);
  const [shown, chosen] = [shownLayer(board), chosenLayer(moment)];
  // One cell, ringed in every layer, is so many states.
  const cell = placeOn(board, view.pointed.value) ?? moment.current?.cell;
  const ring = cell
    ? markTemplate(inUnits({ d: outline(cell), stroke: 'muted', width: 0.12, dash: '.2 .3' }))
    : nothing;
  const item = ({ pieces, expanded, isCurrent }: SmallBoard, layer: number): TemplateResult => {
    const choose = (): void => {
      chosen.value = chosen.value === layer ? undefined : layer;
    };
    const name = title.board(nameOf(board, layer), expanded);
    return html`<button part="layer" aria-pressed=${layer === shown} aria-current=${isCurrent ? 'step' : nothing} title=${name} @click=${choose}>
      <svg class="figure" aria-hidden="true" viewBox="0 0 ${width * UNIT} ${height * UNIT}">${guard([pieces], () => pieces.map((piece) => [marksOf(piece), labelsOf(piece)]))}${ring}</svg>
      <span>${nameOf(board, layer, true).replaceAll(', ', '\n')}</span>
    </button>`;
  };
  const boards = smallBoardsOf(moment);
  const count = Math.max(...runs.map(({ analysis }) => analysis.layers.value?.count ?? 0));
  const lines = Math.max(...runs.map(({ options: o }) => [o.visitAll, o.breaks, o.turnCost].filter(Boolean).length));
  return html`<div class="layers" role=${boards.length > 0 ? 'group' : nothing} aria-label=${boards.length > 0 ? title.boards : nothing}
    ?data-many=${count > MOST_IN_ROW} .style=${`--shape:${width / height};--count:${count};--half:${Math.ceil(count / 2)};--lines:${lines}`}
    @scroll=${({ currentTarget }: Event) => markEnds(currentTarget as Element)}
    ${guard([shown, moment.run, m, view.viewport.room.value], () => ref((row) => follow(row)))}>${boards.map(item)}</div>`;
}

export function withLayers(board: Board<GridScene>, stage: unknown): unknown {
  const { scene, session } = board;
  if (!optionsOfBoards(scene).some(hasLayers)) return stage;
  const runs = session.searches.runs.filter(({ analysis }) => areFew(analysis.layers.value, scene));
  const title = titleOf(board);
  return html`<div class="layered">
    <p class="layer-title" part="layer-title" title=${title.replaceAll('**', '')}>${rich(title)}</p>${stage}${runs.length > 0 ? smallBoards(board, runs) : nothing}
  </div>`;
}
