// What a program calls its values: the variable, key or function that each belongs to.
import { type Group, isGroup, isMark, isToken, type Term, textOf } from './literals';

export interface Binding {
  /** Empty for a value that stands alone. */
  name: string;
  value: Term;
  /** For the arguments of a call, which are named after the function. */
  isCall?: boolean;
  /** For a field of one item in a list, which says nothing of the graph as a whole. */
  isInRecord?: boolean;
  /** The 'A' of `h['A'] = 3`. */
  subscript?: string;
}

/** Also in `name: type = value`, where the type may hold brackets. */
export function nameBefore(parts: Term[], sign: number): string {
  const isAnnotated = (at: number): boolean =>
    isMark(parts[sign - at], ':') && parts[sign - at]?.line === parts[sign]?.line;
  const colon = isMark(parts[sign], '=') ? ([2, 3].find(isAnnotated) ?? 0) : 0;
  const name = parts.slice(Math.max(0, sign - colon - 4), sign - colon).findLast(isToken)?.text ?? '';
  return name.slice(name.lastIndexOf('.') + 1);
}

function subscriptIn(part: Term | undefined): string | undefined {
  const key = isGroup(part) && part.bracket === '[' ? part.items[0]?.[0] : undefined;
  return key?.kind === 'string' ? key.text : undefined;
}

/** `start, goal = 'A', 'B'` lies across three of the items that commas part. */
function pairedAssignment(before: Term[] | undefined, parts: Term[], after: Term[] | undefined): Binding[] {
  const [first, second, one, other] = [before?.at(-1), parts[0], parts[2], after?.[0]];
  if (parts.length !== 3 || !isMark(parts[1], '=') || !isToken(first) || !one || !other) return [];
  if (first.kind !== 'word' || isMark(before?.at(-2), '=') || isMark(after?.[1], '=')) return [];
  return [
    { name: first.text, value: one },
    { name: textOf(second), value: other },
  ];
}

/** In the order of the text. */
export function findBindings(groups: Group[]): Binding[] {
  const bindings: Binding[] = [];
  const inherited = new Map<Group, string>();
  const records = new Set<Group>();
  for (const group of groups) {
    if (group.bracket === '[') for (const parts of group.items) if (isGroup(parts[0])) records.add(parts[0]);
    const isInRecord = records.has(group);
    let functionName = '';
    for (const [item, parts] of group.items.entries()) {
      if (parts.length === 1 && isToken(parts[0])) continue; // A plain cell names nothing.
      const paired = group.bracket ? [] : pairedAssignment(group.items[item - 1], parts, group.items[item + 1]);
      bindings.push(...paired);
      for (const [i, value] of paired.length > 0 ? [] : parts.entries()) {
        const previous = parts[i - 1];
        const word = previous?.kind === 'word' && previous.line === value.line ? previous.text : '';
        if (word === 'def') functionName = textOf(value);
        if (isMark(previous, '=:'))
          bindings.push({ name: nameBefore(parts, i - 1), value, isInRecord, subscript: subscriptIn(parts[i - 2]) });
        else if (!isGroup(value)) continue;
        else if (word === 'return') bindings.push({ name: functionName, value });
        else if (word && value.bracket === '(') {
          // In `h = dict(...)` and `graph = Graph({...})`, the variable names what is inside.
          const name = isMark(parts[i - 2], '=:') ? nameBefore(parts, i - 2) : (inherited.get(group) ?? '');
          inherited.set(value, name);
          bindings.push(word === 'dict' ? { name, value } : { name: word, value, isCall: true });
        } else if (group.bracket === '' || (inherited.has(group) && !previous)) {
          if (!word) bindings.push({ name: inherited.get(group) ?? '', value });
        }
      }
    }
  }
  return bindings.sort((a, b) => a.value.line - b.value.line);
}
