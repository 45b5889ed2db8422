// Where a widget's boards and panels go.
import { html, nothing, type TemplateResult } from 'lit-html';
import { type Board, boardsOf, type ElementContext } from '../board/context';
import { boardView, pair } from '../panels/board';
import type { OwnListing } from '../panels/code/own-listing';
import { heuristicLab } from '../panels/heuristic-lab';
import { legend } from '../panels/legend';
import { openList } from '../panels/open-list';
import { folding } from '../panels/panel';
import { predict, predictChoice } from '../panels/predict';
import { pseudocodePanel } from '../panels/pseudocode';
import { scoreboard } from '../panels/scoreboard';
import { orderLine, refusal, sentence, summary } from '../panels/sentence';
import { settingsCard } from '../panels/settings';
import { grainChoice, slider, timeline } from '../panels/timeline';
import { tools } from '../panels/tools';
import { searchTreePane } from '../panels/tree';
import { verdict } from '../panels/verdict';
import { zoomButtons } from '../panels/zoom';
import { kindOf } from '../spaces';
import { presentation } from './presentation';

const FOLDING = { pseudocode: pseudocodePanel, 'open-list': openList, verdict, heuristic: heuristicLab, scoreboard };
/** The cards beside or under the board, in order. */
const CARDS = ['settings', ...(Object.keys(FOLDING) as (keyof typeof FOLDING)[])] as const;
type Card = (typeof CARDS)[number];

export const PANELS = [
  ...CARDS,
  'tools',
  'legend',
  'grain',
  'predict',
  'present',
  'tree',
  'sentence',
  'summary',
] as const;
export type PanelName = (typeof PANELS)[number];

function cards(boards: readonly [Board, ...Board[]], panels: readonly PanelName[], isWide: boolean): unknown {
  const [first, second] = boards;
  const names = CARDS.filter((name) => panels.includes(name));
  if (names.length === 0) return nothing;
  // A few panels were each asked for, and are shown. Many would crowd the board, and most start folded.
  const opens = (name: Card): boolean =>
    names.length <= 3 || (isWide && (second ? name === 'scoreboard' : name === 'pseudocode' || name === 'open-list'));
  const column = (board: Board, list: Card[]): TemplateResult =>
    html`<div class="stack">${list.map((name) => (name === 'settings' ? settingsCard(board) : folding(board, FOLDING[name](board), opens(name))))}</div>`;
  if (!second) return html`<div class="side">${column(first, names)}</div>`;
  const own = names.filter((name) => name !== 'scoreboard');
  return html`<div class="side stack">
    ${names.includes('scoreboard') ? column(first, ['scoreboard']) : nothing}
    ${own.length > 0 ? html`<div class="pair">${boards.map((board) => html`<div class="stack"><b>${board.m.algorithms[board.w.options.algorithm]}</b>${column(board, own)}</div>`)}</div>` : nothing}
  </div>`;
}

/** The controls of two stacked boards stick to the foot of the screen, and so arrive before the boards do. */
function revealBoards({ currentTarget }: Event): void {
  const controls = currentTarget as Element;
  const board = controls.parentElement?.querySelector('.stage');
  if (board && board.getBoundingClientRect().bottom > controls.getBoundingClientRect().top)
    controls.parentElement?.scrollIntoView();
}

export function layOut(
  context: ElementContext,
  panels: readonly PanelName[],
  isWide: boolean,
  listing: OwnListing,
): unknown {
  const { session, view } = context;
  const boards = boardsOf(context);
  const [first, second] = boards;
  const has = (panel: PanelName): boolean => panels.includes(panel);
  const code = listing.draw(first);
  if (view.isPresenting.value)
    return presentation(
      boards,
      [pseudocodePanel, openList].map((of) => of(first)).filter(({ name }) => has(name as PanelName)),
      has('tree') ? searchTreePane(first) : nothing,
      code,
    );

  const controls = view.controls.value;
  if (controls === 'slider-only') return [code, slider(first)];
  const modes = [
    has('grain') ? grainChoice(first) : nothing,
    has('predict') ? predictChoice(first) : nothing,
    ...(kindOf(first.scene).tools.switches?.(first) ?? []),
  ];
  const { isFigure } = view;
  const { title } = session.scene;
  const caption = title ? html`<p class="caption" part="caption">${title}</p>` : nothing;
  const tally = (board: Board): unknown => (has('summary') ? summary(board) : nothing);
  const told = (board: Board): unknown =>
    isFigure && !has('sentence') ? refusal(board) : [sentence(board), orderLine(board)];
  const shown = second
    ? pair(boards, has('settings'), (board) => [tally(board), told(board)])
    : has('tree')
      ? html`<div class="beside">${boardView(first)}${searchTreePane(first)}</div>`
      : boardView(first);
  const figureControls = controls === 'slider' ? slider(first, zoomButtons(first)) : zoomButtons(first);
  const side = cards(boards, panels, isWide);
  return html`<div class="body" ?data-pair=${second} ?data-wide=${isWide} ?data-cards=${side !== nothing}>
    <div class="main">
      ${isFigure ? nothing : caption}
      ${has('tools') ? tools(first) : nothing}
      ${code ? html`<div class="with-code"><div><div class="shown">${shown}</div>${code}</div></div>` : shown}
      ${isFigure ? caption : nothing}${second ? nothing : tally(first)}
      <div class="controls" @click=${second ? revealBoards : nothing}>
        ${isFigure ? figureControls : timeline(first, { isFull: true, presents: has('present') })}
        ${predict(first)}${second ? nothing : told(first)}
      </div>
      ${second && has('tree') ? html`<div class="pair">${boards.map((board) => html`<div class="stack">${searchTreePane(board)}</div>`)}</div>` : nothing}
      ${has('legend') ? legend(boards) : nothing}
      ${modes.some((mode) => mode !== nothing) ? html`<div class="row modes">${modes}</div>` : nothing}
    </div>
    ${side}
  </div>`;
}
