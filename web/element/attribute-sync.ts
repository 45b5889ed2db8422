import type { View } from '../board/context';
import type { Engine } from '../engine';
import { Session, type SessionListener } from '../model/session';
import { applyChanges, SCENE_ATTRIBUTES, sceneFromAttributes } from '../scene/attributes';
import type { Scene } from '../scene/scene';
import { VIEW_ATTRIBUTES } from './view-attributes';

export const OBSERVED_ATTRIBUTES = [...SCENE_ATTRIBUTES, ...Object.keys(VIEW_ATTRIBUTES), 'lang', 'autoplay'];

/** Makes a session from an element's attributes, and passes on each later change to them. */
export class AttributeSync {
  session: Session | undefined;
  /** A scene set by script, which stands in for the attributes when the session is made. */
  initialScene: Scene | undefined;
  readonly #applied = new Map<string, string | null>();
  #scene: Scene | undefined;

  constructor(
    private readonly element: HTMLElement,
    private readonly view: View,
    private readonly listener: SessionListener,
  ) {}

  /** Throws for a bad attribute. What is still to apply is tried again on the next call. */
  apply(engine: Engine): void {
    const isChanged = (name: string): boolean => this.#read(name) !== (this.#applied.get(name) ?? null);
    const markApplied = (name: string): unknown => this.#applied.set(name, this.#read(name));

    if (!this.session || SCENE_ATTRIBUTES.some(isChanged)) {
      const [before, after] = [this.#scene, sceneFromAttributes(engine, (name) => this.#read(name))];
      this.#scene = after;
      SCENE_ATTRIBUTES.forEach(markApplied);
      this.session ??= new Session(engine, this.initialScene ?? after, this.listener);
      const { workspace } = this.session;
      if (before) workspace.edit(applyChanges(workspace.scene, before, after));
    }
    for (const [name, apply] of Object.entries(VIEW_ATTRIBUTES)) {
      if (!isChanged(name)) continue;
      apply(this.#read(name), this.view, this.session);
      markApplied(name);
    }
  }

  #read(name: string): string | null {
    const text = this.element.getAttribute(name);
    if (text !== null || name !== 'map') return text;
    // Blog editors wrap a typed map in paragraphs and line breaks.
    const textOf = (node: Node): string => {
      if (node instanceof Text) return node.data;
      return node instanceof Element && !node.slot ? `\n${[...node.childNodes].map(textOf).join('')}\n` : '';
    };
    const content = [...this.element.childNodes].map(textOf).join('');
    return content.trim() ? content : null;
  }
}
