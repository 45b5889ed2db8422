import { show } from '../../engine/api/arguments';
import type { GraphEdge, GraphNode } from '../../spaces/graph/scene';
import { foldPairs, Pairing } from './both-ways';
import { GraphFileError } from './graph-file-error';
import { readAmount } from './numbers';
import type { GraphFormat, ParsedGraph } from './parsed-graph';
import { checkSize } from './size';

/** What a text says of direction. With `per-edge`, each edge has its own arrow. */
export type Direction = 'per-edge' | 'directed' | 'undirected' | 'likely-directed' | 'likely-undirected';

/** Collects what a reader finds, in order, checks what every format has in common, and stops it at the size limit. */
export class GraphBuilder {
  readonly nodes = new Map<string, GraphNode>();
  readonly edges: GraphEdge[] = [];
  readonly pairing = new Pairing();
  private readonly ids = new Map<string, number>();
  private start?: string;
  private readonly goals = new Set<string>();

  addNode(name: string, details?: Partial<GraphNode>): void {
    this.idOf(name);
    if (details) this.nodes.set(name, { name, ...this.nodes.get(name), ...details });
  }

  addEdge(from: string, to: string, cost: number, directed = true): void {
    this.pairing.add(this.idOf(from), this.idOf(to), cost);
    this.edges.push({ from, to, cost, directed });
    // No reading has fewer edges than the one that goes both ways.
    checkSize(this.nodes.size, this.edges.length - this.pairing.repeats.size);
  }

  setH(name: string, text: string, line: number): void {
    const earlier = this.known(name, line).h;
    const h = readAmount(text, line);
    if (earlier !== undefined && earlier !== h) throw new GraphFileError(line, (m) => m.listedTwice(show(name)));
    this.addNode(name, { h });
  }

  setStart(name: string, line: number): void {
    this.start = this.known(name, line).name;
  }

  addGoal(name: string, line: number): void {
    this.goals.add(this.known(name, line).name);
  }

  /** Someone who writes an edge from both of its ends is listing one-way edges. */
  guessDirection(): Direction {
    return this.pairing.hasReversedPair() ? 'likely-directed' : 'likely-undirected';
  }

  finish(format: GraphFormat, direction: Direction): ParsedGraph {
    const nodes = [...this.nodes.values()];
    const settled = this.settledEdges(direction);
    checkSize(nodes.length, settled?.length ?? 0);
    return {
      format,
      saysDirection: settled !== undefined,
      likelyDirected: settled?.some(({ directed }) => directed) ?? direction === 'likely-directed',
      mayBeMap: false,
      graph: (directed) => ({ nodes, edges: settled ?? (directed ? this.edges : this.undirected()) }),
      start: this.start,
      goals: [...this.goals],
    };
  }

  /** Nothing where the edges depend on an answer. */
  private settledEdges(direction: Direction): GraphEdge[] | undefined {
    if (direction === 'per-edge') return this.edges;
    if (this.pairing.isSymmetric) return foldPairs(this.edges) ?? this.edges;
    if (direction === 'undirected') return this.undirected();
    return direction === 'directed' ? this.edges : undefined;
  }

  /** Every edge goes both ways, and one that repeats an earlier edge backwards is left out. */
  private undirected(): GraphEdge[] {
    return this.edges
      .filter((_, i) => !this.pairing.repeats.has(i))
      .map(({ from, to, cost }) => ({ from, to, cost, directed: false }));
  }

  private idOf(name: string): number {
    const id = this.ids.get(name) ?? this.ids.size;
    if (id === this.ids.size) {
      checkSize(id + 1, 0);
      this.ids.set(name, id);
      this.nodes.set(name, { name });
    }
    return id;
  }

  private known(name: string, line: number): GraphNode {
    const node = this.nodes.get(name);
    if (!node) throw new GraphFileError(line, (m) => m.unknownNode(show(name)));
    return node;
  }
}
