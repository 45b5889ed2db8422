// The kinds of scene, as the package publishes them.
import type { GraphScene as Graph } from './graph/scene';
import type { GridScene as Grid } from './grid/scene';

/** It names the other kinds' fields as absent, so that `if (scene.graph)` tells a caller which it has. */
type Only<S> = S & { readonly [Field in Exclude<keyof Grid | keyof Graph, keyof S>]?: undefined };

export type GridScene = Only<Grid>;
export type GraphScene = Only<Graph>;
export type Scene = GridScene | GraphScene;
