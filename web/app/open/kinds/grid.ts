import { html, nothing } from 'lit-html';
import { ref } from 'lit-html/directives/ref.js';
import type { Engine } from '../../../engine';
import type { OpenedArt } from '../../../import/art';
import { withImagesOf } from '../../../import/art/images';
import { withMarkers } from '../../../import/open';
import { type GridReading, isGridReading, type Part } from '../../../import/reading';
import { isEqual, isSame, MARKERS } from '../../../scene/scene';
import { depicting } from '../../../spaces/grid/art/edits';
import { resize } from '../../../spaces/grid/edits';
import { type GridScene, isGrid, sizeOf, tileAt } from '../../../spaces/grid/scene';
import { theme } from '../../shell/preferences';
import { t } from '../messages';
import { nameOfPart, said } from '../wording';
import { drawPreview } from './grid-canvas';
import type { ReadingKind } from './kind';

const MOST_NAMED = 4;

/** A marker that the visitor has moved stays where it is, if the next reading has room for it there. */
function gridAfter(
  engine: Engine,
  shown: GridScene,
  last: GridReading,
  next: GridReading,
  look?: OpenedArt,
): GridScene {
  const asRead = withMarkers(engine, last, last.markers);
  const isSameSize = isEqual(sizeOf(next), sizeOf(shown));
  const moved = MARKERS.filter(
    (marker) =>
      isSameSize &&
      !isSame(shown[marker], asRead[marker]) &&
      isSame(last.markers[marker], next.markers[marker]) &&
      tileAt(next, shown[marker]) !== 'wall',
  );
  const kept = Object.fromEntries(moved.map((marker) => [marker, shown[marker]]));
  // The art on show stays, unless the files have since brought more.
  const isRicher = look?.art && look.art.sheets.length > (shown.art?.sheets.length ?? 0);
  const art = look?.art && isRicher ? withImagesOf(look.art, shown.art) : shown.art;
  return {
    ...resize({ ...shown, prices: undefined }, sizeOf(next)),
    ...withMarkers(engine, next, { ...next.markers, ...kept }),
    art: art && depicting(art, next.rows),
  };
}

function gridPicture(engine: Engine, reading: GridReading): (stressed: Part | undefined) => unknown {
  const map = withMarkers(engine, reading, reading.markers);
  const { width, height } = sizeOf(map);
  return (stressed) => {
    const preview = { map, parts: reading.parts, stressed };
    const draw = (canvas: Element | undefined): void =>
      queueMicrotask(() => canvas instanceof HTMLCanvasElement && canvas.isConnected && drawPreview(canvas, preview));
    return html`<canvas role="img" data-theme=${theme.value} aria-label=${t.reading.preview(width, height)} ${ref(draw)}></canvas>`;
  };
}

function rolesOf(reading: GridReading): unknown {
  const group = (label: string, members: Part[]): unknown => {
    if (members.length === 0) return nothing;
    const names = members
      .slice(0, MOST_NAMED)
      .map((part, index) => [index === 0 ? '' : part.kind === 'symbol' ? ' ' : ', ', nameOfPart(part)]);
    return html`<span>${label}: ${names}${members.length > MOST_NAMED ? ' …' : ''}</span> `;
  };
  // Of layers and tiles, all that is not named is floor.
  const parts = reading.parts.filter(({ kind, role }) => kind === 'symbol' || role !== 'floor');
  return html`${Object.entries(t.reading.roles).map(([role, label]) =>
    group(
      label,
      parts.filter((part) => part.role === role),
    ),
  )}
    ${group(
      t.reading.costs,
      // A table of costs lists only the few numbers that may be walls.
      parts.filter(({ role }) => typeof role === 'number' && reading.kind === 'map'),
    )}`;
}

export const gridReadings: ReadingKind<GridReading> = {
  mapOf: (engine, reading, look) => ({
    ...withMarkers(engine, reading, reading.markers),
    ...(look?.art && { art: depicting(look.art, reading.rows) }),
  }),
  isAsRead: (scene, { rows, prices }) => isGrid(scene) && isEqual([scene.rows, scene.prices], [rows, prices]),
  hasMarkersOf: (scene, { markers }) =>
    isGrid(scene) && MARKERS.every((marker) => !markers[marker] || isSame(markers[marker], scene[marker])),
  sceneAfter: (engine, shown, last, next, look) =>
    isGrid(shown) && isGridReading(next) ? gridAfter(engine, shown, last, next, look) : undefined,
  painter: gridPicture,
  headline(reading) {
    const { width, height } = sizeOf(reading);
    return reading.kind === 'costs'
      ? t.reading.readAsCosts(width, height)
      : t.reading.readAs(said(reading.form), width, height);
  },
  roles: rolesOf,
  lacking: (_, { missingFiles }) =>
    missingFiles?.length ? html`<span>${t.reading.withoutFiles(missingFiles.join(', '))}</span>` : nothing,
};
