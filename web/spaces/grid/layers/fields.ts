// The rules that make a state more than a cell, each with its limit.

import { html, nothing, type TemplateResult } from 'lit-html';
import type { Board } from '../../../board/context';
import { checkbox, choiceField, setOptions, textField, typedOrZero } from '../../../board/fields';
import { DIRECTIONS, hasLayers } from '../../../engine';
import { checkNumber, MAX_NODES } from '../../../engine/api/arguments';
import { OPTIONS } from '../../../engine/api/options';
import { MAX_VISITS } from '../../../engine/grid/layers';
import { facingName } from '../../../narration/wording';
import { cellCount, type GridScene } from '../scene';
import { layerText } from './messages';
import { layersOf } from './states';

export function layerRules(board: Board<GridScene>): TemplateResult {
  const { m, w, moment, scene } = board;
  const { visitAll, breaks, turnCost, facing, moves } = w.options;
  const [say, s] = [layerText(m).rules, m.settings];
  const note = (text: string): TemplateResult => html`<p class="note">${text}</p>`;
  const dearestTurn = OPTIONS.turnCost.range[1] * w.scale;
  const setTurnCost = (text: string): void =>
    setOptions(board, { turnCost: checkNumber('turnCost', typedOrZero(text), 0, dearestTurn) / w.scale });
  const facings = DIRECTIONS.filter((way) => moves === 8 || !way.includes('-') || way === facing);
  const facingField = choiceField(
    s.facing,
    facing,
    ['any', ...facings],
    (way) => facingName(m, way),
    (way) => setOptions(board, { facing: way }),
  );
  const [layers, { refusal }] = [layersOf(moment), moment.run];
  return html`<fieldset class="layer-rules"><legend>${say.name}</legend>
    ${checkbox(s.visitAll, visitAll, (isOn) => setOptions(board, { visitAll: isOn }))}${note(say.visitAllLimit(MAX_VISITS))}
    ${textField(board, s.breaks, `${breaks}`, (text) => setOptions(board, { breaks: typedOrZero(text) }))}${note(say.breaksLimit(OPTIONS.breaks.range[1]))}
    ${textField(board, s.turnCost, w.cost(turnCost, 6), setTurnCost)}${note(say.turnCostLimit(dearestTurn))}
    ${turnCost > 0 ? facingField : nothing}
    ${hasLayers(w.options) && !layers && refusal ? html`<p class="warning">${refusal.say(m.engine)}</p>` : nothing}
    ${layers ? [note(`${say.size(layers.count, cellCount(scene))} ${say.limit(MAX_NODES)}`), note(say.leftOut)] : nothing}
  </fieldset>`;
}
