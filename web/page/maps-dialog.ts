import { html, nothing, type TemplateResult } from 'lit-html';
import { GENERATORS, type Generator } from '../engine';
import { checkWhole, MAX_SIDE, type Size } from '../engine/checks';
import { field } from '../panels/fields';
import { sceneFromAttributes, toNumber } from '../scene/attributes';
import { clear, resize } from '../scene/edits';
import { sizeOf } from '../scene/scene';
import type { Dialog, Page } from './context';

let lastSeed: number | undefined;

export function mapsDialog(page: Page): Dialog {
  const { width, height } = sizeOf(page.scene);
  const typed = { width: `${width}`, height: `${height}`, seed: '' };
  const whole = (name: keyof typeof typed, min: number, max: number): number =>
    checkWhole(page.t.maps[name], toNumber(typed[name]), min, max);
  const size = (): Size => ({ width: whole('width', 1, MAX_SIDE), height: whole('height', 1, MAX_SIDE) });

  function generate(generator: Generator): void {
    const { width, height } = size();
    const seed = typed.seed.trim() ? whole('seed', 0, 2 ** 32 - 1) : Math.floor(Math.random() * 100_000);
    const grid = page.engine.createGrid(width, height);
    try {
      const markers = grid.generate(generator, seed);
      page.replaceScene({ ...page.scene, ...markers, rows: grid.rows() });
      lastSeed = seed;
    } finally {
      grid.dispose();
    }
  }

  return {
    title: () => page.t.maps.name,
    content() {
      const t = page.t.maps;
      const input = (name: keyof typeof typed, hint?: string): TemplateResult =>
        field(
          t[name],
          html`<input inputmode="numeric" value=${typed[name]} placeholder=${hint ?? nothing}
          @input=${({ target }: Event) => Object.assign(typed, { [name]: (target as HTMLInputElement).value })}>`,
        );
      const button = (label: string, action: () => void): TemplateResult =>
        html`<button @click=${() => page.attempt(action)}>${label}</button>`;
      const firstScene = (): void =>
        page.replaceScene({ ...sceneFromAttributes(page.engine, () => null), compare: page.scene.compare });
      return html`<div class="row sizes">${input('width')}${input('height')}${button(t.resize, () => page.replaceScene(resize(page.scene, size())))}</div>
        <p class="note">${t.keeps}</p>
        <h3>${t.generate}</h3>
        <div class="tiles">${GENERATORS.map((generator) => button(t.generators[generator], () => generate(generator)))}</div>
        <div class="row sizes">${input('seed', t.seedHint)}<small>${lastSeed === undefined ? nothing : t.lastSeed(lastSeed)}</small></div>
        <h3>${t.again}</h3>
        <div class="tiles">${button(page.m.tools.clearAll, () => page.replaceScene(clear(page.scene, /[^.]/g)))}${button(t.first, firstScene)}</div>`;
    },
  };
}
