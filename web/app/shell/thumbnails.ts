// Pictures of real searches, for the tiles of the gallery and of the course.

import { computed, effect, type ReadonlySignal, signal } from '@preact/signals-core';
import { html, type TemplateResult } from 'lit-html';
import { builtInTheme } from '../../board/tint';
import type { Engine } from '../../engine';
import { boardPicture, svgAddress } from '../../pictures/svg-picture';
import { Moment } from '../../playback/moment';
import type { Scene } from '../../scene/scene';
import { createSession } from '../../spaces';
import { m } from './language';
import { theme } from './preferences';

export interface Subject {
  scene(): Scene;
  /** How far through the search its picture is, if not at the end. */
  readonly shownAt?: number | undefined;
  readonly overlay?: 'flow' | undefined;
}

/** The picture's address, once the search has been run. */
function thumbnailOf(
  engine: Engine,
  { scene, shownAt = Infinity, overlay }: Subject,
): ReadonlySignal<string | undefined> {
  const session = createSession(engine, scene(), () => {});
  session.search();
  effect(() => {
    if (!session.searches.isDone) return;
    // What the picture needs is worked out while the engine still has the map.
    for (const { analysis } of session.searches.runs) void [analysis.range.value, overlay && analysis.flow.value];
    queueMicrotask(() => session.release());
  });
  return computed(() => {
    const [run] = session.searches.runs;
    if (!run?.trace) return undefined;
    const moment = new Moment(run, 'expansion', Math.round(shownAt * run.trace.expansions));
    return svgAddress(boardPicture(moment, m, builtInTheme(theme.value), { overlay }));
  });
}

/** They are made one task at a time, so that the page shows at once. */
export class Thumbnails {
  readonly #made = signal<readonly ReadonlySignal<string | undefined>[]>([]);

  constructor(
    private readonly engine: Engine,
    private readonly subjects: readonly Subject[],
  ) {
    setTimeout(() => this.#makeNext());
  }

  picture(index: number): TemplateResult {
    const source = this.#made.value[index]?.value;
    return source ? html`<img alt="" src=${source}>` : html`<span class="blank"></span>`;
  }

  #makeNext(): void {
    const made = this.#made.peek();
    const next = this.subjects[made.length];
    if (!next) return;
    this.#made.value = [...made, thumbnailOf(this.engine, next)];
    setTimeout(() => this.#makeNext());
  }
}
