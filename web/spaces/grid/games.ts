// The settings for people who make games: the walker, the flow field, the range, and the path that a unit takes.

import { html, nothing, type TemplateResult } from 'lit-html';
import type { Board } from '../../board/context';
import { checkbox, setOptions, setter, textField, typedOrZero } from '../../board/fields';
import { hasLayers } from '../../engine';
import { checkNumber } from '../../engine/api/arguments';
import { brushOf, editGrid } from './input/actions';
import { gridText } from './messages';
import { type GridScene, MAX_RANGE } from './scene';
import { takeWalker } from './tools';
import { canWalk } from './walker';

const noted = (control: unknown, note: string): TemplateResult =>
  html`<div class="noted">${control}<p class="note">${note}</p></div>`;

function walkerField(board: Board<GridScene>): unknown {
  const { view, scene, m } = board;
  const { walker } = gridText(m);
  if (!view.hasWalker.value || !canWalk(scene)) return nothing;
  return noted(
    html`<button part="button" aria-pressed=${brushOf(view).value === 'walk'} @click=${() => takeWalker(board)}>${walker.send}</button>`,
    walker.about,
  );
}

export function gameFields(board: Board<GridScene>): unknown {
  const { m, w, session, view, scene } = board;
  const [s, say] = [m.settings, gridText(m)];
  if (hasLayers(w.options)) return [walkerField(board), html`<p class="note">${say.onlyCells}</p>`];
  const setRange = (text: string): void => {
    const range = checkNumber('range', typedOrZero(text), 0, MAX_RANGE * w.scale) / w.scale;
    editGrid(session, (now) => ({ ...now, range: range || undefined }));
  };
  const setFlow = (isOn: boolean): void => setter(view.overlay)(isOn ? 'flow' : 'none');
  return html`${walkerField(board)}
    ${noted(checkbox(m.lab.overlays.flow, view.overlay.value === 'flow', setFlow), say.aboutFlow)}
    ${noted(textField(board, s.range, scene.range ? w.cost(scene.range) : '', setRange), say.aboutRange)}
    ${checkbox(s.smooth, w.options.smooth, (smooth) => setOptions(board, { smooth }))}
    ${checkbox(s.closest, w.options.closest, (closest) => setOptions(board, { closest }))}`;
}
