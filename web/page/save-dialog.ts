import { html, type TemplateResult } from 'lit-html';
import { guard } from 'lit-html/directives/guard.js';
import { type Written, writeMovingAiMap, writePlainMap } from '../files/map-writers';
import { writeSceneFile } from '../files/scene-file';
import { field } from '../panels/fields';
import { MAX_TITLE_LENGTH } from '../scene/scene';
import type { Dialog, Page } from './context';
import { download } from './download';

export function titleField(page: Page): TemplateResult {
  const retitle = ({ target }: Event): void => {
    const { step } = page.lab;
    page.session.workspace.edit({ ...page.scene, title: (target as HTMLInputElement).value.trim() });
    page.lab.seek(step);
  };
  return field(
    page.t.save.title,
    html`<input maxlength=${MAX_TITLE_LENGTH} .value=${page.scene.title} @change=${retitle}>`,
  );
}

export function saveDialog(page: Page): Dialog {
  return {
    title: () => page.t.save.name,
    content() {
      const { scene, language } = page;
      const t = page.t.save;
      const choice = (name: string, extension: string, { text, losses }: Written): TemplateResult => {
        const lost = new Intl.ListFormat(language).format(losses.map((loss) => t.losses[loss]));
        return html`<p class="choice"><button @click=${() => download(scene, extension, text)}>${name}</button>
          <span class=${lost ? 'warning' : 'note'}>${lost ? t.leavesOut(lost) : t.holdsAll}</span></p>`;
      };
      const choices = (): TemplateResult[] => [
        choice(t.formats.scene, 'json', { text: writeSceneFile(scene), losses: [] }),
        choice(t.formats.plain, 'txt', writePlainMap(scene)),
        choice(t.formats.movingAi, 'map', writeMovingAiMap(scene)),
      ];
      // Each key typed in the title redraws the dialog, and a large map is slow to write out.
      return html`${titleField(page)}${guard([scene, language], choices)}`;
    },
  };
}
