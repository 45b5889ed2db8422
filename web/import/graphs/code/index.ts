// Finds the graph in a program or in JSON.

import { type Direction, GraphBuilder } from '../builder';
import { GraphFileError } from '../graph-file-error';
import { addMatrix, directionOfMatrix, hasEmptyDiagonal, isMatrixCell, isSingleDigits } from '../matrix';
import type { ParsedGraph } from '../parsed-graph';
import { meansGraph, meansNode } from '../words';
import { addCodeNotes } from './annotations';
import { type Binding, findBindings } from './bindings';
import {
  ABOUT_PLACES,
  ADD_EDGE,
  addAdjacency,
  addEdges,
  checkClosed,
  isAdjacency,
  isEdgeList,
  isLiteralName,
  isName,
  type Literal,
} from './edges';
import {
  type Entry,
  entriesOf,
  type Group,
  isGroup,
  isKeyed,
  isToken,
  parseGroups,
  textOf,
  textsOf,
  valuesOf,
} from './literals';
import { sizeWatcher } from './size';

interface Found {
  value: Group;
  format: 'dictionary' | 'edge-list' | 'matrix';
  mayBeMap?: boolean;
  add(builder: GraphBuilder): void;
}

function cellsOf(group: Group): string[][] {
  const entries = entriesOf(group);
  const isRow = ({ key, value }: Entry): boolean => !key && isGroup(value) && !value.items.some(isKeyed);
  return entries.every(isRow) ? entries.map(({ value }) => textsOf(value)) : [];
}

function isGrid({ value }: Literal): boolean {
  const isCell = (cell: string): boolean => /^[\dSGD.#~^]$/.test(cell);
  const [first] = valuesOf(value);
  const strings = valuesOf(value).filter((row) => row.kind === 'string' && row.text.length > 1);
  if (strings.length === 0 && !textsOf(first).every(isCell)) return false;
  const rows = strings.length > 0 ? strings.map((row) => [...textOf(row)]) : cellsOf(value);
  return rows.length > 0 && rows.every((row) => row.length === rows[0]?.length && row.every(isCell));
}

/** One that is called a graph wins. Between equals, only the person can choose. */
function theOnly(literals: Literal[]): Group | undefined {
  const called = literals.filter(({ name }) => meansGraph(name));
  const [first, second] = called.length > 0 ? called : literals;
  if (first && second) throw new GraphFileError(second.value.line, (m) => m.twoGraphs(first.value.line));
  return first?.value;
}

function findDictionary(literals: Literal[]): Found | undefined {
  const value = theOnly(
    literals.filter(({ name, value }) => !ABOUT_PLACES.test(name) && isAdjacency(value, meansGraph(name))),
  );
  const costs = literals.find((literal) => isGroup(entriesOf(literal.value)[0]?.key) && isEdgeList(literal))?.value;
  return value && { value, format: 'dictionary', add: (builder) => addAdjacency(builder, value, costs) };
}

function findEdgeList(literals: Literal[]): Found | undefined {
  const value = theOnly(literals.filter(isEdgeList));
  const add = (builder: GraphBuilder, list: Group): void => {
    checkClosed(list);
    addEdges(builder, entriesOf(list));
  };
  return (
    value && {
      value,
      format: 'edge-list',
      mayBeMap: isGrid({ name: '', value }),
      add: (builder) => add(builder, value),
    }
  );
}

function findCalls(bindings: Binding[]): Found | undefined {
  const calls = bindings.filter(
    ({ name, value, isCall }) => isCall && ADD_EDGE.test(name) && valuesOf(value).slice(0, 2).every(isLiteralName),
  );
  const value = calls[0]?.value;
  return isGroup(value) ? { value, format: 'edge-list', add: (builder) => addEdges(builder, calls) } : undefined;
}

function isMatrix({ name, value }: Literal): boolean {
  const rows = cellsOf(value);
  const full = rows.filter((row) => row.length === rows.length && row.every(isMatrixCell)).length;
  if (rows.length < 2 || full * 2 <= rows.length || ABOUT_PLACES.test(name)) return false;
  if (isSingleDigits(rows) && !meansGraph(name)) return full === rows.length;
  return meansGraph(name) || hasEmptyDiagonal(rows);
}

function findMatrix(literals: Literal[]): Found | undefined {
  const value = theOnly(literals.filter(isMatrix));
  if (!value) return undefined;
  const rows = valuesOf(value);
  const labels = literals
    .filter(({ name }) => meansNode(name) || /^node_/.test(name))
    .map((literal) => valuesOf(literal.value))
    .find((names) => names.length === rows.length && names.every((name) => name.kind === 'string' && isName(name)));
  const names = rows.map((_, i) => (labels ? textOf(labels[i]) : String(i)));
  const matrix = rows.map((row, i) => ({ name: names[i] ?? '', values: textsOf(row), line: row.line }));
  const add = (builder: GraphBuilder): void => {
    checkClosed(value);
    addMatrix(builder, names, matrix);
  };
  return {
    value,
    format: 'matrix',
    mayBeMap: isGrid({ name: '', value }) || isSingleDigits(matrix.map(({ values }) => values)),
    add,
  };
}

function directionOf(builder: GraphBuilder, { format }: Found, bindings: Binding[], text: string): Direction {
  const flag = bindings.findLast(
    ({ name, value }) => name === 'directed' && isToken(value) && /^(true|false)$/i.test(value.text),
  );
  if (flag) return /true/i.test(textOf(flag.value)) ? 'directed' : 'undirected';
  const calls = (pattern: RegExp): boolean => bindings.some(({ name, isCall }) => isCall && pattern.test(name));
  if (calls(/DiGraph$/)) return 'directed';
  if (calls(/^(nx|networkx)\.(Multi)?Graph$|^UndirectedGraph$/)) return 'undirected';
  if (format === 'matrix') return directionOfMatrix(builder);
  if (format === 'edge-list') return builder.guessDirection();
  // A dictionary says where each node leads, unless the program means to add the way back.
  return /undirected|bidirectional/i.test(text) && !builder.pairing.hasReversedPair()
    ? 'likely-undirected'
    : 'directed';
}

export function readCode(text: string): ParsedGraph | undefined {
  if (!/[[{(]/.test(text)) return undefined;
  const bindings = findBindings(parseGroups(text, sizeWatcher()));
  const literals = bindings.flatMap(({ name, value, isCall }) => (isGroup(value) && !isCall ? [{ name, value }] : []));
  // A program about a maze may hold any tables beside it.
  const hasMaze = literals.some((literal) => /maze|grid|map|board|world|level/i.test(literal.name) && isGrid(literal));
  let mayBeMap = hasMaze;
  try {
    const found = findDictionary(literals) ?? findEdgeList(literals) ?? findCalls(bindings) ?? findMatrix(literals);
    if (!found) return undefined;
    mayBeMap ||= found.mayBeMap ?? false;
    const builder = new GraphBuilder();
    found.add(builder);
    addCodeNotes(builder, bindings, found.value);
    if (builder.nodes.size === 0) return undefined;
    return { ...builder.finish(found.format, directionOf(builder, found, bindings, text)), mayBeMap };
  } catch (error) {
    if (error instanceof GraphFileError && (mayBeMap || (literals[0] && isGrid(literals[0])))) return undefined;
    throw error;
  }
}
