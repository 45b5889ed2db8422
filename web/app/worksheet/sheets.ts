// The exercise and its answer key, in black and white.
import { html, nothing, type TemplateResult } from 'lit-html';
import { rich } from '../../board/controls';
import { builtInTheme } from '../../board/tint';
import type { Place, Point, Trace } from '../../engine';
import { symbolOf } from '../../engine/grid/tiles';
import { describeResult, orderOfExpansion } from '../../narration/outcome';
import { usesHeuristic, type Wording } from '../../narration/wording';
import { svgAddress } from '../../pictures/bitmaps';
import { boardPicture } from '../../pictures/svg-picture';
import { Moment, SIDES } from '../../playback/moment';
import type { Run } from '../../playback/run';
import { type GridScene, markerAt, type Scene, sizeOf, tileAt } from '../../scene/scene';
import type { GraphData } from '../../spaces/graph/data';
import { blankRows, cellSize, keyFit, rowHeight } from './fit';
import type { WorksheetText } from './messages';
import { rulesInForce } from './rules';
import { type StepTable, stepTable } from './steps';

const MAX_SHEET_SIDE = 30;
const MAX_SHEET_NODES = 40;
const KEY_ROWS = 200;

/** Why a scene does not fit on a sheet, if it does not. */
export function whyTooLarge(scene: Scene, t: WorksheetText): string | false {
  if (scene.graph) return scene.graph.nodes.length > MAX_SHEET_NODES && t.tooManyNodes(MAX_SHEET_NODES);
  return Math.max(...Object.values(sizeOf(scene))) > MAX_SHEET_SIDE && t.tooLarge(MAX_SHEET_SIDE);
}

function gridTable(scene: GridScene, trace: Trace<Place>, answer?: Moment): TemplateResult {
  const { width } = sizeOf(scene);
  const columns = Array.from({ length: width }, (_, x) => x);
  const cell = (point: Point): TemplateResult => {
    const tile = tileAt(scene, point);
    const marker = markerAt(scene, point);
    const info = answer?.info(point);
    const takes = answer && SIDES.flatMap((side) => trace.history(point, side)).filter(({ kind }) => kind === 'take');
    return html`<td ?data-wall=${tile === 'wall'} ?data-path=${info?.state === 'path'}>
      ${tile === 'floor' ? nothing : html`<i>${symbolOf(tile)}</i>`}${marker ? html`<b>${marker === 'start' ? 'S' : 'G'}</b>` : nothing}
      ${takes?.length ? html`<span>${takes.map(({ index }) => trace.expansionsWithin(index + 1)).join(', ')}</span>` : nothing}
    </td>`;
  };
  return html`<table class="map" .style=${`--cell:${cellSize(scene)}mm`}>
    <tr><th scope="col">y\\x</th>${columns.map((x) => html`<th scope="col">${x}</th>`)}</tr>
    ${scene.rows.map((_, y) => html`<tr><th scope="row">${y}</th>${columns.map((x) => cell({ x, y }))}</tr>`)}
  </table>`;
}

const graphPicture = (moment: Moment, w: Wording, alt: string): TemplateResult =>
  html`<img class="graph" alt=${alt} src=${svgAddress(boardPicture(moment, w.m, builtInTheme('light')))}>`;

/** The edges are written out because their order is the order of neighbours, which a picture cannot show. */
function graphFacts({ nodes, edges }: GraphData, hasTable: boolean, t: WorksheetText): TemplateResult {
  const written = edges.map(({ from, to, cost, directed }) => `${from} ${directed ? '→' : '—'} ${to}: ${cost}`);
  const values = nodes.map(({ name, h = 0 }) => html`<div><dt>h(${name})</dt><dd>${h}</dd></div>`);
  return html`${hasTable ? html`<dl class="estimates">${values}</dl>` : nothing}
    <p class="edges"><b>${t.edges}:</b> ${written.join('; ')}</p>`;
}

const stepsTable = ({ head, rows, lists }: StepTable): TemplateResult => html`<table class="steps">
  <thead><tr>${head.map((name, i) => html`<th scope="col" ?data-list=${i >= head.length - lists}>${name}</th>`)}</tr></thead>
  <tbody>${rows.map((row) => html`<tr>${row.map((text) => html`<td>${text}</td>`)}</tr>`)}</tbody>
</table>`;

export function sheets(run: Run, trace: Trace<Place>, w: Wording, t: WorksheetText): TemplateResult {
  const { scene, options, result } = run;
  const key = stepTable(run, w, t, KEY_ROWS);
  const rules = rulesInForce(run, trace, w, t);
  const rows = blankRows(run, rules);
  const { isWide, points } = keyFit(key);
  const blank = {
    ...key,
    rows: key.rows.slice(0, rows).map((row) => row.map((text, i) => (i === 0 ? text : ''))),
  };
  const total = trace.expansions;
  const title = scene.title || t.name;
  const end = new Moment(run, 'expansion', Infinity);
  const hasTable = usesHeuristic(options) && trace.rules.heuristic[0]?.kind === 'table';
  const question = scene.graph
    ? [graphPicture(new Moment(run, 'expansion', 0), w, t.picture), graphFacts(scene.graph, hasTable, t)]
    : gridTable(scene, trace);
  const outcome = rich(describeResult(run, w, scene.graph !== undefined));
  const answer = scene.graph
    ? html`${graphPicture(end, w, t.key)}
        <p class="order"><b>${t.orderOfExpansion}:</b> ${orderOfExpansion(end, w)}</p>
        ${result?.path.length ? html`<p><b>${t.path}:</b> ${result.path.join(' → ')}</p>` : nothing}
        <p>${outcome}</p>`
    : html`${gridTable(scene, trace, end)}<p>${t.keyLegend} ${outcome}</p>`;
  return html`<section class="sheet" data-sheet="exercise" .style=${`--row:${rowHeight(run)}mm`}>
      <h3>${title}</h3><p class="name">${t.student}</p>
      ${question}
      <ul>${rules.map((rule) => html`<li>${rule}</li>`)}</ul>
      <p>${total > rows ? t.fillFirst(rows) : t.fillAll}</p>${stepsTable(blank)}
    </section>
    <section class="sheet" data-sheet="key" ?data-wide=${isWide} .style=${`--type:${points}pt`}>
      <h3>${title}: ${t.key}</h3>
      ${answer}
      ${stepsTable(key)}${total > KEY_ROWS ? html`<p>${t.restInCsv}</p>` : nothing}
    </section>`;
}
