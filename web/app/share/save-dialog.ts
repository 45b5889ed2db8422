import { html, nothing, type TemplateResult } from 'lit-html';
import {
  type Written,
  writeGraphFile,
  writeMovingAiMap,
  writePlainMap,
  writeTileList,
} from '../../formats/map-writers';
import { writeSceneFile } from '../../formats/scene-file';
import type { Session } from '../../playback/session';
import { placeCount } from '../../scene/scene';
import type { Dialog } from '../shell/dialogs';
import { download } from '../shell/download';
import { titleField } from '../shell/fields';
import { language } from '../shell/language';
import { t } from './messages';

/** A larger one would be more than the page can open again. */
const MOST_CELLS_IN_TILE_LIST = 512 * 1024;

export function saveDialog(session: Session, mapName: string): Dialog {
  return {
    name: 'share-save',
    title: () => t.save.name,
    content() {
      const { scene } = session;
      const choice = (name: string, extension: string, written: Written): TemplateResult => {
        const lost = new Intl.ListFormat(language.value).format(written.losses.map((loss) => t.save.losses[loss]));
        return html`<p class="choice"><button @click=${() => download(scene.title || mapName, extension, written.text)}>${name}</button>
          <span class=${lost ? 'warning' : 'note'}>${lost ? t.save.leavesOut(lost) : t.save.holdsAll}</span></p>`;
      };
      return html`${titleField(session)}
        ${choice(t.save.formats.scene, 'json', { text: writeSceneFile(scene), losses: [] })}
        ${
          scene.graph
            ? choice(t.save.formats.graph, 'txt', writeGraphFile(scene))
            : [
                choice(t.save.formats.plain, 'txt', writePlainMap(scene)),
                choice(t.save.formats.movingAi, 'map', writeMovingAiMap(scene)),
                placeCount(scene) <= MOST_CELLS_IN_TILE_LIST
                  ? choice(t.save.formats.tileList, 'txt', writeTileList(scene))
                  : nothing,
              ]
        }
        <p class="note">${t.save.takesRules}</p>`;
    },
  };
}
