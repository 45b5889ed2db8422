import '../element';
import { effect } from '@preact/signals-core';
import type { Lab, State } from '../board/context';
import { PALETTE_CSS } from '../board/palette';
import type { AstarLab } from '../element/astar-lab';
import controls from '../element/controls.css';
import type { Engine } from '../engine';
import type { Shared } from '../share/link';
import sheets from '../worksheet/sheets.css';
import { ArtBrush } from './art-brush';
import palette from './art-palette.css';
import { Checking } from './checking';
import checkingStyles from './checking.css';
import { Detour } from './checking-detour';
import chooser from './chooser.css';
import { dialog, drawDialogsIn } from './dialogs';
import dialogStyles from './dialogs.css';
import { Documents } from './documents';
import { checkedBoard } from './drawer';
import { Explaining } from './explaining';
import { firstMap } from './first-map';
import { showKeysOnQuestionMark } from './keys-dialog';
import myMaps from './my-maps.css';
import page from './page.css';
import { language, preferences, theme } from './preferences';
import previewStyles from './preview.css';
import reading from './reading.css';
import { sandbox } from './sandbox';
import sandboxStyles from './sandbox.css';
import { openLibrary } from './saving';
import { drawShell, element } from './shell';

function styleSheet(css: string): CSSStyleSheet {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(css);
  return sheet;
}

async function start(state: State, engine: Engine): Promise<(lab: Lab) => unknown> {
  const { session, view } = state;
  view.tens.value = preferences.tens.value === 'on';
  effect(() => {
    preferences.tens.value = view.tens.value ? 'on' : '';
  });
  dialog.subscribe((open) => open && session.playback.pause());
  effect(() => {
    if (dialog.value?.needsSearch) session.search();
  });

  const explaining = new Explaining(state);
  const showAsShared = ({ step, grain, tens, numbers, labels, overlay, predict, plain }: Shared): void => {
    view.isPlain.value = plain ?? false;
    view.tens.value = tens;
    session.playback.setGrain(grain);
    session.playback.seek(step);
    session.prediction.begin(predict ?? 'off');
    view.overlay.value = overlay ?? 'none';
    explaining.labels.value = labels ?? 'fgh';
    explaining.isOpen.value = numbers;
  };
  const library = await openLibrary(session);
  const documents = new Documents(session, library, () => firstMap(engine), showAsShared);
  await documents.followAddress();

  drawShell(engine, state, library, documents);
  drawDialogsIn(element('dialog'));
  showKeysOnQuestionMark();
  explaining.isOpen.subscribe((isOpen) => document.documentElement.toggleAttribute('data-explaining', isOpen));
  const checking = new Checking(state, checkedBoard(state, explaining));
  const desk = { explaining, checking, detour: new Detour(engine, session, documents, checking) };
  const artBrush = new ArtBrush(state);
  return (lab) => sandbox(lab, desk, artBrush);
}

document.adoptedStyleSheets = [
  styleSheet(
    `:root{${PALETTE_CSS}}${controls}${page}${dialogStyles}${myMaps}${previewStyles}${reading}${sheets}${chooser}`,
  ),
];
document.querySelector('#unbuilt')?.remove();

const lab = element<AstarLab>('astar-lab');
lab.host = { styles: styleSheet(sandboxStyles + chooser + palette + checkingStyles), start };
effect(() => {
  document.documentElement.lang = lab.lang = language.value;
  document.documentElement.dataset.theme = theme.value;
  lab.setAttribute('theme', theme.value);
});
