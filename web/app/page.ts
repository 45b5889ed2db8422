// Wires the features into the shell: the header, the notices, and the other views in the sandbox's place.

import { nothing, render } from 'lit-html';
import type { ElementState } from '../board/context';
import { keepDrawn } from '../element/keep-drawn';
import { withRival } from '../scene/edits';
import type { Features } from './features';
import type { Documents } from './my-maps/documents';
import { acceptDropsAndPastes } from './open/drops-and-pastes';
import { type HeaderActions, header, type Tab } from './shell/header';
import { keysDialog } from './shell/keys-dialog';
import { t } from './shell/messages';
import { notice } from './shell/notices';
import { switchLanguage, switchTheme } from './shell/preferences';
import { route } from './shell/route';
import { pageKindOf } from './spaces';

export const element = <T extends HTMLElement>(selector: string): T => document.querySelector(selector) as T;

function tabSwitcher({ session }: ElementState, documents: Documents): (tab: Tab) => void {
  return (tab) => {
    if (tab !== 'sandbox' && tab !== 'compare') {
      location.hash = tab;
      return;
    }
    documents.returnToSandbox();
    const { scene, history } = session;
    if (tab === 'compare' && !scene.compare)
      history.edit(withRival(scene, history.past, pageKindOf(scene).rival?.(scene.options)));
    if (tab === 'sandbox' && scene.compare) history.edit({ ...scene, compare: undefined });
  };
}

const FILES = ['new', 'open', 'reread', 'myMaps', 'save', 'resize', 'worksheet'] as const;

export function drawPage(state: ElementState, documents: Documents, features: Features): void {
  const { session, view } = state;
  const { dialogs, views, opening } = features;
  acceptDropsAndPastes(features.open);
  const go = tabSwitcher(state, documents);

  const isOffered = (name: (typeof FILES)[number]): boolean | undefined =>
    name === 'reread' ? opening.ifMade?.canReread : name !== 'resize' || pageKindOf(session.scene).canResize;
  const actions = (tab: Tab): HeaderActions => ({
    tab,
    go,
    switchLanguage,
    switchTheme,
    present() {
      documents.returnToSandbox();
      view.isPresenting.value = true;
    },
    share: tab === 'lessons' ? dialogs.shareLessons : dialogs.share,
    files: [
      ...FILES.filter(isOffered).map((name) => [t.files[name], dialogs[name]] as const),
      [t.keys.name, () => keysDialog],
    ],
  });

  keepDrawn(() => {
    const { view: name } = route.value;
    render(header(actions(name === 'sandbox' && session.scene.compare ? 'compare' : name)), element('header'));
    render(notice(name === 'sandbox'), element('#notices'));
  });

  let shown = route.peek();
  keepDrawn(() => {
    const { view: name, part } = route.value;
    const other = name === 'sandbox' ? undefined : views[name];
    document.documentElement.dataset.view = name;
    document.title = `A* Lab · ${other ? (other.ifMade?.title?.(part) ?? t.nav[name]) : t.tagline}`;
    element('#reading').dataset.feature = name;
    element('main > astar-lab').hidden = other !== undefined;
    render(other?.draw((made) => made.content(part)) ?? nothing, element('#reading'));
    if (shown === route.value || (other && !other.ifMade)) return;
    shown = route.value;
    scrollTo(0, 0);
    document.querySelector<HTMLElement>('#reading h2')?.focus({ preventScroll: true });
  });
}
