// A graph as the board: a list box of nodes, drawn in SVG.
import { html, nothing, svg, type TemplateResult } from 'lit-html';
import type { Board } from '../../../board/context';
import { cursorOf, keyboardInput } from '../../../board/keyboard';
import { markTemplate, through } from '../../../board/marks';
import type { Figure, NodePiece } from '../../../diagram/figure';
import { numberText } from '../../../diagram/measures';
import { labelsOf, marksOf, ring, viewBoxOf } from '../../../diagram/pieces';
import { describePlace } from '../../../narration/descriptions';
import { isDrawn } from '../area';
import { handleGraphKey, moveNodeCursor } from '../input/keyboard';
import { windowOf } from '../input/pointer';
import { graphText } from '../messages';
import type { GraphData, GraphScene } from '../scene';
import { estimateNote, graphFigure } from './figure';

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

function picture(board: Board<GraphScene>, { nodes, edges }: Figure): TemplateResult {
  const { view, scene, moment, m, w, index } = board;
  const cursor = cursorOf(board);
  const ways = waysOut(scene.graph);
  const idOf = (node: number): string => `node-${index}-${node}`;
  const named = (place: unknown): NodePiece | undefined => nodes.find((node) => node.place === place);
  const option = (node: NodePiece, i: number): unknown => {
    const name = node.place as string;
    const info = moment.info(name);
    const spoken = [describePlace(moment.run, name, info, w), !info && estimateNote(board, i)]
      .filter(Boolean)
      .join(', ');
    return svg`<g role="option" part="node" id=${idOf(i)} aria-selected=${name === cursor} data-node=${name} data-state=${node.state ?? nothing}>
      <title>${spoken}${ways.get(name)}</title>${marksOf(node)}<g aria-hidden="true">${labelsOf(node)}</g></g>`;
  };
  const keyboard = keyboardInput(board, moveNodeCursor, handleGraphKey);
  const sketch = view.sketch.value;
  // Costs come after all the lines, so that none is crossed out.
  return html`<svg class="figure map" role="listbox" tabindex="0" viewBox=${viewBoxOf(windowOf(board))}
    aria-label=${m.board.name(m.algorithms[w.options.algorithm])} aria-description=${graphText(m).keys}
    aria-activedescendant=${idOf(nodes.findIndex(({ place }) => place === cursor))}
    @keydown=${keyboard} @focus=${keyboard} @blur=${keyboard}>
    <g aria-hidden="true">
      ${edges.map((edge, i) => svg`<g data-edge=${i}>${marksOf(edge)}<path class="reach" d=${edge.marks[0]?.d}></path></g>`)}
      ${edges.map((edge, i) => svg`<g data-edge=${i}>${labelsOf(edge)}</g>`)}
      ${sketch ? markTemplate({ d: through(sketch), stroke: 'accent', width: 2.5, dash: '2 6' }) : nothing}
      ${ring('pointed', named(view.pointed.value))}${ring('cursor', named(cursor))}
    </g>
    ${nodes.map(option)}
  </svg>`;
}

/** Of a graph that is too large to lay out, it only says so. */
export function drawGraph(board: Board<GraphScene>): TemplateResult {
  const { graph } = board.scene;
  if (isDrawn(graph)) return picture(board, graphFigure(board));
  return html`<p class="undrawn">${graphText(board.m).noPositions(graph.nodes.length, graph.edges.length)}</p>`;
}
