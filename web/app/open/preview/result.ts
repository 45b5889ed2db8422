// The map or the graph that a reading makes, as a picture.
import { signal } from '@preact/signals-core';
import { html, nothing } from 'lit-html';
import { ref } from 'lit-html/directives/ref.js';
import { builtInTheme } from '../../../board/tint';
import { DEFAULT_OPTIONS, type Engine } from '../../../engine';
import { withMarkers } from '../../../import/open';
import type { GraphReading, GridReading, Part } from '../../../import/reading';
import { boardPicture, svgAddress } from '../../../pictures/svg-picture';
import { Moment } from '../../../playback/moment';
import { runsOf } from '../../../playback/searches';
import { SpaceCache } from '../../../playback/space-cache';
import { kindOf } from '../../../spaces';
import { hasPositions } from '../../../spaces/graph/heuristic';
import { graphMapOf } from '../../../spaces/graph/scene';
import { sizeOf } from '../../../spaces/grid/scene';
import { m } from '../../shell/language';
import { theme } from '../../shell/preferences';
import { t } from '../messages';
import { drawPreview } from './canvas';

/** Gives a function, since pointing at a part draws the map again, and its markers need not be placed again. */
export function gridPicture(engine: Engine, reading: GridReading): (stressed: Part | undefined) => unknown {
  const map = withMarkers(engine, reading, reading.markers);
  const { width, height } = sizeOf(map);
  return (stressed) => {
    const preview = { map, parts: reading.parts, stressed };
    const draw = (canvas: Element | undefined): void =>
      queueMicrotask(() => canvas instanceof HTMLCanvasElement && canvas.isConnected && drawPreview(canvas, preview));
    return html`<canvas role="img" data-theme=${theme.value} aria-label=${t.reading.preview(width, height)} ${ref(draw)}></canvas>`;
  };
}

export function graphPicture(engine: Engine, { graph, markers }: GraphReading): () => unknown {
  if (graph.nodes.length === 0 || !hasPositions(graph)) return () => nothing;
  const scene = { title: '', options: DEFAULT_OPTIONS, ...graphMapOf(graph, markers) };
  const [run] = runsOf(scene, new SpaceCache(engine, kindOf), signal(false));
  return () => {
    const picture = run && boardPicture(new Moment(run, 'expansion', 0), m, builtInTheme(theme.value));
    return picture && html`<img alt=${t.reading.graphPreview} src=${svgAddress(picture)}>`;
  };
}
