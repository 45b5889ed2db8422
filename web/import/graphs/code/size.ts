// Which of a program's values is the graph is known only at its end. Until then, this counts whatever is plainly edges.

import { GraphBuilder } from '../builder';
import { isInfinity } from '../numbers';
import { MatrixCounter } from '../size';
import { meansGraph } from '../words';
import { nameBefore } from './bindings';
import {
  ABOUT_PLACES,
  ADD_EDGE,
  amountIn,
  edgeIn,
  isAdjacency,
  isEdgeList,
  isLiteralName,
  isName,
  keysOf,
  type Literal,
  neighbourIn,
} from './edges';
import { type Entry, entriesOf, entryOf, type Group, isGroup, isMark, type Term, textOf } from './literals';

/** A list is judged by this many entries. A shorter one is not counted. */
const HEAD = 100;

/** At one cost, edges pair up as far as they can, so the count is never too high. */
function countEdge(builder: GraphBuilder, from: string, to: string, cost: Term | undefined): void {
  if (from !== to && !isInfinity(textOf(amountIn(cost)))) builder.addEdge(from, to, 1);
}

function countRecord(builder: GraphBuilder, entry: Entry): void {
  const edge = edgeIn(entry);
  if (edge && isLiteralName(edge.from) && isLiteralName(edge.to))
    countEdge(builder, edge.from.text, edge.to.text, edge.cost);
}

/** Counts the entries of a list in the way that suits its head. */
function counterFor(head: Literal): (entry: Entry) => void {
  const builder = new GraphBuilder();
  if (ABOUT_PLACES.test(head.name)) return () => {};
  if (isEdgeList(head)) return (entry) => countRecord(builder, entry);
  if (isAdjacency(head.value, meansGraph(head.name))) {
    const keys = keysOf(entriesOf(head.value));
    return ({ key, value }) => {
      if (!isName(key) || !isGroup(value)) return;
      builder.addNode(key.text);
      for (const entry of entriesOf(value)) {
        const [to, cost] = neighbourIn(entry, keys);
        if (isName(to)) countEdge(builder, key.text, to.text, cost);
      }
    };
  }
  const matrix = new MatrixCounter();
  return ({ value }) => isGroup(value) && matrix.add(value.items, (item) => textOf(item?.[0]));
}

/** For `parseGroups`. Throws as soon as a list, or the calls that add edges, are too large a graph. */
export function sizeWatcher(): (parts: Term[], at: number) => void {
  const calls = new GraphBuilder();
  const counters = new Map<Group, (entry: Entry) => void>();
  return (parts, parentAt) => {
    const [parent, before, value] = [parts[parentAt], parts.at(-2), parts.at(-1)];
    if (value && before?.kind === 'word' && ADD_EDGE.test(before.text)) countRecord(calls, { value });
    else if (isGroup(parent) && parent.items.length >= HEAD) {
      let count = counters.get(parent);
      if (!count) {
        const name = isMark(parts[parentAt - 1], '=:') ? nameBefore(parts, parentAt - 1) : '';
        const head = { ...parent }; // The list itself must not keep the entries of its head.
        count = counterFor({ name, value: head });
        counters.set(parent, count);
        for (const entry of entriesOf(head)) count(entry);
      }
      // An entry is at most `key: set(...)`.
      if (parts.length - parentAt <= 5) count(entryOf(parts.slice(parentAt + 1), parent.line));
    }
  };
}
