// The half of a kind of space that needs no screen. `SpaceKind` adds the other half.
import type {
  Engine,
  FlowField,
  Guarantee,
  Layers,
  Options,
  Place,
  Reached,
  Searchable,
  SearchResult,
  Survey,
  Trace,
  TraceEvent,
  Traits,
} from '../engine';
import type { Messages } from '../messages/en';
import type { Language } from '../messages/languages';
import { mapOf, type Scene, type Settings } from './scene';

export type ReadAttribute = (name: string) => string | null;
/** One that is false or undefined is left out. */
export type Attributes = Record<string, string | number | boolean | undefined>;
/** Writes a cost in the units that a board shows. */
export type WriteCost = (value: number, decimals?: number) => string;

export interface SpaceModel<S extends Scene = Scene> {
  /** As in an algorithm's `spaces`. */
  readonly name: Traits['spaces'][number];
  /** The field that holds the space itself. A scene that has it is of this kind. */
  readonly field: string;
  /** Any that complete it. */
  readonly moreFields?: readonly string[];
  /** Its fields that are settings, rather than drawn on the board, with their defaults. */
  readonly defaults?: object;
  /** Checks its fields in a value from outside, and fills in those left out. */
  check(given: Record<string, unknown>): Omit<S, keyof Settings>;
  /** Shorter forms of its fields, for a link. */
  shorten?(scene: S): object;
  /** Infinity where they are made on demand. */
  countPlaces(scene: S): number;
  /** Whether it is searched as soon as it is seen, if its count of places does not tell. */
  isSearchedAtSight?(scene: S): boolean;
  /** The place may be of any kind, since a view outlasts its scenes. */
  has(scene: S, place: Place): boolean;

  toEngine(engine: Engine, scene: S): EngineSpace<S>;
  /** Reads each slice of a trace as it is recorded, so that no drawing has to read it all. */
  follow?(trace: Trace<S['start']>): void;
  /** After so many events its open list is too long to sort at each step. */
  readonly mostEventsListed?: number;
  /** Puts the options that mean nothing here back to their defaults. */
  optionsInForce?(options: Options): Options;
  /** Costs that are this close are the same. */
  readonly tolerance: number;
  /** Its h is whatever the author wrote, so even the default options cannot count on it. */
  readonly hasArbitraryH: boolean;
  /** Few ways lead to each place, so the search tree and the order of expansion are worth showing in full. */
  readonly hasFewRoutes: boolean;

  readonly attributes: SpaceAttributes<S>;
  readonly words: SpaceWords<S>;
}

/** The engine's copy of a scene's space. */
export interface EngineSpace<S extends Scene = Scene> {
  readonly space: Pick<Searchable<S['start']>, keyof Searchable<S['start']>>;
  /** Makes it the copy of another scene, and says whether it could. */
  update(scene: S): boolean;
  survey?(options: Partial<Options>): Survey;
  flowField?(options: Options): FlowField;
  range?(options: Options): readonly Reached[] | undefined;
  /** Under options for which `hasLayers` holds. */
  layers?(options: Options): Layers;
  /** Those that h uses, if it uses any. */
  landmarks?(options: Options): readonly S['start'][] | undefined;
}

export interface SpaceAttributes<S extends Scene> {
  /** The attribute that holds the space itself. */
  readonly main: string;
  /** The others that the elements of a group share, and those that each has to itself. */
  readonly shared?: readonly string[];
  readonly own?: readonly string[];
  /** Whether an element's own text stands for `main`. */
  recognises?(text: string): boolean;
  /** The scene's fields, unchecked. */
  read(read: ReadAttribute, engine: Engine): object;
  /** Those of an empty scene that takes the same room, for while the engine loads. */
  readOutline(read: ReadAttribute): object;
  write(scene: S): Attributes;
  /** What lies between two `marks`, and what one item of `highlight` is. */
  readonly betweenMarks: RegExp;
  readonly highlightItem: RegExp;
  /** Whether such an item is meant as a place, rather than a state. */
  isPlace(scene: S, item: string): boolean;
  /** Throws for a place that the scene does not have. */
  readPlace(scene: S, attribute: string, text: string): S['start'];
}

/** What is known so far of one board. */
export interface BoardFacts<S extends Scene> {
  readonly scene: S;
  readonly options: Options;
  readonly engine?: Engine | undefined;
  readonly result?: SearchResult<S['start']>;
  readonly trace?: Trace<S['start']>;
}

export interface SpaceWords<S extends Scene> {
  /** What the element says, in this kind's vocabulary. */
  readonly messages: Record<Language, Messages>;
  /** How many decimals a sentence gives a cost. */
  decimals(scene: S): number;
  /** What costs are measured in. */
  readonly unit?: string;
  name(place: S['start']): string;
  /** An entry as the search tree has room for it. */
  abridge(entry: TraceEvent<S['start']>, cost: WriteCost, scene: S): { name: string; g: number; h: number };
  /** What to call the start and the goals, if not by their names. */
  ends?(scene: S, m: Messages): [start: string, goal: string];
  terrain?(scene: S, place: S['start'], m: Messages): string;
  /** What goes into the formula for an entry's h. */
  inputsOfH?(scene: S, entry: TraceEvent<S['start']>, m: Messages, board: BoardFacts<S>): string;
  /** What a question about g and h must tell, where the board does not show a move's cost and the estimate. */
  clue?(move: string, estimate: string): string;
  /** Rich text, where it is known without a search that there is no path. */
  whyImpossible?(board: BoardFacts<S>, m: Messages): string | undefined;
  /** What a sentence adds about an event, and about the path that was found. Both are rich text. */
  remark?(event: TraceEvent<S['start']>, cost: WriteCost): string;
  aboutPath?(cost: WriteCost): string;
  /** Other words, where they depend on the board: on its layers, or on the names of its streets. */
  onBoard?(board: BoardFacts<S>, language: Language, layers: Layers | undefined): SpaceWords<S> | undefined;
  /** Where h breaks a guarantee. */
  faults?(scene: S, survey: Survey, guarantee: Guarantee, m: Messages, cost: WriteCost): string[];
}

export type KindOf = (scene: Scene) => SpaceModel;

/** What is put on a board by hand: all of a scene but its settings. */
export const drawingOf = ({ defaults = {} }: SpaceModel, scene: Scene): Record<string, unknown> =>
  Object.fromEntries(Object.entries(mapOf(scene)).filter(([field]) => !(field in defaults)));

export const optionsInForce = (kind: SpaceModel, options: Options): Options =>
  kind.optionsInForce?.(options) ?? options;

/** The kind's own settings as a scene has them, or their defaults. */
export const ownSettingsOf = ({ defaults = {} }: SpaceModel, scene: Scene | undefined): object =>
  Object.fromEntries(
    Object.entries(defaults).map(([field, usual]) => [field, (scene && mapOf(scene)[field]) ?? usual]),
  );
