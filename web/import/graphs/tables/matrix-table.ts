// Finds an adjacency matrix in a table, with names above it, beside it, both or neither.
import { show } from '../../../engine/api/arguments';
import { type Direction, GraphBuilder } from '../builder';
import { GraphFileError } from '../graph-file-error';
import {
  addMatrix,
  directionOfMatrix,
  hasEmptyDiagonal,
  isMatrixCell,
  isSingleDigits,
  type MatrixRow,
} from '../matrix';
import { isCount, isNumber } from '../numbers';
import type { ParsedGraph } from '../parsed-graph';
import { meansFrom, meansH } from '../words';
import { type Annotation, applyNotes, pairIn } from './annotations';
import type { Row, Table } from './rows';

const MAX_TITLE_ROWS = 5;

interface MatrixTable {
  names: string[];
  matrix: MatrixRow[];
  /** The rows above and below it. */
  others: Row[];
  annotations: Annotation[];
  mayBeMap: boolean;
}

const isFilled = ({ cells }: Row): boolean => cells.length > 0;

function isMostlyValues(rows: string[][]): boolean {
  const half = rows.reduce((total, cells) => total + cells.length, 0) / 2;
  let values = 0;
  return rows.some((cells) => cells.some((cell) => isMatrixCell(cell) && ++values > half));
}

/** With as many of its empty last cells as the matrix has room for. */
function padded({ cells, width }: Row, length: number): string[] {
  const lacking = Math.min(width, length) - cells.length;
  return lacking > 0 ? cells.concat(Array(lacking).fill('')) : cells;
}

function namedOnBothSides(rows: Row[], at: number): MatrixTable | undefined {
  const header = rows[at];
  const [corner = '', ...afterCorner] = header?.cells ?? [];
  const below = rows.slice(at + 1);
  const rowNames = new Set(below.slice(0, afterCorner.length + 1).map(({ cells }) => cells[0]));
  const hasCorner = corner === '' || !rowNames.has(corner);
  const columns = hasCorner ? afterCorner : [corner, ...afterCorner];
  const hasHColumn = meansH(columns.at(-1) ?? '') && !rowNames.has(columns.at(-1)) && columns.at(-1) !== 'H';
  const names = hasHColumn ? columns.slice(0, -1) : columns;
  const known = new Set(names);
  const body = below.slice(0, names.length);
  const matching = names.filter((name) => rowNames.has(name)).length;
  if (!header || names.length < 2 || matching * 2 <= names.length) return undefined;
  if (!isMostlyValues(body.map((row) => padded(row, columns.length + 1).slice(1)))) return undefined;

  // Numbers for names could as well be the first edge of a list, or the ruler of a map.
  const numbered = names.some(isNumber);
  if (numbered) {
    const counts = names.every((name, i) => Number(name) === i + Number(names[0]));
    const fits = below.filter(({ cells }) => cells.length > 2).length <= names.length && matching === names.length;
    const isHeader = corner === '' || (hasCorner ? !isNumber(corner) : names.length > 2);
    if (!counts || !fits || !isHeader || (body[0]?.width ?? 0) <= names.length) return undefined;
    if (corner !== '' && !hasEmptyDiagonal(body.map(({ cells }) => cells.slice(1)))) return undefined;
  }
  if (body.length < names.length) throw new GraphFileError(header.line, (m) => m.notSquare(body.length, names.length));

  const annotations: Annotation[] = [];
  const matrix = body.map((row): MatrixRow => {
    const cells = padded(row, columns.length + 1);
    const [name, values] = [cells[0] ?? '', cells.slice(1)];
    const { line } = row;
    if (!known.has(name)) throw new GraphFileError(line, (m) => m.unknownNode(show(name)));
    if (values.length !== columns.length)
      throw new GraphFileError(line, (m) => m.raggedRow(values.length, columns.length));
    const h = values[names.length];
    if (h) annotations.push({ kind: 'h', cells: [name, h], line });
    return { name, values: values.slice(0, names.length), line };
  });
  const after = below.slice(names.length);
  const hRow = after.find(({ cells }) => meansH(cells[0] ?? '') && cells.length === names.length + 1);
  if (hRow)
    for (const [i, name] of names.entries())
      annotations.push({ kind: 'h', cells: [name, hRow.cells[i + 1] ?? ''], line: hRow.line });
  const mayBeMap = numbered && matrix.every(({ values }) => values.every((cell) => /^[01]?$/.test(cell)));
  return {
    names,
    matrix,
    others: [...rows.slice(0, at), ...after.filter((row) => row !== hRow)],
    annotations,
    mayBeMap,
  };
}

function namedAtLeft(rows: Row[], at: number): MatrixTable | undefined {
  const size = (rows[at]?.cells.length ?? 0) - 1;
  const body = rows.slice(at, at + size);
  if (!body.every(({ cells }) => /\p{L}/u.test(cells[0] ?? ''))) return undefined;
  const matrix = body.map(({ cells: [name = '', ...values], line }) => ({
    name: name.replace(/:$/, ''),
    values,
    line,
  }));
  const isRow = ({ name, values }: MatrixRow): boolean =>
    !isMatrixCell(name) && values.length > 1 && values.every(isMatrixCell);
  if (size < 2 || body.length < size || !matrix.every(isRow)) return undefined;
  if (!hasEmptyDiagonal(matrix.map(({ values }) => values))) return undefined;
  const others = [...rows.slice(0, at), ...rows.slice(at + size)];
  return { names: matrix.map(({ name }) => name), matrix, others, annotations: [], mayBeMap: false };
}

function valuesOnly(all: Row[]): MatrixTable | undefined {
  const wide = all.filter((row) => row.width > 1 && (!isFilled(row) || isMostlyValues([row.cells])));
  const filled = wide.filter(isFilled);
  const longest = filled.reduce((most, { cells }) => Math.max(most, cells.length), 0);
  const typical = filled[filled.length >> 1]?.width;
  // A row of blanks is a node with no way out, if the matrix needs it to be square.
  const body = wide.length === typical && filled.length < longest ? wide : filled;
  const size = body.length;
  const values = body.map((row) => padded(row, size));
  if (size < 2 || values.filter((row) => row.length === size).length * 2 <= size) return undefined;

  const isSquare = values.every((row) => row.length === size);
  const isClean = (): boolean => values.every((row) => row.every(isMatrixCell));
  const mayBeMap = isSingleDigits(values);
  if (mayBeMap ? !isSquare : !hasEmptyDiagonal(values) && !isClean()) return undefined;
  // Two or three numbers a line are more often edges.
  const isBits = values.every((row) => row.every((cell) => Number(cell) <= 1 && Number(cell) >= 0));
  if (size <= 3 && !(isSquare && isBits) && !hasEmptyDiagonal(values)) return undefined;

  const inBody = new Set(body);
  const others = all.filter((row) => isFilled(row) && !inBody.has(row));
  const header = others.findLast(({ line }) => line < (body[0]?.line ?? 0));
  const isNamed = header?.cells.length === size && header.cells.every(Boolean) && !meansFrom(header.cells[0] ?? '');
  const names = isNamed ? header.cells : values.map((_, i) => String(i));
  const matrix = body.map(({ line }, i) => ({ name: names[i] ?? '', values: values[i] ?? [], line }));
  return {
    names,
    matrix,
    others: others.filter((row) => !isNamed || row !== header),
    annotations: [],
    mayBeMap: mayBeMap && !isNamed,
  };
}

function findLayout(rows: Row[]): MatrixTable | undefined {
  const filled = rows.filter(isFilled);
  for (let at = 0; at <= MAX_TITLE_ROWS; at++) {
    const layout = namedOnBothSides(filled, at) ?? namedAtLeft(filled, at);
    if (layout) return layout;
    const cells = filled[at]?.cells ?? [];
    if (cells.length > 2 && isNumber(cells.at(-1) ?? '') && cells.every(Boolean)) break; // The data has begun.
  }
  return valuesOnly(rows);
}

export function readMatrixTable(
  { rows }: Table,
  annotations: Annotation[],
  stated?: Direction,
): ParsedGraph | undefined {
  const layout = findLayout(rows);
  if (!layout) return undefined;
  const { names, matrix, others, mayBeMap } = layout;
  // Rows that are neither the matrix nor about it show that this is something else.
  if (others.filter(({ cells }) => cells.length > 2).length > Math.min(MAX_TITLE_ROWS, names.length - 1))
    return undefined;

  const builder = new GraphBuilder();
  addMatrix(builder, names, matrix);
  applyNotes(builder, [...layout.annotations, ...annotations]);
  const firstLine = matrix[0]?.line ?? 0;
  for (const row of others) {
    const { line } = row;
    const cells = pairIn(row);
    const [first = ''] = cells;
    if (line < firstLine && cells.length === 1 && isCount(first)) {
      if (Number(first) !== names.length)
        throw new GraphFileError(line, (m) => m.nodeCount(Number(first), names.length));
    } else if (line > firstLine && cells.length > 2 && isMostlyValues([cells.slice(1)])) {
      throw new GraphFileError(line, (m) => m.notSquare(names.length + 1, names.length));
    } else if (builder.nodes.has(first) || (line > firstLine && cells.length === 2 && isNumber(cells[1] ?? ''))) {
      applyNotes(builder, [{ kind: 'h', cells, line }]);
    }
  }
  return { ...builder.finish('matrix', stated ?? directionOfMatrix(builder)), mayBeMap };
}
