import { computed, signal } from '@preact/signals-core';
import { html, nothing, type TemplateResult } from 'lit-html';
import type { ElementState } from '../../board/context';
import { checkbox, choiceField, setter } from '../../board/fields';
import { LABEL_MODES, type LabelMode } from '../../board/view';
import type { PanelName } from '../../element/layout';
import { language, m } from '../shell/language';
import { t as shellWords } from '../shell/messages';
import { preferences, theme } from '../shell/preferences';
import { pageKindOf } from '../spaces';
import { t } from './messages';
import type { Presentation } from './snippets';

export const INTENTS = ['link', 'figure', 'widget', 'picture', 'file'] as const;
export type Intent = (typeof INTENTS)[number];

/** How a figure or a widget gets into a post. */
export const EMBED_METHODS = ['script', 'iframe', 'codePen'] as const;
export type EmbedMethod = (typeof EMBED_METHODS)[number];

const THEMES = ['auto', 'light', 'dark'] as const;
type Theme = (typeof THEMES)[number];
type Switch = 'autoplay' | 'loop' | 'readonly' | 'walker' | 'slider' | 'summary';

/** What the author picks in the share dialog. */
export class ShareChoices {
  readonly intent = signal<Intent>('link');
  readonly method = signal<EmbedMethod>('script');
  /** What is handed over. */
  readonly form = computed(() => {
    const intent = this.intent.value;
    return intent === 'figure' || intent === 'widget' ? this.method.value : intent;
  });
  readonly #switches = signal<readonly Switch[]>(['slider']);
  readonly #panels = signal<readonly PanelName[]>([]);
  readonly #labels = signal<LabelMode | undefined>(undefined);
  readonly #theme = signal<Theme | undefined>(undefined);

  constructor(private readonly state: ElementState) {}

  get presentation(): Presentation {
    if (this.intent.value === 'link') return {};
    const isOn = (name: Switch): boolean => this.#offered.includes(name) && this.#switches.value.includes(name);
    const [labels, colours] = [this.#labels.value ?? this.state.view.labels.value, this.#colours];
    const kind = this.#isFigure
      ? { controls: isOn('slider') ? 'slider' : 'none', panels: isOn('summary') ? 'summary' : undefined }
      : { panels: this.#panels.value.join(' ') || undefined };
    return {
      ...kind,
      labels: labels === 'auto' ? undefined : labels,
      autoplay: isOn('autoplay') || isOn('loop'),
      loop: isOn('loop'),
      readonly: isOn('readonly'),
      walker: isOn('walker'),
      lang: language.value,
      theme: colours === 'auto' ? undefined : colours,
    };
  }

  get #isFigure(): boolean {
    return this.intent.value === 'figure';
  }

  get #offered(): Switch[] {
    if (this.#isFigure) return ['slider', 'summary', 'autoplay', 'loop', 'readonly'];
    return ['autoplay', 'readonly', ...(pageKindOf(this.state.session.scene).sharing.switches ?? [])];
  }

  /** Only an element in the post itself can follow the post. Any other keeps a theme that the author has switched to. */
  get #colours(): Theme {
    return this.#theme.value ?? (this.form.value !== 'script' && preferences.theme.value ? theme.value : 'auto');
  }

  content(): TemplateResult {
    const tick = <T>(list: { value: readonly T[] }, name: T, label: string): TemplateResult =>
      checkbox(label, list.value.includes(name), (isOn) => {
        list.value = isOn ? [...list.value, name] : list.value.filter((other) => other !== name);
      });
    const panelNames: Partial<Record<PanelName, string>> = {
      tools: t.tools,
      legend: t.legend,
      settings: m.settings.algorithm,
      pseudocode: m.pseudocode,
      'open-list': m.openList.names.sorted,
      tree: t.tree,
      verdict: m.verdict.name,
      heuristic: m.lab.name,
      scoreboard: m.scoreboard.name,
      grain: m.timeline.grains.check,
      predict: m.predict.name,
      present: m.timeline.present,
    };
    const panels = html`<details><summary>${t.panels}</summary><div class="row ticks">
      ${Object.entries(panelNames).map(([name, label]) => tick(this.#panels, name as PanelName, label))}
    </div></details>`;
    const themeName = (name: Theme): string =>
      name === 'auto' && this.form.value === 'script' ? t.asThePost : t.themes[name];
    const labels = this.#labels.value ?? this.state.view.labels.value;
    return html`${choiceField(t.labels, labels, LABEL_MODES, (name) => shellWords.labels[name], setter<LabelMode | undefined>(this.#labels))}
      ${choiceField(t.colours, this.#colours, THEMES, themeName, setter<Theme | undefined>(this.#theme))}
      <div class="row ticks">${this.#offered.map((name) => tick(this.#switches, name, t.switches[name]))}</div>
      ${this.#isFigure ? nothing : panels}`;
  }
}
