import type { Scene } from '../../scene/scene';

export interface NamedScene {
  readonly name: string;
  readonly scene: Scene;
}

/** The files that a map was opened from, and the ways in which they have been read. */
export interface SourceFiles {
  readonly files: readonly { readonly name: string; readonly text: string }[];
  readonly choices: readonly object[];
}

/** One version of a map in My maps. */
export interface KeptMap extends NamedScene {
  readonly id: string;
  /** Of the last drawing, in milliseconds since 1970. */
  readonly time: number;
  /** New with each drawing or renaming, so that a tab can tell another's work. Settings leave it as it is. */
  readonly stamp: string;
}

/** A version that the database does not have yet. */
export interface Draft extends KeptMap {
  /** The versions that it was made from. It may be written over these, and over no other. */
  readonly bases: readonly { readonly stamp: string; readonly scene?: Scene | undefined }[];
  readonly source?: SourceFiles | undefined;
  /** Unless it is given, the map stays where it is. */
  readonly isDeleted?: boolean | undefined;
}

/** Reads what a page left in web storage, by the end of its key. Gives nothing if the database has it already. */
export type DraftReader = (
  key: string,
  json: Record<string, unknown>,
  stored: (id: string) => Promise<KeptMap | undefined>,
) => Promise<Draft | undefined>;

export const randomId = (): string => crypto.getRandomValues(new Uint32Array(3)).join('-');
