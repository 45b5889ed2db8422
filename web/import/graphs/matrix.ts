// An adjacency matrix, once its rows and their names are known.
import { show } from '../../engine/api/arguments';
import type { Direction, GraphBuilder } from './builder';
import { GraphFileError } from './graph-file-error';
import { isInfinity, isMissing, isNumber, readAmount, toNumber } from './numbers';

export interface MatrixRow {
  name: string;
  values: string[];
  line: number;
}

export const isMatrixCell = (cell: string): boolean => isNumber(cell) || isMissing(cell);

export const hasEmptyDiagonal = (rows: string[][]): boolean =>
  rows.every((row, i) => isMissing(row[i] ?? '') || [0, -1].includes(toNumber(row[i] ?? '')));

export const isSingleDigits = (rows: string[][]): boolean =>
  rows.every((row) => row.every((cell) => cell === '' || /^\d$/.test(String(toNumber(cell)))));

export function addMatrix(builder: GraphBuilder, names: string[], rows: MatrixRow[]): void {
  const seen = new Set<string>();
  for (const { name, values, line } of rows) {
    if (values.length !== names.length) throw new GraphFileError(line, (m) => m.raggedRow(values.length, names.length));
    if (seen.has(name)) throw new GraphFileError(line, (m) => m.listedTwice(show(name)));
    seen.add(name);
  }
  let [infinities, zeros, blanks] = [0, 0, 0];
  for (const { name, values } of rows) {
    values.forEach((cell, i) => {
      const value = toNumber(cell);
      if (value === 0) zeros += Number(names[i] !== name);
      else if (value > 0 || names[i] === name) return;
      else if (isInfinity(cell)) infinities++;
      else if (isMissing(cell)) blanks++;
    });
  }
  // A matrix has one sign for "no edge". Beside ∞, a 0 is a free edge; beside any other sign, -1 is a negative cost.
  const zeroIsEdge = infinities > 0;
  if (zeroIsEdge && zeros > infinities) throw new GraphFileError(rows[0]?.line ?? 1, (m) => m.zeroOrInfinity);
  const minusOneIsCost = infinities + zeros + blanks > 0;

  for (const name of names) builder.addNode(name);
  for (const { name: from, values, line } of rows) {
    names.forEach((to, i) => {
      const cell = values[i] ?? '';
      const value = toNumber(cell);
      const isEdge = value === 0 ? zeroIsEdge && from !== to : value === -1 ? minusOneIsCost : !isMissing(cell);
      if (isEdge) builder.addEdge(from, to, readAmount(cell, line));
    });
  }
}

/** People fill in only half of an undirected graph's matrix, and one without cycles looks the same. */
export function directionOfMatrix({ nodes, edges, pairing }: GraphBuilder): Direction {
  if (pairing.hasReversedPair()) return 'directed';
  const place = new Map([...nodes.keys()].map((name, i) => [name, i]));
  const sides = new Set(edges.map(({ from, to }) => Math.sign((place.get(to) ?? 0) - (place.get(from) ?? 0))));
  return sides.has(1) && sides.has(-1) ? 'directed' : 'likely-directed';
}
