import { html, nothing, type TemplateResult } from 'lit-html';
import type { Board } from '../board/context';
import { iconButton, menu } from '../board/controls';
import { kindOf } from '../spaces';

export function clearings(board: Board): TemplateResult {
  const { session, m, scene } = board;
  const edits = kindOf(scene).tools.clearings(board);
  const item = (name: string, action: () => void): TemplateResult =>
    html`<button part="button" @click=${action}>${name}</button>`;
  return html`${item(m.timeline.first, () => session.clearSearch())}${edits.map(([name, edit]) => item(name, () => session.history.edit(edit())))}`;
}

const clearMenu = (board: Board): TemplateResult =>
  menu({ open: board.view.menu, name: board.m.tools.clear, face: board.m.tools.clear, isPlain: true }, () =>
    clearings(board),
  );

interface Menus {
  readonly tool: unknown;
  readonly clear: unknown;
}

/** Redo appears once there is something to redo. */
export function toolsWith(board: Board, menus: Menus): unknown {
  const { session, view, m } = board;
  const { history } = session;
  if (view.isReadonly.value) return nothing;
  return html`<div class="tools" part="tools" role="group" aria-label=${m.tools.name}>
    ${menus.tool}
    ${iconButton('undo', m.tools.undo, () => history.undo(), !history.canUndo)}
    ${history.canRedo ? iconButton('redo', m.tools.redo, () => history.redo()) : nothing}
    ${menus.clear}
  </div>`;
}

export const tools = (board: Board): unknown =>
  toolsWith(board, { tool: kindOf(board.scene).tools.menu(board), clear: clearMenu(board) });
