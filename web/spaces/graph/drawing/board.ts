// A graph as the board: a list box of nodes, drawn in SVG.
import { batch } from '@preact/signals-core';
import { html, nothing, svg, type TemplateResult } from 'lit-html';
import type { Lane } from '../../../board/context';
import { through } from '../../../board/lines';
import { markTemplate } from '../../../board/marks';
import { stage, tip } from '../../../board/stage';
import type { Window } from '../../../board/viewport';
import type { Figure, NodePiece } from '../../../diagram/figure';
import { NODE_RADIUS, numberText } from '../../../diagram/measures';
import { labelsOf, marksOf, ring, viewBoxOf } from '../../../diagram/pieces';
import { describeCell } from '../../../narration/descriptions';
import type { GraphData } from '../data';
import { cellOfNode, handleGraphKey, moveNodeCursor, nodeCursorOf } from '../input/keyboard';
import { activePen, graphSurface, windowOf } from '../input/pointer';
import { estimateNote, graphFigure } from './figure';
import { isDrawn, layoutOf, MOST_EDGES_DRAWN, MOST_NODES_DRAWN, UNIT } from './sheet';

/** For each node, its ways out, as a screen reader hears them. */
function waysOut({ edges }: GraphData): Map<string, string> {
  const ways = new Map<string, string>();
  const add = (from: string, to: string, cost: number): unknown =>
    ways.set(from, `${ways.get(from) ?? ''}; → ${to} ${numberText(cost)}`);
  for (const { from, to, cost, directed } of edges) {
    add(from, to, cost);
    if (!directed && from !== to) add(to, from, cost);
  }
  return ways;
}

function picture(lane: Lane<string>, { nodes, edges }: Figure): TemplateResult {
  const { view, session, scene, moment, m, w, index } = lane;
  const { prediction } = session;
  const cursor = nodeCursorOf(lane);
  const ways = waysOut(scene.graph);
  const idOf = (node: number): string => `node-${index}-${node}`;
  const named = (place: unknown): NodePiece | undefined => nodes.find((node) => node.place === place);
  const option = (node: NodePiece, i: number): unknown => {
    const name = node.place as string;
    const info = moment.info(name);
    const spoken = [describeCell(scene, name, info, w), !info && estimateNote(lane, i)].filter(Boolean).join(', ');
    return svg`<g role="option" part="node" id=${idOf(i)} aria-selected=${name === cursor} data-node=${name} data-state=${node.state ?? nothing}>
      <title>${spoken}${ways.get(name)}</title>${marksOf(node)}<g aria-hidden="true">${labelsOf(node)}</g></g>`;
  };
  const keydown = (event: KeyboardEvent): void => {
    if (batch(() => handleGraphKey(lane, event))) event.preventDefault();
  };
  const blur = (): void => {
    view.pointed.value = undefined;
  };
  const asked = index === 0 && prediction.mode === 'numbers' ? prediction.question?.place : undefined;
  const sketch = view.sketch.value;
  // Costs come after all the lines, so that none is crossed out.
  return html`<svg class="figure map" role="listbox" tabindex="0" viewBox=${viewBoxOf(windowOf(lane))}
    aria-label=${m.board.name(m.algorithms[w.options.algorithm])} aria-description=${m.diagram.keys}
    aria-activedescendant=${idOf(nodes.findIndex(({ place }) => place === cursor))}
    @keydown=${keydown} @focus=${() => moveNodeCursor(lane, cursor)} @blur=${blur}>
    <g aria-hidden="true">
      ${edges.map((edge, i) => svg`<g data-edge=${i}>${marksOf(edge)}<path class="reach" d=${edge.marks[0]?.d}></path></g>`)}
      ${edges.map((edge, i) => svg`<g data-edge=${i}>${labelsOf(edge)}</g>`)}
      ${sketch ? markTemplate({ d: through(sketch), stroke: 'accent', width: 2.5, dash: '2 6' }) : nothing}
      ${ring('pointed', named(view.pointed.value))}${ring('asked', named(asked))}${ring('cursor', named(cursor))}
    </g>
    ${nodes.map(option)}
  </svg>`;
}

/** `over` stands above the frame, and takes its own pointer events. */
export function graphBoard(lane: Lane<string>, over: unknown): TemplateResult {
  const { view, scene, m } = lane;
  const { nodes, edges } = scene.graph;
  const pointed = view.pointed.value;
  const content = (): unknown =>
    isDrawn(scene.graph)
      ? [picture(lane, graphFigure(lane)), typeof pointed === 'string' ? tip(lane, cellOfNode(lane, pointed)) : nothing]
      : html`<p class="undrawn">${m.diagram.tooLarge(nodes.length, edges.length, MOST_NODES_DRAWN, MOST_EDGES_DRAWN)}</p>`;
  const boxOf = (name: string): Window => {
    const { x, y } = cellOfNode(lane, name);
    const { halfWidth = 0 } = layoutOf(scene).nodes.find((node) => node.name === name) ?? {};
    const [across, down] = [halfWidth / UNIT, NODE_RADIUS / UNIT];
    return { x: x + 0.5 - across, y: y + 0.5 - down, width: 2 * across, height: 2 * down };
  };
  return stage(lane, {
    surface: graphSurface(lane),
    draws: activePen(lane, scene) !== undefined,
    content,
    boxOf,
    over,
  });
}
