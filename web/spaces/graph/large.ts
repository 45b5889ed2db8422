// A graph with too many nodes to label, as a network.
import { memo } from '../../scene/memo';
import { isDrawn } from './area';
import { isPlaced, withFittingH } from './heuristic';
import { BOTH, FORWARD, Network } from './network/network';
import type { NetworkSource, Roads } from './network/roads';
import type { GraphData, GraphScene } from './scene';

export const isLarge = ({ graph }: GraphScene): boolean => !isDrawn(graph) && isPlaced(graph);

const roadsOfGraph = memo(({ nodes, edges }: GraphData): Roads => {
  const names = nodes.map(({ name }) => name);
  const ids = new Map(names.map((name, node) => [name, node]));
  const pointOf = (node: number): number[] => [nodes[node]?.at?.x ?? 0, nodes[node]?.at?.y ?? 0];
  const lines = edges.map((edge) => {
    const [from = 0, to = 0] = [ids.get(edge.from), ids.get(edge.to)];
    return { from, to, cost: edge.cost, rank: 1, points: [...pointOf(from), ...pointOf(to)] };
  });
  return {
    network: new Network(
      names,
      names.flatMap((_, node) => pointOf(node)),
      lines,
    ),
    directions: Uint8Array.from(edges, ({ directed }) => (directed ? FORWARD : BOTH)),
    closed: new Set(),
    namesNodes: true,
  };
});

export const largeGraph: NetworkSource<GraphScene> = {
  roadsOf: ({ graph }) => roadsOfGraph(graph),
  withGoal: (scene, goal) => withFittingH(scene, { ...scene, goal }),
};
