// The search tree at one step, as a textbook draws it. The board and exported pictures only paint this.
import { stateColours } from '../../../board/appearance';
import { isFaded, levelOf, type Snapshot } from '../../../board/snapshot';
import { mix, type Tint } from '../../../board/tint';
import type { Box } from '../../../board/viewport';
import { type FigureText, numbersNote, type Piece, roundedBox } from '../../../diagram/figure';
import { textWidth } from '../../../diagram/measures';
import { boxAt } from '../../../diagram/plane';
import { entryPen, type Limb, limbPieces, ROW_GAP, standingOf } from '../../../diagram/tree-look';
import type { Point, Trace, TraceEvent } from '../../../engine';
import type { Size } from '../../../engine/api/arguments';
import { grouped } from '../../../messages/numbers';
import type { Moment, PlaceState } from '../../../playback/moment';
import { solutionOf } from '../../../playback/solution';
import { statesText } from '../messages';
import { type Fold, type Layout, LINE, layOut, type Spot } from './layout';
import { type Lineage, lineageOf } from './lineage';
import type { StateLook, StateScene } from './look';

const TYPE = 12;
const NOTE_LINE = 16;
const NOTE_GAP = 5;
const NODE_GAP = 12;
/** A node's three lines of notes need this much. */
const LEAST_HEIGHT = 44;
const PADDING = 10;
const OTHERS_OFFERED = 12;

export interface TreeNode extends Piece, Pick<Spot, 'entry' | 'depth' | 'folded'> {
  readonly place: string;
  readonly box: Box;
  readonly state: PlaceState | undefined;
  /** All that is drawn of it, for a screen reader. */
  describe(): string;
}

export interface TreeFigure {
  /** The part of the plane that fills the room. */
  readonly window: Box;
  readonly edges: readonly Piece[];
  readonly nodes: readonly TreeNode[];
  readonly folds: readonly (Piece & { readonly entry: number; readonly box: Box })[];
  /** The entry whose branch is shown. */
  readonly tip: number;
}

export interface Attention {
  /** An entry whose branch is shown instead of the current one. */
  readonly opened?: number | undefined;
  /** How many moves of the path have been played, while it is. */
  readonly move?: number | undefined;
}

const label = (text: string, at: Point, tint: Tint, isBold = false): FigureText[] =>
  text ? [{ text, at, tint, isBold, size: TYPE }] : [];
const widthOfText = (text: string): number => textWidth(text, 0.9 * TYPE);
const turnText = (expansion: number | undefined): string => (expansion === undefined ? '' : `#${expansion + 1}`);
const foldText = (states: number): string => (states > 0 ? `+${grouped(states)}` : '');

function windowOf(size: Size, scale: number, room: Size): Box {
  const [width, height] = [room.width / scale, room.height / scale];
  return { x: -width / 2, y: -Math.min((height - size.height) / 2, 2 * PADDING), width, height };
}

/** Until there is a search to draw. */
function startAlone({ scene: { start } }: Snapshot<StateScene>, look: StateLook, room: Size): TreeFigure {
  const size = look.sizeOf(start);
  const box = boxAt({ x: 0, y: size.height / 2 }, size.width, size.height);
  const piece = look.draw(start, box, { ...stateColours({}), width: 1.6 }, true);
  const node = { ...piece, entry: 0, depth: 0, folded: 0, place: start, box, state: undefined };
  const nodes = [{ ...node, describe: () => look.speak(start, true) }];
  return { window: windowOf(size, 1, room), edges: [], nodes, folds: [], tip: 0 };
}

/** The end of the path that was found or, failing that, the entry that was last taken in this round. */
function routeEnd({ path, expanded }: Moment<StateScene>, trace: Trace<string>, root: number): number {
  const lastTaken = expanded > 0 ? trace.entryAt(trace.takeIndex(expanded - 1)) : root;
  return solutionOf(trace, path).entries[0] ?? Math.max(root, lastTaken);
}

/** The likeliest answers to "which is next?", of which the right one may be deep in a fold. */
function candidates({ moment, question }: Snapshot<StateScene>, trace: Trace<string>): number[] {
  if (question?.mode !== 'cell') return [];
  const { index, runnerUp } = question.event;
  const waiting = moment.isTooLongToList ? [runnerUp ?? []].flat() : moment.open.slice(0, OTHERS_OFFERED);
  const all = new Set([trace.entryAt(index), ...waiting.map((entry) => entry.index)]);
  return [...all].filter((entry) => entry < moment.count);
}

function foldPiece({ entry, levels, states, ...at }: Fold, { w }: Snapshot): TreeFigure['folds'][number] {
  const text = levels > 0 ? statesText(w.m).foldedLevels(levels, states) : foldText(states);
  const box = boxAt(at, textWidth(text, TYPE) + 10, 22);
  const marks = [{ d: roundedBox(box, 11), fill: mix('floor', 'muted', 0.12) }];
  return { entry, box, marks, labels: label(text, at, 'muted', true) };
}

/** What the nodes of one step are drawn from. */
interface Step {
  readonly snapshot: Snapshot<StateScene>;
  readonly look: StateLook;
  readonly trace: Trace<string>;
  readonly lineage: Lineage;
  /** How many events are shown. That includes the entry whose numbers are `asked` for. */
  readonly count: number;
  readonly asked: number | undefined;
  readonly route: readonly number[];
  readonly current: number | undefined;
}

function remarkOn({ snapshot, trace }: Step, event: TraceEvent<string>, count: number): string {
  const { loss } = standingOf(trace, event, count);
  return loss ? snapshot.w.m.diagram.remarks[loss] : '';
}

/** With room for the notes that a node will have after `until` events, so that it stays where it is. */
function measurer(step: Step, until: number): (entry: number) => number {
  const { snapshot, look, trace, lineage } = step;
  const widths = new Map<number, number>();
  return (entry) => {
    if (!widths.has(entry)) {
      const event = trace.event(entry);
      const notes = [
        numbersNote(event, snapshot.w),
        turnText(lineage.expansionOf(entry, until)),
        remarkOn(step, event, until),
        foldText(snapshot.moment.expanded),
      ];
      widths.set(entry, look.sizeOf(event.place).width + NOTE_GAP + Math.max(...notes.map(widthOfText)) + NODE_GAP);
    }
    return widths.get(entry) ?? 0;
  };
}

const isOnRoute = ({ route, snapshot }: Step, { entry, depth = -1 }: Spot): boolean =>
  route[depth] === entry && snapshot.moment.phase !== 'before';

function stateOf(step: Step, spot: Spot, event: TraceEvent<string>): PlaceState | undefined {
  if (spot.entry === step.current) return 'current';
  if (step.snapshot.moment.path.length > 0 && isOnRoute(step, spot)) return 'path';
  return spot.entry === step.asked ? undefined : standingOf(step.trace, event, step.count).state;
}

/** `span` is the width that it takes with its notes. */
function nodeAt(step: Step, spot: Spot, span: number): TreeNode {
  const { snapshot, look, trace, count } = step;
  const [{ w }, { entry, folded, x, y }] = [snapshot, spot];
  const event = trace.event(entry);
  const [state, isAsked, remark] = [stateOf(step, spot, event), entry === step.asked, remarkOn(step, event, count)];
  const expansion = step.lineage.expansionOf(entry, count);
  const { width, height } = look.sizeOf(event.place);
  const box = { x: x - (span - NODE_GAP) / 2, y: y - height / 2, width, height };
  const pen = entryPen({ state, level: levelOf(trace, event.g), isFaded: state && isFaded(snapshot, state) });
  const piece = look.draw(event.place, box, pen, isAsked);
  const pile = (folded > 0 ? [6, 3] : []).map((down) => ({
    ...pen,
    width: 1,
    d: roundedBox({ ...box, x: box.x + down, y: box.y + down, width: width - 2 * down }, 5),
  }));
  const line = (n: number): Point => ({ x: box.x + width + NOTE_GAP, y: y + n * NOTE_LINE });
  const notes = [
    ...label(turnText(expansion), line(-1), 'accent', true),
    ...label(isAsked ? '?' : numbersNote(event, w), line(0), state ? 'text' : 'muted', true),
    ...label(remark || foldText(folded), line(1), 'muted'),
  ];
  const say = statesText(w.m);
  return {
    ...spot,
    place: event.place,
    box,
    state,
    marks: [...pile, ...piece.marks],
    labels: [...piece.labels, ...notes.map((note) => ({ ...note, isFlush: true }))],
    describe: () =>
      [
        look.speak(event.place, isAsked),
        state ? w.m.states[state] : remark,
        isAsked ? '?' : w.numbers(event),
        expansion !== undefined && say.turn(expansion + 1),
        folded > 0 && say.foldedBelow(folded),
      ]
        .filter(Boolean)
        .join(', '),
  };
}

function limbsOf(step: Step, layout: Layout, { nodes, folds }: Pick<TreeFigure, 'nodes' | 'folds'>): Limb[] {
  const boxOf = (wanted?: number): Box | undefined => [...nodes, ...folds].find(({ entry }) => entry === wanted)?.box;
  const limbs = layout.spots.flatMap((spot, i) => {
    const [from, node] = [boxOf(spot.parent), nodes[i]];
    return from && node ? [{ from, to: node.box, isRoute: isOnRoute(step, spot), isDashed: !node.state }] : [];
  });
  const [root, hidden] = [step.route[0], layout.folds.find((fold) => fold.levels > 0)?.entry];
  const [from, to] = [boxOf(root), boxOf(hidden)];
  return from && to && hidden !== root ? [...limbs, { from, to, isRoute: true, isDashed: false }] : limbs;
}

export function treeFigure(
  snapshot: Snapshot<StateScene>,
  look: StateLook,
  room: Size,
  { opened, move }: Attention = {},
): TreeFigure {
  const { moment, w, question, scene } = snapshot;
  const { trace } = moment.run;
  const lineage = trace && lineageOf(trace);
  const root = lineage?.root(moment.count);
  if (!trace || !lineage || root === undefined) return startAlone(snapshot, look, room);

  const asked = question?.mode === 'numbers' && question.event.index === moment.count ? moment.count : undefined;
  const count = moment.count + Number(asked !== undefined);
  const route = lineage.wayTo(routeEnd(moment, trace, root));
  const current = moment.current ? route.at(-1) : route[move ?? -1];
  const step = { snapshot, look, trace, lineage, count, asked, route, current };

  const tip = opened ?? current ?? route.at(-1) ?? root;
  const way = tip === route.at(-1) ? route : lineage.wayTo(tip);
  // What is to come must not shape the tree while it is asked about.
  const lastCount = question ? undefined : trace.length;
  const [widthOf, size] = [measurer(step, lastCount ?? count), look.sizeOf(scene.start)];
  const rowHeight = Math.max(size.height, LEAST_HEIGHT) + ROW_GAP;
  const layout = layOut(
    { lineage, root, count, lastCount, way, others: candidates(snapshot, trace), widthOf, rowHeight },
    { width: Math.max(1, room.width - 2 * PADDING), height: Math.max(1, room.height - PADDING) },
  );

  const nodes = layout.spots.map((spot) => nodeAt(step, spot, widthOf(spot.entry)));
  // Under the root's middle, which its notes push aside.
  const trunk = (size.width + NODE_GAP - widthOf(root)) / 2;
  const folds = layout.folds.map((fold) => foldPiece(fold.levels > 0 ? { ...fold, x: trunk } : fold, snapshot));
  const { othersAt } = layout;
  const heading = othersAt ? label(statesText(w.m).others, { x: 0, y: othersAt + (LINE * ROW_GAP) / 2 }, 'muted') : [];
  const edges = [...limbPieces(limbsOf(step, layout, { nodes, folds })), { marks: [], labels: heading }];
  return { window: windowOf(layout, layout.scale, room), edges, nodes, folds, tip };
}
