// A street map: a graph on the globe whose edges bend, have names, and depend on how one travels.
import { html } from 'lit-html';
import type { Mark } from '../../../board/appearance';
import { type Board, isLocked } from '../../../board/context';
import { pill, select } from '../../../board/controls';
import type { SpaceKind } from '../../../board/space-kind';
import { isEqual } from '../../../scene/scene';
import { engineSpaceOf, optionsOnGraph } from '../engine';
import { NETWORK_LEGEND, networkView } from '../network';
import { GRAPH_OVERLAYS, heuristicChoice } from '../tools';
import { streetAttributes } from './attributes';
import { toggleSegment, withTravel } from './edits';
import { streetsText } from './messages';
import { allows, graphOf, roadsOf } from './roads';
import { checkStreetMap, type StreetScene, TRAVELS, type Travel } from './scene';
import { streetWords } from './words';

const NO_ENTRY: Mark[] = [
  { d: 'M0 0h0', stroke: 'goal', width: 0.8 },
  { d: 'M-.2 0H.2', stroke: 'on-marker', width: 0.15 },
];

function travelPill({ scene, session, m }: Board<StreetScene>): unknown {
  const { travel: name, travels } = streetsText(m);
  const { engine } = session.spaces;
  const choose = (travel: Travel): void => engine && session.history.edit(withTravel(engine, scene, travel));
  const isRuledOut = (travel: Travel): boolean => !allows(scene.streets, travel);
  return pill(
    travels[scene.travel],
    select(name, scene.travel, TRAVELS, (travel) => travels[travel], choose, isRuledOut),
  );
}

function hint(board: Board<StreetScene>, isIdle: boolean): string {
  const say = streetsText(board.m);
  return isIdle
    ? [!isLocked(board) && say.hint, board.scene.travel === 'car' && say.noTurns].filter(Boolean).join(' ')
    : '';
}

export const streetsKind: SpaceKind<StreetScene> = {
  name: 'graph',
  field: 'streets',
  defaults: { travel: 'foot' },
  check: checkStreetMap,
  countPlaces: ({ streets }) => streets.junctions.length,

  toEngine: (engine, first) =>
    engineSpaceOf(
      graphOf(engine, first),
      first,
      ({ streets, travel, closed }) =>
        streets === first.streets && travel === first.travel && isEqual(closed, first.closed),
    ),
  // The straight line is its usual h.
  optionsInForce: (options) =>
    optionsOnGraph({ ...options, heuristic: options.heuristic === 'zero' ? 'zero' : 'auto' }),
  tolerance: 0,
  hasArbitraryH: false,

  attributes: streetAttributes,
  words: streetWords,

  ...networkView<StreetScene>({ roadsOf, withGoal: (scene, goal) => ({ ...scene, goal }), toggle: toggleSegment }),
  legend: ({ scene, w }) => ({
    ...NETWORK_LEGEND,
    entries: scene.closed.length > 0 ? [{ data: { marks: NO_ENTRY }, name: streetsText(w.m).closed }] : [],
  }),
  hint,
  writePath: ({ moment, m }) => ({ name: streetsText(m).path, text: moment.path.join(' → ') }),

  overlays: GRAPH_OVERLAYS,
  tools: {
    menu: travelPill,
    clearings: ({ scene, m }) => [
      [streetsText(m).reopen, () => (scene.closed.length > 0 ? { ...scene, closed: [] } : scene)],
    ],
  },
  fields: {
    heuristic: (board) => heuristicChoice(board, ['auto', 'zero'], board.m.heuristics['straight-line']),
    rules: ({ m }) => html`<p class="note">${streetsText(m).noTurns}</p>`,
  },
};
