// Where the boards and the panels go.
import { html, nothing, type TemplateResult } from 'lit-html';
import { board } from '../board/board';
import type { Lab, Lane } from '../board/context';
import { iconButton } from '../board/controls';
import type { PointerInput } from '../board/pointer';
import { describeSettings } from '../model/narration';
import { Wording } from '../model/wording';
import { heuristicLab } from '../panels/heuristic-lab';
import { legend } from '../panels/legend';
import { openList } from '../panels/open-list';
import { predict, predictChoice } from '../panels/predict';
import { pseudocodePanel } from '../panels/pseudocode';
import { scoreboard } from '../panels/scoreboard';
import { sentence } from '../panels/sentence';
import { algorithmChoice, settings } from '../panels/settings';
import { grainChoice, timeline, walkButton } from '../panels/timeline';
import { tools } from '../panels/tools';
import { verdict } from '../panels/verdict';
import { zoomButtons } from '../panels/zoom';

/** The cards beside or under the board, in order. */
const CARDS = {
  settings,
  pseudocode: pseudocodePanel,
  'open-list': openList,
  verdict,
  heuristic: heuristicLab,
  scoreboard,
};
type Card = keyof typeof CARDS;

export const PANELS = [...(Object.keys(CARDS) as Card[]), 'tools', 'legend', 'grain', 'predict', 'present'] as const;
export type Panel = (typeof PANELS)[number];

export interface Layout {
  readonly panels: readonly Panel[];
  readonly isWide: boolean;
  readonly pointer: PointerInput;
  /** Changes whenever the colours may have. */
  readonly theme: unknown;
  togglePresenting(): void;
}

function cards(lanes: Lane[], { panels, isWide }: Layout): unknown {
  const [first] = lanes;
  const isPair = lanes.length > 1;
  const isPresenting = first?.view.isPresenting;
  const isShown = (name: Card): boolean =>
    !isPresenting || (!isPair && (name === 'pseudocode' || name === 'open-list'));
  const names = (Object.keys(CARDS) as Card[]).filter((name) => panels.includes(name) && isShown(name));
  if (!first || names.length === 0) return nothing;
  // A few panels were each asked for, and are shown. Many would crowd the board, and most start folded.
  const opens = (name: Card): boolean =>
    names.length <= 3 || (isWide && (isPair ? name === 'scoreboard' : name === 'pseudocode' || name === 'open-list'));
  const column = (lane: Lane, list: Card[]): TemplateResult =>
    html`<div class="stack">${list.map((name) => CARDS[name](lane, opens(name)))}</div>`;
  if (!isPair) return html`<div class="side">${column(first, names)}</div>`;
  const own = names.filter((name) => name !== 'scoreboard');
  return html`<div class="side stack">
    ${names.includes('scoreboard') ? column(first, ['scoreboard']) : nothing}
    ${own.length > 0 ? html`<div class="pair">${lanes.map((lane) => html`<div class="stack"><b>${lane.m.algorithms[lane.w.options.algorithm]}</b>${column(lane, own)}</div>`)}</div>` : nothing}
  </div>`;
}

export function layOut(lab: Lab, layout: Layout): unknown {
  const { session, view, m } = lab;
  const lanes = session.playback.moments.map(
    (moment, index): Lane => ({ ...lab, index, moment, w: new Wording(m, moment.run.options, view.tens) }),
  );
  const [first, second] = lanes;
  if (!first) return nothing;
  const when = (panel: Panel, content: () => unknown): unknown => (layout.panels.includes(panel) ? content() : nothing);
  const boardOf = (lane: Lane): TemplateResult => board(lane, layout.pointer, layout.theme);
  const compared = (lane: Lane): TemplateResult => {
    const differences = describeSettings(m, lane.w.options, lanes[1 - lane.index]?.w.options);
    const name = layout.panels.includes('settings')
      ? algorithmChoice(lane)
      : html`<b>${m.algorithms[lane.w.options.algorithm]}</b>`;
    return html`<div class="lane"><div class="row">${name}<small>${differences}</small></div>${boardOf(lane)}${sentence(lane)}</div>`;
  };
  const present = iconButton(
    view.isPresenting ? 'close' : 'expand',
    view.isPresenting ? m.timeline.leave : m.timeline.present,
    layout.togglePresenting,
  );
  const modes = [
    when('grain', () => grainChoice(first)),
    when('predict', () => predictChoice(first)),
    view.hasWalker ? walkButton(first) : nothing,
    zoomButtons(lab),
  ];
  const toolbar = view.isReadonly || view.isPresenting ? nothing : when('tools', () => tools(lab));
  const { title } = session.workspace.scene;

  // In a narrow column the board, Start and the sentence come before all else.
  return html`<div class="body" ?data-pair=${second}>
    <div class="main">
      ${title ? html`<p class="caption" part="caption">${title}</p>` : nothing}
      ${layout.isWide ? toolbar : nothing}
      ${second ? html`<div class="pair boards">${lanes.map(compared)}</div>` : boardOf(first)}
      ${when('legend', () => legend(first))}
      <div class="card controls">
        ${timeline(
          first,
          when('present', () => present),
        )}${second || session.prediction.question ? nothing : sentence(first)}${predict(first)}
        ${modes.some((mode) => mode !== nothing) ? html`<div class="row modes">${modes}</div>` : nothing}
      </div>
      ${layout.isWide ? nothing : toolbar}
    </div>
    ${cards(lanes, layout)}
    <p id="keys" hidden>${m.board.keys}</p>
  </div>`;
}
