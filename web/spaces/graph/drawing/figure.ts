// How a graph looks at one step.
import { FAULT_TINT, type Mark, type PlaceData } from '../../../board/appearance';
import { askedPlace, isFaded, levelOf, type Snapshot } from '../../../board/snapshot';
import type { Tint } from '../../../board/tint';
import {
  type Figure,
  type NodePiece,
  nameLabel,
  nodePen,
  numbersNote,
  type Piece,
  PLAIN_EDGE,
  pillPath,
  ROUTE_EDGE,
  ringPath,
  smallLabel,
} from '../../../diagram/figure';
import { markerPiece } from '../../../diagram/markers';
import { numberText } from '../../../diagram/measures';
import { type GraphSurvey, TRAITS } from '../../../engine';
import type { PlaceInfo } from '../../../playback/moment';
import { badgesOf, layoutOf } from '../area';
import { estimateOf, shortH } from '../heuristic';
import { BADGE_RADIUS } from '../layout/badges';
import type { NodeShape } from '../layout/shapes';
import type { GraphData, GraphScene } from '../scene';

const BADGE_TYPE = 10;
const ASKED_RING = { stroke: 'warning', width: 3, dash: '4 6' } as const;

/** Empty where the search has no h. */
export function estimateNote({ moment, w }: Snapshot<GraphScene>, index: number): string {
  const h = estimateOf(moment.run, index);
  return h === undefined ? '' : `h ${numberText(shortH(w.options, h))}`;
}

/** A node has room for one side's numbers. If it is open on the side that goes next, they are that side's. */
function infoOf({ moment }: Snapshot<GraphScene>, name: string): PlaceInfo<string> | undefined {
  const info = moment.info(name);
  const next = info?.labels.find(({ side }) => side === moment.nextSide);
  const isNextOpen = info?.state === 'open' && next && moment.run.trace?.fate(next, moment.count) === 'open';
  return isNextOpen ? { ...info, label: next } : info;
}

function noteOf(snapshot: Snapshot<GraphScene>, index: number, info: PlaceInfo<string> | undefined): string {
  const { overlay, labels, moment, w } = snapshot;
  if (overlay) {
    if (Number.isNaN(overlay.value(index))) return '';
    const isOver = overlay.name === 'overestimates' && overlay.isFault(index);
    return (
      numberText(overlay.name === 'remaining' ? overlay.value(index) : shortH(w.options, overlay.value(index))) +
      (overlay.name === 'closeness' ? '%' : isOver ? `>${numberText(overlay.survey?.remaining[index] ?? 0)}` : '')
    );
  }
  const label = info?.label;
  if (!label || labels === 'none' || labels === 'arrows') return estimateNote(snapshot, index);
  if (labels === 'order') return `${moment.turnOf(label) ?? ''}`;
  // The half of a path that was found from the goal counts from there, and so is turned round.
  if (info.state === 'path' && TRAITS[w.options.algorithm].sides === 2 && labels !== 'h' && labels !== 'f') {
    return `g ${numberText(label.side === 0 ? label.g : (moment.run.result?.cost ?? 0) - label.g)}`;
  }
  const h = shortH(w.options, label.h);
  const shown = { g: label.g, h, f: h === label.h ? label.f : label.g + h };
  return labels === 'auto' || labels === 'fgh' ? numbersNote(shown, w) : `${labels} ${numberText(shown[labels])}`;
}

function placeDataOf(
  snapshot: Snapshot<GraphScene>,
  index: number,
  info: PlaceInfo<string> | undefined,
): Partial<PlaceData> {
  const { overlay, moment } = snapshot;
  const surveyed = overlay && { isFault: overlay.isFault(index), heat: overlay.heat(index) };
  const { trace } = moment.run;
  if (!trace || !info) return { ...surveyed };
  const { state, label } = info;
  return {
    ...surveyed,
    state,
    side: label?.side,
    level: label && levelOf(trace, label.g),
    isFaded: isFaded(snapshot, state),
  };
}

function badges({ scene }: Snapshot<GraphScene>, shape: NodeShape): Piece[] {
  return badgesOf(scene)
    .filter(({ node }) => node === shape)
    .map(({ marker, at }) => markerPiece(marker, at, BADGE_RADIUS, BADGE_TYPE));
}

function nodePiece(snapshot: Snapshot<GraphScene>, shape: NodeShape, index: number): NodePiece {
  const { name, centre, halfWidth, shownName, note } = shape;
  const info = infoOf(snapshot, name);
  const data = placeDataOf(snapshot, index, info);
  const worn = badges(snapshot, shape);
  const rings = askedPlace(snapshot) === name ? [{ d: ringPath(shape), ...ASKED_RING }] : [];
  return {
    place: name,
    centre,
    halfWidth,
    state: data.state,
    marks: [{ d: pillPath(centre, halfWidth), ...nodePen(data) }, ...rings, ...worn.flatMap(({ marks }) => marks)],
    labels: [
      nameLabel(shownName, centre),
      ...smallLabel(noteOf(snapshot, index, info), note),
      ...worn.flatMap(({ labels }) => labels),
    ],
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

type EdgeStyle = Omit<Mark, 'd'> & { readonly stroke: Tint };

/** The edges that stand out, by index. Of two reasons the later wins. */
function edgeStylesOf({ moment, scene, labels }: Snapshot<GraphScene>): Map<number | undefined, EdgeStyle> {
  const styles = new Map<number | undefined, EdgeStyle>();
  const draw = (edges: readonly (number | undefined)[], style: EdgeStyle): void => {
    for (const edge of edges) styles.set(edge, style);
  };
  const { subject, phase, run, route } = moment;
  if (labels === 'arrows') {
    const toParents = scene.graph.nodes.map(({ name }) => moment.info(name)?.label?.edge);
    draw(toParents, { stroke: 'text', width: 2.5 });
  }
  if (phase === 'after')
    draw(edgesAlong(scene.graph, run.cheaper?.path ?? []), { stroke: 'warning', width: 3, dash: '6 7' });
  draw(run.trace ? route.map(({ edge }) => edge) : edgesAlong(scene.graph, moment.path), ROUTE_EDGE);
  if (phase === 'during' && subject?.kind !== 'take') draw([subject?.edge], { stroke: 'text', width: 3 });
  return styles;
}

export function graphFigure(seen: Snapshot<GraphScene>): Figure {
  // Inconsistency is a matter of edges, so it leaves the nodes free to show the search's numbers.
  const faults =
    seen.overlay?.name === 'inconsistent' ? (seen.overlay.survey as GraphSurvey).inconsistentEdges : undefined;
  const snapshot = faults ? { ...seen, overlay: undefined } : seen;
  const { bounds, nodes, edges } = layoutOf(snapshot.scene);
  if (nodes.length === 0) return { bounds, nodes: [], edges: [] };
  const styles = edgeStylesOf(snapshot);
  return {
    bounds,
    nodes: nodes.map((shape, index) => nodePiece(snapshot, shape, index)),
    edges: edges.map(({ d, head, label, labelWidth }, index) => {
      const style = styles.get(index) ?? PLAIN_EDGE;
      const { stroke } = style;
      const cost = labelWidth > 0 ? numberText(snapshot.scene.graph.edges[index]?.cost ?? 0) : '';
      return {
        marks: [
          ...(faults?.includes(index) ? [{ d, stroke: FAULT_TINT, width: 14 }] : []),
          { d, ...style },
          ...(head ? [{ d: head, ...style, dash: undefined, fill: stroke }] : []),
        ],
        labels: smallLabel(cost, label, 'text'),
      };
    }),
  };
}
