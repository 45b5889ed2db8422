// How a graph looks at one step.
import type { Facts, Mark } from '../../../board/appearance';
import { isFaded, type Lens, levelOf } from '../../../board/lens';
import { mix, type Tint } from '../../../board/tint';
import {
  type Figure,
  type NodePiece,
  nameLabel,
  nodeMark,
  type Piece,
  pillPath,
  smallLabel,
} from '../../../diagram/figure';
import { NODE_RADIUS, numberText } from '../../../diagram/measures';
import { type GraphSurvey, TRAITS, type TraceEvent } from '../../../engine';
import { usesHeuristic, type Wording } from '../../../narration/wording';
import type { CellInfo } from '../../../playback/moment';
import { hasMarker, MARKERS } from '../../../scene/scene';
import type { GraphData } from '../data';
import type { NodeShape } from '../layout/shapes';
import { layoutOf } from './sheet';

const BADGE_RADIUS = 8;
export const PLAIN_EDGE = { stroke: mix('floor', 'muted', 0.6), width: 1.5 };
export const ROUTE_EDGE = { stroke: 'accent', width: 4 } as const;

/** As in "3+4", with only the numbers that the algorithm keeps. */
export function numbersNote({ g, h }: Pick<TraceEvent, 'g' | 'h'>, { options }: Wording): string {
  const { key } = TRAITS[options.algorithm];
  return key === 'f' ? `${numberText(g)}+${numberText(h)}` : `${key} ${numberText(key === 'g' ? g : h)}`;
}

/** Empty where the search makes no use of the table. */
export function estimateNote({ scene, w }: Lens<string>, index: number): string {
  const h = scene.graph.nodes[index]?.h;
  return h !== undefined && usesHeuristic(w.options) && w.options.heuristic !== 'zero' ? `h ${numberText(h)}` : '';
}

function noteOf(lens: Lens<string>, index: number, info: CellInfo<string> | undefined): string {
  const { overlay, labels, moment, w } = lens;
  if (overlay) {
    if (Number.isNaN(overlay.value(index))) return '';
    const isOver = overlay.name === 'overestimates' && overlay.isFault(index);
    return (
      numberText(overlay.value(index)) +
      (overlay.name === 'closeness' ? '%' : isOver ? `>${numberText(overlay.survey?.remaining[index] ?? 0)}` : '')
    );
  }
  const label = info?.label;
  if (!label || labels === 'none' || labels === 'arrows') return estimateNote(lens, index);
  if (labels === 'order') return `${moment.turnOf(label) ?? ''}`;
  return labels === 'auto' || labels === 'fgh' ? numbersNote(label, w) : `${labels} ${numberText(label[labels])}`;
}

function factsOf(lens: Lens<string>, index: number, info: CellInfo<string> | undefined): Partial<Facts> {
  const { overlay, moment } = lens;
  const surveyed = overlay && { isFault: overlay.isFault(index), heat: overlay.heat(index) };
  const { trace } = moment.run;
  if (!trace || !info) return { ...surveyed };
  const { state, label } = info;
  return {
    ...surveyed,
    state,
    side: label?.side,
    level: label && levelOf(trace, label.g),
    isFaded: isFaded(lens, state),
  };
}

/** S and G sit on the rim, on the side away from the note. */
function badges({ scene }: Lens<string>, { name, centre, halfWidth, note }: NodeShape): Piece {
  const worn = MARKERS.filter((marker) => hasMarker(scene, marker, name)).map((marker) => {
    const x = centre.x + (marker === 'start' ? -1 : 1) * (halfWidth - 4);
    return { marker, at: { x, y: centre.y + (note.y < centre.y ? 1 : -1) * (NODE_RADIUS - 4) } };
  });
  return {
    marks: worn.map(({ marker, at }) => ({
      d: pillPath(at, BADGE_RADIUS, BADGE_RADIUS),
      fill: marker,
      stroke: 'on-marker',
      width: 1.2,
    })),
    labels: worn.map(({ marker, at }) => ({ ...nameLabel(marker === 'start' ? 'S' : 'G', at, 'on-marker'), size: 10 })),
  };
}

function nodePiece(lens: Lens<string>, shape: NodeShape, index: number): NodePiece {
  const { name, centre, halfWidth, shownName, note } = shape;
  const info = lens.moment.info(name);
  const facts = factsOf(lens, index, info);
  const { marks, labels } = badges(lens, shape);
  return {
    place: name,
    centre,
    halfWidth,
    state: facts.state,
    marks: [nodeMark(centre, halfWidth, facts), ...marks],
    labels: [nameLabel(shownName, centre), ...smallLabel(noteOf(lens, index, info), note), ...labels],
  };
}

/** For each step of a path, the cheapest edge that makes it. */
export function edgesAlong({ edges }: GraphData, path: readonly string[]): number[] {
  return path.slice(1).flatMap((next, i) => {
    const ways = [...edges.entries()].filter(
      ([, { from, to, directed }]) =>
        (from === path[i] && to === next) || (!directed && to === path[i] && from === next),
    );
    return ways.sort(([, a], [, b]) => a.cost - b.cost)[0]?.[0] ?? [];
  });
}

type Pen = Omit<Mark, 'd'> & { readonly stroke: Tint };

/** The edges that stand out, by index. Of two reasons the later wins. */
function pensOf({ moment, scene, labels }: Lens<string>): Map<number | undefined, Pen> {
  const pens = new Map<number | undefined, Pen>();
  const draw = (edges: readonly (number | undefined)[], pen: Pen): void => {
    for (const edge of edges) pens.set(edge, pen);
  };
  const { subject, phase, run, route } = moment;
  if (labels === 'arrows') {
    const toParents = scene.graph.nodes.map(({ name }) => moment.info(name)?.label?.edge);
    draw(toParents, { stroke: 'text', width: 2.5 });
  }
  if (phase === 'after')
    draw(edgesAlong(scene.graph, run.cheaper?.path ?? []), { stroke: 'warning', width: 3, dash: '6 7' });
  draw(
    route.map(({ edge }) => edge),
    ROUTE_EDGE,
  );
  if (phase === 'during' && subject?.kind !== 'take') draw([subject?.edge], { stroke: 'text', width: 3 });
  return pens;
}

export function graphFigure(seen: Lens<string>): Figure {
  // Inconsistency is a matter of edges, so it leaves the nodes free to show the search's numbers.
  const faults =
    seen.overlay?.name === 'inconsistent' ? (seen.overlay.survey as GraphSurvey).inconsistentEdges : undefined;
  const lens = faults ? { ...seen, overlay: undefined } : seen;
  const { bounds, nodes, edges } = layoutOf(lens.scene);
  if (nodes.length === 0) return { bounds, nodes: [], edges: [] };
  const pens = pensOf(lens);
  return {
    bounds,
    nodes: nodes.map((shape, index) => nodePiece(lens, shape, index)),
    edges: edges.map(({ d, head, label, labelWidth }, index) => {
      const pen = pens.get(index) ?? PLAIN_EDGE;
      const { stroke } = pen;
      const cost = labelWidth > 0 ? numberText(lens.scene.graph.edges[index]?.cost ?? 0) : '';
      return {
        marks: [
          ...(faults?.includes(index) ? [{ d, stroke: mix('floor', 'goal', 0.3), width: 14 }] : []),
          { d, ...pen },
          ...(head ? [{ d: head, ...pen, dash: undefined, fill: stroke }] : []),
        ],
        labels: smallLabel(cost, label, 'text'),
      };
    }),
  };
}
