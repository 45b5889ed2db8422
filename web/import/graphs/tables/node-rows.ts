// Rows of a node and its numbers: h, a position, or both.
import { Findings } from '../findings';
import { isNumber } from '../numbers';
import { type Row, readTable } from './rows';

const UNNAMED = [[], [''], ['x', 'y']];

/** `names` are those of the columns, if a header gives them. */
export function describeRow(found: Findings, node: string, numbers: string[], line: number, names?: string[]): void {
  const usual = UNNAMED[Math.min(numbers.length, 2)];
  found.describe(
    node,
    line,
    numbers.map((text, i) => [names?.[i + 1] ?? usual?.[i] ?? `#${i + 2}`, text]),
  );
}

/** For a number for each node, in order. Gives their count. */
export function describeList(found: Findings, rows: Row[], isH: boolean): number {
  const values = rows.flatMap(({ cells, line }) => cells.map((text) => ({ text, line })));
  const line = rows[0]?.line ?? 1;
  found.tables.push({
    name: '',
    line,
    rows: new Map(values.map((value, i) => [String(i), value])),
    isH,
    isList: true,
    owner: undefined,
  });
  return values.length;
}

/** Where nodes are numbers, such rows look like edges. But they name each node once, and go on to what is no node. */
export function areAboutNodes(rows: Row[], nodes: Pick<ReadonlySet<string>, 'has' | 'size'>): boolean {
  const heads = new Set(rows.map(({ cells }) => cells[0] ?? ''));
  const known = [...heads].filter((head) => nodes.has(head)).length;
  const isRow = ({ cells }: Row): boolean =>
    cells.length === rows[0]?.cells.length && cells.length > 1 && cells.length < 6;
  return (
    heads.size === rows.length &&
    known * 4 >= Math.max(nodes.size, heads.size) * 3 &&
    rows.every(isRow) &&
    rows.some(({ cells }) => !nodes.has(cells[1] ?? ''))
  );
}

/** For a file of nothing but numbers, given the nodes of a graph in another. */
export function readNumberedNodes(text: string, nodes: ReadonlyMap<string, number>): Findings | undefined {
  if (!/^[-\d\s.,;:]*$/.test(text)) return undefined;
  const rows = readTable(text).rows.filter(({ cells }) => cells.length > 0);
  if (rows[0]?.cells.join() === String(rows.length - 1)) rows.shift();
  const found = new Findings();
  const isList = (rows.length === 1 && /[2-9]|\d\d/.test(text)) || rows.every(({ cells }) => cells.length === 1);
  if (!rows.every(({ cells }) => cells.every(isNumber))) return undefined;
  if (isList) return describeList(found, rows, true) === nodes.size ? found : undefined;
  for (const { cells, line } of rows) describeRow(found, cells[0] ?? '', cells.slice(1), line);
  return areAboutNodes(rows, nodes) ? found : undefined;
}
