// The board at the end: the solution as sliding tiles, beside the tree.
import { html, nothing } from 'lit-html';
import type { Board } from '../../../board/context';
import { iconButton } from '../../../board/controls';
import type { Box } from '../../../board/viewport';
import { boxAt } from '../../../diagram/plane';
import type { Size } from '../../../engine/api/arguments';
import { placed, TreeBoard } from '../tree/board';
import { stopBrowsing } from '../tree/browsing';
import type { Contents } from '../tree/kind';
import { sharesOf } from './facts';
import { tiles, trayStyle } from './large-board';
import { puzzleText } from './messages';
import type { Replay } from './replay';
import type { PuzzleScene } from './scene';
import { puzzleLook } from './small-board';
import { spoken } from './words';

/** In pixels. */
const LEAST_BESIDE = 520;
const LEAST_TREE = 140;
const CONTROLS = { width: 150, height: 76 };
const LARGEST_TILE = 96;
const MARGIN = 18;

/** Beside the tree where there is room, and otherwise in a strip above it, or in its place. */
function arrange({ width, height }: Size, room: Box): Record<'tree' | 'panel' | 'tray' | 'controls', Box> {
  if (room.width >= LEAST_BESIDE) {
    const span = Math.min(Math.max(0.32 * room.width, CONTROLS.width + MARGIN), width * LARGEST_TILE + 4 * MARGIN);
    const panel = { ...room, x: room.width - span, width: span };
    const tile = Math.min((span - 3 * MARGIN) / width, (room.height - CONTROLS.height - 2 * MARGIN) / height);
    const middle = { x: panel.x + span / 2, y: (room.height - CONTROLS.height) / 2 };
    const tray = boxAt(middle, width * tile, height * tile);
    const controls = { ...CONTROLS, x: middle.x - CONTROLS.width / 2, y: tray.y + tray.height + 12 };
    return { tree: { ...room, width: panel.x }, panel, tray, controls };
  }
  const strip = Math.max(0.32 * room.height, CONTROLS.height);
  const panel = { ...room, height: room.height - strip < LEAST_TREE ? room.height : strip };
  const tile = Math.min((panel.height - MARGIN - 4) / height, (room.width - CONTROLS.width - 2 * MARGIN) / width);
  const y = panel.height / 2;
  return {
    tree: { ...room, y: panel.height, height: room.height - strip },
    panel,
    tray: boxAt({ x: (room.width - CONTROLS.width) / 2, y }, width * tile, height * tile),
    controls: boxAt({ x: (room.width + width * tile) / 2 + 8, y }, CONTROLS.width, CONTROLS.height),
  };
}

export function solution(board: Board<PuzzleScene>, room: Box, replay: Replay): Contents {
  const { scene, moment, m, view } = board;
  const { move, moves, isMoving } = replay;
  const [boxes, say, state = scene.start] = [arrange(scene.puzzle, room), puzzleText(m), moment.path[move]];
  const tree = new TreeBoard(board, puzzleLook(board), boxes.tree, move);
  const button = (
    name: Parameters<typeof iconButton>[0],
    label: string,
    action: () => void,
    isIdle = false,
  ): unknown => {
    const press = (): void => {
      stopBrowsing(board);
      action();
    };
    return iconButton(name, label, press, isIdle);
  };
  // The frame would capture the pointer, and the buttons would get no click.
  const keep = (event: Event): void => event.stopPropagation();
  const buttons = html`<span @pointerdown=${keep}>
    ${button('back', say.back, () => replay.step(-1), move === 0)}
    ${button(isMoving ? 'pause' : 'play', isMoving ? say.pause : say.play, () => replay.toggle())}
    ${button('forward', say.forward, () => replay.step(1), move === moves)}
  </span>`;
  return {
    surface: tree.surface,
    boxOf: (wanted) => tree.boxOf(wanted),
    draw: () => html`${boxes.tree.y < room.height ? tree.draw() : nothing}<div class="solution" .style=${placed(boxes.panel)}></div>
      <div class="tray" data-tray="solution" role="img" aria-label=${`${say.solution}: ${spoken(state, m)}`}
        .style=${trayStyle(boxes.tray, scene.puzzle)}>${tiles(state, scene.puzzle, sharesOf(moment.run, state))}</div>
      <div class="replay" role="group" aria-label=${say.solution} .style=${placed(boxes.controls)}>
        <p aria-live=${isMoving ? 'off' : 'polite'} aria-atomic="true">${say.move(move, moves)}<span class="unseen">: ${spoken(state, m)}</span></p>
        ${view.controls.value === 'none' ? nothing : buttons}
      </div>`,
  };
}
