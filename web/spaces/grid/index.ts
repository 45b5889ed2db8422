// A grid: rows of tiles, with art, landmarks, a range, a walker and a crowd.

import { costText } from '../../board/appearance';
import { OVERLAYS } from '../../board/overlay';
import type { SpaceKind } from '../../board/space-kind';
import { type Engine, hasLayers } from '../../engine';
import { DEFAULT_COSTS } from '../../engine/grid/tiles';
import { differences, goalsOf, isEqual, markedAs } from '../../scene/scene';
import type { EngineSpace } from '../../scene/space-model';
import { gridAttributes } from './attributes';
import { drawGrid } from './drawing/board';
import { corners, RANGE_SAMPLE } from './drawing/lines';
import { gridPicture } from './drawing/picture';
import { gridFields } from './fields';
import { groundOf } from './ground';
import { gridSurface } from './input/actions';
import { withLayers } from './layers/around';
import { layerLegend } from './layers/marks';
import { layerText } from './layers/messages';
import { inForce, pointedState } from './layers/states';
import { usesLandmarks } from './markers';
import { readableScale } from './numbers';
import { gridProgram } from './program';
import { cellCount, checkTiles, type GridScene, gridOf, isInside, sizeOf, writeTerrain } from './scene';
import { numbersOn, withCells } from './snapshot';
import { gridHint, gridTools } from './tools';
import { gridWords } from './words';

function toEngine(engine: Engine, first: GridScene): EngineSpace<GridScene> {
  const space = gridOf(engine, first);
  let scene: GridScene = { ...first, landmarks: undefined };
  /** Only the rows that differ from the last scene's are sent again. */
  function update(next: GridScene): boolean {
    if (next === scene) return true;
    if (!isEqual(sizeOf(next), sizeOf(scene))) return false;
    writeTerrain(space, next, scene);
    space.setCosts(next.costs);
    if (next.landmarks !== scene.landmarks) space.setLandmarks(next.landmarks ?? []);
    scene = next;
    return true;
  }
  update(first);
  return {
    space,
    update,
    survey: (options) => space.survey(goalsOf(scene), options),
    flowField: (options) => space.flowField(goalsOf(scene), options),
    range: (options) => (scene.range ? space.range(scene.start, scene.range, options) : undefined),
    layers: (options) => space.layers(markedAs(scene, 'goal'), options),
    landmarks: (options) => (usesLandmarks({ scene, options }) ? space.landmarks(options) : undefined),
  };
}

export const gridKind: SpaceKind<GridScene> = {
  name: 'grid',
  field: 'rows',
  moreFields: ['prices'],
  defaults: { costs: DEFAULT_COSTS, range: undefined },
  check: checkTiles,
  shorten: ({ costs }) => ({ costs: differences(costs, DEFAULT_COSTS) }),
  countPlaces: cellCount,
  has: (scene, place) => typeof place === 'object' && isInside(scene, place),

  toEngine,
  optionsInForce: inForce,
  tolerance: 1e-6,
  hasArbitraryH: false,
  hasFewRoutes: false,

  attributes: gridAttributes,
  words: gridWords,

  size: sizeOf,
  extent: sizeOf,
  boxOf: (_, cell) => ({ x: cell.x, y: cell.y, width: 1, height: 1 }),
  readableScale,
  margin: 1,
  draw: (board) => drawGrid(withCells(board, board.viewport.cells)),
  surface: (board) => gridSurface(withCells(board, board.viewport.cells)),
  surround: withLayers,
  nodeAt: pointedState,

  legend(snapshot) {
    const { scene, w } = snapshot;
    const { count, lowest, highest, shadeOf } = groundOf(scene);
    const costs = [...new Set([lowest, highest].map(costText))].join('–');
    const entries = [
      ...(count > 0 ? [{ data: { shades: [shadeOf(lowest), shadeOf(highest)] }, name: w.m.legend.ground(costs) }] : []),
      ...layerLegend(snapshot),
      ...(scene.range && !hasLayers(w.options)
        ? [{ data: RANGE_SAMPLE, name: `${w.m.legend.range} (≤ ${w.cost(scene.range)})` }]
        : []),
    ];
    return { entries, numbers: numbersOn(withCells(snapshot)) };
  },
  hint: gridHint,
  writePath: ({ moment, m }) => ({
    name: m.verdict.waypoints,
    text: (moment.run.result?.waypoints ?? corners(moment.path)).map(({ x, y }) => `(${x}, ${y})`).join(' '),
  }),
  program: gridProgram,

  // The flow field says nothing about h, and is among the settings for games.
  overlays: OVERLAYS.filter((overlay) => overlay !== 'flow'),
  whyNoOverlays: ({ w, m }) => hasLayers(w.options) && layerText(m).noOverlays,
  tools: gridTools,
  fields: gridFields,
  picture: gridPicture,
};
