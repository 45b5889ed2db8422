// What the art palette holds in hand, and what that does to the cells that it touches.
import { batch, computed, effect, signal } from '@preact/signals-core';
import { type ElementState, perElement } from '../../../../board/context';
import type { Point, Tile } from '../../../../engine';
import type { Sprite } from '../../../../spaces/grid/art/art';
import { frameOf, regionAt, stamp, stampAt } from '../../../../spaces/grid/art/edits';
import { isOpaqueIn } from '../../../../spaces/grid/art/images';
import { artToolOf, brushOf } from '../../../../spaces/grid/input/actions';
import { artOf, type GridScene, isGrid, isInside } from '../../../../spaces/grid/scene';

export const ART_TOOLS = ['paint', 'fill', 'pick', 'erase'] as const;
export type ArtTool = (typeof ART_TOOLS)[number];

export class ArtBrush {
  readonly tool = signal<ArtTool>('paint');
  readonly tile = signal<Tile>('floor');
  readonly #chosen = signal<Sprite | undefined>(undefined);
  /** The chosen sprite or, while its sheet is not in this map, the first frame that is. */
  readonly sprite = computed((): Sprite | undefined => {
    const sheets = artOf(this.state.session.scene)?.sheets ?? [];
    const chosen = this.#chosen.value;
    if (chosen && sheets[chosen.sheet]?.name) return chosen;
    const slot = sheets.findIndex(({ name }) => name);
    return sheets[slot] && { sheet: slot, frame: frameOf(sheets[slot], 0) };
  });

  constructor(private readonly state: ElementState) {
    effect(() => {
      if (!isGrid(state.session.scene)) this.putDown();
    });
  }

  get isInHand(): boolean {
    return artToolOf(this.state.view).value !== undefined;
  }

  takeUp(): void {
    const { view } = this.state;
    batch(() => {
      brushOf(view).value = 'wall';
      view.isPlain.value = false;
      artToolOf(view).value = (scene, cells) => this.#use(scene, cells);
    });
  }

  putDown(): void {
    artToolOf(this.state.view).value = undefined;
  }

  /** Whoever chooses a frame or a tint means to paint with it. */
  choose(changes: Partial<Sprite>): void {
    const sprite = this.sprite.value;
    batch(() => {
      this.#chosen.value = sprite && { ...sprite, ...changes };
      if (this.tool.value !== 'fill') this.tool.value = 'paint';
    });
  }

  #use(scene: GridScene, cells: Point[]): GridScene {
    const [first] = cells;
    const held = { tile: this.tile.value, sprite: this.sprite.value };
    const isOpaque = (sprite: Sprite): boolean => isOpaqueIn(scene.art, sprite);
    if (!first || !cells.some((cell) => isInside(scene, cell))) return scene;
    switch (this.tool.value) {
      case 'paint':
        return stamp(scene, cells, held, isOpaque);
      case 'fill':
        return stamp(scene, regionAt(scene, first), held, isOpaque);
      case 'erase':
        return stamp(scene, cells, { tile: 'floor' });
      case 'pick': {
        const { tile, sprite } = stampAt(scene, cells.findLast((cell) => isInside(scene, cell)) ?? first);
        this.tile.value = tile;
        if (sprite) this.#chosen.value = sprite;
        return scene;
      }
    }
  }
}

export const artBrushOf = perElement((state) => new ArtBrush(state));
