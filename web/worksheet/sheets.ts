// The exercise and its answer key, in black and white.
import { html, nothing, type TemplateResult } from 'lit-html';
import { rich } from '../board/controls';
import type { Point } from '../engine';
import { COSTED_TILES, symbolOf } from '../engine/tiles';
import type { PageMessages } from '../messages/page-en';
import { reopens, TRAITS, usesHeuristic } from '../model/algorithms';
import { Moment } from '../model/moment';
import { describeResult, describeVerdict } from '../model/narration';
import type { Run } from '../model/run';
import { cellName, type Wording } from '../model/wording';
import { markerAt, sizeOf, tileAt } from '../scene/scene';
import { type StepTable, stepTable } from './steps';

export const MAX_SHEET_SIDE = 30;
/** As many as fit under the map on one page. */
const BLANK_ROWS = 16;
const KEY_ROWS = 200;

type Text = PageMessages['worksheet'];

function gridTable(run: Run, answer?: Moment): TemplateResult {
  const { scene, trace } = run;
  const { width, height } = sizeOf(scene);
  const columns = Array.from({ length: width }, (_, x) => x);
  const cell = (point: Point): TemplateResult => {
    const tile = tileAt(scene, point);
    const marker = markerAt(scene, point);
    const info = answer?.info(point);
    const take = info?.history.find(({ kind }) => kind === 'take');
    return html`<td ?data-wall=${tile === 'wall'} ?data-path=${info?.state === 'path'}>
      ${tile === 'floor' ? nothing : html`<i>${symbolOf(tile)}</i>`}${marker ? html`<b>${marker === 'start' ? 'S' : 'G'}</b>` : nothing}
      ${take && trace ? html`<span>${trace.expansionsWithin(take.index + 1)}</span>` : nothing}
    </td>`;
  };
  return html`<table class="map" .style=${`--cell:${Math.min(14, 170 / (width + 1), Math.max(5, 84 / (height + 1)))}mm`}>
    <tr><th scope="col">y\\x</th>${columns.map((x) => html`<th scope="col">${x}</th>`)}</tr>
    ${scene.rows.map((_, y) => html`<tr><th scope="row">${y}</th>${columns.map((x) => cell({ x, y }))}</tr>`)}
  </table>`;
}

function heuristicRule({ options }: Run, w: Wording): string {
  const { heuristic, moves, diagonalCost, weight, formula, algorithm } = options;
  const octile = (diagonal: number): string => `max(dx, dy) + ${Number((diagonal - 1).toFixed(3))} × min(dx, dy)`;
  const formulas = {
    auto: moves === 4 ? 'dx + dy' : octile(diagonalCost),
    manhattan: 'dx + dy',
    octile: octile(diagonalCost >= 1.4 ? Math.min(diagonalCost, Math.SQRT2) : Math.SQRT2),
    euclidean: 'sqrt(dx² + dy²)',
    chebyshev: 'max(dx, dy)',
    zero: '0',
  };
  const factor = (TRAITS[algorithm].key === 'f' ? weight : 1) * w.scale;
  return factor === 1 ? formula || formulas[heuristic] : `${factor} × (${formula || formulas[heuristic]})`;
}

function rules(run: Run, w: Wording, t: Text): string[] {
  const { scene, options } = run;
  const { algorithm, moves, cornerCutting, diagonalCost } = options;
  const { list, key } = TRAITS[algorithm];
  const has = (symbols: string): boolean =>
    scene.rows.some((row) => [...symbols].some((symbol) => row.includes(symbol)));
  const costs = COSTED_TILES.filter((tile) => has(symbolOf(tile))).map(
    (tile) => `${w.m.tile(tile)} ${symbolOf(tile)} × ${scene.costs[tile]}`,
  );
  if (has('123456789')) costs.push(t.groundRule);
  return [
    t.task(w.m.algorithms[algorithm], cellName(scene.start), cellName(scene.goal)),
    moves === 4
      ? t.fourMoves(w.cost(1))
      : `${t.eightMoves(w.cost(1), w.cost(diagonalCost, 3))} ${t.corners[cornerCutting]}`,
    costs.length > 0 && t.tileCosts(costs.join(', ')),
    usesHeuristic(algorithm) && t.heuristic(heuristicRule(run, w)),
    t.orders[list === 'sorted' ? key : list],
    reopens(options) && t.reopening,
    algorithm === 'jps' && t.jumps,
    algorithm === 'bidirectional' ? t.bothWays(options.formula !== '') : t.stop,
  ].filter((rule) => rule !== false);
}

const stepsTable = ({ head, rows }: StepTable): TemplateResult => html`<table class="steps">
  <thead><tr>${head.map((name) => html`<th scope="col">${name}</th>`)}</tr></thead>
  <tbody>${rows.map((row) => html`<tr>${row.map((text) => html`<td>${text}</td>`)}</tr>`)}</tbody>
</table>`;

export function sheets(run: Run, w: Wording, t: Text): TemplateResult {
  const key = stepTable(run, w, t, KEY_ROWS);
  const blank = {
    ...key,
    rows: key.rows.slice(0, BLANK_ROWS).map((row) => row.map((text, i) => (i === 0 ? text : ''))),
  };
  const total = run.trace?.expansions ?? 0;
  const title = run.scene.title || t.name;
  return html`<section class="sheet" data-sheet="exercise">
      <h3>${title}</h3><p class="name">${t.student}</p>
      ${gridTable(run)}
      <ul>${rules(run, w, t).map((rule) => html`<li>${rule}</li>`)}</ul>
      <p>${total > BLANK_ROWS ? t.fillFirst(BLANK_ROWS) : t.fillAll}</p>${stepsTable(blank)}
    </section>
    <section class="sheet" data-sheet="key">
      <h3>${title}: ${t.key}</h3>
      ${gridTable(run, new Moment(run, 'expansion', Infinity))}
      <p>${t.keyLegend} ${rich(`${describeResult(run, w)} ${run.shorter ? t.shortest(w.cost(run.shorter.cost)) : describeVerdict(run, w)}`)}</p>
      ${stepsTable(key)}${total > KEY_ROWS ? html`<p>${t.restInCsv}</p>` : nothing}
    </section>`;
}
