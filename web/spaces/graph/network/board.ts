// A network as the board: two canvases for its many lines, under SVG for the few that change with each step.
import { html, nothing, type TemplateResult } from 'lit-html';
import { keyed } from 'lit-html/directives/keyed.js';
import { ref } from 'lit-html/directives/ref.js';
import { repeat } from 'lit-html/directives/repeat.js';
import { type Board, placeOn } from '../../../board/context';
import { keyboardInput } from '../../../board/keyboard';
import { markTemplate } from '../../../board/marks';
import { type Box, contains, type Viewport } from '../../../board/viewport';
import { markerElement } from '../../../diagram/markers';
import { labelsOf, marksOf, viewBoxOf } from '../../../diagram/pieces';
import { boundsOf } from '../../../diagram/plane';
import { MARKERS, markedAs } from '../../../scene/scene';
import { graphText } from '../messages';
import { detailsOf } from './details';
import { frontierIn, legsTo, type NamedMark, ringAt, riverMarks, scaled, searchMarks } from './figure';
import { crosshairOf, handleNetworkKey } from './input';
import { type Layer, searchLayer, streetLayer } from './layers';
import { type NetworkScene, type NetworkSource, pathAlong, type Roads } from './roads';
import { Sheet, type Sight } from './sheet';

/** In pixels: how far past the frame the map is drawn, and how little of that may be left before it is drawn again. */
const MARGIN = { drawn: 400, least: 50 };
/** A longer path takes the browser more than a frame to cut into dashes. */
const LONGEST_DRAWN_IN = 60_000;
const MOST_MARKERS = 200;

const sights = new WeakMap<Viewport, Sight>();

/** What is drawn: more of the map than is in the frame, and the same for as long as that will do. */
function sightOf(viewport: Viewport): Sight {
  const [{ box, scale }, map] = [viewport, viewport.map()];
  function around(pixels: number): Box {
    const { x, y, width, height } = boundsOf([box], pixels / scale);
    const [left, top] = [Math.max(0, x), Math.max(0, y)];
    return {
      x: left,
      y: top,
      width: Math.min(map.width, x + width) - left,
      height: Math.min(map.height, y + height) - top,
    };
  }
  const [last, needed] = [sights.get(viewport), around(MARGIN.least)];
  const corners = [needed, { x: needed.x + needed.width, y: needed.y + needed.height }];
  if (last?.scale === scale && corners.every((corner) => contains(boundsOf([last.area], 1e-6), corner))) return last;
  const sight = { area: around(MARGIN.drawn), scale };
  sights.set(viewport, sight);
  return sight;
}

/** The frame, in pixels from the map's corner. */
export function windowOn({ viewport: { box, frame }, scale }: Board): Box {
  return { ...scaled(box, scale), ...frame };
}

const sheets = new WeakMap<Element, Sheet>();

/** Without a layer, it keeps what it has. */
function sheet({ view }: Board, { network }: Roads, sight: Sight, layer: Layer | undefined): unknown {
  const colourChanges = view.colourChanges.value;
  const draw = (host: Element | undefined): void => {
    if (!(host instanceof HTMLElement) || !layer) return;
    if (!sheets.has(host)) sheets.set(host, new Sheet(host, network));
    // A new element joins the document, and has colours, only once this template is rendered.
    queueMicrotask(() => sheets.get(host)?.show(layer, sight, colourChanges));
  };
  return keyed(network, html`<div class="canvases" ${ref(draw)}></div>`);
}

function namedMark(mark: NamedMark): unknown {
  const isDrawnIn = mark.kind.startsWith('path') && mark.d.length < LONGEST_DRAWN_IN;
  return markTemplate(mark, mark.kind, isDrawnIn ? 1 : undefined);
}

/** The node that is pointed at with the way to it, and the keyboard's place. */
function pointers(board: Board<NetworkScene>, roads: Roads): unknown {
  const { network } = roads;
  const { view, moment, scale, scene } = board;
  const pointed = placeOn(board, view.pointed.value);
  const label = pointed !== undefined && !board.question && moment.info(pointed)?.label;
  const { x, y } = scaled(crosshairOf(board).value ?? network.pointOf(scene.start), scale);
  const crosshair = `M${x - 22} ${y}h12m20 0h12M${x} ${y - 22}v12m0 20v12`;
  return [
    label
      ? markTemplate({
          d: pathAlong(network, legsTo(roads, board, label), scale),
          stroke: 'text',
          width: 2.5,
          dash: '0 5',
        })
      : nothing,
    pointed === undefined
      ? nothing
      : markTemplate({ d: ringAt(scaled(network.pointOf(pointed), scale), 7), stroke: 'text', width: 2 }),
    markTemplate({ d: crosshair, stroke: 'accent', width: 3 }, 'cursor'),
  ];
}

function pins({ scene }: Board<NetworkScene>, { network }: Roads): unknown {
  return MARKERS.flatMap((marker) =>
    markedAs(scene, marker)
      .slice(0, MOST_MARKERS)
      .map((name, index) => {
        const { x, y } = network.pointOf(name);
        return html`<div class="pin placed" .style=${`--x:${x};--y:${y};--across:0;--down:0`}>${markerElement(marker, index, false)}</div>`;
      }),
  );
}

export function drawNetwork<S extends NetworkScene>(source: NetworkSource<S>, board: Board<S>): TemplateResult {
  const { scene, moment, viewport, scale, m, w, session } = board;
  const roads = source.roadsOf(scene);
  const sight = sightOf(viewport);
  const open = frontierIn(roads, board, sight.area);
  const details = detailsOf(roads, board, sight, open);
  const { x, y, width, height } = sight.area;
  const viewBox = viewBoxOf({ x: x * scale, y: y * scale, width: width * scale, height: height * scale });
  const place = `--x:${x};--y:${y};--across:${width};--down:${height}`;
  // While a marker is dragged, the route comes before the trace, and the last search is better than a flicker.
  const searched =
    moment.phase === 'after' && !moment.run.trace && session.isSearching ? undefined : searchLayer(roads, board);
  const keyboard = keyboardInput(
    board,
    () => {},
    (_, event) => handleNetworkKey(source, board, event),
  );
  const { keys } = graphText(m).network;
  return html`<div class="map network" role="application" tabindex="0" aria-label=${m.board.name(m.algorithms[w.options.algorithm])}
    aria-description=${source.toggle ? `${keys.move} ${keys.close}` : keys.move} @keydown=${keyboard} @blur=${keyboard}>
    <div class="world" .style=${`translate:${-viewport.box.x * scale}px ${-viewport.box.y * scale}px`}>
    ${roads.network.rivers.length > 0 ? html`<svg class="placed" .style=${place} aria-hidden="true" viewBox=${viewBox}>${riverMarks(roads.network, scale).map((mark) => markTemplate(mark))}</svg>` : nothing}
    ${sheet(board, roads, sight, streetLayer(roads, board))}${sheet(board, roads, sight, searched)}
    <svg class="placed figure" .style=${place} aria-hidden="true" viewBox=${viewBox}>
      ${repeat(searchMarks(roads, board, open), ({ kind }, i) => (kind.startsWith('path') ? kind : i), namedMark)}
      ${marksOf(details)}${pointers(board, roads)}${labelsOf(details)}
    </svg>
    ${pins(board, roads)}</div>
  </div>`;
}

/** It stands outside the frame, which would take a click on its link. */
export function creditLine({ credit }: Roads, { m }: Board): unknown {
  const { text, link } = credit?.(m) ?? {};
  if (!text) return nothing;
  return html`<small class="credit" part="credit">${link ? html`<a href=${link} target="_blank" rel="noopener noreferrer">${text}</a>` : text}</small>`;
}
