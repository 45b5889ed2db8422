// The search tree of a picture, on a card that has one size and one scale for all frames.
import type { Snapshot } from '../board/snapshot';
import type { Theme } from '../board/tint';
import { type Box, clamp } from '../board/viewport';
import { moved, tag } from '../diagram/markup';
import { treeText } from '../diagram/messages';
import { cardTag, colourOf, figureAsSvg } from '../diagram/painting';
import { viewBoxOf } from '../diagram/pieces';
import { middleOfBox } from '../diagram/plane';
import { type TreeFigure, treeFigure, treeHeading } from '../diagram/tree-figure';
import { layOutTree, type TreeLayout } from '../diagram/tree-layout';
import type { Place, Trace } from '../engine';
import type { Size } from '../engine/api/arguments';
import { LINE, paragraph, SMALL_TYPE } from './text';
import { widthOf } from './wrap';

/** The board and the tree grow up to this width together, and the tree up to this height. */
const LARGEST = { width: 1400, height: 900 };
const LEGIBLE = 0.7;
/** Below this scale, labels are only specks. */
const SMALLEST_WITH_LABELS = 0.45;
const HEADING = LINE + 6;
const PADDING = 12;
const GAP = 10;

interface TreePicture {
  /** From the board's corner. */
  readonly card: Box;
  paint(snapshot: Snapshot): string;
}

/** Laid out for all that the round's frames show of its tree. */
interface Round extends TreeLayout {
  readonly heading: string;
}

/** Each round of a deepening search has a tree of its own. It only grows, so its last frame holds the others. */
function roundsOf(frames: readonly Snapshot[], trace: Trace<Place>): Map<number | undefined, Round> {
  const lastFrames = new Map(frames.map((snapshot) => [snapshot.moment.round?.index, snapshot]));
  return new Map(
    Array.from(lastFrames, ([index, snapshot]) => {
      const layout = layOutTree(snapshot, trace);
      return [index, { ...layout, heading: `${treeHeading(snapshot, layout)} · ${treeText(snapshot.w.m).numbered}` }];
    }),
  );
}

/** Where the card goes, and its least height: beside the board if the tree can be read there, and otherwise under it. */
function placeCard(tree: Size, board: Size, leastWidth: number): Box {
  const x = board.width + GAP;
  const legible = tree.width * LEGIBLE;
  if (x + legible <= LARGEST.width)
    return { x, y: 0, width: clamp(tree.width, leastWidth - x, LARGEST.width - x), height: board.height };
  return { x: 0, y: board.height + GAP, width: Math.max(leastWidth, Math.min(legible, LARGEST.width)), height: 0 };
}

/** Centres a span on `focus`, as far as it stays within the extent. A longer span has the extent in its middle. */
const edgeOf = (span: number, focus: number, from: number, extent: number): number =>
  span >= extent ? from + (extent - span) / 2 : clamp(focus - span / 2, from, from + extent - span);

const withoutLabels = ({ nodes, edges }: TreeFigure): Omit<TreeFigure, 'inView'> => ({
  edges,
  nodes: nodes.map((node) => ({ ...node, labels: [] })),
});

/**
 * Of a tree that is too large, one step shows the part where the search is, as the page does. That part would jump
 * about in an animation, which shows the whole tree, however small.
 */
export function treePicture(
  frames: readonly Snapshot[],
  board: Size,
  leastWidth: number,
  theme: Theme,
): TreePicture | undefined {
  const trace = frames[0]?.moment.run.trace;
  if (!trace) return undefined;
  const rounds = roundsOf(frames, trace);
  const most = (measure: (round: Round) => number): number => Math.max(...Array.from(rounds.values(), measure));
  const tree = { width: most(({ bounds }) => bounds.width), height: most(({ bounds }) => bounds.height) };
  const place = placeCard(tree, board, leastWidth);
  const width = Math.ceil(Math.max(place.width, most(({ heading }) => widthOf(heading, SMALL_TYPE)) + 2 * PADDING));
  const fitted = Math.min(1, width / tree.width, LARGEST.height / tree.height);
  const scale = frames.length === 1 ? Math.max(fitted, LEGIBLE) : fitted;
  const room = { width, height: Math.ceil(Math.min(tree.height * scale, LARGEST.height)) };
  const card = { ...place, width, height: Math.max(place.height, HEADING + room.height) };

  function drawing(figure: TreeFigure, extent: Box): string {
    const focus = middleOfBox(figure.inView.at(-1)?.box ?? extent);
    const [across, down] = [room.width / scale, room.height / scale];
    const viewBox = viewBoxOf({
      x: edgeOf(across, focus.x, extent.x, extent.width),
      y: edgeOf(Math.min(down, extent.height), focus.y, extent.y, extent.height),
      width: across,
      height: down,
    });
    const shown = scale < SMALLEST_WITH_LABELS ? withoutLabels(figure) : figure;
    return tag('svg', { y: HEADING, ...room, viewBox }, figureAsSvg(shown, theme));
  }

  const paint = (snapshot: Snapshot): string => {
    const round = rounds.get(snapshot.moment.round?.index) as Round;
    const heading = { x: PADDING, y: LINE, 'font-size': SMALL_TYPE, fill: colourOf('muted', theme) };
    const content = paragraph([round.heading], heading) + drawing(treeFigure(snapshot, trace, round), round.bounds);
    return cardTag(card, theme) + moved(card.x, card.y, content);
  };

  return { card, paint };
}
