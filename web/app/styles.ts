// Every feature's styles. Each sheet is nested under its feature's `data-feature`, so their order does not matter.
import { PALETTE_CSS } from '../board/palette';
import controls from '../element/controls.css';
import check from './check/check.css';
import lessons from './lessons/lessons.css';
import myMaps from './my-maps/my-maps.css';
import newMap from './new-map/new-map.css';
import open from './open/open.css';
import sandbox from './sandbox/sandbox.css';
import share from './share/share.css';
import chooser from './shell/chooser.css';
import dialogs from './shell/dialogs.css';
import page from './shell/page.css';
import print from './shell/print.css';
import { spaceDialogs, spaces } from './spaces/styles';
import testMyCode from './test-my-code/test-my-code.css';
import worksheet from './worksheet/worksheet.css';

function styleSheet(...parts: string[]): CSSStyleSheet {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(parts.join(''));
  return sheet;
}

const shell = [`:root{${PALETTE_CSS}}`, controls, page, dialogs, chooser, print];

export const pageStyles = styleSheet(
  ...shell,
  myMaps,
  newMap,
  open,
  share,
  worksheet,
  lessons,
  testMyCode,
  spaceDialogs,
);

/** For the shadow root of the page's element. */
export const sandboxStyles = styleSheet(sandbox, chooser, spaces, check);
