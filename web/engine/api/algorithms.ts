import { ALGORITHM_TABLE, type ENUMS } from '#native/declared.js';

export type Quantity = 'g' | 'h' | 'f';

/** What kind of search an algorithm is. It follows from its row in cpp/search/algorithms.cpp. */
export interface Traits {
  readonly list: 'sorted' | 'queue' | 'stack';
  /** The number shown large, and that a sorted list is sorted by. */
  readonly key: Quantity;
  /** The numbers that it keeps for a cell. */
  readonly quantities: readonly Quantity[];
  readonly expands: (typeof ENUMS.expansion)[number];
  /** 2 if it also searches from the goal. */
  readonly sides: 1 | 2;
  readonly spaces: readonly ('grid' | 'graph' | 'states')[];
  /** What bounds each round, if it starts again and again. */
  readonly deepens?: 'cost' | 'depth';
  /** Whether it goes depth by depth, and keeps only `beamWidth` entries of each. */
  readonly hasBeam?: boolean;
}

export type Algorithm = keyof typeof ALGORITHM_TABLE;

function traitsOf({ key: order, h, deepens, hasBeam, sides, expands }: (typeof ALGORITHM_TABLE)[Algorithm]): Traits {
  const isSorted = order !== 'oldest' && order !== 'newest';
  const key = isSorted ? order : deepens === 'cost' ? 'f' : 'g';
  return {
    list: isSorted ? 'sorted' : order === 'oldest' ? 'queue' : 'stack',
    key,
    quantities: h === 'none' ? ['g'] : key === 'f' ? ['g', 'h', 'f'] : ['g', 'h'],
    expands,
    sides,
    spaces: expands !== 'steps' ? ['grid'] : sides === 2 ? ['grid', 'graph'] : ['grid', 'graph', 'states'],
    ...(deepens !== 'never' && { deepens }),
    ...(hasBeam && { hasBeam }),
  };
}

export const ALGORITHMS = Object.keys(ALGORITHM_TABLE) as readonly Algorithm[];
export const TRAITS = Object.fromEntries(ALGORITHMS.map((name) => [name, traitsOf(ALGORITHM_TABLE[name])])) as Readonly<
  Record<Algorithm, Traits>
>;
