// Where a post gets astar-lab.js from.
import { signal } from '@preact/signals-core';
import { html, nothing, type TemplateResult } from 'lit-html';
import { rich } from '../../../board/controls';
import { choiceField, setter } from '../../../board/fields';
import { download } from '../../shell/download';
import { preferences } from '../../shell/preferences';
import { addressField } from '../fields';
import { t } from '../messages';
import { published, scriptAddress } from '../site/published';
import { scriptTag } from './snippets';

const PLACES = ['inside', 'address', 'blog'] as const;

/** It starts as one that works with nothing more to do. */
export class ScriptPlace {
  readonly chosen = signal<(typeof PLACES)[number]>(scriptAddress() ? 'address' : 'inside');

  content(source: string): TemplateResult {
    const { name, places, hosts, ...words } = t.script;
    const { tistory, ...others } = hosts;
    const place = this.chosen.value;
    const example = new URL('astar-lab.js', published('site') ?? 'https://example.com').href;
    const problem = scriptAddress() ? undefined : words.badAddress;
    const steps = [tistory(scriptTag('./images/astar-lab.js')), ...Object.values(others)];
    const hosting = html`${place === 'address' ? addressField(words.address, preferences.script, example, problem) : nothing}
      <p><button class="link" @click=${() => download('astar-lab', 'js', source)}>${words.download}</button></p>
      <details class="hosts"><summary>${words.where}</summary>${steps.map((step) => html`<p class="note">${rich(step)}</p>`)}</details>`;
    return html`${choiceField(name, place, PLACES, (each) => places[each], setter(this.chosen))}${place === 'inside' ? nothing : hosting}`;
  }
}
