import type { Engine, Generator, Grid, Point } from '../../engine';
import type { Language } from '../../messages/languages';
import { SpaceCache } from '../../playback/space-cache';
import type { Scene } from '../../scene/scene';
import { kindOf } from '../../spaces';
import { sceneWith } from '../../spaces/attributes';
import { isGrid, sceneOf, tileMapOf } from '../../spaces/grid/scene';
import { type BoardAttributes, type Outcome, runSearch, type Searcher } from '../claims/outcome';

/** What an item's claims are judged by. As in a lesson, `search` runs on its map and `searchGraph` on its graph. */
export interface Evidence {
  readonly search: Searcher;
  readonly searchGraph: Searcher<string>;
  /** For what is no search, such as a flow field. */
  grid(): Grid;
}

export interface GalleryItem extends Record<Language, readonly [title: string, why: string]> {
  readonly id: string;
  readonly board: BoardAttributes;
  /** In place of the `map` attribute. */
  readonly generated?: readonly [kind: Generator, width: number, height: number, seed: number];
  /** How far through the search its thumbnail is, if not at the end. */
  readonly shownAt?: number;
  readonly overlay?: 'flow';
  /** What its title and line assert. Each is run as a test. */
  claims(evidence: Evidence): Record<string, boolean>;
  /** Every figure in its line. A test holds both languages to them, so that showing the line takes no search. */
  figures?(evidence: Evidence): number[];
}

export function sceneOfItem(engine: Engine, { board, generated }: Pick<GalleryItem, 'board' | 'generated'>): Scene {
  const scene = sceneWith(engine, board);
  if (!generated || !isGrid(scene)) return scene;
  const [kind, width, height, seed] = generated;
  const grid = engine.createGrid(width, height);
  return { ...scene, ...tileMapOf(sceneOf({ grid, ...grid.generate(kind, seed) })) };
}

/** An exhibit's claims and figures, as the engine finds them. */
export function examine(engine: Engine, item: GalleryItem): { claims: Record<string, boolean>; figures: number[] } {
  const run = (changes?: BoardAttributes) =>
    runSearch(engine, sceneOfItem(engine, { ...item, board: { ...item.board, ...changes } }));
  const spaces = new SpaceCache(engine, kindOf);
  const evidence: Evidence = {
    search: (changes) => run(changes) as Outcome<Point>,
    searchGraph: (changes) => run(changes) as Outcome<string>,
    grid: () => spaces.spaceFor(sceneOfItem(engine, item)) as Grid,
  };
  try {
    return { claims: item.claims(evidence), figures: item.figures?.(evidence) ?? [] };
  } finally {
    spaces.release();
  }
}
