import { html, nothing, type TemplateResult } from 'lit-html';
import type { Lab, View } from '../board/context';
import { icon, iconButton, select } from '../board/controls';
import { COSTED_TILES, TILES } from '../engine/tiles';
import { clear } from '../scene/edits';

export function tools({ session: { workspace }, view, m }: Lab): TemplateResult {
  const { history, scene } = workspace;
  const choose = (brush: View['brush']): void => {
    view.brush = brush;
    view.carried = undefined;
    if (typeof brush === 'number') view.ground = brush;
  };
  const brush = (tile: View['brush'], name: string, cost?: number): TemplateResult =>
    html`<button part="button" aria-pressed=${view.brush === tile} @click=${() => choose(tile)}>
      ${tile === 'look' ? icon('look') : html`<span class="swatch" data-swatch=${tile} ?data-ground=${typeof tile === 'number'}></span>`}
      ${name} ${cost ? html`<small>${cost}</small>` : nothing}
    </button>`;
  const grounds = TILES.filter((tile) => typeof tile === 'number');

  return html`<div class="tools" part="tools" role="group" aria-label=${m.tools.name}>
    <div class="row brushes">
      ${brush('wall', m.tile('wall'))}
      ${COSTED_TILES.map((tile) => brush(tile, m.tile(tile), scene.costs[tile]))}
      <span class="joined">${brush(view.ground, m.tools.ground)}${select(m.tools.groundCost, view.ground, grounds, String, choose)}</span>
      ${brush('floor', m.tools.erase)}${brush('look', m.tools.look)}
    </div>
    <div class="row">
      ${iconButton('undo', m.tools.undo, () => workspace.change((h) => h.undo()), !history.canUndo)}
      ${iconButton('redo', m.tools.redo, () => workspace.change((h) => h.redo()), !history.canRedo)}
      <button part="button" @click=${() => workspace.edit(clear(scene, /#/g))}>${m.tools.clearWalls}</button>
      <slot name="tools"></slot>
    </div>
  </div>`;
}
