import { html, type TemplateResult } from 'lit-html';
import type { Panel } from '../element/layout';
import { checkbox } from '../panels/fields';
import type { Presentation } from '../share/snippets';
import type { Page } from './context';

/** What the author ticks in the share dialog. */
export class ShareChoices {
  readonly #switches = { autoplay: false, readonly: false, walker: false };
  readonly #panels = new Set<Panel>();
  #keepsLook = false;

  constructor(private readonly page: Page) {}

  get presentation(): Presentation {
    const { language, theme, session, lab } = this.page;
    const { mode } = session.prediction;
    const { overlay } = lab.view;
    return {
      ...(this.#keepsLook && { lang: language, theme }),
      panels: [...this.#panels].join(' ') || undefined,
      predict: mode === 'off' ? undefined : mode,
      overlay: overlay === 'none' ? undefined : overlay,
      ...this.#switches,
    };
  }

  content(): TemplateResult {
    const { m } = this.page;
    const t = this.page.t.share;
    const panelNames: Record<Panel, string> = {
      tools: t.tools,
      legend: t.legend,
      settings: m.settings.algorithm,
      pseudocode: m.pseudocode,
      'open-list': m.openList.names.sorted,
      verdict: m.verdict.name,
      heuristic: m.lab.name,
      scoreboard: m.scoreboard.name,
      grain: m.timeline.grains.check,
      predict: m.predict.name,
      present: m.timeline.present,
    };
    const switches = this.#switches;
    const panels = this.#panels;
    const keepLook = (isOn: boolean): void => {
      this.#keepsLook = isOn;
    };
    return html`<div class="row ticks">
        ${(Object.keys(switches) as (keyof typeof switches)[]).map((name) => checkbox(t.switches[name], switches[name], (isOn) => Object.assign(switches, { [name]: isOn })))}
        ${checkbox(t.fixedLook, this.#keepsLook, keepLook)}
      </div>
      <details><summary>${t.panels}</summary><div class="row ticks">
        ${(Object.keys(panelNames) as Panel[]).map((name) => checkbox(panelNames[name], panels.has(name), (isOn) => (isOn ? panels.add(name) : panels.delete(name))))}
      </div></details>`;
  }
}
