// Every feature that the first screen can do without, and how each is fetched and made.

import { computed, effect, type ReadonlySignal } from '@preact/signals-core';
import type { ElementState } from '../board/context';
import type { Engine } from '../engine';
import type { Documents } from './my-maps/documents';
import type { Library } from './my-maps/library';
import type { Opener } from './open/drops-and-pastes';
import type { Dialog } from './shell/dialogs';
import { fetched, OnDemand } from './shell/on-demand';
import type { PageView, Route } from './shell/route';

export class Features {
  readonly views: Record<Exclude<Route['view'], 'sandbox'>, OnDemand<PageView>> = {
    lessons: new OnDemand<PageView>(async () => {
      const { LessonsView } = await fetched(import('./lessons/view'));
      return new LessonsView(this.engine, this.library, this.documents);
    }),
    gallery: new OnDemand<PageView>(async () => {
      const { GalleryView } = await fetched(import('./gallery/view'));
      return new GalleryView(this.engine, this.state, this.documents);
    }),
    test: new OnDemand<PageView>(async () => {
      const { testView } = await fetched(import('./test-my-code/view'));
      return testView(this.engine, this.state.session, this.documents);
    }),
  };

  readonly opening = new OnDemand(async () => {
    const { Opening } = await fetched(import('./open/opening'));
    return new Opening(this.engine, this.state.session, this.library, this.documents);
  });

  readonly check = new OnDemand(async () => {
    const { startCheck } = await fetched(import('./check'));
    return startCheck(this.state, this.checkedBoard, this.documents.linkedAnswer);
  });

  readonly open: Opener = async (given) => (await this.opening.get()).open(given);

  readonly dialogs = {
    new: async () => {
      const { newMapDialog } = await fetched(import('./new-map/dialog'));
      return newMapDialog(this.engine, this.state.session, this.documents, this.open);
    },
    open: async () => (await this.opening.get()).openDialog(),
    reread: async () => (await this.opening.get()).rereadDialog(),
    myMaps: async () => (await fetched(import('./my-maps/dialog'))).myMapsDialog(this.library, this.documents),
    save: async () => (await fetched(import('./share'))).saveDialog(this.state.session, this.documents.name),
    resize: async () => (await fetched(import('./new-map/dialog'))).resizeDialog(this.state.session),
    worksheet: async () => (await fetched(import('./worksheet/dialog'))).worksheetDialog(this.state),
    share: async () => {
      const { ShareDialog } = await fetched(import('./share'));
      const check = this.checkedBoard.value === undefined ? undefined : await this.check.get();
      return new ShareDialog(this.state, this.documents.name, check?.shared());
    },
    shareLessons: async () => (await fetched(import('./share'))).lessonsShareDialog(),
  } satisfies Record<string, () => Promise<Dialog>>;

  constructor(
    private readonly engine: Engine,
    private readonly state: ElementState,
    private readonly library: Library,
    private readonly documents: Documents,
    /** The board that an answer is checked on, while that tab is open. */
    private readonly checkedBoard: ReadonlySignal<number | undefined>,
  ) {
    // File offers to read such a map in another way.
    const id = computed(() => documents.id);
    effect(() => void (id.value && library.sourceOf(id.value).then((source) => source && this.opening.get())));
  }
}
