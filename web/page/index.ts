import '../element';
import { PALETTE_CSS } from '../board/palette';
import type { AstarLab } from '../element/astar-lab';
import controls from '../element/controls.css';
import { loadEngine } from '../engine';
import sheets from '../worksheet/sheets.css';
import { App } from './app';
import page from './page.css';

async function start(): Promise<void> {
  const styles = new CSSStyleSheet();
  styles.replaceSync(`:root{${PALETTE_CSS}}${controls}${page}${sheets}`);
  document.adoptedStyleSheets = [styles];
  document.querySelector('#unbuilt')?.remove();

  const lab = document.querySelector('astar-lab') as AstarLab;
  const loaded = lab.ready;
  const startApp = async (): Promise<void> => {
    await loaded;
    // With no session, the element is saying why.
    if (lab.session) await new App(await loadEngine(), lab, lab.session).followAddress();
    document.body.dataset.ready = '';
  };
  // On this page the element is not ready until the autosave or the link is in it.
  await Object.assign(lab, { ready: startApp() }).ready;
}

void start();
