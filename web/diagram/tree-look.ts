// What the tree beside a board and the tree of states have in common.
import type { Mark, PlaceData } from '../board/appearance';
import { mix } from '../board/tint';
import type { Box } from '../board/viewport';
import type { Place, Trace, TraceEvent } from '../engine';
import type { PlaceState } from '../playback/moment';
import { nodePen, type Piece, PLAIN_EDGE, ROUTE_EDGE } from './figure';

/** The least room between two levels. */
export const ROW_GAP = 22;
const BEND = 6;
const DASH = '3 4';

/** Why an entry left the open list without being expanded, or never got into it. */
export type Loss = 'beaten' | 'dropped' | 'over-bound';

export interface Standing {
  readonly state?: PlaceState;
  readonly loss?: Loss;
}

/** What has become of an entry after `count` events. */
export function standingOf(trace: Trace<Place>, event: TraceEvent<Place>, count: number): Standing {
  const fate = event.kind === 'over-bound' ? event.kind : trace.fate(event, count);
  if (fate === 'open') return { state: 'open' };
  if (fate === 'taken') return { state: 'closed' };
  return fate === 'beaten' || fate === 'dropped' || fate === 'over-bound' ? { loss: fate } : {};
}

/** An entry with no state is only a dashed outline. */
export const entryPen = (data: Partial<PlaceData>): Omit<Mark, 'd'> =>
  data.state ? nodePen(data) : { fill: 'floor', stroke: mix('floor', 'muted', 0.6), width: 1.4, dash: DASH };

export interface Limb {
  readonly from: Box;
  readonly to: Box;
  readonly isRoute: boolean;
  /** It leads to an entry with no state. */
  readonly isDashed: boolean;
}

/** It runs along the gap between two rows, clear of their notes. */
function limbPath({ from, to }: Limb): string {
  const [fork, top, end] = [from.x + from.width / 2, from.y + from.height, to.x + to.width / 2];
  const bend = Math.min(BEND, Math.abs(end - fork));
  const aside = Math.sign(end - fork) * bend;
  return `M${fork} ${top}V${(top + to.y) / 2}H${end - aside}q${aside} 0 ${aside} ${bend}V${to.y}`;
}

/** Siblings share a stretch of line, so the route is drawn last. */
export const limbPieces = (limbs: readonly Limb[]): Piece[] =>
  limbs
    .toSorted((a, b) => Number(a.isRoute) - Number(b.isRoute))
    .map((limb) => {
      const pen = limb.isRoute
        ? { ...ROUTE_EDGE, width: 3 }
        : { ...PLAIN_EDGE, dash: limb.isDashed ? DASH : undefined };
      return { marks: [{ d: limbPath(limb), ...pen }], labels: [] };
    });
