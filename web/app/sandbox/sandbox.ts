// The layout that the page gives its element: the board, with all else one click away.

import { html, nothing } from 'lit-html';
import { boardsOf, type ElementContext } from '../../board/context';
import { icon } from '../../board/controls';
import { presentation } from '../../element/presentation';
import { boardView, pair } from '../../panels/board';
import { legend } from '../../panels/legend';
import { openList } from '../../panels/open-list';
import { predict } from '../../panels/predict';
import { pseudocodePanel } from '../../panels/pseudocode';
import { orderLine, sentence } from '../../panels/sentence';
import { algorithmPill } from '../../panels/settings';
import { timeline } from '../../panels/timeline';
import { searchTreePane } from '../../panels/tree';
import { guaranteeLine } from '../../panels/verdict';
import { zoomButtons } from '../../panels/zoom';
import type { NewMaps } from '../shell/page-kind';
import { pageKindOf } from '../spaces';
import { checkedBoard, type DrawerFeatures, drawer, isTreeInDrawer } from './drawer';
import { endQuiz } from './explaining';
import { t } from './messages';

interface SandboxFeatures extends DrawerFeatures {
  readonly maps: NewMaps;
  toggleExplain(): void;
}

export function sandbox(context: ElementContext, features: SandboxFeatures): unknown {
  const check = features.check.ifMade;
  const { session, view } = context;
  const answering = view.isPresenting.value ? undefined : check?.onBoards();
  const boards = boardsOf({ ...context, ...answering });
  const [first, second] = boards;
  const isOpen = view.isExplaining.value;
  const page = pageKindOf(first.scene);
  const hasTree = view.hasTree.value && !second && (view.isPresenting.value || !isTreeInDrawer(first));
  const tree = (): unknown => (hasTree ? searchTreePane(first) : nothing);
  if (view.isPresenting.value)
    return presentation(boards, isOpen ? [pseudocodePanel(first), openList(first)] : [], tree());

  const { title } = session.scene;
  const endButton = html`<button class="link" @click=${() => endQuiz(context)}>${t.endQuiz}</button>`;
  const key = check?.key(first);
  const isPromised = first.moment.run.analysis.guarantee.value === 'shortest';
  return html`<div class="sandbox filling" ?data-explaining=${isOpen} ?data-checking=${checkedBoard(context) !== undefined} ?data-pair=${second} ?data-tree=${hasTree}>
    <div class="toolbar">
      ${second ? nothing : algorithmPill(first)}${page.toolbar(first, features.maps)}
      ${title ? html`<p class="caption" part="caption">${title}</p>` : nothing}
      ${second || isPromised ? nothing : guaranteeLine(first)}
    </div>
    <div class="middle" ?data-clicking=${answering?.onPick} @keydown=${(event: KeyboardEvent) => check?.handleKey(event)}>${second ? pair(boards, true) : boardView(first)}${page.sidePane?.(first) ?? tree()}</div>
    ${timeline(first, { isFull: isOpen, presents: true, zooms: false })}
    <div class="foot">${second || key || session.prediction.question ? nothing : sentence(first)}${predict(first, isOpen ? nothing : endButton)}${page.offer?.(first)}${key ?? legend(boards)}${second ? nothing : orderLine(first)}</div>
    <div class="corner">${page.passingButton?.(first)}${zoomButtons(first)}<button class="explain" aria-expanded=${isOpen} aria-controls=${isOpen ? 'drawer' : nothing} @click=${features.toggleExplain}>${t.name}${icon('forward')}</button></div>
    ${isOpen ? drawer(boards, features) : nothing}
  </div>`;
}
