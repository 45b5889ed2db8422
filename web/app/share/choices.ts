import { computed, signal } from '@preact/signals-core';
import { html, nothing, type TemplateResult } from 'lit-html';
import type { ElementState } from '../../board/context';
import { checkbox, choiceField, setter } from '../../board/fields';
import { LABEL_MODES, type LabelMode } from '../../board/view';
import { type ViewSettings, viewOf } from '../../board/view-settings';
import { readPanels, viewAttributes } from '../../element/attributes/view';
import type { PanelName } from '../../element/layout';
import type { Attributes } from '../../scene/space-model';
import { kindOf } from '../../spaces';
import { language, m } from '../shell/language';
import { t as shellWords } from '../shell/messages';
import { preferences, theme } from '../shell/preferences';
import { pageKindOf } from '../spaces';
import { t } from './messages';
import { ScriptPlace } from './post/script-place';

export const INTENTS = ['link', 'figure', 'widget', 'picture', 'file'] as const;
type Intent = (typeof INTENTS)[number];

/** How a figure or a widget gets into a post. */
export const EMBED_METHODS = ['script', 'iframe', 'codePen'] as const;
type EmbedMethod = (typeof EMBED_METHODS)[number];

export type Form = Exclude<Intent, 'figure' | 'widget'> | EmbedMethod;

const THEMES = ['auto', 'light', 'dark'] as const;
type Theme = (typeof THEMES)[number];
type Switch = 'autoplay' | 'loop' | 'readonly' | 'walker' | 'slider';

const FIGURE_PANELS: readonly PanelName[] = ['summary', 'tree'];

const panelNames = (): Partial<Record<PanelName, string>> => ({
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
  summary: t.summary,
});

/** What the author picks in the share dialog. It starts as the page's view. */
export class ShareChoices {
  readonly intent = signal<Intent>('link');
  readonly method = signal<EmbedMethod>('script');
  readonly script = new ScriptPlace();
  /** What is handed over. */
  readonly form = computed((): Form => {
    const intent = this.intent.value;
    return intent === 'figure' || intent === 'widget' ? this.method.value : intent;
  });
  readonly #switches = signal<readonly Switch[]>(['slider']);
  readonly #theme = signal<Theme | undefined>(undefined);
  readonly #panels;
  readonly #labels;
  readonly #pageView: ViewSettings;

  constructor(private readonly state: ElementState) {
    const view = viewOf(state);
    // A question cannot be answered without the numbers.
    const labels = view.predict !== 'off' && view.labels === 'none' ? 'fgh' : view.labels;
    this.#pageView = { ...view, labels };
    this.#labels = signal<LabelMode>(labels);
    // The page shows no tree beside two boards.
    const tree = view.tree && !state.session.scene.compare;
    this.#panels = signal(readPanels(viewAttributes({ ...view, tree }).panels?.toString() ?? null));
  }

  /** The part of the view that is chosen here. A link opens as the page is, and only a link has Explain. */
  get view(): Pick<ViewSettings, 'labels' | 'tree' | 'explain'> {
    const { labels, tree, explain } = this.#pageView;
    if (this.intent.value === 'link') return { labels, tree, explain };
    return { labels: this.#labels.value, tree: this.#panels.value.includes('tree'), explain: false };
  }

  /** The attributes that no view has. embed.html takes the same names in its query. */
  get presentation(): Attributes {
    const lang = language.value;
    // As near as a widget comes to the page.
    if (this.intent.value === 'link') return { lang, panels: `${viewAttributes(this.view).panels ?? ''} legend` };
    const isOn = (name: Switch): boolean => this.#offeredSwitches.includes(name) && this.#switches.value.includes(name);
    return {
      controls: this.#isFigure && (isOn('slider') ? 'slider' : 'none'),
      panels: this.#offeredPanels.filter((name) => this.#panels.value.includes(name)).join(' ') || undefined,
      autoplay: isOn('autoplay') || isOn('loop'),
      loop: isOn('loop'),
      readonly: isOn('readonly'),
      walker: isOn('walker'),
      lang,
      theme: this.#colours !== 'auto' && this.#colours,
    };
  }

  /** An address has no room for a listing. */
  get carriesCode(): boolean {
    return ['script', 'codePen', 'file'].includes(this.form.value);
  }

  get #isFigure(): boolean {
    return this.intent.value === 'figure';
  }

  get #offeredSwitches(): Switch[] {
    if (this.#isFigure) return ['slider', 'autoplay', 'loop', 'readonly'];
    return ['autoplay', 'readonly', ...(pageKindOf(this.state.session.scene).sharing.switches ?? [])];
  }

  get #offeredPanels(): readonly PanelName[] {
    const names = this.#isFigure ? FIGURE_PANELS : Object.keys(panelNames()).filter((name) => name !== 'summary');
    // As the element would read them, without those that its kind of space has no use for.
    return readPanels(names.join(' '), kindOf(this.state.session.scene));
  }

  /** Only an element in the post itself can follow the post. Any other keeps a theme that the author has switched to. */
  get #colours(): Theme {
    return this.#theme.value ?? (this.form.value !== 'script' && preferences.theme.value ? theme.value : 'auto');
  }

  content(): TemplateResult {
    const tick = <T>(list: { value: readonly T[] }, name: T, label = ''): TemplateResult =>
      checkbox(label, list.value.includes(name), (isOn) => {
        list.value = isOn ? [...list.value, name] : list.value.filter((other) => other !== name);
      });
    const switches = this.#offeredSwitches.map((name) => tick(this.#switches, name, t.switches[name]));
    const panels = this.#offeredPanels.map((name) => tick(this.#panels, name, panelNames()[name]));
    const themeName = (name: Theme): string =>
      name === 'auto' && this.form.value === 'script' ? t.asThePost : t.themes[name];
    return html`${kindOf(this.state.session.scene).isTree ? nothing : choiceField(t.labels, this.#labels.value, LABEL_MODES, (name) => shellWords.labels[name], setter(this.#labels))}
      ${choiceField(t.colours, this.#colours, THEMES, themeName, setter<Theme | undefined>(this.#theme))}
      <div class="ticks">${switches}${this.#isFigure ? panels : nothing}</div>
      ${this.#isFigure ? nothing : html`<details><summary>${t.panels}</summary><div class="ticks">${panels}</div></details>`}`;
  }
}
