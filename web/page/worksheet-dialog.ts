import { html } from 'lit-html';
import { describeError, Wording } from '../model/wording';
import { sizeOf } from '../scene/scene';
import { MAX_SHEET_SIDE, sheets } from '../worksheet/sheets';
import { stepTable, toCsv } from '../worksheet/steps';
import type { Dialog, Page } from './context';
import { download } from './download';
import { titleField } from './save-dialog';
import { searchedRuns } from './searched';

/** About as many as a spreadsheet opens without a struggle. */
const MOST_CSV_ROWS = 250_000;

export function worksheetDialog(page: Page): Dialog {
  return {
    isWide: true,
    title: () => page.t.worksheet.name,
    content() {
      const { m, scene } = page;
      const t = page.t.worksheet;
      const [run] = searchedRuns(page) ?? [];
      if (!run) return m.timeline.searching(page.session.workspace.job?.progress ?? 0);
      if (run.error) return html`<p class="warning">${describeError(m, run.error)}</p>`;
      const w = new Wording(m, run.options, page.lab.view.tens);
      const fits = Math.max(...Object.values(sizeOf(scene))) <= MAX_SHEET_SIDE;
      const isTooLong = (run.trace?.expansions ?? 0) > MOST_CSV_ROWS;
      return html`${titleField(page)}
        <p class="row">
          <button class="primary" ?disabled=${!fits} @click=${() => print()}>${t.print}</button>
          <button ?disabled=${isTooLong} @click=${() => download(scene, 'csv', toCsv(stepTable(run, w, t)))}>${t.csv}</button>
          ${isTooLong ? t.csvTooLong(MOST_CSV_ROWS) : ''}
        </p>
        ${fits ? html`<div class="sheets" tabindex="0" role="group" aria-label=${t.name}>${sheets(run, w, t)}</div>` : html`<p class="warning">${t.tooLarge(MAX_SHEET_SIDE)}</p>`}`;
    },
  };
}
