// What all boards share: the room, the frame that takes the pointer, and the tip.
import { html, nothing, type TemplateResult } from 'lit-html';
import type { Size } from '../engine/api/arguments';
import { describeHistory, describePlace } from '../narration/descriptions';
import type { Board } from './context';
import { placeOn } from './context';
import { notes } from './notes';
import { pointerInputOf } from './pointer';
import type { SpaceKind } from './space-kind';
import { clamp, middleCell } from './viewport';

/** About the place that is pointed at, which it keeps clear of. */
function tip(board: Board, kind: SpaceKind): unknown {
  const { view, session, moment, w, scale, scene } = board;
  const place = placeOn(board, view.pointed.value);
  const pointed = place && (kind.nodeAt?.(board, place) ?? place);
  // It would cover the cells that a question is about.
  const history = pointed && !session.prediction.question && !view.isFigure && describeHistory(moment, pointed, w);
  if (!history) return nothing;
  const cell = middleCell(kind.boxOf(scene, pointed, view.viewport.room.value, board));
  const isLow = board.viewport.pixelOf(cell).y + scale / 2 > board.viewport.frame.height / 2;
  return html`<p class="tip" part="tip" role="tooltip" ?data-top=${isLow}><b>${describePlace(moment.run, pointed, moment.info(pointed), w)}</b><br>${history}</p>`;
}

const proportions = ({ width, height }: Size): string =>
  `--ratio:${clamp(width / height, 0.25, 24)};--columns:${width};--rows:${height}`;

/** The stage is the room that the layout gives. The frame takes as much of it as the map fills. */
export function stage(board: Board, kind: SpaceKind): TemplateResult {
  const { view, viewport, scale, scene } = board;
  const { box, frame } = viewport;
  const [surface, size] = [kind.surface(board), kind.size?.(scene)];
  const pointer = pointerInputOf(board, surface);
  // A click must not focus the board: the arrows would then move its cursor instead of the timeline.
  const keepKeysOnTimeline = (event: MouseEvent): void => {
    event.preventDefault();
    if (!view.selected.value)
      (event.currentTarget as Element).closest<HTMLElement>('.lab')?.focus({ preventScroll: true });
  };

  return html`<div class="stage" ?data-fluid=${!size} ?data-open=${viewport.map().isOpen} ?data-tree=${kind.isTree} ?data-large=${size && viewport.isLarge} ?data-zoomed=${viewport.isZoomed} .style=${size ? proportions(size) : ''}>
    <div class="frame" part="board" ?data-draws=${surface.draws} ?data-zoomed=${viewport.isZoomed}
      .style=${`width:${frame.width}px;height:${frame.height}px;--cell:${scale}px;--left:${box.x};--top:${box.y}`}
      @pointerdown=${pointer} @pointermove=${pointer} @pointerup=${pointer} @pointercancel=${pointer} @pointerleave=${pointer}
      @contextmenu=${pointer} @wheel=${pointer} @mousedown=${keepKeysOnTimeline}>${board.session.hasEngine ? [board.layer?.(board), kind.draw(board), tip(board, kind), notes(board, kind)] : nothing}</div>
    ${kind.form?.(board)}
  </div>`;
}
