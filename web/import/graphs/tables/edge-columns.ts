// A table of edges whose header names the columns.
import { type Direction, GraphBuilder } from '../builder';
import { GraphFileError } from '../graph-file-error';
import { isNumber, readAmount } from '../numbers';
import type { ParsedGraph } from '../parsed-graph';
import { meansCost, meansFrom, meansGoal, meansH, meansNode, meansTo } from '../words';
import { type Annotation, applyNotes, pairIn } from './annotations';
import type { Row, Table } from './rows';

/** Each is -1 if the table lacks it. */
type Columns = Record<'from' | 'to' | 'cost' | 'node' | 'h' | 'type', number>;

function columnsOf({ cells }: Row): Columns | undefined {
  const from = cells.findIndex(meansFrom);
  const to = cells.findIndex((cell) => meansTo(cell) || meansGoal(cell));
  if (from < 0 || to < 0 || cells.some(isNumber)) return undefined;
  const h = cells.findIndex(meansH);
  const type = cells.findIndex((cell) => /^(type|directed)$/i.test(cell));
  const node = h > 0 && meansNode(cells[h - 1] ?? '') ? h - 1 : -1;
  return { from, to, cost: cells.findIndex(meansCost), node, h, type };
}

/** Under a heading that we do not know, the cost is the one other column of numbers. */
function unnamedCost(header: Row, first: Row | undefined, columns: Columns): number {
  const used = Object.values(columns);
  const spare = header.cells.flatMap((name, i) => (used.includes(i) || /^(id|no\.?|index|#|)$/i.test(name) ? [] : i));
  const numeric = spare.filter((i) => isNumber(first?.cells[i] ?? ''));
  if (numeric.length > 1) throw new GraphFileError(header.line, (m) => m.whichCost);
  return numeric[0] ?? -1;
}

export function readEdgeColumns(table: Table, annotations: Annotation[], stated?: Direction): ParsedGraph | undefined {
  const rows = table.rows.filter(({ cells }) => cells.length > 0);
  const at = rows.slice(0, 6).findIndex(columnsOf);
  const header = rows[at];
  const columns = header && columnsOf(header);
  const body = rows.slice(at + 1);
  if (!header || !columns || body.length === 0) return undefined;
  // "u v" and "start end" are also edges, and a sentence may hold "from" and "to".
  const recurs = (name?: string): boolean => rows.some((row) => row !== header && row.cells.includes(name ?? ''));
  if (columns.cost < 0 && (recurs(header.cells[columns.from]) || recurs(header.cells[columns.to]))) return undefined;
  if (table.separator === ' ' && body[0]?.cells.length !== header.cells.length) return undefined;
  if (columns.h >= 0 && columns.node < 0) throw new GraphFileError(header.line, (m) => m.whoseH);
  const costAt = columns.cost >= 0 ? columns.cost : unnamedCost(header, body[0], columns);
  const hasCosts = body.some(({ cells }) => cells[costAt]);

  const builder = new GraphBuilder();
  const beside: Annotation[] = [];
  let typed = 0;
  const lastEdge = body.findLast(({ cells }) => cells[columns.to] && (!hasCosts || cells[costAt]))?.line ?? 0;
  for (const row of body) {
    const { cells, line } = row;
    const [from, to, cost, node, h, type = ''] = [
      columns.from,
      columns.to,
      costAt,
      columns.node,
      columns.h,
      columns.type,
    ].map((i) => cells[i]);
    if (node && h) beside.push({ kind: 'h', cells: [node, h], line });
    if (node && !from && !to) continue;
    if (cells.length === header.cells.length && cells.every((cell, i) => cell === header.cells[i])) continue;
    if (line > lastEdge) {
      const pair = pairIn(row);
      const isH = pair.length === 2 && isNumber(pair[1] ?? '') && !isNumber(pair[0] ?? '');
      if (isH && (to || builder.nodes.has(pair[0] ?? ''))) {
        beside.push({ kind: 'h', cells: pair, line });
        continue;
      }
      if (cells.length === 1 && !builder.nodes.has(cells[0] ?? '')) continue; // A remark under the table.
    }
    if (cells.length > header.cells.length)
      throw new GraphFileError(line, (m) => m.raggedRow(cells.length, header.cells.length));
    if (!from || !to) throw new GraphFileError(line, (m) => m.badEdge);
    if (hasCosts && !cost) throw new GraphFileError(line, (m) => m.missingCost);
    const bothWays = /^(undirected|false|no)$/i.test(type);
    if (bothWays || /^(directed|true|yes)$/i.test(type)) typed++;
    builder.addEdge(from, to, cost ? readAmount(cost, line) : 1, !bothWays);
  }
  if (builder.edges.length === 0) return undefined;
  applyNotes(builder, [...beside, ...annotations]);
  const direction = typed === builder.edges.length ? 'per-edge' : (stated ?? builder.guessDirection());
  return builder.finish(table.separator === ' ' ? 'edge-list' : 'csv', direction);
}
