import { language } from './shell/language';
import { pageStyles, sandboxStyles } from './styles';
import '../element';
import { computed, effect } from '@preact/signals-core';
import type { ElementContext, ElementState } from '../board/context';
import type { AstarLab } from '../element/astar-lab';
import type { Engine } from '../engine';
import { Features } from './features';
import { takeOverFirstScreen } from './first-screen/take-over';
import { Documents } from './my-maps/documents';
import { openLibrary } from './my-maps/saving';
import { firstMap } from './new-map/first-map';
import { generateMap } from './new-map/generating';
import { drawPage, element } from './page';
import { checkedBoard, showCheckTab } from './sandbox/drawer';
import { revealTree, toggleExplain } from './sandbox/explaining';
import { sandbox } from './sandbox/sandbox';
import { attempt, dialog, drawDialogsIn, openDialog } from './shell/dialogs';
import { showKeysOnQuestionMark } from './shell/keys-dialog';
import { isFetching } from './shell/on-demand';
import type { NewMaps } from './shell/page-kind';
import { theme } from './shell/preferences';

async function start(state: ElementState, engine: Engine): Promise<(lab: ElementContext) => unknown> {
  const { session, view } = state;
  dialog.subscribe((open) => open && session.playback.pause());
  effect(() => {
    if (dialog.value?.needsSearch) session.search();
  });

  const library = await openLibrary(session);
  const documents = new Documents(state, library, () => firstMap(engine));
  await documents.followAddress();

  documents.linkedAnswer.subscribe((answer) => answer && showCheckTab(answer.board));
  const features = new Features(
    engine,
    state,
    library,
    documents,
    computed(() => checkedBoard(state)),
  );

  drawPage(state, documents, features);
  drawDialogsIn(element('dialog'));
  showKeysOnQuestionMark();
  revealTree(state, element('astar-lab').shadowRoot);
  view.isExplaining.subscribe((isOpen) => document.documentElement.toggleAttribute('data-explaining', isOpen));
  const { check, dialogs } = features;
  const maps: NewMaps = {
    generate: (generator, size) => attempt(() => generateMap(engine, documents, generator, size)),
    choose: () => openDialog(dialogs.new),
  };
  return (lab) => sandbox(lab, { check, dialogs, maps, toggleExplain: () => toggleExplain(state, documents.choices) });
}

document.adoptedStyleSheets = [pageStyles];
document.querySelector('#unbuilt')?.remove();

const lab = element<AstarLab>('astar-lab');
lab.host = { styles: sandboxStyles, start };
void lab.ready.finally(() => takeOverFirstScreen(lab));
isFetching.subscribe((is) => document.documentElement.toggleAttribute('data-fetching', is));
effect(() => {
  document.documentElement.lang = lab.lang = language.value;
  document.documentElement.dataset.theme = theme.value;
  lab.setAttribute('theme', theme.value);
});
