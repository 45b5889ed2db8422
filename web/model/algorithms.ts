import type { Algorithm, Options } from '../engine';

export type Quantity = 'g' | 'h' | 'f';

/** How an algorithm is explained. What it does is in cpp/search. */
export interface Traits {
  readonly list: 'sorted' | 'queue' | 'stack';
  /** The numbers that it keeps for a cell. */
  readonly quantities: readonly Quantity[];
  /** The one shown large, and that a sorted list is sorted by. */
  readonly key: Quantity;
}

const BY_F: Traits = { list: 'sorted', quantities: ['g', 'h', 'f'], key: 'f' };

export const TRAITS: Record<Algorithm, Traits> = {
  astar: BY_F,
  bidirectional: BY_F,
  jps: BY_F,
  dijkstra: { list: 'sorted', quantities: ['g'], key: 'g' },
  greedy: { list: 'sorted', quantities: ['g', 'h'], key: 'h' },
  bfs: { list: 'queue', quantities: ['g'], key: 'g' },
  dfs: { list: 'stack', quantities: ['g'], key: 'g' },
};

export const usesHeuristic = (algorithm: Algorithm): boolean => TRAITS[algorithm].quantities.includes('h');

/** A formula may be inconsistent, so under one a closed cell can be reopened. */
export const reopens = ({ algorithm, formula }: Options): boolean => formula !== '' && TRAITS[algorithm].key === 'f';
