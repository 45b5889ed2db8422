// The first screen, drawn by the page's own templates when the site is built.

import { html, type TemplateResult } from 'lit-html';
import { View } from '../../board/view';
import type { Engine } from '../../engine';
import { FILE_MESSAGES } from '../../formats/messages';
import { type Language, MESSAGES } from '../../messages/languages';
import { createSession, kindOf } from '../../spaces';
import { firstScene } from '../new-map/first-map';
import { sandbox } from '../sandbox/sandbox';
import { header } from '../shell/header';
import { language } from '../shell/language';
import { OnDemand } from '../shell/on-demand';

/** Any room will do in which cells hold their markers. first-screen.css gives the board its size. */
const ROOM = { width: 1200, height: 1200 };

/** HTML keeps no listeners, so nothing calls this. */
const never = (): Promise<never> => new Promise(() => {});

export function firstScreen(engine: Engine, lang: Language, isUpright: boolean): TemplateResult {
  language.value = lang;
  const scene = firstScene(engine, isUpright);
  const session = createSession(engine, scene, never);
  const view = new View((room) => kindOf(scene).extent(scene, room));
  view.isStandalone.value = true;
  view.labels.value = 'none';
  view.viewport.room.value = ROOM;
  const actions = { go: never, present: never, share: never, switchLanguage: never, switchTheme: never };
  const features = {
    check: new OnDemand(never),
    dialogs: { share: never, worksheet: never },
    maps: { generate: never, choose: never },
    toggleExplain: never,
  };
  return html`<header>${header({ ...actions, tab: 'sandbox', files: [] })}</header>
    <main><div class="lab" data-standalone>${sandbox({ session, view, m: MESSAGES[lang] }, features)}</div></main>
    <p class="warning" role="alert">${FILE_MESSAGES[lang].notFetched}</p>`;
}
