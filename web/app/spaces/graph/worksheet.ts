// A graph on a worksheet.

import { html, nothing, type TemplateResult } from 'lit-html';
import { rich } from '../../../board/controls';
import { builtInTheme } from '../../../board/tint';
import { describeResult, orderOfExpansion } from '../../../narration/outcome';
import type { Wording } from '../../../narration/wording';
import { boardPicture, svgAddress } from '../../../pictures/svg-picture';
import { Moment } from '../../../playback/moment';
import { type SearchRun, usesHeuristic } from '../../../playback/run';
import { estimateOf } from '../../../spaces/graph/heuristic';
import type { GraphScene } from '../../../spaces/graph/scene';
import type { WorksheetKind } from '../../shell/page-kind';
import { GRAPH_TERMS, t } from './messages';

const MAX_SHEET_NODES = 40;

const picture = (moment: Moment, w: Wording, alt: string): TemplateResult =>
  html`<img class="graph" alt=${alt} src=${svgAddress(boardPicture(moment, w.m, builtInTheme('light')))}>`;

/** The edges are written out because their order is the order of neighbours, which a picture cannot show. */
function listing(run: SearchRun<GraphScene>, w: Wording, hasTable: boolean): TemplateResult {
  const { nodes, edges } = run.scene.graph;
  const written = edges.map(
    ({ from, to, cost, directed }) => `${from}\u00a0${directed ? '→' : '—'}\u2060\u00a0${to}:\u00a0${cost}`,
  );
  const values = nodes.map(
    ({ name }, i) => html`<div><dt>h(${name})</dt><dd>${w.cost(estimateOf(run, i) ?? 0)}</dd></div>`,
  );
  return html`${hasTable ? html`<dl class="estimates">${values}</dl>` : nothing}
    <p class="edges"><b>${t.area.edges}:</b> ${written.join('; ')}</p>`;
}

export const graphWorksheet: WorksheetKind<GraphScene> = {
  terms: GRAPH_TERMS,
  whyTooLarge: ({ graph }) => graph.nodes.length > MAX_SHEET_NODES && t.area.tooManyNodes(MAX_SHEET_NODES),
  name: (name) => name,
  rules(
    { scene, options },
    {
      rules: {
        neighbours,
        heuristic: [h],
      },
    },
    w,
  ) {
    return [
      t.area.graphTask(w.m.algorithms[options.algorithm], scene.start, scene.goal.join(w.m.or)),
      t.area.neighbours[typeof neighbours === 'string' ? neighbours : 'listed'],
      usesHeuristic(options) && h && (h.kind !== 'zero' ? t.area.table(h.weight) : 'h = 0.'),
    ];
  },
  question: (run, { rules }, w) => [
    picture(new Moment(run, 'expansion', 0), w, t.area.picture),
    listing(run, w, usesHeuristic(run.options) && rules.heuristic[0]?.kind !== 'zero'),
  ],
  // Its picture, its table of h and its edges.
  questionHeight: () => 90,
  rowHeight: () => 9,
  answer: (end, _, w, title) => html`${picture(end, w, title)}
    <p class="order"><b>${t.area.orderOfExpansion}:</b> ${orderOfExpansion(end, w)}</p>
    ${end.path.length > 0 ? html`<p><b>${t.area.path}:</b> ${end.path.join(' → ')}</p>` : nothing}
    <p>${rich(describeResult(end.run, w))}</p>`,
};
