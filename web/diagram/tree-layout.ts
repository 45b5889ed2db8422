// Where the entries of the tree beside a board go. Each is a card with its name and its numbers.
import type { Snapshot } from '../board/snapshot';
import { type Box, clamp } from '../board/viewport';
import type { Place, Trace } from '../engine';
import type { Size } from '../engine/api/arguments';
import { type Branch, type Repeat, searchTree } from '../playback/search-tree';
import { numbersNote } from './figure';
import { labelWidthOf, NAME_TYPE, shownNameOf, textWidth } from './measures';
import { boundsOf, boxAt, middleOfBox } from './plane';
import { type Loss, ROW_GAP, type Standing, standingOf } from './tree-look';
import { placeTree } from './tree-shapes';

export const REMARK_TYPE = 10.5;
const CARD = { leastWidth: 40, height: 40, padding: 5 };
const GAP = 12;
/** For the numbers and the remarks that stand on the cards' edges. */
const MARGIN = 14;
const LEVEL = CARD.height + ROW_GAP;
const MOST_SPREAD = { across: 1.8, down: 1.5 };

interface SizedBranch extends Branch {
  readonly name: string;
  readonly note: string;
  readonly width: number;
  /** With room for the remark that it will get. */
  readonly span: number;
}

export interface TreeLayout {
  readonly cards: readonly (SizedBranch & { readonly box: Box })[];
  readonly bounds: Box;
  readonly isCut: boolean;
}

interface Round {
  readonly key: string;
  readonly branches: readonly SizedBranch[];
  readonly isCut: boolean;
}

/** A skipped neighbour never was an entry, and so has no standing. */
export const standingOfBranch = (trace: Trace<Place>, { event, isEntry }: Branch, count: number): Standing =>
  isEntry || event.kind === 'over-bound' ? standingOf(trace, event, count) : {};

export const remarkOn = (trace: Trace<Place>, branch: Branch, count: number): Loss | Repeat | undefined =>
  standingOfBranch(trace, branch, count).loss ?? branch.repeat;

const rounds = new WeakMap<Trace<Place>, Round>();

function roundOf({ moment, w }: Snapshot, trace: Trace<Place>): Round {
  const first = (moment.round?.index ?? -1) + 1;
  const key = `${first} ${w.scale} ${w.m.language}`;
  const known = rounds.get(trace);
  if (known?.key === key) return known;
  const { branches, isCut } = searchTree(moment.run, trace, first);
  const sized = branches.map((branch): SizedBranch => {
    const short = w.words.abridge(branch.event, w.cost, moment.run.scene);
    const [name, note, remark] = [
      shownNameOf(short.name),
      numbersNote(short, w),
      remarkOn(trace, branch, trace.length),
    ];
    const width = Math.max(
      CARD.leastWidth,
      Math.max(textWidth(name, NAME_TYPE), labelWidthOf(note)) + 2 * CARD.padding,
    );
    const span = Math.max(width + GAP, remark ? textWidth(w.m.diagram.remarks[remark], 0.9 * REMARK_TYPE) + 3 : 0);
    return { ...branch, name, note, width, span };
  });
  const round = { key, branches: sized, isCut };
  rounds.set(trace, round);
  return round;
}

/** The tree of the snapshot's round, as it is after `until` events. Before the first, that is its root. */
export function layOutTree(snapshot: Snapshot, trace: Trace<Place>, until = snapshot.moment.count): TreeLayout {
  const round = roundOf(snapshot, trace);
  const branches = round.branches.filter(({ event }, i) => i === 0 || event.index < until);
  const places = placeTree(
    branches.map(({ parent }) => parent),
    branches.map(({ span }) => span),
  );
  const cards = branches.map((branch, i) => {
    const { x = 0, depth = 0 } = places[i] ?? {};
    return { ...branch, box: boxAt({ x, y: depth * LEVEL }, branch.width, CARD.height) };
  });
  return layoutOfCards(cards, round.isCut);
}

function layoutOfCards(cards: TreeLayout['cards'], isCut: boolean): TreeLayout {
  const boxes = cards.map(({ box, span }) => boxAt(middleOfBox(box), span - GAP, box.height));
  return { cards, bounds: boundsOf(boxes, MARGIN), isCut };
}

/** Moves the cards apart, towards a tree of this size. */
export function spread({ cards, bounds, isCut }: TreeLayout, { width, height }: Size): TreeLayout {
  // Between the outermost middles, which is all that grows.
  const inner = boundsOf(cards.map(({ box }) => middleOfBox(box)));
  const across = clamp(1 + (width - bounds.width) / inner.width || 1, 1, MOST_SPREAD.across);
  const down = clamp(1 + (height - bounds.height) / inner.height || 1, 1, MOST_SPREAD.down);
  const moved = cards.map(({ box, ...card }) => {
    const { x, y } = middleOfBox(box);
    return { ...card, box: boxAt({ x: x * across, y: y * down }, box.width, box.height) };
  });
  return layoutOfCards(moved, isCut);
}
