// What a program says of its nodes: h, positions and other numbers.
import type { Findings } from '../findings';
import { isNumber } from '../numbers';
import { meansH, meansNode, meansPlace } from '../words';
import {
  type Entry,
  entriesOf,
  fieldsOf,
  type Group,
  isData,
  isGroup,
  isKeyed,
  isLiteral,
  itemsOf,
  type Term,
} from './terms';

const isPoint = (term: Term): boolean =>
  !isKeyed(term) && itemsOf(term).length === 2 && itemsOf(term).every(({ kind }) => kind === 'number');

function describeValue(found: Findings, node: string, name: string, value: Term): void {
  const [x, y] = itemsOf(value);
  if (isPoint(value) && !meansH(name)) {
    const axes = /^lat/i.test(name) ? ['latitude', 'longitude'] : ['x', 'y'];
    found.describe(
      node,
      value.line,
      axes.map((axis, i) => [axis, (i ? y : x)?.text]),
    );
  } else if (itemsOf(value).some(({ kind }) => kind === 'number')) found.leftovers.push(value.line);
  else if (!isGroup(value) && !meansNode(name)) found.describe(node, value.line, [[name, value.text]]);
}

/** `{'h': 3, 'pos': (1, 2)}`, or values without names. */
export function describeRecord(found: Findings, node: string, record: Group): void {
  for (const [name, value] of fieldsOf(record)) describeValue(found, node, name, value);
  const plain = record.items.filter((item, i) => !record.keys[i] && !isKeyed(item));
  const point = { ...record, items: plain, keys: [] };
  if (isPoint(point)) describeValue(found, node, '', point);
  else for (const [i, value] of plain.entries()) describeValue(found, node, `#${i + 2}`, value);
}

/** `'A'`, `('A', {...})` or `{'id': 'A', ...}`, and the rest of it. */
export function nodeIn(item: Term): [name: string, rest?: Group] | undefined {
  if (!isData(item)) return isLiteral(item) ? [item.text] : undefined;
  const [first] = item.items;
  if (!item.keys[0])
    return isLiteral(first)
      ? [first.text, { ...item, items: item.items.slice(1), keys: item.keys.slice(1) }]
      : undefined;
  const fields = fieldsOf(item);
  const name = fields.get('id') ?? fields.get('key') ?? [...fields].find(([key]) => meansNode(key))?.[1];
  return isLiteral(name) ? [name.text, item] : undefined;
}

/** Whether most of a dictionary says something of nodes. With no `nodes`, any name may be one. */
function isByNode(entries: Entry[], nodes: ReadonlySet<string>, isH: boolean): boolean {
  // One that is keyed by nodes lists neighbours.
  const isRecord = (value: Term): boolean =>
    isGroup(value) &&
    isKeyed(value) &&
    !value.keys.some((key) => nodes.has(key?.text ?? '') && !meansH(key?.text ?? ''));
  const fitting = entries.filter(
    ([key, value]) =>
      isLiteral(key) &&
      (isH || nodes.size === 0 || nodes.has(key.text)) &&
      (isNumber(value.text) || value.text === 'inf' || isPoint(value) || (nodes.has(key.text) && isRecord(value))),
  );
  // A search's queue begins with one entry.
  return fitting.length * 2 > entries.length && (entries.length > 1 || isH || nodes.size === 0);
}

/** The records of a list in which each names a node. Nothing for any other list. */
function recordsIn(name: string, items: Term[], nodes: ReadonlySet<string>): [string, Group][] | undefined {
  const records = items.flatMap((item): [string, Group][] => {
    const [node = '', rest] = nodeIn(item) ?? [];
    return rest ? [[node, rest]] : [];
  });
  const known = records.filter(([node]) => nodes.size === 0 || nodes.has(node));
  if (items.length < 2 || records.length < items.length || known.length * 2 <= items.length) return undefined;
  return meansNode(name) || items.every((item) => isKeyed(item) || itemsOf(item)[0]?.kind === 'text')
    ? records
    : undefined;
}

/** Whether it was a table by node. `isH` is for one that stands in a function called `heuristic` or so. */
export function readNodeTable(
  found: Findings,
  name: string,
  group: Group,
  nodes: ReadonlySet<string>,
  isH: boolean,
): boolean {
  const { items } = group;
  const before = found.tables.length;
  const isNumbers = !isKeyed(group) && items.length > 1 && items.every(({ kind }) => kind === 'number');
  const isPoints = !isKeyed(group) && meansPlace(name) && items.every(isPoint);
  const entries = isPoints ? [] : entriesOf(group);
  found.beginTables();
  if ((isNumbers && !meansNode(name) && (isH || items.length === nodes.size)) || isPoints) {
    for (const [i, item] of items.entries()) describeValue(found, String(i), name, item);
  } else if (entries.length > 0) {
    if (!isByNode(entries, nodes, isH)) return false;
    for (const [key, value] of entries)
      isGroup(value) && isKeyed(value)
        ? describeRecord(found, key.text, value)
        : describeValue(found, key.text, name, value);
  } else {
    const records = recordsIn(name, items, nodes);
    if (!records) return false;
    for (const [node, rest] of records) describeRecord(found, node, rest);
  }
  for (const table of found.tables.slice(before))
    Object.assign(table, {
      isList: isNumbers || isPoints,
      isH: table.name === name ? isH || (table.isH && nodes.size === 0) : table.isH,
    });
  return items.length > 0;
}
