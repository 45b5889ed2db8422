// The exercise and its answer key, in black and white.

import { html, nothing, type TemplateResult } from 'lit-html';
import type { Place, Trace } from '../../engine';
import type { Wording } from '../../narration/wording';
import { Moment } from '../../playback/moment';
import type { SearchRun } from '../../playback/run';
import { t as shellWords } from '../shell/messages';
import { pageKindOf } from '../spaces';
import { blankRows, keyFit } from './fit';
import type { WorksheetText } from './messages';
import { rulesInForce } from './rules';
import { type StepTable, stepTable } from './steps';

const KEY_ROWS = 200;
/** A kind's own rows are pictures, and far taller. */
const DRAWN_KEY_ROWS = 40;

const stepsTable = ({ head, rows, lists }: StepTable): TemplateResult => html`<table class="steps">
  <thead><tr>${head.map((name, i) => html`<th scope="col" ?data-list=${i >= head.length - lists}>${name}</th>`)}</tr></thead>
  <tbody>${rows.map((row) => html`<tr>${row.map((text) => html`<td>${text}</td>`)}</tr>`)}</tbody>
</table>`;

export function sheets(run: SearchRun, trace: Trace<Place>, w: Wording, t: WorksheetText): TemplateResult {
  const { scene, options } = run;
  const { worksheet } = pageKindOf(scene);
  const keyRows = worksheet.steps ? DRAWN_KEY_ROWS : KEY_ROWS;
  const key = stepTable(run, w, t, keyRows);
  const rules = rulesInForce(run, trace, w, t);
  const rows = blankRows(run, rules);
  const ownKey = worksheet.steps?.(run, w, key.rows.length, true);
  const { isWide, points } = keyFit(key);
  const blank = {
    ...key,
    rows: key.rows.slice(0, rows).map((row) => row.map((text, i) => (i === 0 ? text : ''))),
  };
  const total = trace.expansions;
  const title = scene.title || shellWords.files.worksheet;
  const end = new Moment(run, 'expansion', Infinity);
  return html`<section class="sheet" data-sheet="exercise" .style=${`--row:${worksheet.rowHeight(options)}mm`}>
      <h3>${title}</h3><p class="name">${t.student}</p>
      ${worksheet.question(run, trace, w)}
      <ul>${rules.map((rule) => html`<li>${rule}</li>`)}</ul>
      <p>${total > rows ? t.fillFirst(rows) : total > 0 ? t.fillAll : nothing}</p>${worksheet.steps?.(run, w, blank.rows.length, false) ?? stepsTable(blank)}
    </section>
    <section class="sheet" data-sheet="key" ?data-wide=${isWide && !ownKey} .style=${`--type:${points}pt`}>
      <h3>${title}: ${t.key}</h3>
      ${worksheet.answer(end, trace, w, t.key)}
      ${ownKey ?? stepsTable(key)}${total > keyRows ? html`<p>${t.restInCsv}</p>` : nothing}
    </section>`;
}
