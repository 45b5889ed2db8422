// One way to read what was opened, whatever its format, with the choices that lead to the other ways.
import type { Markers, Tile } from '../engine';
import type { Size } from '../engine/api/arguments';
import { symbolOf } from '../engine/grid/tiles';
import { describeFailure, type InputError } from '../formats/file-error';
import type { Language } from '../messages/languages';
import type { GivenMarkers, GraphData } from '../spaces/graph/scene';
import type { Terrain } from '../spaces/grid/scene';
import type { PuzzleMap } from '../spaces/states/puzzle/scene';

export type Phrase = (language: Language) => string;

/** Makes phrases from one reader's messages. */
export const phrasing =
  <Messages>(messages: Record<Language, Messages>) =>
  (say: (m: Messages) => string): Phrase =>
  (language) =>
    say(messages[language]);

export interface TextFile {
  readonly name: string;
  readonly text: string;
}

/** Lines of one of the files that were opened together. Files count from 0 and lines from 1. */
export interface Lines {
  readonly file: number;
  readonly first: number;
  readonly last: number;
}

export const linesIn = (text: string): string[] => text.split(/\r\n?|\n/);

/** Something that the visitor must be told, and the lines that it is about. */
export interface Remark {
  readonly say: Phrase;
  readonly lines: readonly Lines[];
}

export const remarkOf = (error: InputError, lines: readonly Lines[] = []): Remark => ({
  say: (language) => describeFailure(language, error),
  lines,
});

/** Plain JSON, which only the reader that made it understands. My maps stores it. */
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

/** A choice about the whole file, such as which of its maps to open, or which column is the cost. */
export interface Question {
  readonly name: Phrase;
  /** Words the chosen option for the line that says how the file was read. */
  readonly summary?: Phrase | undefined;
  readonly options: readonly { readonly name: Phrase; readonly isChosen: boolean; readonly choices: Choices }[];
}

export const KINDS = ['map', 'costs', 'graph', 'puzzle'] as const;
export type Kind = (typeof KINDS)[number];

interface AnyReading {
  readonly kind: Kind;
  readonly choices: Choices;
  /** What the text seems to be, such as "an edge list". */
  readonly form: Phrase;
  /** The lines that went into the result. */
  readonly used: readonly Lines[];
  /** What was guessed, made up or left unused. With any, it must not be opened unasked. */
  readonly doubts: readonly Remark[];
  /** Why these choices make nothing that can be opened. */
  readonly fault?: Remark | undefined;
  readonly questions: readonly Question[];
  with(choices: Choices): Reading;
  /** Reads a part of the text, or again all of it. It is there for formats that people type. */
  select?(lines: Lines | undefined): Reading;
  readonly selection?: Lines | undefined;
}

/** With a fault, it can still be drawn. */
export interface GridReading extends AnyReading, Terrain {
  readonly kind: 'map' | 'costs';
  /** Those that the file gives. */
  readonly markers: Partial<Markers>;
  readonly parts: readonly Part[];
  /** Files that this one names, and that may say more about its walls. */
  readonly missingFiles?: readonly string[];
}

export interface GraphReading extends AnyReading {
  readonly kind: 'graph';
  readonly graph: GraphData;
  readonly markers: GivenMarkers;
}

export interface PuzzleReading extends AnyReading {
  readonly kind: 'puzzle';
  readonly map: PuzzleMap;
}

/** Nothing could be read. Its fault says where the reader stopped, and other choices may still work. */
export interface Refusal extends AnyReading {
  readonly fault: Remark;
  /** A short text of the same form that does open. */
  readonly example: string;
  /** The reader found nothing at all of its kind. */
  readonly isBlank?: boolean;
}

/** One that no choice can mend. */
export function refusalOf(given: Pick<Refusal, 'kind' | 'form' | 'fault' | 'example'>): Refusal {
  return { ...given, choices: {}, used: [], doubts: [], questions: [], with: () => refusalOf(given) };
}

export type Result = GridReading | GraphReading | PuzzleReading;
export type Reading = Result | Refusal;

export const isGridReading = (reading: Reading): reading is GridReading => 'rows' in reading;
export const isGraphReading = (reading: Reading): reading is GraphReading => 'graph' in reading;
export const isPuzzleReading = (reading: Reading): reading is PuzzleReading => 'map' in reading;
export const isRefusal = (reading: Reading): reading is Refusal => 'example' in reading;

export const isAllWall = ({ rows }: GridReading): boolean => rows.every((row) => !/[^#]/.test(row));

/** The roles of a part that is no symbol. */
export const TERRAIN = ['floor', 'wall', 'water', 'door', 'trap'] as const;

export const codeOf = (tile: Tile): number => symbolOf(tile).charCodeAt(0);

/** `codes` holds the character code of each cell's tile symbol, in reading order. */
export function rowsOf({ width, height }: Size, codes: Uint8Array): string[] {
  const decoder = new TextDecoder();
  return Array.from({ length: height }, (_, y) => decoder.decode(codes.subarray(y * width, (y + 1) * width)));
}
