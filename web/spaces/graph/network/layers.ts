// The many lines of a network, which are too slow to draw anew at each step: the streets, and the search upon them.
import { BANDS, lineColours } from '../../../board/appearance';
import { isFaded, levelOf, type Snapshot } from '../../../board/snapshot';
import { mix, type Tint } from '../../../board/tint';
import { type Box, clamp } from '../../../board/viewport';
import type { Side, Trace } from '../../../engine';
import { memo } from '../../../scene/memo';
import type { Network } from './network';
import { isOpen, type NetworkScene, type Roads } from './roads';

/** In pixels. A halo lies under all the lines of its layer. */
export interface Pen {
  readonly tint: Tint;
  readonly width: number;
  readonly isHalo?: boolean;
}

export interface Stroke extends Pen {
  readonly lines: readonly number[];
}

/** Lines in the order in which they are drawn, so that more can be added to those that are there. */
export interface Layer {
  /** While these stay the same, so do its lines and their looks. */
  readonly key: readonly unknown[];
  readonly lines: ArrayLike<number>;
  /** How many of them show. */
  readonly shown: number;
  /** A number for the look of the line at an index, and the pens that draw such a look. */
  lookAt(index: number): number;
  pens(look: number, width: number): Pen[];
}

const RANKS = 4;
const WIDTHS = [0.6, 1, 1.45, 2];
const INKS = [0.24, 0.32, 0.42, 0.54];
/** How strong a line is that cannot be travelled. */
const UNUSED_INK = 0.13;
const HALO = 3.6;
export const LEAST_WITH_HALO = 0.85;

/** In pixels. Streets widen as the map is zoomed, but more slowly than the blocks between them. */
export function streetWidth({ spacing, extent, names }: Network, scale: number): number {
  const room = Math.max(spacing, Math.sqrt((extent.width * extent.height) / names.length));
  return clamp(0.36 * Math.sqrt(room * scale), 0.7, 4.5);
}

export const widthOfRank = (width: number, rank: number): number => width * (WIDTHS[rank] ?? 1);

/** Lines that lie close together leave no room for a halo. */
function withHalo({ line, halo }: ReturnType<typeof lineColours>, width: number, rank: number): Pen[] {
  const pen = { tint: line, width: widthOfRank(width, rank) };
  return width > LEAST_WITH_HALO ? [{ tint: halo, width: pen.width + HALO * width, isHalo: true }, pen] : [pen];
}

/** The lesser roads first, so that the main ones run over them unbroken. */
const byRank = memo(({ lines }: Network) => {
  const ranks = Array.from({ length: RANKS }, (): number[] => []);
  for (const [index, { rank }] of lines.entries()) ranks[rank]?.push(index);
  return ranks.flat();
});

/** The streets alone or, under an overlay, coloured by it. */
export function streetLayer({ network, directions }: Roads, seen?: Snapshot<NetworkScene>): Layer {
  const lines = byRank(network);
  const overlay = seen?.overlay;
  const [UNUSED, PLAIN, FAULT, HEAT] = [0, 1, 2, 3];
  function stateOf(line: number): number {
    const { from, to } = network.line(line);
    if (!directions[line]) return UNUSED;
    if (!overlay) return PLAIN;
    if (overlay.showsFaults) return overlay.isFault(from) || overlay.isFault(to) ? FAULT : PLAIN;
    return HEAT + Math.round((BANDS * (overlay.heat(from) + overlay.heat(to))) / 2);
  }
  return {
    key: [directions, overlay?.name, overlay && seen.moment.run.analysis],
    lines,
    shown: lines.length,
    lookAt: (index) => stateOf(lines[index] ?? 0) * RANKS + network.line(lines[index] ?? 0).rank,
    pens(look, width) {
      const [state, rank] = [Math.floor(look / RANKS), look % RANKS];
      if (state >= FAULT)
        return withHalo(
          lineColours(state === FAULT ? { isFault: true } : { heat: (state - HEAT) / BANDS }),
          width,
          rank,
        );
      const ink = state === UNUSED ? UNUSED_INK : (INKS[rank] ?? 0);
      return [{ tint: mix('floor', 'muted', ink), width: widthOfRank(width, rank) }];
    },
  };
}

/** A line has been searched once both of its ends have been expanded. */
interface Spread {
  readonly round: number;
  readonly lines: number[];
  /** For each line, the event that took its second end. */
  readonly takes: number[];
  /** For each expansion of the round, how many lines have been searched after it. */
  readonly totals: number[];
}

const spreads = new WeakMap<object, Spread>();

/** Of the round that begins at an event. */
function spreadOf(roads: Roads, trace: Trace<string>, round: number): Spread {
  const known = spreads.get(trace);
  if (known?.round === round) return known;
  const { network } = roads;
  const spread: Spread = { round, lines: [], takes: [], totals: [] };
  const isTaken = new Uint8Array(network.names.length);
  for (let index = round + 1; index < trace.length && trace.kindAt(index) !== 'round'; index++) {
    if (trace.kindAt(index) !== 'take') continue;
    const node = trace.nodeAt(index);
    const around = isTaken[node] ? [] : network.linesAt(node);
    isTaken[node] = 1;
    for (const line of around) {
      const { from, to } = network.line(line);
      if (!isTaken[from] || !isTaken[to] || !isOpen(roads, line)) continue;
      spread.lines.push(line);
      spread.takes.push(index);
    }
    spread.totals.push(spread.lines.length);
  }
  spreads.set(trace, spread);
  return spread;
}

const NOTHING: Layer = { key: [], lines: [], shown: 0, lookAt: () => 0, pens: () => [] };

/** What has been searched, on the ramp of cost. */
export function searchLayer(roads: Roads, snapshot: Snapshot<NetworkScene>): Layer {
  const { moment, overlay } = snapshot;
  const { trace } = moment.run;
  if (!trace || moment.phase === 'before' || overlay) return NOTHING;
  const round = moment.round?.index ?? -1;
  const { lines, takes, totals } = spreadOf(roads, trace, round);
  const fades = isFaded(snapshot, 'closed');
  return {
    key: [trace, round, fades],
    lines,
    shown: totals[moment.expanded - trace.expansionsWithin(round + 1) - 1] ?? 0,
    lookAt(index) {
      const take = takes[index] ?? 0;
      const band = Math.min(BANDS - 1, Math.floor(levelOf(trace, trace.gAt(take)) * BANDS));
      return (band * 2 + trace.sideAt(take)) * RANKS + roads.network.line(lines[index] ?? 0).rank;
    },
    pens(look, width) {
      const [band, side] = [Math.floor(look / RANKS / 2), (Math.floor(look / RANKS) % 2) as Side];
      const colours = lineColours({ state: 'closed', side, level: (band + 0.5) / BANDS, isFaded: fades });
      return withHalo(colours, width, look % RANKS);
    },
  };
}

/** The strokes that draw a layer within an area, from one index on. `end` is where they stop, after `most` lines. */
export function strokesOf(
  network: Network,
  layer: Layer,
  { area, scale }: { readonly area: Box; readonly scale: number },
  first = 0,
  most = Infinity,
): { strokes: Stroke[]; end: number } {
  const looks = new Map<number, number[]>();
  let end = first;
  for (let count = 0; end < layer.shown && count < most; end++) {
    const line = layer.lines[end] ?? 0;
    if (!network.touches(line, area)) continue;
    const look = layer.lookAt(end);
    if (!looks.get(look)?.push(line)) looks.set(look, [line]);
    count++;
  }
  const width = streetWidth(network, scale);
  const strokes = [...looks].flatMap(([look, lines]) => layer.pens(look, width).map((pen) => ({ ...pen, lines })));
  return { strokes, end };
}
