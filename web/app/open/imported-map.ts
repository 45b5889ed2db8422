// The files that a map or a graph came from, and the ways in which they have been read.
import type { Engine } from '../../engine';
import type { OpenedArt } from '../../import/art';
import { type Opened, openFiles } from '../../import/open';
import { isRefusal, type Reading, type Result, type TextFile } from '../../import/reading';
import type { Scene } from '../../scene/scene';
import type { SourceFiles } from '../my-maps/draft';
import { kindOfReading } from './kinds';

/** In characters. A larger file, or one that is not text, can be read again only while its map stays on show. */
const LARGEST_KEPT = 2_000_000;
const MOST_READINGS = 8;

export interface ImportedMap {
  readonly texts: readonly TextFile[];
  /** Undo may lead back to any of those before the latest. */
  readonly earlier: readonly Result[];
  readonly latest: Result;
  readonly look: OpenedArt | undefined;
}

export const filesOf = (texts: readonly TextFile[]): File[] => texts.map(({ name, text }) => new File([text], name));

export const importedMapOf = ({ texts = [], look }: Opened, latest: Result): ImportedMap => ({
  texts,
  look,
  earlier: [],
  latest,
});

export const withReading = (imported: ImportedMap, latest: Result): ImportedMap => ({
  ...imported,
  earlier: [...imported.earlier, imported.latest].slice(1 - MOST_READINGS),
  latest,
});

export function toSourceFiles({ texts, earlier, latest }: ImportedMap): SourceFiles | undefined {
  if (texts.length === 0 || texts.reduce((sum, { text }) => sum + text.length, 0) > LARGEST_KEPT) return undefined;
  return { files: texts, choices: [...earlier, latest].map(({ choices }) => choices) };
}

const isResult = (reading: Reading | undefined): reading is Result => reading !== undefined && !isRefusal(reading);

export async function restore(engine: Engine, { files, choices }: SourceFiles): Promise<ImportedMap | undefined> {
  const opened = await openFiles(engine, filesOf(files));
  // Before format version 3 only maps were stored with their choices, which did not say so.
  const earlier = choices.map((each) => opened.reading?.with({ as: 'map', ...each })).filter(isResult);
  const latest = earlier.pop();
  return latest && { ...importedMapOf(opened, latest), earlier };
}

export const isAsRead = (scene: Scene, reading: Result): boolean => kindOfReading(reading).isAsRead(scene, reading);

/** The reading that the scene shows or, once it has been drawn on, the latest. */
export function readingInForce({ earlier, latest }: ImportedMap, scene: Scene): Result {
  const alike = [...earlier, latest].filter((reading) => isAsRead(scene, reading));
  return (
    alike.findLast((reading) => kindOfReading(reading).hasMarkersOf?.(scene, reading) ?? true) ?? alike.at(-1) ?? latest
  );
}
