import type { Scene } from '../../scene/scene';
import { kindOf } from '../../spaces';
import type { PageKind } from '../shell/page-kind';
import { graphPage } from './graph';
import { streetsPage } from './graph/streets';
import { gridPage } from './grid';
import { puzzlePage } from './states';

/** By the field that holds the space. */
export const PAGE_KINDS: Record<string, PageKind> = {
  graph: graphPage,
  streets: streetsPage,
  rows: gridPage,
  puzzle: puzzlePage,
};

export const pageKindOf = (scene: Scene): PageKind => PAGE_KINDS[kindOf(scene).field] as PageKind;
