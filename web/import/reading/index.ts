// One way to read a file as a map, whatever its format, with the choices that lead to the other ways.
import type { Markers, Tile } from '../../engine';
import type { Size } from '../../engine/api/arguments';
import type { InputError } from '../../formats/file-error';
import type { ReadingMessages } from './messages';

export type Phrase = (messages: ReadingMessages) => string;

/** Plain data, which only the reader that made it understands. */
export type Choices = object;

export type PartRole = Tile | 'start' | 'goal' | 'marked' | 'gaps';

/** A symbol, a tile or a layer: something in the file that can be given a role. */
export interface Part {
  readonly kind: 'symbol' | 'tile' | 'layer';
  readonly name: Phrase;
  /** What stands for it in a cell of the file, if anything does. */
  readonly face?: string | undefined;
  /** Of its cells. */
  readonly count: number;
  readonly role: PartRole;
  readonly roles: readonly PartRole[];
  /** `cell` counts in reading order. */
  has(cell: number): boolean;
  choose(role: PartRole): Choices;
}

/** A choice about the whole file, such as which of its maps to open. */
export interface Question {
  readonly name: Phrase;
  /** Words the chosen option for the line that says how the file was read. */
  readonly summary?: Phrase;
  readonly options: readonly { readonly name: Phrase; readonly isChosen: boolean; readonly choices: Choices }[];
}

export interface Reading {
  readonly choices: Choices;
  readonly rows: readonly string[];
  /** Those that the file gives. */
  readonly markers: Partial<Markers>;
  /** What kind of thing was found. */
  readonly form: Phrase;
  /** Why this is only a guess, which must not be opened unasked. */
  readonly doubt?: InputError | undefined;
  /** Why these choices make no map. It can still be drawn. */
  readonly fault?: InputError | undefined;
  readonly questions: readonly Question[];
  readonly parts: readonly Part[];
  /** Files that this one names, and that may say more about its walls. */
  readonly missingFiles?: readonly string[];
  with(choices: Choices): Reading;
}

/** `codes` holds the character code of each cell's tile symbol, in reading order. */
export function rowsOf({ width, height }: Size, codes: Uint8Array): string[] {
  const decoder = new TextDecoder();
  return Array.from({ length: height }, (_, y) => decoder.decode(codes.subarray(y * width, (y + 1) * width)));
}
