import type { Engine } from '../../../engine';
import type { OpenedArt } from '../../../import/art';
import type { Part, Result } from '../../../import/reading';
import type { Scene, Settings } from '../../../scene/scene';
import type { Session } from '../../../session/session';

/** What the page does with one kind of reading. */
export interface ReadingKind<Own extends Result = Result> {
  mapOf(engine: Engine, reading: Own, look?: OpenedArt): Omit<Scene, keyof Settings>;
  /** Changes the settings that a map has just been given, where others suit it better. */
  withOwnSettings?(scene: Scene): Scene;
  /** The scene has not been drawn on. */
  isAsRead(scene: Scene, reading: Own): boolean;
  /** For readings that may differ only in their markers. */
  hasMarkersOf?(scene: Scene, reading: Own): boolean;
  /** The scene on show, read in another way. Nothing if that makes it another kind of space. */
  sceneAfter(engine: Engine, shown: Scene, last: Own, next: Result, look?: OpenedArt): Scene | undefined;

  /** Gives a function, since pointing at a part draws the picture again. */
  painter(engine: Engine, reading: Own): (stressed: Part | undefined) => unknown;
  /** "Read as …" */
  headline(reading: Own): string;
  /** Its size, if the headline does not give it. */
  counts?(reading: Own): string;
  /** For the notice: what the parts of the file were read as. */
  roles?(reading: Own): unknown;
  /** For the notice: what the file lacks. It is shown even where there is little room. */
  lacking?(session: Session, reading: Own): unknown;
}
