import { html, nothing } from 'lit-html';
import type { ElementState } from '../../board/context';
import { Wording } from '../../narration/wording';
import type { Dialog } from '../shell/dialogs';
import { download } from '../shell/download';
import { titleField } from '../shell/fields';
import { m } from '../shell/language';
import { t as shellWords } from '../shell/messages';
import { pageKindOf } from '../spaces';
import { worksheetText } from './messages';
import { sheets } from './sheets';
import { stepTable, toCsv } from './steps';

/** About as many as a spreadsheet opens without a struggle. */
const MOST_CSV_ROWS = 250_000;

export function worksheetDialog({ session, view }: ElementState): Dialog {
  return {
    name: 'worksheet',
    isWide: true,
    isPrintable: true,
    needsSearch: true,
    title: () => shellWords.files.worksheet,
    content() {
      const { scene } = session;
      const t = worksheetText(scene);
      const [run] = session.searches.runs;
      if (run?.refusal) return html`<p class="warning">${run.refusal.say(m.engine)}</p>`;
      if (!run?.trace) return m.timeline.searching(session.progress);
      const { trace } = run;
      const w = new Wording(m, run, view.tens.value);
      const tooLarge = pageKindOf(scene).worksheet.whyTooLarge(scene);
      const isTooLong = trace.expansions > MOST_CSV_ROWS;
      return html`<div class="row">
          ${titleField(session)}
          <button class="primary" ?disabled=${tooLarge} @click=${() => print()}>${t.print}</button>
          <button ?disabled=${isTooLong} @click=${() => download(scene.title, 'csv', toCsv(stepTable(run, w, t)))}>${t.csv}</button>
        </div>
        ${isTooLong ? html`<p class="warning">${t.csvTooLong(MOST_CSV_ROWS)}</p>` : nothing}
        ${tooLarge ? html`<p class="warning">${tooLarge}</p>` : html`<div class="printed" tabindex="0" role="group" aria-label=${shellWords.files.worksheet}>${sheets(run, trace, w, t)}</div>`}`;
    },
  };
}
