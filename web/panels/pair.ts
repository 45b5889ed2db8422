import { html, type TemplateResult } from 'lit-html';
import type { Lane } from '../board/context';
import { describeSettings } from '../narration/descriptions';
import { sizeOf } from '../scene/scene';
import { board, orderLine } from './board';
import { sentence } from './sentence';
import { algorithmPill } from './settings';

/** Two boards, each under its algorithm and the settings in which it differs from the other. */
export function pair(
  lanes: readonly Lane[],
  canChoose: boolean,
  under = (lane: Lane): unknown => [sentence(lane), orderLine(lane)],
): TemplateResult {
  const compared = (lane: Lane): TemplateResult => {
    const { m, w, index } = lane;
    const name = canChoose ? algorithmPill(lane) : html`<b>${m.algorithms[w.options.algorithm]}</b>`;
    const differences = describeSettings(m, w.shown, lanes[1 - index]?.w.shown);
    return html`<div class="lane"><div class="row">${name}<small>${differences}</small></div>${board(lane)}${under(lane)}</div>`;
  };
  const isUpright = lanes.some(({ scene }) => scene.rows && sizeOf(scene).height > sizeOf(scene).width);
  return html`<div class="pair boards" ?data-upright=${isUpright}>${lanes.map(compared)}</div>`;
}
