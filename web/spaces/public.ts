// The kinds of scene, as the package publishes them.
import type { GraphScene as Graph } from './graph/scene';
import type { StreetScene as Streets } from './graph/streets/scene';
import type { GridScene as Grid } from './grid/scene';
import type { PuzzleScene as Puzzle } from './states/puzzle/scene';

export type { ProblemDefinition } from './states/problem/definition';

/** It names the other kinds' fields as absent, so that `if (scene.graph)` tells a caller which it has. */
type Only<S> = S & {
  readonly [Field in Exclude<keyof Grid | keyof Graph | keyof Puzzle | keyof Streets, keyof S>]?: undefined;
};

export type GridScene = Only<Grid>;
export type GraphScene = Only<Graph>;
export type PuzzleScene = Only<Puzzle>;
export type StreetScene = Only<Streets>;
export type Scene = GridScene | GraphScene | PuzzleScene | StreetScene;
