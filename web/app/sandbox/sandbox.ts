// The layout that the page gives its element: the board, with all else one click away.

import { html, nothing } from 'lit-html';
import { type Lab, lanesOf } from '../../board/context';
import { icon } from '../../board/controls';
import { presentation } from '../../element/presentation';
import { board, orderLine } from '../../panels/board';
import { legend } from '../../panels/legend';
import { openList } from '../../panels/open-list';
import { pair } from '../../panels/pair';
import { predict } from '../../panels/predict';
import { pseudocodePanel } from '../../panels/pseudocode';
import { sentence } from '../../panels/sentence';
import { algorithmPill, movesPill } from '../../panels/settings';
import { dismissButton, timeline } from '../../panels/timeline';
import { plainSwitch, tools } from '../../panels/tools';
import { guaranteeLine } from '../../panels/verdict';
import type { ArtBrush } from '../art/brush';
import { artBrushes, artPalette } from '../art/palette';
import { clicksOn } from '../check/clicks';
import { answerKey, answerOver } from '../check/overlay';
import { type DrawerState, drawer } from './drawer';
import { t } from './messages';
import { sidePane, sidePanePill, treePane } from './side-pane';
import { straighteningOffer } from './straightening';

export function sandbox(lab: Lab, drawerState: DrawerState, artBrush: ArtBrush): unknown {
  const { explaining, checking } = drawerState;
  const { session, view } = lab;
  const lanes = lanesOf(lab);
  const [first, second] = lanes;
  const isOpen = explaining.isOpen.value;
  if (view.isPresenting.value)
    return presentation(lanes, isOpen ? [pseudocodePanel(first), openList(first)] : [], treePane(lanes));

  const { title } = session.scene;
  const clicks = clicksOn(lanes, checking);
  const key = answerKey(first, checking);
  const isPromised = first.moment.run.appraisal.guarantee.value === 'shortest';
  return html`<div class="sandbox filling" ?data-explaining=${isOpen} ?data-checking=${checking.board.value !== undefined} ?data-pair=${second}>
    <div class="toolbar">
      ${second ? nothing : algorithmPill(first)}${first.scene.graph ? sidePanePill(lanes) : movesPill(first)}${tools(first, artBrushes(lab, artBrush))}${dismissButton(lab)}${plainSwitch(lab)}
      ${title ? html`<p class="caption" part="caption">${title}</p>` : nothing}
      ${second || isPromised ? nothing : guaranteeLine(first)}
    </div>
    <div class="middle" ?data-clicking=${checking.isClicking} @pointerdown=${clicks} @pointerup=${clicks} @keydown=${clicks} ${answerOver(lanes, checking)}>${second ? pair(lanes, true) : board(first)}${artBrush.isInHand ? artPalette(lab, artBrush) : sidePane(lanes)}</div>
    ${timeline(first, { isFull: isOpen, presents: true })}
    <div class="foot">${second || key || session.prediction.question ? nothing : sentence(first)}${predict(first)}${straighteningOffer(first)}${key ?? legend(lanes)}${second ? nothing : orderLine(first)}</div>
    <button class="explain" aria-expanded=${isOpen} aria-controls=${isOpen ? 'drawer' : nothing} @click=${() => explaining.toggle()}>${t.name}${icon('forward')}</button>
    ${isOpen ? drawer(lanes, drawerState) : nothing}
  </div>`;
}
