// The element's types, as the package publishes them.
import type { Options, Place, Point, SearchResult, TraceEvent } from '../engine';
import type { GraphScene, GridScene, ProblemDefinition, PuzzleScene, Scene, StreetScene } from '../spaces/public';

export type { GraphScene, GridScene, ProblemDefinition, PuzzleScene, Scene, SearchResult, StreetScene };

type Kebab<Name> = Name extends `${infer First}${infer Rest}`
  ? `${First extends Lowercase<First> ? First : `-${Lowercase<First>}`}${Kebab<Rest>}`
  : '';
/** As a framework passes it, or as text. */
type Written<Value> = Value | (Value extends number | boolean ? `${Value}` : never) | undefined;
type OptionProps<Prefix extends string> = {
  [Name in keyof Options as `${Prefix}${Kebab<Name>}`]?: Written<Options[Name]>;
};
type Props<Name extends string, Value> = { [Each in Name]?: Written<Value> };

/** The element's attributes, and its scene. */
export interface AstarLabProps
  extends OptionProps<''>,
    OptionProps<'compare-'>,
    Props<
      | 'map'
      | 'graph'
      | 'streets'
      | 'closed'
      | 'puzzle'
      | 'puzzle-goal'
      | 'art'
      | 'start'
      | 'goal'
      | 'landmarks'
      | 'caption'
      | 'group'
      | 'panels'
      | 'marks'
      | 'highlight'
      | 'code-lines'
      | 'lang',
      string
    >,
    Props<'door-cost' | 'water-cost' | 'trap-cost' | 'range' | 'speed', number>,
    Props<'autoplay' | 'loop' | 'readonly' | 'tens' | 'plain' | 'walker' | 'standalone' | 'framed', boolean>,
    Props<'scene', Scene>,
    Props<'problem', ProblemDefinition>,
    Props<'numbers', 'costs'>,
    Props<'travel', StreetScene['travel']>,
    Props<'compare', Options['algorithm'] | boolean>,
    Props<'step', number | 'end'>,
    Props<'controls', 'full' | 'slider' | 'none' | 'slider-only'>,
    Props<'labels', 'auto' | 'none' | 'g' | 'h' | 'f' | 'fgh' | 'order' | 'arrows'>,
    Props<'code', 'pseudocode' | 'python' | 'javascript' | 'cpp'>,
    Props<'theme', 'auto' | 'light' | 'dark'>,
    Props<'grain', 'expansion' | 'check'>,
    Props<'predict', 'off' | 'cell' | 'numbers'>,
    Props<'overlay', 'none' | 'estimate' | 'remaining' | 'closeness' | 'overestimates' | 'inconsistent' | 'flow'> {}

/** The detail of `astar-step`. Before the search and at its end, nothing is being expanded. */
export interface StepDetail {
  readonly step: number;
  readonly steps: number;
  /** What the first board is expanding: a cell, or the name of a node or a state. */
  readonly node?: Place;
  /** The same, on a grid. */
  readonly cell?: Point | undefined;
  readonly g?: number;
  readonly h?: number;
  readonly f?: number;
  /** The event of the trace that the step is about. */
  readonly event: TraceEvent<Place> | undefined;
}

export interface AstarLabElement extends HTMLElement {
  /** Resolves once the board, or a message about what is wrong, is shown. */
  readonly ready: Promise<void>;
  step: number;
  /** The last step's number. */
  readonly steps: number;
  /** The first board's result. On a large map it is undefined until the search has ended. */
  readonly result: SearchResult<Place> | undefined;
  /** Setting `undefined` returns to the scene of the attributes. */
  scene: Scene | undefined;
  /** A search over states of your own, under the options of the attributes. It stands in for the scene. */
  problem: ProblemDefinition | undefined;
  play(): void;
  pause(): void;
  seek(step: number): void;
}

declare global {
  interface HTMLElementTagNameMap {
    'astar-lab': AstarLabElement;
  }
  interface GlobalEventHandlersEventMap {
    'astar-finish': CustomEvent<SearchResult<Place>>;
    'astar-change': CustomEvent<Scene>;
    'astar-step': CustomEvent<StepDetail>;
  }
}
