// Reads the data in Python, JavaScript or JSON without running it. Code that is not data is passed over.
import { type Syntax, type Token, Tokenizer } from '../tokens';

const SYNTAX: Syntax = {
  comment: /#.*|\/\/.*|\/\*[\s\S]*?(?:\*\/|$)|"""[\s\S]*?(?:"""|$)|'''[\s\S]*?(?:'''|$)/y,
  string: /"[^"\\\n]*(?:\\.[^"\\\n]*)*"?|'[^'\\\n]*(?:\\.[^'\\\n]*)*'?|“[^”\n]*”?|‘[^’\n]*’?/y,
  word: /[-−]?(?:\d[\d.]*[eE][-+]\d+|[\w.$\u00a1-\u1fff\u2070-\u2fff\u3001-\uffff]+)/y,
  mark: /[=!<>+*-]=|\S/y,
};
const INFINITY = /^(?:\w+\.)?(?:inf|infinity|infty|positive_infinity|maxsize|max_value|int_max)$/i;
const WRAPPER = /^(?:\w+\.)?(?:set|frozenset|list|tuple|array|matrix|dict|OrderedDict|defaultdict|Map|Set)$/;

export interface Group {
  kind: 'group';
  bracket: string;
  /** What stands between its commas. */
  items: Term[][];
  /** The items as data, once `entriesOf` has been asked for them. */
  entries: Entry[] | undefined;
  closed: boolean;
  line: number;
}

export type Term = Token | Group;

/** A value that would have to be run is a `mark`. */
export interface Entry {
  key?: Term;
  value: Term;
}

export const isGroup = (part?: Term): part is Group => part?.kind === 'group';
export const isToken = (part?: Term): part is Token => part !== undefined && part.kind !== 'group';
export const isMark = (part: Term | undefined, marks: string): boolean =>
  part?.kind === 'mark' && marks.includes(part.text);
export const textOf = (part?: Term): string => (isToken(part) ? part.text : '…');

/** JSON from Python spells every letter outside ASCII as \uXXXX. */
const unescaped = (text: string): string =>
  text.replace(/\\(?:u([\da-f]{4})|(.))/gi, (_, code: string | undefined, symbol: string) =>
    code ? String.fromCharCode(Number.parseInt(code, 16)) : symbol,
  );

/**
 * The text as a whole, and then each bracket in the order of opening. `onClose` is shown the unfinished items, which end
 * with the group that has just closed, and where among them the group around it stands.
 */
export function parseGroups(text: string, onClose: (parts: Term[], parentAt: number) => void): Group[] {
  const groupOf = (bracket: string, line: number): Group => ({
    kind: 'group',
    bracket,
    items: [],
    entries: undefined,
    closed: !bracket,
    line,
  });
  const root = groupOf('', 1);
  const groups = [root];
  const open = [root];
  // The parts of the unfinished items, outermost first. Cut from here, each item takes no more memory than it needs.
  const parts: Term[] = [];
  const itemStarts = [0];
  const endItem = (): void => void open.at(-1)?.items.push(parts.splice(itemStarts.at(-1) ?? 0));
  const endGroup = (): void => {
    endItem();
    open.pop();
    itemStarts.pop();
  };

  const tokens = new Tokenizer(text, SYNTAX);
  for (let token = tokens.next(); token; token = tokens.next()) {
    if (token.kind === 'string' && token.text.includes('\\')) token.text = unescaped(token.text);
    if (token.kind !== 'mark') parts.push(token);
    else if (token.text === ',') endItem();
    else if (isMark(token, '([{')) {
      const group = groupOf(token.text, token.line);
      groups.push(group);
      open.push(group);
      itemStarts.push(parts.push(group));
    } else if (isMark(token, ')]}')) {
      const current = open.at(-1) ?? root;
      current.closed = '([{'.indexOf(current.bracket) === ')]}'.indexOf(token.text);
      if (current === root) continue;
      endGroup();
      onClose(parts, (itemStarts.at(-1) ?? 0) - 1);
    } else parts.push(token);
  }
  while (open.length > 0) endGroup();
  return groups;
}

/** Sees through `float('inf')`, `set([...])` and their kin. */
function toValue(parts: Term[], line: number, depth = 0): Term {
  const [first, second] = parts;
  if (first && parts.length === 1) {
    return first.kind === 'word' && first.text.length > 2 && INFINITY.test(first.text)
      ? { ...first, text: 'inf' }
      : first;
  }
  if (parts.length === 2 && first?.kind === 'word' && isGroup(second) && depth < 3) {
    const [only = []] = second.items;
    if (first.text === 'float' && isToken(only[0]) && only.length === 1) return { ...only[0], kind: 'word' };
    const inner = second.items.length === 1 && !isMark(only[1], '=') && toValue(only, line, depth + 1);
    if (WRAPPER.test(first.text)) return inner && isGroup(inner) ? inner : second;
  }
  return { kind: 'mark', text: parts.slice(0, 12).map(textOf).join(' '), line: first?.line ?? line };
}

export const isKeyed = (parts: Term[]): boolean => isMark(parts[1], ':=');

export const entryOf = (parts: Term[], line: number): Entry =>
  isKeyed(parts) ? { key: parts[0], value: toValue(parts.slice(2), line) } : { value: toValue(parts, line) };

export function entriesOf(group: Group): readonly Entry[] {
  group.entries ??= group.items.filter((parts) => parts.length > 0).map((parts) => entryOf(parts, group.line));
  return group.entries;
}

export const valuesOf = (part?: Term): Term[] => (isGroup(part) ? entriesOf(part).map(({ value }) => value) : []);

/** The same as text. It keeps no entries, of which a matrix would have millions. */
export const textsOf = (part?: Term): string[] =>
  isGroup(part)
    ? part.items.filter((parts) => parts.length > 0).map((parts) => textOf(entryOf(parts, part.line).value))
    : [];

/** The value under the first key that `means` accepts. */
export const field = (entries: readonly Entry[], means: (key: string) => boolean): Term | undefined =>
  entries.find(({ key }) => isToken(key) && means(key.text))?.value;
