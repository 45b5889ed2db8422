// The difference between two JSON values, by position.
import { checkWhole } from '../../engine/api/arguments';

/** No scene has a longer one, and a damaged record must not ask for more. */
const LONGEST_LIST = 1_000_000;

export interface Delta {
  /** Of a string that keeps its length. */
  readonly runs?: readonly (readonly [at: number, text: string])[];
  /** Of an object or, with a `length`, an array. */
  readonly parts?: Readonly<Record<string, Delta>>;
  readonly length?: number;
  /** Otherwise, the new value. */
  readonly value?: unknown;
}

/** About what a run takes up as JSON. */
const CHARACTERS_A_RUN = 12;

function stringDelta(before: string, after: string): Delta {
  const runs: [number, string][] = [];
  for (let end = 0; end < after.length; end++) {
    const at = end;
    while (after[end] !== before[end]) end++;
    if (end > at && runs.push([at, after.slice(at, end)]) * CHARACTERS_A_RUN > after.length) return { value: after };
  }
  return { runs };
}

/** Nothing if they are equal. */
export function deltaBetween(before: unknown, after: unknown): Delta | undefined {
  if (before === after) return undefined;
  if (typeof before === 'string' && typeof after === 'string' && before.length === after.length)
    return stringDelta(before, after);
  if (!(before instanceof Object && after instanceof Object) || Array.isArray(before) !== Array.isArray(after))
    return { value: after };
  const parts = Object.keys({ ...before, ...after }).flatMap((key) => {
    const part = deltaBetween(Reflect.get(before, key), Reflect.get(after, key));
    return part ? [[key, part] as const] : [];
  });
  if (parts.length === 0) return undefined;
  return { parts: Object.fromEntries(parts), ...(Array.isArray(after) && { length: after.length }) };
}

export function applyDelta(before: unknown, { runs, parts, length, value }: Delta): unknown {
  if (runs)
    return runs.reduce((text, [at, run]) => text.slice(0, at) + run + text.slice(at + run.length), before as string);
  if (!parts) return value;
  const all = { ...Object(before) };
  for (const [key, part] of Object.entries(parts)) all[key] = applyDelta(all[key], part);
  return length === undefined ? all : Array.from({ ...all, length: checkWhole('length', length, 0, LONGEST_LIST) });
}
