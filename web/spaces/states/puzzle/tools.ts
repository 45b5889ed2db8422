// What the panels offer on a puzzle.
import { batch } from '@preact/signals-core';
import { html, type TemplateResult } from 'lit-html';
import type { Board } from '../../../board/context';
import { icon, menu, toolFace } from '../../../board/controls';
import { choiceField, setOptions, textField } from '../../../board/fields';
import type { SpaceFields, SpaceTools } from '../../../board/space-kind';
import { PUZZLE_HEURISTICS } from '../../../engine';
import { textOf, tilesOf } from '../../../engine/states/boards';
import { usesHeuristic } from '../../../playback/run';
import { MARKERS } from '../../../scene/scene';
import { limitField } from '../tree/kind';
import { withState } from './edits';
import { heuristicOf, puzzleFor } from './facts';
import { puzzleText } from './messages';
import { type PuzzleScene, readState, spaced, usualGoalOf } from './scene';

const DEPTHS = [3, 5, 10, 15, 20, 30];
/** By the number of places: how deep a shuffle is sure to get. */
const DEEPEST: Record<number, number> = { 4: 6, 6: 20 };
const deepestOf = ({ puzzle }: PuzzleScene): number => DEEPEST[puzzle.width * puzzle.height] ?? 30;

function shuffle({ session, scene }: Board<PuzzleScene>, depth: number): void {
  const { engine } = session.spaces;
  if (!engine) return;
  const tiles = puzzleFor(engine, scene).shuffle(tilesOf(scene.goal), depth, Math.floor(Math.random() * 2 ** 32));
  batch(() => {
    session.clearSearch();
    session.history.edit(withState(scene, 'start', textOf(tiles, scene.puzzle.width)));
  });
}

function shuffleMenu(board: Board<PuzzleScene>): TemplateResult {
  const [say, deepest] = [puzzleText(board.m), deepestOf(board.scene)];
  const submit = (event: Event): void => {
    event.preventDefault();
    shuffle(board, Number((event.currentTarget as Element).querySelector('input')?.value));
  };
  const item = (depth: number): TemplateResult =>
    html`<button part="button" @click=${() => shuffle(board, depth)}>${say.depth(depth)}</button>`;
  const face = [toolFace(icon('shuffle'), say.shuffle), icon('down')];
  return menu(
    { open: board.view.menu, name: say.shuffle, face },
    () => html`${DEPTHS.filter((depth) => depth <= deepest).map(item)}
      <form class="depth" @submit=${submit}>
        <input type="number" required min="1" max=${deepest} aria-label=${say.otherDepth} placeholder=${say.otherDepth}>
        <button part="button">${say.shuffle}</button>
      </form>`,
  );
}

export const puzzleTools: SpaceTools<PuzzleScene> = {
  menu: shuffleMenu,
  clearings({ scene, m }) {
    const { start, goal, puzzle } = scene;
    return [
      [puzzleText(m).solve, () => withState(scene, 'start', goal)],
      [puzzleText(m).usualGoal, () => withState(scene, 'goal', usualGoalOf(puzzle))],
      [puzzleText(m).exchange, () => withState(withState(scene, 'start', goal), 'goal', start)],
    ];
  },
};

/** The keyboard's way to any two boards, which sliding alone would not reach. */
function stateFields(board: Board<PuzzleScene>): unknown {
  const { scene, session, view, m } = board;
  if (view.isReadonly.value) return undefined;
  return MARKERS.map((marker) => {
    const [name, text] = [puzzleText(m).markers[marker], spaced(scene[marker])];
    const apply = (typed: string): void =>
      session.history.edit(withState(scene, marker, readState(name, typed, scene.puzzle)));
    return textField(board, name, text, apply, text);
  });
}

export const puzzleFields: SpaceFields<PuzzleScene> = {
  heuristic: (board) =>
    choiceField(
      board.m.settings.heuristic,
      heuristicOf(board.w.options),
      PUZZLE_HEURISTICS.filter((choice) => choice !== 'auto'),
      (choice) => board.m.heuristics[choice],
      (heuristic) => setOptions(board, { heuristic }),
      () => !usesHeuristic(board.w.options),
    ),
  rules: (board) => [limitField(board), stateFields(board)],
};
