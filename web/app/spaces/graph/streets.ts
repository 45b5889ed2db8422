// What the page adds to a street map, and how to get one.
import { html } from 'lit-html';
import { rich } from '../../../board/controls';
import type { OpenedStreets } from '../../../import/streets';
import { tools } from '../../../panels/tools';
import { streetsText } from '../../../spaces/graph/streets/messages';
import { roadsOf } from '../../../spaces/graph/streets/roads';
import type { StreetScene } from '../../../spaces/graph/streets/scene';
import type { Dialog } from '../../shell/dialogs';
import { filesChosen } from '../../shell/fields';
import { m } from '../../shell/language';
import { notify } from '../../shell/notices';
import type { PageKind, WorksheetKind } from '../../shell/page-kind';
import { networkPainter } from './answers';
import { t } from './messages';
import { graphWorksheet } from './worksheet';

/** A snippet of this many is about a megabyte. */
const MOST_SEGMENTS_IN_SNIPPET = 20_000;

export const streetsPage: PageKind<StreetScene> = {
  toolbar: tools,
  opensTree: () => false,
  measure: ({ streets }) => ({ nodes: streets.junctions.length }),
  sharing: { isHuge: ({ streets }) => streets.segments.length > MOST_SEGMENTS_IN_SNIPPET, files: () => [] },
  answers: {
    sample: () => '[115878, 265506245, 115904]',
    heuristics: ['zero'],
    painter: (board) => networkPainter(board, roadsOf(board.scene)),
  },
  // It has only the table of steps to download.
  worksheet: {
    ...(graphWorksheet as WorksheetKind<never>),
    whyTooLarge: () => t.streets.noSheet,
  } as WorksheetKind<StreetScene>,
};

export const streetsDialog = (open: (files: File[]) => Promise<void>): Dialog => ({
  name: 'new-map-streets',
  title: () => t.streets.title,
  content() {
    const { steps, choose, others, stays } = t.streets;
    const site = html`<a href="https://www.openstreetmap.org/export" target="_blank" rel="noopener noreferrer">openstreetmap.org</a>`;
    return html`<ol class="steps"><li>${steps.find[0]}${site}${steps.find[1]}</li><li>${rich(steps.export)}</li><li>${rich(steps.drop)}</li></ol>
      <label class="file">${choose}<input type="file" @change=${filesChosen(open)}></label>
      <p class="note">${others} ${streetsText(m).noTurns} ${stays}</p>`;
  },
});

export function sayWhatWasKept({ map: { streets, travel }, connected }: OpenedStreets): void {
  const { length } = streets.junctions;
  const kilometres = streets.segments.reduce((sum, [, , , metres]) => sum + metres, 0) / 1000;
  notify('reading', () =>
    [
      t.streets.kept(length, kilometres),
      2 * connected < length && t.streets.fewConnected(connected),
      // By car, the sentence says it.
      travel === 'foot' && streetsText(m).noTurns,
    ]
      .filter(Boolean)
      .join(' '),
  );
}
