import { html, type TemplateResult } from 'lit-html';
import type { Board } from '../../../board/context';
import { icon, menu } from '../../../board/controls';
import { GENERATORS } from '../../../engine';
import { clearings } from '../../../panels/tools';
import { type GridScene, sizeOf } from '../../../spaces/grid/scene';
import { t as shellWords } from '../../shell/messages';
import type { NewMaps } from '../../shell/page-kind';
import { t } from './messages';

/** Clears the map, or generates another of its size. */
export const mapMenu = (board: Board<GridScene>, maps: NewMaps): TemplateResult =>
  menu(
    { open: board.view.menu, name: t.map, face: [t.map, icon('down')], isPlain: true },
    () => html`${clearings(board)}<hr>
      ${GENERATORS.map((generator) => html`<button @click=${() => maps.generate(generator, sizeOf(board.scene))}>${shellWords.generators[generator]}</button>`)}
      <hr><button aria-haspopup="dialog" @click=${maps.choose}>${t.otherMaps}</button>`,
  );
