// Many texts write a two-way edge twice, once from each end.
import { type GraphEdge, MAX_GRAPH_NODES } from '../../spaces/graph/scene';

const pairKey = (from: number, to: number): number => from * MAX_GRAPH_NODES + to;

/** Matches each edge, as it comes, with an earlier one that it repeats backwards. Nodes are given by number. */
export class Pairing {
  /** The indices of the edges that repeat another. */
  readonly repeats = new Set<number>();
  private count = 0;
  private readonly pairs: number[] = [];
  private readonly costIds = new Map<number, number>();
  /** For two nodes and a cost, how many more edges lead up than down. */
  private readonly surplus = new Map<number, number>();

  add(from: number, to: number, cost: number): void {
    const index = this.count++;
    if (from === to) return;
    this.pairs.push(pairKey(from, to));
    const costId = this.costIds.get(cost) ?? this.costIds.size;
    this.costIds.set(cost, costId);
    const key = costId * MAX_GRAPH_NODES ** 2 + pairKey(Math.min(from, to), Math.max(from, to));
    const surplus = this.surplus.get(key) ?? 0;
    const way = Math.sign(to - from);
    if (surplus * way < 0) this.repeats.add(index);
    this.surplus.set(key, surplus + way);
  }

  get isSymmetric(): boolean {
    return this.repeats.size * 2 === this.pairs.length;
  }

  /** Whatever their costs. */
  hasReversedPair(): boolean {
    if (this.repeats.size > 0) return true;
    const pairs = new Set(this.pairs);
    return this.pairs.some((pair) => pairs.has(pairKey(pair % MAX_GRAPH_NODES, Math.floor(pair / MAX_GRAPH_NODES))));
  }
}

/** One edge for each pair, in an order that gives every node its neighbours as listed. Nothing if there is none. */
export function foldPairs(edges: readonly GraphEdge[]): GraphEdge[] | undefined {
  const remaining = new Map<string, GraphEdge[]>();
  for (const { from } of edges) if (!remaining.has(from)) remaining.set(from, []);
  for (const edge of edges.toReversed()) remaining.get(edge.from)?.push(edge);

  // A pair can be placed once it is next at both of its ends.
  const folded: GraphEdge[] = [];
  const toVisit = [...remaining.keys()].reverse();
  for (let node = toVisit.pop(); node !== undefined; node = toVisit.pop()) {
    const edge = remaining.get(node)?.at(-1);
    const back = edge && remaining.get(edge.to)?.at(-1);
    if (!edge || back?.to !== node || back.cost !== edge.cost) continue;
    remaining.get(node)?.pop();
    if (edge !== back) remaining.get(edge.to)?.pop();
    folded.push({ ...edge, directed: false });
    toVisit.push(edge.to, node);
  }
  return [...remaining.values()].every((left) => left.length === 0) ? folded : undefined;
}
