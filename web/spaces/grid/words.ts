// How sentences speak of a grid.

import { MESSAGES } from '../../messages/languages';
import type { SpaceWords } from '../../scene/space-model';
import { groundOf } from './ground';
import { layeredWords } from './layers/words';
import { type GridScene, tileAt } from './scene';

export const gridWords: SpaceWords<GridScene> = {
  messages: MESSAGES,
  decimals: (scene) => groundOf(scene).decimals + 1,
  name: ({ x, y }) => `(${x},\u00a0${y})`,
  abridge({ place, g, h }, cost, scene) {
    const { decimals } = groundOf(scene);
    return { name: `${place.x},${place.y}`, g: +cost(g, decimals), h: +cost(h, decimals) };
  },
  ends: ({ otherGoals }, m) => ['S', otherGoals ? m.nearestGoal : 'G'],
  terrain: (scene, cell, m) => m.tile(tileAt(scene, cell)),
  inputsOfH({ start, goal, otherGoals }, { place, side }, m) {
    const { x, y } = side ? start : goal;
    return otherGoals && !side ? m.nearestGoal : `dx = ${Math.abs(place.x - x)}, dy = ${Math.abs(place.y - y)}`;
  },
  onBoard: (board, language, layers) => layers && layeredWords(gridWords, board, layers, language),
};
