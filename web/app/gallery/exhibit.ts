import type { Engine, Generator, Grid, Point } from '../../engine';
import type { Language } from '../../messages/languages';
import { Mirror } from '../../playback/mirror';
import { sceneWith } from '../../scene/attributes';
import { type Scene, sceneOf, tileMapOf } from '../../scene/scene';
import { type Board, type Outcome, outcomeOf, type Searcher } from '../lessons/lesson';

/** What an exhibit's claims are judged by. As in a lesson, `search` runs on its map and `searchGraph` on its graph. */
export interface Evidence {
  readonly search: Searcher;
  readonly searchGraph: Searcher<string>;
  /** For what is no search, such as a flow field. */
  grid(): Grid;
}

export interface Exhibit extends Record<Language, readonly [title: string, why: string]> {
  readonly id: string;
  readonly board: Board;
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

export function sceneOfExhibit(engine: Engine, { board, generated }: Pick<Exhibit, 'board' | 'generated'>): Scene {
  const scene = sceneWith(engine, board);
  if (!generated || scene.graph) return scene;
  const [kind, width, height, seed] = generated;
  const grid = engine.createGrid(width, height);
  return { ...scene, ...tileMapOf(sceneOf({ grid, ...grid.generate(kind, seed) })) };
}

/** An exhibit's claims and figures, as the engine finds them. */
export function examine(engine: Engine, exhibit: Exhibit): { claims: Record<string, boolean>; figures: number[] } {
  const run = (changes?: Board) =>
    outcomeOf(engine, sceneOfExhibit(engine, { ...exhibit, board: { ...exhibit.board, ...changes } }));
  const mirror = new Mirror(engine);
  const evidence: Evidence = {
    search: (changes) => run(changes) as Outcome<Point>,
    searchGraph: (changes) => run(changes) as Outcome<string>,
    grid: () => mirror.spaceFor(sceneOfExhibit(engine, exhibit)) as Grid,
  };
  try {
    return { claims: exhibit.claims(evidence), figures: exhibit.figures?.(evidence) ?? [] };
  } finally {
    mirror.release();
  }
}
