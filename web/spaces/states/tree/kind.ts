// What the kinds whose board is a search tree have in common.
import { html, type TemplateResult } from 'lit-html';
import { ref } from 'lit-html/directives/ref.js';
import type { Board } from '../../../board/context';
import { setOptions, textField, typedOrZero } from '../../../board/fields';
import type { Surface } from '../../../board/pointer';
import type { Snapshot } from '../../../board/snapshot';
import type { SpaceKind } from '../../../board/space-kind';
import type { Box } from '../../../board/viewport';
import { DEFAULT_OPTIONS, type Options, STATE_LIMIT, TRAITS, type Trace } from '../../../engine';
import type { Size } from '../../../engine/api/arguments';
import { memo } from '../../../scene/memo';
import { statesText } from '../messages';
import { lineageOf } from './lineage';
import type { StateScene } from './look';

/** Pixels to a unit of the viewport. It is more than that zooms to, since a tree folds to fit instead. */
const UNIT = 128;
const NOWHERE = { x: -1, y: -1, width: 0, height: 0 };

/** What fills a board's frame. */
export interface Contents {
  readonly surface: Surface;
  draw(): unknown;
  /** In pixels, if the state is drawn. */
  boxOf(state: string): Box | undefined;
}

/** The puzzle gives way to the tree and back, and the keys must not be lost with it. */
function keepFocus(frame: Element | undefined): void {
  if (!frame?.matches(':focus-within')) return;
  queueMicrotask(() => {
    if (!frame.matches(':focus-within'))
      frame.querySelector<HTMLElement>('[tabindex="0"]')?.focus({ preventScroll: true });
  });
}

export function treeKind<S extends StateScene>(contentsIn: (board: Board<S>, room: Box) => Contents) {
  const contentsOf = memo((board: Board<S>) => contentsIn(board, { x: 0, y: 0, ...board.viewport.frame }));
  return {
    name: 'states',
    countPlaces: () => Infinity,
    follow: (trace: Trace<string>) => lineageOf(trace),
    mostEventsListed: 60_000,

    isTree: true,
    extent: (_: S, { width, height }: Size) => ({
      width: Math.max(1, width) / UNIT,
      height: Math.max(1, height) / UNIT,
    }),
    boxOf(_scene: S, state: string, _room: Size, board?: Board<S>): Box {
      const box = board && contentsOf(board).boxOf(state);
      return box ? { x: box.x / UNIT, y: box.y / UNIT, width: box.width / UNIT, height: box.height / UNIT } : NOWHERE;
    },
    readableScale: () => undefined,
    margin: 0,
    // A new function makes `ref` call it again, before what is inside is drawn.
    draw: (board: Board<S>) =>
      html`<div class="map states" ${ref((frame) => keepFocus(frame))}>${contentsOf(board).draw()}</div>`,
    surface: (board: Board<S>) => contentsOf(board).surface,
    overlays: [],
  } satisfies Partial<SpaceKind<S>>;
}

/** States have no names to sort by, and no straight line. */
export function rulesInForce(options: Options): Options {
  const { algorithm, weight, revisit, goalTest, beamWidth, limit, ties, neighbours } = options;
  return {
    ...DEFAULT_OPTIONS,
    ...{ algorithm, weight, revisit, goalTest, beamWidth, limit },
    ...(ties !== 'straight' && ties !== 'name' && { ties }),
    ...(neighbours !== 'name' && { neighbours }),
  };
}

export function notesKey({ w }: Snapshot): string {
  const say = statesText(w.m);
  return `${say.numbers[TRAITS[w.options.algorithm].key]} · ${say.key}`;
}

export const limitField = (board: Board): TemplateResult =>
  textField(board, board.m.settings.limit, `${board.w.options.limit || STATE_LIMIT}`, (text) =>
    setOptions(board, { limit: typedOrZero(text) }),
  );
