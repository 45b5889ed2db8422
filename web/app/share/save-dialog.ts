import { html, type TemplateResult } from 'lit-html';
import type { Written } from '../../export/map-writers';
import { writeSceneFile } from '../../formats/scene-file';
import type { Session } from '../../session/session';
import type { Dialog } from '../shell/dialogs';
import { download } from '../shell/download';
import { titleField } from '../shell/fields';
import { language } from '../shell/language';
import { pageKindOf } from '../spaces';
import { t } from './messages';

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
        ${choice(t.save.sceneFile, 'json', { text: writeSceneFile(scene), losses: [] })}
        ${pageKindOf(scene)
          .sharing.files(scene)
          .map(({ name, extension, written }) => choice(name, extension, written))}
        <p class="note">${t.save.takesRules}</p>`;
    },
  };
}
