// What the page adds to a kind of space. It is apart from `SpaceKind`, so that the widget does not carry it.

import type { Signal } from '@preact/signals-core';
import type { Board } from '../../board/context';
import type { View } from '../../board/view';
import type { Generator, Options, Place, Trace } from '../../engine';
import type { Size } from '../../engine/api/arguments';
import type { Heuristic } from '../../engine/api/options';
import type { ArrayFormat, ArrayWords, WrittenArray } from '../../export/arrays';
import type { Written } from '../../export/map-writers';
import type { Noun } from '../../messages/ko-nouns';
import type { Wording } from '../../narration/wording';
import type { Moment } from '../../playback/moment';
import type { SearchRun } from '../../playback/run';
import type { Scene } from '../../scene/scene';

/** The ways in which a toolbar can start another map. */
export interface NewMaps {
  generate(generator: Generator, size: Size): void;
  /** Opens File › New. */
  choose(): void;
}

export interface PageKind<S extends Scene = Scene> {
  /** Its part of the toolbar, after the algorithm. */
  toolbar(board: Board<S>, maps: NewMaps): unknown;
  /** A button that comes and goes. It stands beside Explain, since a phone's toolbar has no room for it. */
  passingButton?(board: Board<S>): unknown;
  /** Chooses what a press does. Each has the choice `look`, which does nothing. Check my answer needs it. */
  tool?(view: View): Signal<unknown>;
  /** Whether the search tree stands beside the board at first, and how Explain offers that choice. */
  opensTree(scene: S): boolean;
  treeChoice?(view: View): unknown;
  /** What stands there instead, if anything. */
  sidePane?(board: Board<S>): unknown;
  /** Something to try, under the sentence. */
  offer?(board: Board<S>): unknown;
  /** What Compare first sets against these options, if not another algorithm. */
  rival?(options: Options): Partial<Options> | undefined;
  readonly canResize?: boolean;
  /** As My maps lists it. */
  measure(scene: S): Partial<Record<'width' | 'height' | 'nodes', number>>;

  readonly sharing: SharingKind<S>;
  /** Without it there is no Check my answer. */
  readonly answers?: AnswerKind<S>;
  readonly worksheet: WorksheetKind<S>;
}

export interface SharingKind<S extends Scene> {
  /** A snippet spells everything out, and no editor takes this much. */
  isHuge(scene: S): boolean;
  /** The ways to save it, other than a scene file. */
  files(scene: S): { name: string; extension: string; written: Written }[];
  /** It as data for the visitor's own program, if it can be that. Nothing if it is too large. */
  array?(scene: S, format: ArrayFormat, words: ArrayWords): WrittenArray | undefined;
  /** The widget's attributes that only it heeds. */
  readonly switches?: readonly 'walker'[];
  /** Its art, if it has any: whether that has anything to show, or has images, and the scene without it. */
  art?(scene: S): { isShown: boolean; hasImages: boolean; without: Scene } | undefined;
}

export interface AnswerKind<S extends Scene> {
  /** Why no answer can be checked under these options, if so. */
  whyNot?(options: Options): string | false;
  /** An answer as a program might print it. */
  sample(isPath: boolean): string;
  /** The heuristics that programs usually have. */
  readonly heuristics: readonly Heuristic[];
  painter(board: Board<S>): AnswerPainter<S['start']>;
}

/** Draws the parts of an answer. */
export interface AnswerPainter<P extends Place = Place> {
  readonly viewBox: string;
  line(places: readonly P[]): string;
  outlines(places: readonly P[]): string;
  hasRoomForNumber(place: P): boolean;
  number(place: P, text: string): unknown;
}

/** Lengths are in millimetres. */
export interface WorksheetKind<S extends Scene> {
  readonly terms: WorksheetTerms;
  /** Others, where a scene's options change what a node is. */
  termsFor?(scene: S): WorksheetTerms | undefined;
  /** Why a scene does not fit on a sheet, if it does not. */
  whyTooLarge(scene: S): string | false;
  /** A place in the table of steps. */
  name(place: S['start'], w: Wording): string;
  /** What the task is, what a move costs, and what h is. */
  rules(run: SearchRun<S>, trace: Trace<Place>, w: Wording): (string | false | undefined)[];
  question(run: SearchRun<S>, trace: Trace<Place>, w: Wording): unknown;
  questionHeight(scene: S): number;
  rowHeight(options: Options): number;
  /** The first steps, empty or filled in, if it has a better form for them than the table of names. */
  steps?(run: SearchRun<S>, w: Wording, count: number, isKey: boolean): unknown;
  /** The search at its end. */
  answer(end: Moment<S>, trace: Trace<Place>, w: Wording, title: string): unknown;
}

interface GoalTerms {
  readonly noun: string;
  readonly goal: string;
  /** How the two sides of a search take turns, given the goal's h. */
  turns(h: string): string;
}

/** The phrases in which its worksheet differs from another's. `some` is so many places, as a verb's object. */
export interface WorksheetTerms {
  readonly en: GoalTerms;
  readonly ko: GoalTerms & Noun & { some(count: number): string };
}
