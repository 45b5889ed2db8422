import { signal } from '@preact/signals-core';
import type { Engine, Goal, Graph, GraphSurvey, Grid, Guarantee, Options, Place, Space, Survey } from '../engine';
import { type GridScene, goalsOf, type Scene, sizeOf } from '../scene/scene';
import type { GraphData } from '../spaces/graph/data';

/** The engine's copy of a scene's grid or graph. */
export class Mirror {
  /** Counts the releases, each of which ends the searches that were under way. */
  readonly releases = signal(0);
  #grid: { readonly space: Grid; scene?: GridScene } | undefined;
  #graph: { readonly space: Graph; readonly data: GraphData } | undefined;

  /** Without an engine it serves only to lay an element out. */
  constructor(readonly loaded: Engine | undefined) {}

  get #engine(): Engine {
    if (!this.loaded) throw new Error('The engine has not loaded.');
    return this.loaded;
  }

  guarantee(scene: Scene, options: Options, goal?: Goal<Place>): Guarantee {
    return this.loaded ? this.spaceFor(scene).guarantee(options, goal) : 'shortest';
  }

  spaceFor(scene: Scene): Space<Place> {
    return scene.graph ? this.#graphFor(scene.graph) : this.gridFor(scene);
  }

  survey(scene: Scene, options: Partial<Options>): Survey | GraphSurvey {
    return scene.graph
      ? this.#graphFor(scene.graph).survey(scene.goal, options)
      : this.gridFor(scene).survey(goalsOf(scene), options);
  }

  /** Frees the engine's memory. It is taken again when next needed. */
  release(): void {
    this.#free();
    this.releases.value++;
  }

  /** Only the rows that differ from the last scene's are sent again. */
  gridFor(scene: GridScene): Grid {
    const { width, height } = sizeOf(scene);
    if (this.#grid?.space.width !== width || this.#grid.space.height !== height) this.#free();
    this.#grid ??= { space: this.#engine.createGrid(width, height) };
    const { space, scene: last } = this.#grid;
    if (scene === last) return space;
    for (const [y, row] of scene.rows.entries()) if (row !== last?.rows[y]) space.setRow(y, row);
    space.setCosts(scene.costs);
    if (scene.landmarks !== last?.landmarks) space.setLandmarks(scene.landmarks ?? []);
    this.#grid.scene = scene;
    return space;
  }

  #graphFor(data: GraphData): Graph {
    if (this.#graph?.data !== data) this.#free();
    this.#graph ??= {
      data,
      space: this.#engine.createGraph({
        nodes: data.nodes.map(({ name }) => name),
        edges: data.edges.map(({ from, to, cost, directed }) => [from, to, cost, directed]),
        h: new Map(data.nodes.map(({ name, h = 0 }) => [name, h])),
      }),
    };
    return this.#graph.space;
  }

  #free(): void {
    (this.#grid ?? this.#graph)?.space.dispose();
    this.#grid = this.#graph = undefined;
  }
}
