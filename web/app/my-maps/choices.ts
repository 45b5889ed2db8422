// What carries over from one map to the next: the visitor's own choices, and nothing that a link or a scene brought.
import { batch, computed, effect, signal } from '@preact/signals-core';
import type { ElementState } from '../../board/context';
import type { LabelMode } from '../../board/view';
import { DEFAULT_VIEW, showView, storedView, type ViewSettings } from '../../board/view-settings';
import { type Options, TRAITS } from '../../engine/api/options';
import { readSettings, writeSettings } from '../../scene/attributes';
import { isEqual, type Scene, type Settings } from '../../scene/scene';
import { ownSettingsOf } from '../../scene/space-model';
import { kindOf } from '../../spaces';
import { preferences } from '../shell/preferences';
import { parseStored } from '../shell/storage';
import { pageKindOf } from '../spaces';

type Named = Readonly<Record<string, unknown>>;

/** Tile costs carry over to another map, and a range does not. */
const tablesOf = (settings: object): Named =>
  Object.fromEntries(Object.entries(settings).filter(([, value]) => value instanceof Object));

/** The tree is chosen for each kind of space, and apart for those where it is small. */
function treeOf(map: Omit<Scene, keyof Settings>): string {
  const { name, hasFewRoutes } = kindOf(map);
  return hasFewRoutes ? `${name}-tree` : `large-${name}-tree`;
}

export class Choices {
  /** What the cells show while Explain is open. */
  readonly labels = signal<LabelMode>('fgh');
  /** How the map on show came, and what had been chosen by then. */
  readonly #arrival = signal<{ came: Named; chosen: Named } | undefined>(undefined);
  readonly #chosen = computed((): Named => {
    if (!this.#arrival.value) return parseStored(preferences.choices.peek());
    const [{ came, chosen }, now] = [this.#arrival.value, this.#choosable];
    const changed = Object.keys({ ...came, ...now }).filter((name) => !isEqual(now[name], came[name]));
    return { ...chosen, ...Object.fromEntries(changed.map((name) => [name, now[name]])) };
  });

  constructor(private readonly state: ElementState) {
    effect(() => {
      if (state.view.isExplaining.value) this.labels.value = state.view.labels.value;
    });
    effect(() => {
      const chosen = this.#chosen.value;
      if (preferences.choices.peek() || Object.keys(chosen).length > 0)
        preferences.choices.value = JSON.stringify(chosen);
    });
  }

  /** Shows a scene as far as it says how, and otherwise as the visitor likes it. */
  show(scene: Scene, brought: Partial<ViewSettings>): void {
    const chosen = this.#chosen.peek();
    const { [treeOf(scene)]: tree = pageKindOf(scene).opensTree(scene) } = chosen;
    const { labels = 'fgh', ...liked } = storedView({ ...chosen, tree });
    const view = { ...DEFAULT_VIEW, ...liked, ...brought };
    const shown = brought.labels ?? (view.explain ? labels : 'none');
    batch(() => {
      this.state.session.load(scene);
      showView(this.state, { ...view, labels: shown });
      this.labels.value = view.explain ? shown : labels;
      this.#arrival.value = { came: this.#choosable, chosen };
    });
  }

  /** A map that comes without settings takes those of the map on show that the visitor chose. */
  withSettings(map: Omit<Scene, keyof Settings>): Scene {
    const [kind, chosen] = [kindOf(map), this.#chosen.value];
    const own = new Map(Object.entries(this.#choosable).filter(([name, value]) => isEqual(value, chosen[name])));
    const { options, compare } = readSettings((name) => own.get(name)?.toString() ?? null);
    // A limit is set for one search that was too long, and most kinds have no field that would show it.
    // The straight line is for one graph: another has a table of its own, or no positions.
    const runnable = (given: Options): Options => ({
      ...given,
      algorithm: TRAITS[given.algorithm].spaces.includes(kind.name) ? given.algorithm : 'astar',
      limit: 0,
      heuristic: given.heuristic === 'straight-line' ? 'auto' : given.heuristic,
    });
    const tables = Object.entries(tablesOf(kind.defaults ?? {})).map(([name, usual]) => [name, own.get(name) ?? usual]);
    const settings = { title: '', options: runnable(options), compare: compare && runnable(compare) };
    return { ...settings, ...map, ...Object.fromEntries(tables) };
  }

  /** All that can carry over, by name. A step, an overlay or a quiz is about one map. */
  get #choosable(): Named {
    const { session, view } = this.state;
    const { scene } = session;
    return {
      ...writeSettings({ ...scene, title: '' }),
      ...tablesOf(ownSettingsOf(kindOf(scene), scene)),
      explain: view.isExplaining.value,
      labels: this.labels.value,
      tens: view.tens.value,
      code: view.code.value,
      [treeOf(scene)]: view.hasTree.value,
    };
  }
}
