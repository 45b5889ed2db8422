// What the page adds to a grid: art, straightening, its file formats, answers and worksheets.

import { checkbox, setter } from '../../../board/fields';
import { writeArray } from '../../../export/arrays';
import { writeMovingAiMap, writePlainMap, writeTileList } from '../../../export/map-writers';
import { toolsWith } from '../../../panels/tools';
import { hasPictures } from '../../../spaces/grid/art/art';
import { movesPill } from '../../../spaces/grid/fields';
import { brushOf } from '../../../spaces/grid/input/actions';
import { cellCount, type GridScene, sizeOf } from '../../../spaces/grid/scene';
import { brushMenu, dismissButton, plainSwitch } from '../../../spaces/grid/tools';
import type { PageKind, SharingKind } from '../../shell/page-kind';
import { gridAnswers } from './answers';
import { artBrushes, artPalette } from './art/palette';
import { mapMenu } from './map-menu';
import { t } from './messages';
import { straighteningOffer } from './straightening';
import { gridWorksheet } from './worksheet';

/** A larger one would be more than the page can open again. */
const MOST_CELLS_IN_TILE_LIST = 512 * 1024;

const sharing: SharingKind<GridScene> = {
  isHuge: (scene) =>
    cellCount(scene) > 512 * 512 || (hasPictures(scene.art) && JSON.stringify(scene.art).length > 250_000),
  files: (scene) => [
    { name: t.formats.plain, extension: 'txt', written: writePlainMap(scene) },
    { name: t.formats.movingAi, extension: 'map', written: writeMovingAiMap(scene) },
    ...(cellCount(scene) <= MOST_CELLS_IN_TILE_LIST
      ? [{ name: t.formats.tileList, extension: 'txt', written: writeTileList(scene) }]
      : []),
  ],
  array: writeArray,
  switches: ['walker'],
  art: ({ art, ...without }) => art && { isShown: hasPictures(art), hasImages: art.sheets.length > 0, without },
};

export const gridPage: PageKind<GridScene> = {
  toolbar: (board, maps) => [
    movesPill(board),
    toolsWith(board, { tool: brushMenu(board, artBrushes(board)), clear: mapMenu(board, maps) }),
    plainSwitch(board),
  ],
  passingButton: dismissButton,
  tool: brushOf,
  opensTree: () => false,
  treeChoice: ({ hasTree }) => checkbox(t.showTree, hasTree.value, setter(hasTree)),
  sidePane: artPalette,
  offer: straighteningOffer,
  canResize: true,
  measure: sizeOf,
  sharing,
  answers: gridAnswers,
  worksheet: gridWorksheet,
};
