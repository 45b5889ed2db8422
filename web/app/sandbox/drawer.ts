// Explain: the steps, the heuristic lab, the rules and the rest, one tab at a time.

import { signal } from '@preact/signals-core';
import { html, nothing, type TemplateResult } from 'lit-html';
import { keyed } from 'lit-html/directives/keyed.js';
import type { Board, ElementState } from '../../board/context';
import { choiceField, field, setter } from '../../board/fields';
import { LABEL_MODES } from '../../board/view';
import { heuristicLab } from '../../panels/heuristic-lab';
import { openList } from '../../panels/open-list';
import { section } from '../../panels/panel';
import { predictChoice } from '../../panels/predict';
import { pseudocodePanel } from '../../panels/pseudocode';
import { scoreboard } from '../../panels/scoreboard';
import { games, heuristicField, movesField, rules, weightField } from '../../panels/settings';
import { grainChoice } from '../../panels/timeline';
import { searchTreePane } from '../../panels/tree';
import { guaranteeLine, verdict } from '../../panels/verdict';
import type { Scene } from '../../scene/scene';
import { kindOf } from '../../spaces';
import type { Check } from '../check';
import { type DialogMaker, openDialog } from '../shell/dialogs';
import { t as shellWords } from '../shell/messages';
import type { OnDemand } from '../shell/on-demand';
import { pageKindOf } from '../spaces';
import { t } from './messages';

const TABS = ['steps', 'heuristic', 'rules', 'games', 'practise', 'result', 'check'] as const;
type Tab = (typeof TABS)[number];

const tab = signal<Tab>('steps');
const chosenBoard = signal(0);

const tabsFor = (scene: Scene): Tab[] =>
  TABS.filter((name) =>
    name === 'games' ? kindOf(scene).fields.games : name !== 'check' || pageKindOf(scene).answers,
  );
/** The chosen tab, while the scene has it. */
const tabOn = (scene: Scene): Tab => (tabsFor(scene).includes(tab.value) ? tab.value : 'steps');

/** What the tabs lead to. */
export interface DrawerFeatures {
  readonly check: OnDemand<Check>;
  readonly dialogs: Record<'share' | 'worksheet', DialogMaker>;
}

/** The board that an answer is checked on, while that tab is open. */
export function checkedBoard({ session, view }: ElementState): number | undefined {
  if (!view.isExplaining.value || tabOn(session.scene) !== 'check') return undefined;
  return session.scene.compare ? chosenBoard.value : 0;
}

/** Turns to the tab in which an answer is checked, and to one of the boards. */
export function showCheckTab(board: number): void {
  tab.value = 'check';
  chosenBoard.value = board;
}

/** Two boards leave no room for their trees, and nor does Explain on an upright phone. */
export const isTreeInDrawer = ({ scene, view, moment }: Board): boolean =>
  scene.compare
    ? moment.run.kind.hasFewRoutes
    : view.hasTree.value &&
      view.isExplaining.value &&
      matchMedia('(width < 760px) and (orientation: portrait)').matches;

function contentOf(board: Board, { check, dialogs }: DrawerFeatures): unknown {
  const { m } = board;
  const { labels } = board.view;
  switch (tabOn(board.scene)) {
    case 'steps':
      return html`${section(pseudocodePanel(board))}${section(openList(board))}
        <section class="choices">
          ${kindOf(board.scene).isTree ? nothing : choiceField(m.settings.labels, labels.value, LABEL_MODES, (name) => shellWords.labels[name], setter(labels))}${field(m.timeline.grain, grainChoice(board))}
          ${board.scene.compare ? nothing : pageKindOf(board.scene).treeChoice?.(board.view)}
        </section>
        ${isTreeInDrawer(board) ? searchTreePane(board) : nothing}`;
    case 'heuristic':
      return html`<section>${heuristicField(board)}${weightField(board)}${guaranteeLine(board)}</section>
        ${kindOf(board.scene).overlays.length > 0 ? section(heuristicLab(board)) : nothing}`;
    case 'rules':
      return html`<section data-panel="rules">${movesField(board)}${rules(board)}${guaranteeLine(board)}</section>`;
    case 'games':
      return html`<section data-panel="games">${games(board)}</section>`;
    case 'practise':
      return html`<section><p>${t.predict}</p>${predictChoice(board)}</section>
        <section><p>${t.worksheet}</p><button aria-haspopup="dialog" @click=${() => openDialog(dialogs.worksheet)}>${shellWords.files.worksheet}</button></section>`;
    case 'result':
      return [section(verdict(board)), section(scoreboard(board))];
    case 'check':
      return check.draw(({ panel }) => panel(board, () => openDialog(dialogs.share)));
  }
}

function tabList(scene: Scene): TemplateResult {
  const [tabs, shown] = [tabsFor(scene), tabOn(scene)];
  const keydown = (event: KeyboardEvent): void => {
    const step = { ArrowRight: 1, ArrowLeft: -1 }[event.key];
    if (!step) return;
    event.preventDefault();
    const next = (tabs.indexOf(shown) + step + tabs.length) % tabs.length;
    tab.value = tabs[next] ?? shown;
    ((event.currentTarget as Element).children[next] as HTMLElement).focus();
  };
  return html`<div class="tabs" role="tablist" aria-label=${t.name} @keydown=${keydown}>${tabs.map(
    (name) =>
      html`<button role="tab" id="tab-${name}" aria-selected=${name === shown} tabindex=${name === shown ? 0 : -1} @click=${() => setter(tab)(name)}>${t.tabs[name]}</button>`,
  )}</div>`;
}

function boardChoice(boards: readonly Board[]): TemplateResult {
  return html`<div class="row" role="group" aria-label=${t.whichBoard}>${boards.map(
    ({ index, m, w }) =>
      html`<button aria-pressed=${index === chosenBoard.value} @click=${() => setter(chosenBoard)(index)}>${index + 1}. ${m.algorithms[w.options.algorithm]}</button>`,
  )}</div>${tab.value === 'rules' || tab.value === 'heuristic' ? html`<p class="note">${t.secondFollows}</p>` : nothing}`;
}

export function drawer(boards: readonly [Board, ...Board[]], features: DrawerFeatures): TemplateResult {
  const [{ scene }] = boards;
  const panel = html`<div class="tab-panel" role="tabpanel" tabindex="0" aria-labelledby="tab-${tabOn(scene)}">
    ${boards.length > 1 && tab.value !== 'practise' ? boardChoice(boards) : nothing}${contentOf(boards[chosenBoard.value] ?? boards[0], features)}
  </div>`;
  // Keyed, so that each tab begins at its top.
  return html`<aside class="drawer" id="drawer" aria-label=${t.name}>${tabList(scene)}${keyed(tabOn(scene), panel)}</aside>`;
}
