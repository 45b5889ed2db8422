// Which lines of real code a step runs. It follows from the lines of the pseudocode.
import { linesRun, type Role } from '../narration/pseudocode';
import type { Moment } from '../playback/moment';
import type { LineRole } from './code-lines';

/** What a line of a built-in listing does. Real code has lines for what the pseudocode only mentions. */
export type Part = Role | 'wall' | 'corner' | 'estimate' | 'path';

/** Those that a step ran, and the one that its sentence is about. */
export interface Lit<Name> {
  readonly lit: ReadonlySet<Name>;
  readonly main: Name | undefined;
}

export function partsRun(moment: Moment): Lit<Part> {
  const { lit, main } = linesRun(moment);
  const { subject, grain, checks, path } = moment;
  if (path.length > 0) return { lit: new Set([...lit, 'path']), main: 'path' };
  if (subject?.kind === 'wall' || subject?.kind === 'corner')
    return { lit: new Set(['each', subject.kind]), main: subject.kind };
  const blocked = checks.flatMap(({ kind }) => (kind === 'wall' || kind === 'corner' ? kind : []));
  return { lit: new Set([...lit, ...(grain === 'expansion' ? blocked : [])]), main };
}

/** An author's listing is told apart more coarsely. */
const ROLE_OF_PART: Record<Part, LineRole | undefined> = {
  round: 'start',
  begin: 'start',
  loop: undefined,
  take: 'take',
  close: 'take',
  'at-goal': 'goal',
  stop: 'goal',
  found: 'goal',
  each: 'neighbour',
  look: 'neighbour',
  cost: 'neighbour',
  estimate: undefined,
  settled: 'skip',
  cut: 'skip',
  skip: 'skip',
  wall: 'skip',
  corner: 'skip',
  bound: 'skip',
  test: 'skip',
  drop: 'skip',
  record: 'update',
  meet: 'update',
  path: 'path',
  end: undefined,
};

export function rolesRun(moment: Moment): Lit<LineRole> {
  const { lit, main } = partsRun(moment);
  return { lit: new Set([...lit].flatMap((part) => ROLE_OF_PART[part] ?? [])), main: main && ROLE_OF_PART[main] };
}
