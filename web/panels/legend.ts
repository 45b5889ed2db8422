import { html, nothing, type TemplateResult } from 'lit-html';
import { FITS_ALL_NUMBERS, FITS_ONE_NUMBER } from '../board/cells';
import type { Lane } from '../board/context';
import { rich } from '../board/controls';
import type { Options } from '../engine';
import { TRAITS } from '../model/algorithms';
import { boardsOf } from '../scene/scene';

export function legend({ m, w, view, moment }: Lane): TemplateResult {
  const entry = (swatch: string, name: string, isBack = false): TemplateResult =>
    html`<span><span class="swatch" data-swatch=${swatch} ?data-back=${isBack}></span>${name}</span>`;
  const boards = boardsOf(moment.run.scene);
  const hasTwoSides = boards.some(({ algorithm }) => algorithm === 'bidirectional');
  const { key } = TRAITS[w.options.algorithm];
  const { scale } = view.viewport;
  const keyed = ({ algorithm }: Options): string =>
    `${m.algorithms[algorithm]} — ${m.board.key[TRAITS[algorithm].key]}`;
  let numbers = scale < FITS_ALL_NUMBERS ? m.board.key[key] : `${m.board.key[key]} · ${m.board.details[key]}`;
  if (boards.some(({ algorithm }) => TRAITS[algorithm].key !== key)) numbers = boards.map(keyed).join(' · ');
  return html`<div class="legend" part="legend">
    ${Object.entries(m.states).map(([state, name]) => entry(state, m.glosses[state] ? `${name} (${m.glosses[state]})` : name))}
    ${hasTwoSides ? entry('open', m.sides[1], true) : nothing}
    <p>${scale < FITS_ONE_NUMBER ? nothing : rich(view.overlay === 'none' ? numbers : m.lab.overlays[view.overlay])}</p>
  </div>`;
}
