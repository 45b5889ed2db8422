// The search tree as a board, drawn in SVG.
import { html, nothing, svg, type TemplateResult } from 'lit-html';
import type { Board } from '../../../board/context';
import type { Surface } from '../../../board/pointer';
import { type Box, contains } from '../../../board/viewport';
import { boxRing, labelsOf, marksOf, viewBoxOf } from '../../../diagram/pieces';
import { boundsOf } from '../../../diagram/plane';
import type { Point } from '../../../engine';
import { statesText } from '../messages';
import { browsingOf, choose, cursorIn, handleTreeKey } from './browsing';
import { type TreeFigure, type TreeNode, treeFigure } from './figure';
import type { StateLook, StateScene } from './look';

/** A tree in a part of a board's frame, which is in pixels. */
export class TreeBoard {
  readonly #figure: TreeFigure;

  constructor(
    private readonly board: Board<StateScene>,
    look: StateLook,
    private readonly area: Box,
    move?: number,
  ) {
    this.#figure = treeFigure(board, look, area, { opened: browsingOf(board).opened, move });
  }

  get surface(): Surface {
    const { nodes, folds } = this.#figure;
    const under = <T extends { box: Box }>(things: readonly T[], pixel: Point): T | undefined =>
      things.find(({ box }) => contains(this.#inPixels(boundsOf([box], 5)), pixel));
    return {
      draws: false,
      placeAt: (pixel) => under(nodes, pixel)?.place,
      strokeAt: (pixel) => ({
        tap: () => {
          const tapped = under([...nodes, ...folds], pixel);
          if (tapped) choose(this.board, this.#figure, tapped.entry);
        },
      }),
    };
  }

  /** In pixels, if the state is drawn. */
  boxOf(state: string): Box | undefined {
    const node = this.#figure.nodes.findLast(({ place }) => place === state);
    return node && this.#inPixels(node.box);
  }

  draw(): TemplateResult {
    const { board, area } = this;
    const { m, w, index, view } = board;
    const figure = this.#figure;
    const cursor = cursorIn(board, figure);
    const idOf = (node?: TreeNode): string => `entry-${index}-${node?.entry}`;
    const item = (node: TreeNode): unknown =>
      svg`<g role="treeitem" part="node" id=${idOf(node)} aria-level=${(node.depth ?? 0) + 1}
        aria-selected=${node === cursor} aria-expanded=${node.folded ? 'false' : nothing} data-node=${node.place} data-state=${node.state ?? nothing}>
        ${node.place === view.pointed.value ? boxRing('pointed', node.box) : nothing}${node === cursor ? boxRing('cursor', node.box) : nothing}
        <title>${node.describe()}</title>${marksOf(node)}<g aria-hidden="true">${labelsOf(node)}</g></g>`;
    const keydown = (event: KeyboardEvent): void => {
      if (handleTreeKey(board, figure, event)) event.preventDefault();
    };
    return html`<svg class="figure state-tree" role="tree" tabindex="0" viewBox=${viewBoxOf(figure.window)} .style=${placed(area)}
      aria-label=${`${m.diagram.tree}: ${m.algorithms[w.options.algorithm]}`} aria-description=${statesText(m).treeKeys}
      aria-activedescendant=${idOf(cursor)} @keydown=${keydown}>
      <g aria-hidden="true">
        ${figure.edges.map((edge) => [marksOf(edge), labelsOf(edge)])}
        ${figure.folds.map((fold) => svg`<g data-fold>${marksOf(fold)}${labelsOf(fold)}</g>`)}
      </g>
      ${figure.nodes.map(item)}
    </svg>`;
  }

  #inPixels({ x, y, width, height }: Box): Box {
    const { window } = this.#figure;
    const scale = this.area.width / window.width;
    const corner = { x: this.area.x + (x - window.x) * scale, y: this.area.y + (y - window.y) * scale };
    return { ...corner, width: width * scale, height: height * scale };
  }
}

/** The style of an element at a box of the frame. */
export const placed = ({ x, y, width, height }: Box): string =>
  `left:${x}px;top:${y}px;width:${width}px;height:${height}px`;
