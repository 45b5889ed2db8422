// A visit to the small map of a mistake, and the way back to the visitor's own map and answer.
import { effect, signal, untracked } from '@preact/signals-core';
import type { Engine } from '../../engine';
import type { Mistake } from '../../engine/search/verdicts';
import type { Scene } from '../../scene/scene';
import type { Session } from '../../session/session';
import { sceneWith } from '../../spaces/attributes';
import type { Documents } from '../my-maps/documents';
import { attempt } from '../shell/dialogs';
import type { Answer, Checking } from './checking';
import { exampleOf } from './examples';

interface OwnWork {
  readonly id: string | undefined;
  readonly name: string;
  readonly scene: Scene;
  readonly answer: Answer;
}

export class ExampleVisit {
  readonly #ownWork = signal<OwnWork | undefined>(undefined);
  /** The small map and its faulty answer, as they were opened. */
  readonly #shown = signal<{ scene: Scene; text: string } | undefined>(undefined);

  constructor(
    private readonly engine: Engine,
    private readonly session: Session,
    private readonly documents: Documents,
    private readonly checking: Checking,
  ) {
    // The browser's Back and My maps lead there too.
    effect(() => {
      const ownWork = this.#ownWork.value;
      if (!ownWork || documents.id !== ownWork.id || (!ownWork.id && documents.name !== ownWork.name)) return;
      untracked(() => checking.change({ clicked: undefined, ...ownWork.answer }));
      this.#ownWork.value = undefined;
    });
  }

  get isAway(): boolean {
    return this.#ownWork.value !== undefined;
  }

  get showsExample(): boolean {
    const shown = this.#shown.value;
    return shown?.scene === this.session.scene && shown.text === this.checking.answer.value.text;
  }

  visit(mistake: Mistake, name: string): void {
    const { session, documents, checking } = this;
    const { id, name: ownName } = documents;
    const ownWork = this.#ownWork.value ?? { id, name: ownName, scene: session.scene, answer: checking.answer.value };
    const { board, kind, answer } = exampleOf(mistake, session.kind);
    const scene = sceneWith(this.engine, board);
    documents.showSample({ name, scene });
    checking.change({ text: answer, kind, axes: 'auto', clicked: undefined });
    this.#shown.value = { scene, text: answer };
    this.#ownWork.value = ownWork;
  }

  goBack(): void {
    const ownWork = this.#ownWork.value;
    const id = ownWork?.id;
    if (id) void attempt(() => this.documents.open(id));
    else if (ownWork) this.documents.showSample({ name: ownWork.name, scene: ownWork.scene });
  }
}
