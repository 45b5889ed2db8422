// The page around the sandbox: its header, its notices, and the lessons or the gallery in the sandbox's place.
import { nothing, render } from 'lit-html';
import type { State } from '../../board/context';
import { keepDrawn } from '../../element/keep-drawn';
import type { Engine, Options } from '../../engine';
import { differences } from '../../scene/scene';
import { withRival } from '../../spaces/grid/edits';
import { GalleryView } from '../gallery/view';
import { lessonsShareDialog } from '../lessons/sharing';
import { LessonsView } from '../lessons/view';
import { myMapsDialog } from '../my-maps/dialog';
import type { Documents } from '../my-maps/documents';
import type { Library } from '../my-maps/library';
import { acceptDropsAndPastes } from '../open/drops-and-pastes';
import { openDialog } from '../open/open-dialog';
import { Opening } from '../open/opening';
import { newMapDialog, resizeDialog } from '../sandbox/new-map-dialog';
import { ShareDialog } from '../share/dialog';
import { saveDialog } from '../share/save-dialog';
import { worksheetDialog } from '../worksheet/dialog';
import { type HeaderActions, header, type Tab } from './header';
import { keysDialog } from './keys-dialog';
import { noticeList } from './notices';
import { words } from './preferences';
import { route } from './route';

export const element = <T extends HTMLElement>(selector: string): T => document.querySelector(selector) as T;

function tabSwitcher({ session }: State, documents: Documents): (tab: Tab) => void {
  /** How the second board differed when Compare was last left. */
  let setApart: Partial<Options> = {};
  return (tab) => {
    if (tab === 'lessons' || tab === 'gallery') {
      location.hash = tab;
      return;
    }
    documents.returnToSandbox();
    const { scene, history } = session;
    if (tab === 'compare' && !scene.compare) history.edit(withRival(scene, setApart));
    if (tab === 'sandbox' && scene.compare) {
      setApart = differences(scene.compare, scene.options);
      history.edit({ ...scene, compare: undefined });
    }
  };
}

export function drawShell(engine: Engine, state: State, library: Library, documents: Documents): void {
  const { session, view } = state;
  const opening = new Opening(engine, session, library, documents);
  const open = (files: File[]): Promise<void> => opening.open(files);
  acceptDropsAndPastes(open);
  const lessons = new LessonsView(engine, library, documents, view);
  const gallery = new GalleryView(engine, state, documents);
  route.subscribe(({ view: name }) => name === 'gallery' && setTimeout(() => gallery.prepare()));
  const go = tabSwitcher(state, documents);

  const actions = (tab: Tab): HeaderActions => {
    const { t } = words.value;
    const resizing: HeaderActions['files'] = session.scene.graph ? [] : [[t.maps.resize, () => resizeDialog(session)]];
    const rereading: HeaderActions['files'] = opening.canReread ? [[t.reading.name, () => opening.rereadDialog()]] : [];
    return {
      tab,
      go,
      present() {
        documents.returnToSandbox();
        view.isPresenting.value = true;
      },
      share: () => (tab === 'lessons' ? lessonsShareDialog() : new ShareDialog(state, documents.name)),
      files: [
        [t.maps.name, () => newMapDialog(engine, session, documents)],
        [t.open.name, () => openDialog(open)],
        ...rereading,
        [t.library.name, () => myMapsDialog(library, documents)],
        [t.save.name, () => saveDialog(session, documents.name)],
        ...resizing,
        [t.worksheet.name, () => worksheetDialog(state)],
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
    const { view: name, lesson } = route.value;
    const { t } = words.value;
    document.documentElement.dataset.view = name;
    document.title = `A* Lab · ${{ sandbox: t.tagline, lessons: lessons.title(lesson), gallery: t.nav.gallery }[name]}`;
    element('main > astar-lab').hidden = name !== 'sandbox';
    render(
      name === 'sandbox' ? nothing : name === 'gallery' ? gallery.content() : lessons.content(lesson),
      element('#reading'),
    );
    if (shown === route.value) return;
    shown = route.value;
    scrollTo(0, 0);
    document.querySelector<HTMLElement>('#reading h2')?.focus({ preventScroll: true });
  });
}
