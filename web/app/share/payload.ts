// What is about to be shared: the page's scene and step, as the author has left them in the preview.
import { computed, signal } from '@preact/signals-core';
import type { State } from '../../board/context';
import type { StepDetail } from '../../element/public';
import { LAST_STEP, type Shared } from '../../formats/link';
import { placeCount, type Scene } from '../../scene/scene';
import { hasPictures } from '../../spaces/grid/art/art';
import type { ShareChoices } from './choices';

const withoutArt = (scene: Scene): Scene => ({ ...scene, art: undefined });

export class SharePayload {
  /** Drawing in the preview changes what is shared, and leaves the page's map alone. */
  readonly untitled;
  readonly shared = computed((): Shared => {
    const { session, view } = this.state;
    const [step, { mode }] = [this.#step, session.prediction];
    const [labels, overlay] = [view.labels.value, view.overlay.value];
    const [untitled, intent] = [this.untitled.value, this.choices.intent.value];
    const { art } = untitled;
    return {
      // Art whose images are all missing shows nothing, and only a file should carry it.
      scene: {
        ...(art && !hasPictures(art) && intent !== 'file' ? withoutArt(untitled) : untitled),
        title: session.scene.title,
      },
      step,
      grain: session.playback.grain,
      tens: view.tens.value,
      numbers: labels !== 'none' || overlay !== 'none' || mode !== 'off' || (step > 0 && step < LAST_STEP),
      labels: intent !== 'link' || labels === 'none' || labels === 'fgh' ? undefined : labels,
      overlay: overlay === 'none' ? undefined : overlay,
      predict: mode === 'off' ? undefined : mode,
      plain: (hasPictures(art) && view.isPlain.value) || undefined,
    };
  });
  /** A snippet spells everything out, and no editor takes this much. */
  readonly isHuge = computed(() => {
    const scene = this.untitled.value;
    if (scene.graph) return scene.graph.nodes.length + scene.graph.edges.length > 10_000;
    return placeCount(scene) > 512 * 512 || (hasPictures(scene.art) && JSON.stringify(scene.art).length > 250_000);
  });
  readonly #chosenStep = signal<number | undefined>(undefined);

  constructor(
    private readonly state: State,
    private readonly choices: ShareChoices,
  ) {
    this.untitled = signal<Scene>({ ...state.session.scene, title: '' });
    const { step, steps } = state.session.playback;
    if (step > 0) this.stepped({ step, steps });
  }

  leaveOutArt(): void {
    this.untitled.value = withoutArt(this.untitled.value);
  }

  stepped({ step, steps }: Pick<StepDetail, 'step' | 'steps'>): void {
    const next = step > 0 && step === steps ? LAST_STEP : step;
    // A new preview also reports the step that it was given.
    if (!this.choices.presentation.autoplay && next !== this.#step) this.#chosenStep.value = next;
  }

  /** A figure whose search has not been started would show only the map. */
  get #step(): number {
    const { choices, state } = this;
    if (choices.presentation.autoplay) return 0;
    const showsResult = choices.intent.value === 'figure' && state.session.prediction.mode === 'off';
    return this.#chosenStep.value ?? (showsResult ? LAST_STEP : 0);
  }
}
