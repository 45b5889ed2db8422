// How the tree beside a board looks at one step.
import { levelOf, type Snapshot } from '../board/snapshot';
import type { Box } from '../board/viewport';
import type { Place, Point, Trace } from '../engine';
import { boundText } from '../narration/wording';
import type { PlaceState } from '../playback/moment';
import { MOST_TREE_ENTRIES } from '../playback/search-tree';
import { extraWidthOf, type FigureText, nameLabel, type Piece, roundedBox, turnBadge } from './figure';
import { LABEL_TYPE } from './measures';
import { layOutTree, REMARK_TYPE, remarkOn, standingOfBranch, type TreeLayout } from './tree-layout';
import { entryPen, limbPieces } from './tree-look';

const CARD_CORNER = 9;

export interface TreeEntry extends Piece {
  readonly place: Place;
  readonly box: Box;
  readonly state: PlaceState | undefined;
  /** Its place in the order of expansion, from 1. */
  readonly turn: number | undefined;
}

export interface TreeFigure {
  readonly edges: readonly Piece[];
  readonly nodes: readonly TreeEntry[];
  /** What to show of a tree that is too large. The last matters most: it is where the search is. */
  readonly inView: readonly TreeEntry[];
}

function entryOf(
  { moment, w }: Snapshot,
  trace: Trace<Place>,
  card: TreeLayout['cards'][number],
  isRoute: boolean,
): TreeEntry {
  const { event, box, name, note } = card;
  const standing = standingOfBranch(trace, card, moment.count).state;
  const isCurrent = isRoute && moment.current && trace.entryAt(moment.current.index) === event.index;
  const state = isCurrent ? 'current' : isRoute && moment.phase === 'after' ? 'path' : standing;
  const turn = standing === 'closed' ? moment.turnOf(event) : undefined;
  const [badge, remark] = [
    turn ? turnBadge(`${turn}`, { x: box.x + 1 + extraWidthOf(`${turn}`), y: box.y - 1 }) : undefined,
    remarkOn(trace, card, moment.count),
  ];
  const line = (share: number): Point => ({ x: box.x + box.width / 2, y: box.y + share * box.height });
  const tint = state ? 'text' : 'muted';
  const labels: FigureText[] = [
    nameLabel(name, line(0.32), tint),
    { text: note, at: line(0.7), size: LABEL_TYPE, tint, halo: 0 },
  ];
  if (remark)
    labels.push({ text: w.m.diagram.remarks[remark], at: line(1.04), size: REMARK_TYPE, tint: 'muted', halo: 4 });
  const pen = entryPen({ state, side: event.side, level: levelOf(trace, event.g) });
  const marks = [{ ...pen, d: roundedBox(box, CARD_CORNER) }, ...(badge?.marks ?? [])];
  return { place: event.place, box, state, turn, marks, labels: [...labels, ...(badge?.labels ?? [])] };
}

/** In a layout that has room for what is to come, the tree grows without moving. */
export function treeFigure(
  snapshot: Snapshot,
  trace: Trace<Place>,
  { cards } = layOutTree(snapshot, trace),
): TreeFigure {
  const { moment } = snapshot;
  const route = new Set(moment.route.map(({ index }) => index));
  const grown = cards.filter(({ event }) => event.index < moment.count);
  const onRoute = grown.map(({ event }) => route.has(event.index));
  const nodes = grown.map((card, i) => entryOf(snapshot, trace, card, onRoute[i] === true));
  const limbs = grown.flatMap(({ parent, box }, i) => {
    const from = grown[parent]?.box;
    return from ? [{ from, to: box, isRoute: onRoute[i] === true, isDashed: !nodes[i]?.state }] : [];
  });
  const focus = Math.max(0, onRoute.lastIndexOf(true));
  const around = nodes.filter((_, i) => i === 0 || onRoute[i] || grown[i]?.parent === focus);
  return { nodes, edges: limbPieces(limbs), inView: [...around, ...nodes.slice(focus, focus + 1)] };
}

export function treeHeading({ moment, w }: Snapshot, layout: TreeLayout | undefined): string {
  const { diagram } = w.m;
  const bound = moment.round?.bound;
  const notes = [
    diagram.tree,
    bound !== undefined && diagram.bound(boundText(bound, w)),
    layout?.isCut && diagram.treeIsCut(MOST_TREE_ENTRIES),
  ];
  return notes.filter(Boolean).join(' · ');
}
