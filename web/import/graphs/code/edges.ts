// The ways in which code holds edges: an adjacency dictionary, a list of edges, or a matrix.
import { show } from '../../../engine/api/arguments';
import type { GraphBuilder } from '../builder';
import { GraphFileError } from '../graph-file-error';
import { isInfinity, isNumber, readAmount } from '../numbers';
import type { Token } from '../tokens';
import { meansCost, meansEdges, meansFrom, meansGraph, meansH, meansNode, meansTo } from '../words';
import {
  type Entry,
  entriesOf,
  field,
  type Group,
  isGroup,
  isKeyed,
  isToken,
  type Term,
  textOf,
  valuesOf,
} from './literals';

export interface Literal {
  name: string;
  value: Group;
}

export const ABOUT_PLACES = /pos|coord|loc|^dir|move|delta|offset/i;
export const ADD_EDGE = /(^|\.)(add_?edge|connect)$/i;

export const isName = (part?: Term): part is Token => isToken(part) && part.kind !== 'mark' && part.text !== '';
export const isAmount = (part?: Term): boolean =>
  part?.kind === 'word' && (isNumber(part.text) || isInfinity(part.text));
export const isLiteralName = (part?: Term): boolean => part?.kind === 'string' || isAmount(part);
const isWord = (part: Term): boolean => part.kind === 'string' && /\p{L}/u.test(part.text);
const isNothing = (part: Term): boolean => part.kind === 'word' && /^(None|null|undefined)$/.test(part.text);

export function checkClosed(group: Group): void {
  if (!group.closed) throw new GraphFileError(group.line, (m) => m.notClosed);
}

/** A cost may also be `{'weight': 3}`. */
export const amountIn = (cost?: Term): Term | undefined =>
  isGroup(cost) && entriesOf(cost).every(({ key }) => key) ? field(entriesOf(cost), meansCost) : cost;

/** An infinite cost is how code says that there is no edge. */
function addEdge(builder: GraphBuilder, from: string, to: string, given: Term | undefined): void {
  const cost = amountIn(given);
  if (!cost) builder.addEdge(from, to, 1);
  else if (!isInfinity(textOf(cost))) builder.addEdge(from, to, readAmount(textOf(cost), cost.line));
}

export function neighbourIn({ key, value }: Entry, nodes: Set<string>): [name?: Term, cost?: Term] {
  if (key) return [key, value];
  if (!isGroup(value)) return isAmount(value) && !isNumber(nodes.values().next().value ?? '') ? [] : [value];
  const entries = entriesOf(value);
  const [first, second, extra] = entries;
  if (first?.key) {
    const named = field(entries, (word) => meansTo(word) || meansNode(word));
    return named ? [named, value] : second ? [] : [first.key, first.value];
  }
  if (extra) return [];
  // For a priority queue, people put the cost first.
  const isCostFirst = isAmount(first?.value) && second?.value.kind === 'string';
  return isCostFirst ? [second.value, first?.value] : [first?.value, second?.value];
}

export const keysOf = (entries: readonly Entry[]): Set<string> =>
  new Set(entries.flatMap(({ key }) => (isName(key) ? key.text : [])));

/** Its values are collections, and name some of its other keys. One that is called a graph need only hold names. */
export function isAdjacency(group: Group, isCalledGraph: boolean): boolean {
  const entries = entriesOf(group);
  const lists = entries.filter(
    ({ key, value }) =>
      isName(key) && (isGroup(value) || isNothing(value) || (value.kind === 'mark' && value.text.startsWith('…'))),
  );
  if (lists.length * 2 <= entries.length) return false;
  const keys = keysOf(entries);
  const someNeighbour = (test: (to: Term | undefined, from: string) => boolean): boolean =>
    lists.some(
      ({ key, value }) =>
        isGroup(value) && entriesOf(value).some((entry) => test(neighbourIn(entry, keys)[0], textOf(key))),
    );
  if (someNeighbour((to, from) => isName(to) && to.text !== from && keys.has(to.text))) return true;
  const isWrapper = [...keys].some((key) => /^(nodes|edges|links|graph|h|maze|grid|map|rows)$/.test(key));
  return (
    isCalledGraph &&
    !isWrapper &&
    (someNeighbour((to) => to?.kind === 'string') || lists.some(({ value }) => value.kind === 'mark'))
  );
}

/** `costs` has the costs of a dictionary that lists only names. */
export function addAdjacency(builder: GraphBuilder, group: Group, costs?: Group): void {
  checkClosed(group);
  const entries = entriesOf(group);
  const keys = keysOf(entries);
  const costOf = new Map(
    (costs ? entriesOf(costs) : []).map(({ key, value }) => [valuesOf(key).map(textOf).join('\n'), value]),
  );
  for (const { key, value } of entries) {
    if (!isName(key) || !(isGroup(value) || isNothing(value)))
      throw new GraphFileError(value.line, (m) => m.badNeighbour);
    if (builder.nodes.has(key.text)) throw new GraphFileError(key.line, (m) => m.listedTwice(show(key.text)));
    builder.addNode(key.text);
  }
  for (const { key, value } of entries) {
    if (!isGroup(value)) continue;
    checkClosed(value);
    const from = textOf(key);
    const listed = entriesOf(value);
    const isLonePair =
      value.bracket === '(' && listed.length === 2 && listed[0]?.value.kind === 'string' && isAmount(listed[1]?.value);
    for (const entry of isLonePair ? [{ value }] : listed) {
      const [to, own] = neighbourIn(entry, keys);
      const { line } = entry.value;
      if (!isName(to)) throw new GraphFileError(line, (m) => m.badNeighbour);
      const cost = own ?? costOf.get(`${from}\n${to.text}`) ?? costOf.get(`${to.text}\n${from}`);
      if (costs && !cost) throw new GraphFileError(line, (m) => m.missingCost);
      if (to.text !== from || textOf(cost) !== '0') addEdge(builder, from, to.text, cost);
    }
  }
}

/** `('A', 'B', 3)`, `('A', 'B'): 3`, `{"from": "A", "to": "B", "cost": 3}`, or the arguments of `add_edge`. */
export function edgeIn({ key, value }: Entry): { from: Token; to: Token; cost?: Term } | undefined {
  const ends = key ?? value;
  if (!isGroup(ends) || ends.items.filter((parts) => parts.length > 0 && !isKeyed(parts)).length > 3) return undefined;
  const entries = entriesOf(ends);
  const plain = entries.filter((entry) => !entry.key).map((entry) => entry.value);
  const from = field(entries, meansFrom) ?? plain[0];
  const to = field(entries, meansTo) ?? plain[1];
  const cost = key ? value : (field(entries, meansCost) ?? plain[2]);
  return isName(from) && isName(to) ? { from, to, cost } : undefined;
}

export function isEdgeList({ name, value }: Literal): boolean {
  const entries = entriesOf(value);
  const edges = entries
    .map(edgeIn)
    .filter((edge) => edge !== undefined)
    .filter(({ from, to }) => isLiteralName(from) && isLiteralName(to));
  if (edges.length * 2 <= entries.length || meansH(name)) return false;
  if (meansEdges(name)) return true;
  return edges.every(
    ({ from, to, cost }) => isWord(from) && isWord(to) && (cost ? cost.kind !== 'string' : meansGraph(name)),
  );
}

export function addEdges(builder: GraphBuilder, entries: readonly Entry[]): void {
  for (const entry of entries) {
    const edge = edgeIn(entry);
    if (!edge) throw new GraphFileError(entry.value.line, (m) => m.badEdge);
    addEdge(builder, edge.from.text, edge.to.text, edge.cost);
  }
}
