// Wires the features into the shell: the header, the notices, and the other views in the sandbox's place.

import { nothing, render } from 'lit-html';
import type { ElementState } from '../board/context';
import { keepDrawn } from '../element/keep-drawn';
import type { Engine } from '../engine';
import { withRival } from '../scene/edits';
import { GalleryView } from './gallery/view';
import { LessonsView } from './lessons/view';
import { myMapsDialog } from './my-maps/dialog';
import type { Documents } from './my-maps/documents';
import type { Library } from './my-maps/library';
import { t as myMapsWords } from './my-maps/messages';
import { canResize, newMapDialog, resizeDialog } from './new-map/dialog';
import { t as newMapWords } from './new-map/messages';
import { acceptDropsAndPastes } from './open/drops-and-pastes';
import { t as openWords } from './open/messages';
import { openDialog } from './open/open-dialog';
import { Opening } from './open/opening';
import type { ShareDialog } from './share/dialog';
import { lessonsShareDialog } from './share/lessons';
import { t as shareWords } from './share/messages';
import { saveDialog } from './share/save-dialog';
import { type HeaderActions, header, type Tab } from './shell/header';
import { keysDialog } from './shell/keys-dialog';
import { t } from './shell/messages';
import { noticeList } from './shell/notices';
import { route } from './shell/route';
import { pageKindOf } from './spaces';
import { Testing } from './test-my-code/testing';
import { testView } from './test-my-code/view';
import { worksheetDialog } from './worksheet/dialog';
import { worksheetText } from './worksheet/messages';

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

export function drawPage(
  engine: Engine,
  state: ElementState,
  library: Library,
  documents: Documents,
  shareDialog: () => ShareDialog,
): void {
  const { session, view } = state;
  const opening = new Opening(engine, session, library, documents);
  const open = (files: File[]): Promise<void> => opening.open(files);
  acceptDropsAndPastes(open);
  const lessons = new LessonsView(engine, library, documents);
  const gallery = new GalleryView(engine, state, documents);
  route.subscribe(({ view: name }) => name === 'gallery' && setTimeout(() => gallery.prepare()));
  const testing = new Testing(engine, () => session.scene);
  const go = tabSwitcher(state, documents);

  const actions = (tab: Tab): HeaderActions => {
    const resizing: HeaderActions['files'] = canResize(session.scene)
      ? [[newMapWords.resize, () => resizeDialog(session)]]
      : [];
    const rereading: HeaderActions['files'] = opening.canReread
      ? [[openWords.reading.name, () => opening.rereadDialog()]]
      : [];
    return {
      tab,
      go,
      present() {
        documents.returnToSandbox();
        view.isPresenting.value = true;
      },
      share: () => (tab === 'lessons' ? lessonsShareDialog() : shareDialog()),
      files: [
        [newMapWords.name, () => newMapDialog(engine, session, documents, open)],
        [openWords.name, () => openDialog(open)],
        ...rereading,
        [myMapsWords.name, () => myMapsDialog(library, documents)],
        [shareWords.save.name, () => saveDialog(session, documents.name)],
        ...resizing,
        [worksheetText(session.scene).name, () => worksheetDialog(state)],
        [t.keys.name, () => keysDialog],
      ],
    };
  };

  keepDrawn(() => {
    const { view: name } = route.value;
    render(header(actions(name === 'sandbox' && session.scene.compare ? 'compare' : name)), element('header'));
    render(noticeList(name === 'sandbox'), element('#notices'));
  });

  let shown = route.peek();
  keepDrawn(() => {
    const { view: name, part } = route.value;
    document.documentElement.dataset.view = name;
    const { title, content } = {
      sandbox: { title: () => t.tagline, content: () => nothing },
      lessons: { title: () => lessons.title(part), content: () => lessons.content(part) },
      gallery: { title: () => t.nav.gallery, content: () => gallery.content() },
      test: { title: () => t.nav.test, content: () => testView(testing, documents) },
    }[name];
    document.title = `A* Lab · ${title()}`;
    element('#reading').dataset.feature = name;
    element('main > astar-lab').hidden = name !== 'sandbox';
    render(content(), element('#reading'));
    if (shown === route.value) return;
    shown = route.value;
    scrollTo(0, 0);
    document.querySelector<HTMLElement>('#reading h2')?.focus({ preventScroll: true });
  });
}
