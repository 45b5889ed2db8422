import type { Engine, Generator } from '../../engine';
import type { Language } from '../../messages/languages';
import type { Scene } from '../../scene/scene';
import { sceneWith } from '../../spaces/attributes';
import { isGrid, sceneOf, tileMapOf } from '../../spaces/grid/scene';
import type { BoardAttributes } from '../claims/outcome';

/** The tests hold each claim and figure in its title and line to a search. */
export interface GalleryItem extends Record<Language, readonly [title: string, why: string]> {
  readonly id: string;
  readonly board: BoardAttributes;
  /** In place of the `map` attribute. */
  readonly generated?: readonly [kind: Generator, width: number, height: number, seed: number];
  /** How far through the search its thumbnail is, if not at the end. */
  readonly shownAt?: number;
  readonly overlay?: 'flow';
}

export function sceneOfItem(engine: Engine, { board, generated }: Pick<GalleryItem, 'board' | 'generated'>): Scene {
  const scene = sceneWith(engine, board);
  if (!generated || !isGrid(scene)) return scene;
  const [kind, width, height, seed] = generated;
  const grid = engine.createGrid(width, height);
  return { ...scene, ...tileMapOf(sceneOf({ grid, ...grid.generate(kind, seed) })) };
}
