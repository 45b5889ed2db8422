// How large a graph may be. Whatever reads one counts as it goes, so that the rest of a huge text is never read.

import { FileError } from '../../formats/file-error';
import { MAX_GRAPH_EDGES, MAX_GRAPH_NODES } from '../../spaces/graph/scene';
import { isMissing, toNumber } from './numbers';

/** Each edge from both of its ends, each node's h, and some titles. */
export const MOST_ROWS = 2 * MAX_GRAPH_EDGES + MAX_GRAPH_NODES + 1000;

export class GraphTooLargeError extends FileError {
  constructor() {
    super((m) => m.graphTooLarge(MAX_GRAPH_NODES, MAX_GRAPH_EDGES));
  }
}

export function checkSize(nodes: number, edges: number): void {
  if (nodes > MAX_GRAPH_NODES || edges > MAX_GRAPH_EDGES) throw new GraphTooLargeError();
}

/** Counts a matrix's costs before it is known to be one. Its empty diagonal tells it from a map. */
export class MatrixCounter {
  /** Names above it or beside it move the diagonal by a cell. */
  private shifts = [-1, 0, 1];
  private rows = 0;
  private costs = 0;

  add<Cell>(row: readonly Cell[], textOf: (cell: Cell | undefined) => string): void {
    if (row.length ** 2 <= MAX_GRAPH_EDGES || this.rows++ === 0) return;
    this.shifts = this.shifts.filter((shift) => {
      const cell = textOf(row[this.rows - 1 + shift]);
      return isMissing(cell) || toNumber(cell) <= 0;
    });
    if (this.shifts.length === 0) return;
    // Two of its numbers may be the row's name and its h.
    this.costs += row.reduce((count, cell) => count + Number(toNumber(textOf(cell)) > 0), -2);
    checkSize(0, this.costs / 2);
  }
}
