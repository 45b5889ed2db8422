// The files that a map came from, and the ways in which they have been read.
import type { Engine } from '../../engine';
import type { OpenedArt } from '../../import/art';
import { withImagesOf } from '../../import/art/images';
import { type Opened, openFiles, withMarkers } from '../../import/open';
import type { Reading } from '../../import/reading';
import type { FoundGraph } from '../../import/text/open-graph';
import { isSame, MARKERS, type Scene } from '../../scene/scene';
import type { Art } from '../../spaces/grid/art/art';
import { depicting } from '../../spaces/grid/art/edits';
import { type GridScene, isGrid, sizeOf, type TileMap, tileAt } from '../../spaces/grid/scene';
import type { SourceFiles } from '../my-maps/draft';

/** In characters. A larger file can be read again only while its map stays on show. */
const LARGEST_KEPT = 2_000_000;
const MOST_READINGS = 8;

export interface ImportedMap {
  readonly texts: SourceFiles['files'];
  /** Undo may lead back to any of those before the latest. */
  readonly earlier: readonly Reading[];
  readonly latest: Reading;
  /** What else the text may be. */
  readonly graph: FoundGraph | undefined;
  readonly look: OpenedArt | undefined;
}

export const filesOf = (texts: SourceFiles['files']): File[] => texts.map(({ name, text }) => new File([text], name));

export const importedMapOf = ({ texts = [], graph, look }: Opened, latest: Reading): ImportedMap => ({
  texts,
  graph,
  look,
  earlier: [],
  latest,
});

export const withReading = (imported: ImportedMap, latest: Reading): ImportedMap => ({
  ...imported,
  earlier: [...imported.earlier, imported.latest].slice(1 - MOST_READINGS),
  latest,
});

export function toSourceFiles({ texts, earlier, latest }: ImportedMap): SourceFiles | undefined {
  if (texts.reduce((sum, { text }) => sum + text.length, 0) > LARGEST_KEPT) return undefined;
  return { files: texts, choices: [...earlier, latest].map(({ choices }) => choices) };
}

export async function restore(engine: Engine, { files, choices }: SourceFiles): Promise<ImportedMap | undefined> {
  const opened = await openFiles(engine, filesOf(files));
  const earlier = choices.flatMap((each) => opened.reading?.with(each) ?? []);
  const latest = earlier.pop();
  return latest && { ...importedMapOf(opened, latest), earlier };
}

export const hasTilesOf = (scene: Scene, { rows }: Reading): scene is GridScene =>
  isGrid(scene) && scene.rows.length === rows.length && scene.rows.every((row, y) => row === rows[y]);

/** The reading that the scene shows or, once it has been drawn on, the latest. */
export function readingInForce({ earlier, latest }: ImportedMap, scene: Scene): Reading {
  const alike = [...earlier, latest].filter((reading) => hasTilesOf(scene, reading));
  const hasMarkersOf = ({ markers }: Reading): boolean =>
    isGrid(scene) && MARKERS.every((marker) => !markers[marker] || isSame(markers[marker], scene[marker]));
  return alike.findLast(hasMarkersOf) ?? alike.at(-1) ?? latest;
}

/** The art on show, unless the files have since brought more, as that of the next reading's tiles. */
export function artAfter(shown: Art | undefined, { look }: ImportedMap, next: Reading): Art | undefined {
  const isRicher = look?.art && look.art.sheets.length > (shown?.sheets.length ?? 0);
  const art = look?.art && isRicher ? withImagesOf(look.art, shown) : shown;
  return art && depicting(art, next.rows);
}

/** A marker that the visitor has moved stays where it is, if the next reading has room for it there. */
export function mapAfter(engine: Engine, shown: TileMap, last: Reading, next: Reading): TileMap {
  const asRead = withMarkers(engine, last.rows, last.markers);
  const isSameSize = sizeOf(next).width === sizeOf(shown).width && next.rows.length === shown.rows.length;
  const moved = MARKERS.filter(
    (marker) =>
      isSameSize &&
      !isSame(shown[marker], asRead[marker]) &&
      isSame(last.markers[marker], next.markers[marker]) &&
      tileAt({ ...shown, rows: next.rows }, shown[marker]) !== 'wall',
  );
  const kept = Object.fromEntries(moved.map((marker) => [marker, shown[marker]]));
  return withMarkers(engine, next.rows, { ...next.markers, ...kept });
}
