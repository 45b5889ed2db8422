import { html, nothing, type TemplateResult } from 'lit-html';
import {
  type Written,
  writeGraphFile,
  writeMovingAiMap,
  writePlainMap,
  writeTileList,
} from '../../formats/map-writers';
import { writeSceneFile } from '../../formats/scene-file';
import { field } from '../../panels/fields';
import type { Session } from '../../playback/session';
import { MAX_TITLE_LENGTH, placeCount } from '../../scene/scene';
import { retitle } from '../../spaces/grid/edits';
import type { Dialog } from '../shell/dialogs';
import { download } from '../shell/download';
import { language, words } from '../shell/preferences';

/** A larger one would be more than the page can open again. */
const MOST_CELLS_IN_TILE_LIST = 512 * 1024;

export function titleField(session: Session): TemplateResult {
  // With each key, so that nothing is left to change, or to move, between the press on a button and its click.
  const type = ({ target }: Event): void =>
    session.history.edit(retitle(session.scene, (target as HTMLInputElement).value), target as object);
  return field(
    words.value.t.save.title,
    html`<input maxlength=${MAX_TITLE_LENGTH} value=${session.scene.title} @input=${type}>`,
  );
}

export function saveDialog(session: Session, mapName: string): Dialog {
  return {
    name: 'save',
    title: () => words.value.t.save.name,
    content() {
      const { scene } = session;
      const t = words.value.t.save;
      const choice = (name: string, extension: string, written: Written): TemplateResult => {
        const lost = new Intl.ListFormat(language.value).format(written.losses.map((loss) => t.losses[loss]));
        return html`<p class="choice"><button @click=${() => download(scene.title || mapName, extension, written.text)}>${name}</button>
          <span class=${lost ? 'warning' : 'note'}>${lost ? t.leavesOut(lost) : t.holdsAll}</span></p>`;
      };
      return html`${titleField(session)}
        ${choice(t.formats.scene, 'json', { text: writeSceneFile(scene), losses: [] })}
        ${
          scene.graph
            ? choice(t.formats.graph, 'txt', writeGraphFile(scene))
            : [
                choice(t.formats.plain, 'txt', writePlainMap(scene)),
                choice(t.formats.movingAi, 'map', writeMovingAiMap(scene)),
                placeCount(scene) <= MOST_CELLS_IN_TILE_LIST
                  ? choice(t.formats.tileList, 'txt', writeTileList(scene))
                  : nothing,
              ]
        }
        <p class="note">${t.takesRules}</p>`;
    },
  };
}
