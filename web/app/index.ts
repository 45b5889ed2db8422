import '../element';
import { effect } from '@preact/signals-core';
import type { Lab, State } from '../board/context';
import { PALETTE_CSS } from '../board/palette';
import type { AstarLab } from '../element/astar-lab';
import controls from '../element/controls.css';
import type { Engine } from '../engine';
import type { Shared } from '../formats/link';
import { ArtBrush } from './art/brush';
import palette from './art/palette.css';
import checkingStyles from './check/check.css';
import { Checking } from './check/checking';
import { Detour } from './check/detour';
import { Documents } from './my-maps/documents';
import myMaps from './my-maps/my-maps.css';
import { openLibrary } from './my-maps/saving';
import previewStyles from './open/preview.css';
import reading from './open/reading.css';
import { checkedBoard } from './sandbox/drawer';
import { Explaining } from './sandbox/explaining';
import { firstMap } from './sandbox/first-map';
import { sandbox } from './sandbox/sandbox';
import sandboxStyles from './sandbox/sandbox.css';
import chooser from './shell/chooser.css';
import { dialog, drawDialogsIn } from './shell/dialogs';
import dialogStyles from './shell/dialogs.css';
import { showKeysOnQuestionMark } from './shell/keys-dialog';
import page from './shell/page.css';
import { language, preferences, theme } from './shell/preferences';
import { drawShell, element } from './shell/shell';
import sheets from './worksheet/sheets.css';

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
