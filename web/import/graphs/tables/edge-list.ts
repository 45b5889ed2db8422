// Lines of two names and perhaps a cost, with or without a count line.
import { type Direction, GraphBuilder } from '../builder';
import { GraphFileError } from '../graph-file-error';
import { isCount, isNumber, readAmount } from '../numbers';
import type { ParsedGraph } from '../parsed-graph';
import { meansCost } from '../words';
import { type Annotation, applyNotes, pairIn } from './annotations';
import type { Row, Table } from './rows';

/** A count line may promise any number of nodes without edges, and memory must follow the text. */
const MAX_UNLISTED_NODES = 1000;

interface Counts {
  numbers: number[];
  line: number;
}

const isName = (cell = ''): boolean => /[\p{L}\p{N}\p{So}]/u.test(cell) && !/[={}[\]#█]|:$/.test(cell);
const joinsNames = ({ cells }: Row): boolean => isName(cells[0]) && isName(cells[1]);
const isWeighted = (row: Row): boolean => row.cells.length === 3 && joinsNames(row) && isNumber(row.cells[2] ?? '');
const isUnweighted = (row: Row): boolean => row.cells.length === 2 && joinsNames(row);
const hasShortNames = ({ cells }: Row): boolean =>
  cells.length === 3 && cells.slice(0, 2).every((cell) => /^[a-z\d]\d*$/i.test(cell));

function endsOf(rows: Row[]): Set<string> {
  const names = new Set<string>();
  for (const { cells } of rows) names.add(cells[0] ?? '').add(cells[1] ?? '');
  return names;
}

function isH(row: Row): boolean {
  const [name = '', h = '', extra] = pairIn(row);
  return extra === undefined && !isNumber(name) && isNumber(h);
}

/** A map with a slip in it, which the map reader explains better. */
function isMostlyBits(rows: Row[]): boolean {
  if (!rows.some(({ cells }) => cells[2] === '0')) return false;
  const cells = rows.flatMap((row) => row.cells);
  const bits = cells.filter((cell) => /^[01SG](\.0*)?$/.test(cell)).length;
  return bits * 4 >= cells.length * 3;
}

/** Without costs, "5 4" is an edge unless it fits the lines under it. */
function countsUnweighted(first: Row, rest: Row[]): boolean {
  const [nodes = 0, edges = 0] = first.cells.map(Number);
  const names = endsOf(rest);
  if (![...names].some(isCount)) return true;
  const fitsNodes = names.size <= nodes && [...names].every((name) => Number(name) <= nodes);
  return fitsNodes && (edges === rest.length || (names.size === nodes && !names.has(String(edges))));
}

/** Takes "nodes edges" from the head of the rows, on one line or two, or one of the two numbers alone. */
function takeCounts(rows: Row[], weighted: boolean): Counts | undefined {
  const isCounts = (row: Row | undefined, most: number): row is Row =>
    row !== undefined && row.cells.length <= most && row.cells.every(isCount);
  const [first, second] = rows;
  if (!isCounts(first, 2)) return undefined;
  if (first.cells.length === 2 && !weighted && !countsUnweighted(first, rows.slice(1).filter(isUnweighted)))
    return undefined;
  const taken = rows.splice(0, first.cells.length === 1 && isCounts(second, 1) ? 2 : 1);
  return { numbers: taken.flatMap(({ cells }) => cells.map(Number)), line: first.line };
}

function checkCounts(builder: GraphBuilder, { numbers: [first = 0, second], line }: Counts): void {
  const names = [...builder.nodes.keys()];
  const edges = builder.edges.length;
  if (second === undefined && first === edges) return;
  const numbered = names.every((name) => name === String(Number.parseInt(name, 10)));
  const base = builder.nodes.has('0') ? 0 : 1;
  const last = names.reduce((most, name) => Math.max(most, Number(name)), 0);
  const isSwapped = first === edges && second !== edges && second === names.length;
  const fits =
    second === undefined ? first === names.length || first === last + 1 - base : second === edges || isSwapped;
  if (!fits) throw new GraphFileError(line, (m) => m.edgeCount(second ?? first, edges));
  const nodes = isSwapped ? names.length : first;
  if (nodes < names.length) throw new GraphFileError(line, (m) => m.nodeCount(nodes, names.length));
  if (numbered && last < nodes + base && nodes - names.length <= MAX_UNLISTED_NODES) {
    for (let i = 0; i < nodes; i++) builder.addNode(String(base + i));
  }
}

export function readEdgeList(
  { rows: all, separator }: Table,
  annotations: Annotation[],
  stated?: Direction,
): ParsedGraph | undefined {
  // Tabs are repeated to line up columns.
  const closeUp = (row: Row): Row => (row.cells.includes('') ? { ...row, cells: row.cells.filter(Boolean) } : row);
  const aligned = separator === '\t' ? all.map(closeUp) : all;
  const filled = aligned.filter(({ cells }) => cells.length > 0);
  const withCost = filled.filter(isWeighted);
  const withoutCost = filled.filter((row) => isUnweighted(row) && !isH(row));
  const names = endsOf(withoutCost);
  // "Homework part 2" over a list without costs is a title.
  const isTitle = (row: Row): boolean => row === filled[0] && !row.cells.slice(0, 2).some((name) => names.has(name));
  const weighted = withCost.some((row) => !isTitle(row)) || withCost.length >= withoutCost.length;
  const edges = weighted ? withCost : withoutCost;
  const nodes = weighted ? endsOf(withCost) : names;
  const mentionsNode = ({ cells }: Row): boolean => cells.slice(0, 2).some((cell) => nodes.has(cell));

  // Titles and remarks are skipped, but not a line that may be an edge with a slip in it.
  const isData = (row: Row, i: number): boolean => {
    const { cells, line } = row;
    const touchesNext = filled[i + 1]?.line === line + 1;
    if (mentionsNode(row) || cells.every(isCount)) return true;
    if (cells.length > 3) return isNumber(cells.at(-1) ?? '') && (touchesNext || cells.some((cell) => nodes.has(cell)));
    return touchesNext && hasShortNames(row) && !meansCost(cells[2] ?? '');
  };
  const rows = filled.slice(filled.findIndex(isData));
  const titles = filled.slice(0, filled.length - rows.length);
  const counts = takeCounts(rows, weighted);

  const plausible =
    rows.filter((row) => joinsNames(row) && row.cells.length <= 3).length +
    rows.filter((row) => row.cells.length === 1 && isH(row)).length;
  const isConnected = nodes.size < edges.length * 2;
  const isBacked = (): boolean =>
    counts !== undefined || annotations.length > 0 || filled.length === 1 || rows.filter(mentionsNode).length > 1;
  const isClear = weighted ? edges.length > 1 || (edges.length === 1 && isBacked()) : isConnected && edges.length > 1;
  if (!isClear || plausible * 2 <= rows.length || titles.length > rows.length + 3 || isMostlyBits(rows))
    return undefined;
  if (!weighted && edges.length * 3 < filled.filter((row) => !isH(row)).length * 2) return undefined;

  const builder = new GraphBuilder();
  const beside: Annotation[] = [];
  const firstEdge = edges[0]?.line ?? 0;
  const lastEdge = edges.at(-1)?.line ?? 0;
  for (const row of rows) {
    const { cells, line } = row;
    const [from, to, cost] = cells;
    const isOutside = line < firstEdge || line > lastEdge;
    if (isOutside && isH(row)) beside.push({ kind: 'h', cells: pairIn(row), line });
    else if (line > lastEdge && !mentionsNode(row) && !hasShortNames(row) && !isNumber(cells.at(-1) ?? ''))
      continue; // A remark.
    else if (
      line > lastEdge &&
      row === rows.at(-1) &&
      cells.length <= 2 &&
      counts?.numbers[1] === builder.edges.length
    ) {
      // Programming contests put the start, and perhaps the goal, after the edges.
      beside.push({ kind: 'start', cells: cells.slice(0, 1), line }, { kind: 'goal', cells: cells.slice(1), line });
    } else if (!from || !to || cells.length > 3) throw new GraphFileError(line, (m) => m.badEdge);
    else if (weighted && !cost) throw new GraphFileError(line, (m) => m.missingCost);
    else builder.addEdge(from, to, cost ? readAmount(cost, line) : 1);
  }
  if (counts) checkCounts(builder, counts);
  applyNotes(builder, [...beside, ...annotations]);
  return builder.finish(separator === ' ' ? 'edge-list' : 'csv', stated ?? builder.guessDirection());
}
