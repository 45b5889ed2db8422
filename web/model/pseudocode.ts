import type { Algorithm, EventKind, Options } from '../engine';
import type { Messages } from '../messages/en';
import { reopens } from './algorithms';
import type { Moment } from './moment';

type Line = keyof Messages['code'];
/** The part that a line plays, whichever way an algorithm words it. */
type Role = 'begin' | 'loop' | 'take' | 'stop' | 'each' | 'skip' | 'cost' | 'test' | 'record' | 'meet' | 'end';

const INDENTS: Record<Role, number> = {
  begin: 0,
  loop: 0,
  take: 1,
  stop: 1,
  each: 1,
  skip: 2,
  cost: 2,
  test: 2,
  record: 3,
  meet: 3,
  end: 0,
};

/** A role's line has its name unless the algorithm gives another, or null for none. */
type Variant = Partial<Record<Role, Line | null>>;

const VARIANTS: Record<Algorithm, Variant> = {
  astar: {},
  dijkstra: { take: 'takeG' },
  greedy: { take: 'takeH' },
  bfs: { take: 'takeFront', cost: null, test: 'testNew', record: 'recordBack' },
  dfs: { take: 'takeTop', cost: null, test: null, record: 'recordTop' },
  bidirectional: { begin: 'beginBoth', loop: 'loopBoth', stop: 'stopBoth', meet: 'meet', end: 'endBoth' },
  jps: { each: 'eachJump', skip: 'skipJump', cost: 'costJump' },
};

const ROLE_OF_EVENT: Record<EventKind, Role> = {
  take: 'take',
  add: 'record',
  improve: 'record',
  reopen: 'record',
  lift: 'record',
  meet: 'meet',
  wall: 'skip',
  corner: 'skip',
  closed: 'skip',
  'dead-end': 'skip',
  'no-better': 'test',
  seen: 'test',
};

export function pseudocode(m: Messages, options: Options): { role: Role; indent: number; text: string }[] {
  const lines: Variant = { meet: null, skip: reopens(options) ? 'skipWall' : 'skip', ...VARIANTS[options.algorithm] };
  return (Object.keys(INDENTS) as Role[]).flatMap((role) => {
    const line = lines[role];
    const indent = INDENTS[role] - (role === 'record' && lines.test === null ? 1 : 0);
    return line === null ? [] : [{ role, indent, text: m.code[line ?? role] }];
  });
}

export function currentRole({ phase, subject, run }: Moment): Role {
  if (phase === 'after') {
    const { trace, result } = run;
    const last = trace?.length ? trace.event(trace.length - 1) : undefined;
    const stopped = result?.status === 'found' && last?.kind === 'take' && last.f >= (trace?.meeting()?.g ?? 0);
    return stopped ? 'stop' : 'end';
  }
  if (!subject) return 'begin';
  // These listings have no line for closed cells: their cost turns them away.
  const byCost = subject.kind === 'closed' && (reopens(run.options) || run.options.algorithm === 'jps');
  return byCost ? 'test' : ROLE_OF_EVENT[subject.kind];
}
