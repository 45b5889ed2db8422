import { type EventKind, type Place, TRAITS, type TraceEvent } from '../../engine';
import { boundText, type Wording } from '../../narration/wording';
import { Moment } from '../../playback/moment';
import type { SearchRun } from '../../playback/run';
import { pageKindOf } from '../spaces';
import type { WorksheetText } from './messages';

export interface StepTable {
  readonly head: string[];
  readonly rows: string[][];
  /** How many of the last columns hold lists of places. */
  readonly lists: number;
}

type Event = TraceEvent<Place>;
type Column = [head: string, text: (take: Event, checks: Event[]) => string];

/** A row for each of the first `limit` places expanded. */
export function stepTable(run: SearchRun, w: Wording, t: WorksheetText, limit = Infinity): StepTable {
  const { trace } = run;
  const name = (place: Place): string => pageKindOf(run.scene).worksheet.name(place, w);
  const { quantities, key, list, sides, deepens, hasBeam } = TRAITS[run.options.algorithm];
  const showsKey = list === 'sorted' || deepens === 'cost';
  const withKey = (event: Event): string => name(event.place) + (showsKey ? `\u00a0${w.cost(event[key])}` : '');
  const listOf = (head: string, ...kinds: EventKind[]): Column => [
    showsKey ? `${head} (${key})` : head,
    // An entry without a parent is the next round's start.
    (_, checks) =>
      checks
        .filter(({ kind, parent }) => kinds.includes(kind) && parent !== undefined)
        .map(withKey)
        .join('; '),
  ];
  const when = (isWanted: unknown, column: Column): Column[] => (isWanted ? [column] : []);
  const lists = [
    listOf(t.added, 'add'),
    ...when(!hasBeam && trace?.rules.revisit !== 'always', listOf(t.updated, 'improve', 'reopen', 'lift')),
    ...when(deepens === 'cost', listOf(t.overBound, 'over-bound')),
    ...when(hasBeam, listOf(t.dropped, 'drop')),
  ];
  const columns: Column[] = [
    ...when(sides === 2, [t.side, ({ side }) => w.m.sides[side]]),
    ...when(deepens, [t.bound, ({ index }) => boundText(trace?.round(index)?.bound ?? 0, w)]),
    [t.expanded, ({ place }) => name(place)],
    ...quantities.map((quantity): Column => [quantity, (take) => w.cost(take[quantity])]),
    [t.parent, ({ parent }) => (parent === undefined ? '' : name(parent))],
    ...lists,
  ];
  const rows = Array.from({ length: Math.min(limit, trace?.expansions ?? 0) }, (_, i) => {
    const { current, checks } = new Moment(run, 'expansion', i + 1);
    return current ? [`${i + 1}`, ...columns.map(([, text]) => text(current, checks))] : [];
  });
  return { head: [t.step, ...columns.map(([head]) => head)], rows, lists: lists.length };
}

function field(text: string): string {
  if (/^[\d.]*$/.test(text)) return text;
  const safe = text
    .replaceAll('\u00a0', ' ')
    // A spreadsheet reads "(1,234)" as a negative number, but not with a space in it.
    .replace(/(\(\d+,)(?=\d+\))/g, '$1 ')
    // A name must not run as a formula, even where a spreadsheet parts fields at semicolons or tabs.
    .replace(/^(?=\s*[=+\-@])|[;\t](?="*[=+\-@])/g, "$&'");
  return `"${safe.replaceAll('"', '""')}"`;
}

/** The byte order mark makes Excel read Korean rightly. */
export function toCsv({ head, rows }: Pick<StepTable, 'head' | 'rows'>): string {
  return `\uFEFF${[head, ...rows].map((row) => `${row.map(field).join(',')}\r\n`).join('')}`;
}
