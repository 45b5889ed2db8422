import { html, nothing, type TemplateResult } from 'lit-html';
import { guard } from 'lit-html/directives/guard.js';
import { ref } from 'lit-html/directives/ref.js';
import type { Point } from '../engine';
import { describeCell, describeHistory } from '../model/narration';
import { cellCount, MARKERS, sizeOf } from '../scene/scene';
import { canDraw } from './actions';
import { cellId, cellRows, FITS_ONE_NUMBER, markerTemplate } from './cells';
import type { Lane } from './context';
import { drawing } from './drawing';
import { cursorOf, handleBoardKey, moveCursor } from './keyboard';
import type { Colour } from './palette';
import type { PointerInput } from './pointer';
import { drawRaster, MOST_PIXELS } from './raster';
import { type SurveyOverlay, surveyOverlay } from './survey-overlay';
import { clamp } from './viewport';

function place({ view }: Lane, cell: Point): string {
  const { x, y } = view.viewport.pixelOf(cell);
  // Not a transform, which would keep numbers and markers from rising above the drawn lines.
  return `left:${x}px;top:${y}px`;
}

function raster(lane: Lane, overlay: SurveyOverlay | undefined, theme: unknown): TemplateResult {
  const { scene } = lane.moment.run;
  const { viewport } = lane.view;
  const { scale } = viewport;
  // A map that fits is drawn whole, so that panning only moves the canvas.
  const cells = cellCount(scene) <= MOST_PIXELS ? { x: 0, y: 0, ...sizeOf(scene) } : viewport.cells;
  const changes = [lane.moment, lane.view.overlay, theme, ...Object.values(cells)];
  const draw = (canvas: Element | undefined): void => {
    if (!(canvas instanceof HTMLCanvasElement)) return;
    // The canvas's own style resolves the theme and the host's custom properties.
    const cssOf = (colour: Colour): string => {
      canvas.style.color = `var(--_${colour})`;
      return getComputedStyle(canvas).color;
    };
    // A new canvas joins the document only once this template is rendered.
    queueMicrotask(() => drawRaster(canvas, lane.moment, cells, cssOf, overlay));
  };
  const style = `${place(lane, cells)};width:${cells.width * scale}px;height:${cells.height * scale}px;image-rendering:${scale > 1 ? 'pixelated' : 'auto'}`;
  return html`<canvas aria-hidden="true" .style=${style} ${guard(changes, () => ref(draw))}></canvas>${MARKERS.map(
    (marker) => html`<div class="pin" .style=${place(lane, scene[marker])}>${markerTemplate(lane, marker)}</div>`,
  )}`;
}

/** The coordinates that the sentences speak of. They stand in the gap around the board. */
function axes({ view: { viewport } }: Lane): unknown {
  if (viewport.isLarge || viewport.isZoomed || viewport.scale < FITS_ONE_NUMBER) return nothing;
  const { x, y } = viewport.pixelOf({ x: 0, y: 0 });
  const axis = (name: string, length: number): TemplateResult =>
    html`<div class="axis ${name}" aria-hidden="true" .style=${`left:${x}px;top:${y}px`}>${Array.from({ length }, (_, i) => html`<span>${i}</span>`)}</div>`;
  return [axis('columns', viewport.cells.width), axis('rows', viewport.cells.height)];
}

function tip({ view, moment, w }: Lane): unknown {
  const { pointed, viewport } = view;
  const history = pointed && view.overlay === 'none' && describeHistory(moment, pointed, w);
  if (!history) return nothing;
  const isLow = viewport.pixelOf(pointed).y + viewport.scale / 2 > viewport.frame.height / 2;
  return html`<p class="tip" part="tip" role="tooltip" ?data-top=${isLow}><b>${describeCell(moment.run.scene, pointed, moment.info(pointed), w)}</b><br>${history}</p>`;
}

export function board(lane: Lane, pointer: PointerInput, theme: unknown): TemplateResult {
  const { view, moment, m, w, index } = lane;
  const { viewport } = view;
  const { width, height } = sizeOf(moment.run.scene);
  const survey = view.overlay === 'none' ? undefined : moment.run.survey;
  const overlay = survey && surveyOverlay(survey, view.overlay);
  const cursor = cursorOf(lane);
  const { hasRealCells, scale } = viewport;
  // Over the canvas only the keyboard's cell is an element, for screen readers.
  const cells = hasRealCells ? viewport.cells : { ...cursor, width: 1, height: 1 };
  const isCursorShown =
    cursor.x >= cells.x && cursor.y >= cells.y && cursor.x < cells.x + cells.width && cursor.y < cells.y + cells.height;
  const changes = [moment, m, w.scale, view.overlay, view.carried, scale, cells.x, cells.y, cells.width, cells.height];
  const { position } = lane.session.walker;

  const keydown = (event: KeyboardEvent): void => {
    if (handleBoardKey(lane, event)) event.preventDefault();
  };
  const focus = (): void => {
    moveCursor(lane, cursor);
    lane.update();
  };
  const blur = (): void => {
    view.pointed = undefined;
    lane.update();
  };
  // A click must not focus the grid: the arrows would then move its cursor instead of the timeline.
  const keepKeysOnTimeline = (event: MouseEvent): void => {
    event.preventDefault();
    (event.currentTarget as Element).closest<HTMLElement>('.lab')?.focus({ preventScroll: true });
  };

  return html`<div class="frame" part="board" ?data-draws=${canDraw(lane)} ?data-large=${viewport.isLarge} ?data-zoomed=${viewport.isZoomed}
    .style=${`--ratio:${clamp(width / height, 0.25, 24)};--columns:${width};--cell:${scale}px`}
    @pointerdown=${(event: PointerEvent) => pointer.down(lane, event)}
    @pointermove=${(event: PointerEvent) => pointer.move(lane, event)}
    @pointerup=${(event: PointerEvent) => pointer.up(lane, event)}
    @pointercancel=${(event: PointerEvent) => pointer.cancel(lane, event)}
    @pointerleave=${(event: PointerEvent) => pointer.leave(lane, event)}
    @contextmenu=${(event: MouseEvent) => pointer.menu(lane, event)}
    @wheel=${(event: WheelEvent) => pointer.wheel(lane, event)}
    @mousedown=${keepKeysOnTimeline}>
    <div role="grid" tabindex="0" ?data-hidden=${!hasRealCells} aria-label=${m.board.name(m.algorithms[w.options.algorithm])}
      aria-describedby="keys" aria-rowcount=${height} aria-colcount=${width} aria-readonly=${view.isReadonly}
      aria-activedescendant=${isCursorShown ? cellId(index, cursor) : nothing}
      .style=${`${place(lane, cells)};grid-template-columns:repeat(${cells.width},var(--cell))`}
      @keydown=${keydown} @focus=${focus} @blur=${blur}>${guard(changes, () => cellRows(lane, cells, overlay))}</div>
    ${hasRealCells ? nothing : raster(lane, overlay, theme)}
    ${drawing(lane, overlay)}
    ${position ? html`<div class="pin" .style=${place(lane, position)}><span class="walker" part="walker"></span></div>` : nothing}
    ${axes(lane)}${tip(lane)}
  </div>`;
}
