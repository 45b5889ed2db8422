// What a program says beside its edges: h, the start and the goals.

import type { GraphBuilder } from '../builder';
import { GraphFileError } from '../graph-file-error';
import { meansGoal, meansH, meansNode, meansStart } from '../words';
import type { Binding } from './bindings';
import { checkClosed, isAmount, isName } from './edges';
import { type Entry, entriesOf, field, type Group, isGroup, type Term, textOf, valuesOf } from './literals';

const NOT_H = /^g(_|score|n?$)|cost|visit|parent|index|idx|degree|colou?r|level|^dist(ances?)?$/i;
const SEARCH = /star|search|path|solve|dijkstra|bfs|dfs|ucs|greedy|problem/i;

/** A pair such as `('A', 3)` counts as a key and its value. */
const keyedEntriesOf = (table: Group): Entry[] =>
  entriesOf(table).map((entry) => {
    const [key, value, extra] = entry.key ? [] : valuesOf(entry.value);
    return key?.kind === 'string' && value && !extra ? { key, value } : entry;
  });

function findH(builder: GraphBuilder, bindings: Binding[], graph: Term): Group | undefined {
  const ofGraph = new Set([graph, ...valuesOf(graph)]); // A node may be called H.
  const tables = bindings.flatMap(({ name, value, isCall }) => {
    if (!isGroup(value) || isCall || ofGraph.has(value)) return [];
    const entries = keyedEntriesOf(value);
    // A comprehension is code, and `h[start]` is no list.
    const isCode = value.items.some((parts) => parts.some((part) => part.kind === 'word' && part.text === 'for'));
    const isTable = entries.some(({ key, value }) =>
      key ? key.kind !== 'word' || isAmount(key) || isAmount(value) : isAmount(value),
    );
    return isTable && !isCode ? [{ name, value, entries }] : [];
  });
  const named = tables.filter(({ name }) => meansH(name));
  // Under another name, it is the only table with a number for every node.
  const fitting = tables.filter(
    ({ name, entries }) =>
      !NOT_H.test(name) &&
      entries.length === builder.nodes.size &&
      entries.every(({ key, value }) => builder.nodes.has(textOf(key)) && isAmount(value)),
  );
  const [first, second] = named.length > 0 ? named : fitting;
  if (first && second) throw new GraphFileError(second.value.line, (m) => m.twoHeuristics(first.value.line));
  return first?.value;
}

function addH(builder: GraphBuilder, table: Group): void {
  checkClosed(table);
  const entries = keyedEntriesOf(table);
  const isList = entries.every(({ key }) => !key);
  const names = [...builder.nodes.keys()];
  if (isList && entries.length !== names.length) {
    throw new GraphFileError(table.line, (m) => m.raggedRow(entries.length, names.length));
  }
  const isNumbered = names.every((name) => /^\d+$/.test(name));
  if (isNumbered) names.sort((a, b) => Number(a) - Number(b));
  for (const [i, { key, value }] of entries.entries()) {
    const name = isList ? names[i] : isName(key) ? key.text : undefined;
    if (name === undefined) throw new GraphFileError(value.line, (m) => m.badH);
    builder.setH(name, textOf(value), value.line);
  }
}

/** `"nodes": [{"id": "A", "h": 3}]`, beside a list of edges. */
function addNodeRecords(builder: GraphBuilder, bindings: Binding[]): void {
  for (const record of valuesOf(bindings.find(({ name }) => name === 'nodes')?.value).filter(isGroup)) {
    const entries = entriesOf(record);
    const name = field(entries, (key) => key === 'id') ?? field(entries, meansNode);
    const h = field(entries, meansH);
    if (!isName(name)) continue;
    builder.addNode(name.text);
    if (h) builder.setH(name.text, textOf(h), h.line);
  }
}

function addMarkers(builder: GraphBuilder, bindings: Binding[]): void {
  const isNode = (part: Term): boolean => (part.kind === 'string' || isAmount(part)) && builder.nodes.has(textOf(part));
  const isLiteral = (part: Term): boolean => isName(part) && (part.kind === 'string' || isNode(part));
  const assigned = (means: (name: string) => boolean): Term[] =>
    bindings
      // "source" and "target" are also the ends of an edge, and print() has an "end".
      .filter(({ name, isCall, isInRecord }) => !isCall && !isInRecord && means(name) && !builder.nodes.has(name))
      .map(({ name, value }) => ({ name, parts: isGroup(value) ? valuesOf(value) : [value] }))
      .find(({ name, parts }) => parts.length > 0 && parts.every(name === 'end' ? isNode : isLiteral))?.parts ?? [];
  const [calledStart, ...calledGoals] =
    bindings
      .filter(({ name, isCall }) => isCall && SEARCH.test(name))
      .map(({ value }) =>
        valuesOf(value)
          .flatMap((part) => (isGroup(part) ? valuesOf(part) : part))
          .filter(isNode),
      )
      .find((nodes) => nodes.length > 0) ?? [];

  const [start = calledStart] = assigned(meansStart);
  const goals = assigned(meansGoal);
  if (start) builder.setStart(textOf(start), start.line);
  const passed = calledGoals.length > 1 && isAmount(calledGoals[1]) ? calledGoals.slice(0, 1) : calledGoals;
  for (const goal of goals.length > 0 ? goals : passed) builder.addGoal(textOf(goal), goal.line);
}

export function addCodeNotes(builder: GraphBuilder, bindings: Binding[], graph: Term): void {
  addNodeRecords(builder, bindings);
  const table = findH(builder, bindings, graph);
  if (table) addH(builder, table);
  const graphName = bindings.find(({ value }) => value === graph)?.name;
  for (const { name, value, subscript } of bindings) {
    if (subscript === undefined) continue;
    if (name === graphName) throw new GraphFileError(value.line, (m) => m.changedByCode);
    if (meansH(name)) builder.setH(subscript, textOf(value), value.line);
  }
  addMarkers(builder, bindings);
}
