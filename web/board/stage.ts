// What the boards of grids and of graphs share: the room, the frame that takes the pointer, and the tip.
import { html, nothing, type TemplateResult } from 'lit-html';
import type { Place, Point } from '../engine';
import { describeCell, describeHistory } from '../narration/descriptions';
import { sizeOf } from '../scene/scene';
import { notes } from '../spaces/grid/drawing/notes';
import type { Lane } from './context';
import { pointerInputOf, type Surface } from './pointer';
import { clamp, type Window } from './viewport';
import { zoomButtons } from './zoom';

export interface Staging {
  readonly surface: Surface;
  readonly draws: boolean;
  content(): unknown;
  /** What a place covers, in the viewport's cells. */
  boxOf(place: Place): Window;
  readonly over?: unknown;
}

/** About the place that is pointed at. It keeps clear of `cell`, where that place is. */
export function tip({ view, session, moment, w, scale, scene }: Lane, cell: Point): unknown {
  const pointed = view.pointed.value;
  // It would cover the cells that a question is about.
  const history = pointed && !session.prediction.question && !view.isFigure && describeHistory(moment, pointed, w);
  if (!history) return nothing;
  const isLow = view.viewport.pixelOf(cell).y + scale / 2 > view.viewport.frame.height / 2;
  return html`<p class="tip" part="tip" role="tooltip" ?data-top=${isLow}><b>${describeCell(scene, pointed, moment.info(pointed), w)}</b><br>${history}</p>`;
}

function shapeOf({ scene }: Lane): string {
  if (scene.graph) return '';
  const { width, height } = sizeOf(scene);
  return `--ratio:${clamp(width / height, 0.25, 24)};--columns:${width};--rows:${height}`;
}

/** The stage is the room that the layout gives. The frame takes as much of it as the map fills. */
export function stage(lane: Lane, { surface, draws, content, boxOf, over }: Staging): TemplateResult {
  const { view, scale, scene } = lane;
  const { viewport } = view;
  const { box, frame } = viewport;
  const pointer = pointerInputOf(lane, surface);
  // A click must not focus the board: the arrows would then move its cursor instead of the timeline.
  const keepKeysOnTimeline = (event: MouseEvent): void => {
    event.preventDefault();
    if (!view.selected.value)
      (event.currentTarget as Element).closest<HTMLElement>('.lab')?.focus({ preventScroll: true });
  };

  return html`<div class="stage" ?data-graph=${scene.graph} ?data-large=${scene.rows && viewport.isLarge} ?data-zoomed=${viewport.isZoomed} .style=${shapeOf(lane)}>
    <div class="frame" part="board" ?data-draws=${draws} ?data-zoomed=${viewport.isZoomed}
      .style=${`width:${frame.width}px;height:${frame.height}px;--cell:${scale}px;--left:${box.x};--top:${box.y}`}
      @pointerdown=${pointer} @pointermove=${pointer} @pointerup=${pointer} @pointercancel=${pointer} @pointerleave=${pointer}
      @contextmenu=${pointer} @wheel=${pointer} @mousedown=${keepKeysOnTimeline}>${lane.session.hasEngine ? [content(), notes(lane, boxOf)] : nothing}</div>
    ${lane.index === 0 ? zoomButtons(lane) : nothing}${over}
  </div>`;
}
