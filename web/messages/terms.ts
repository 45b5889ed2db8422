/** The phrases in which one kind of space differs from another, in one language. */
export interface Terms {
  /** The order of places by their names, and the order in which neighbours come unless another is chosen. */
  readonly nameOrder: string;
  readonly usualOrder: string;
  readonly whyNoPath: string;
  /** Whether a neighbour can be blocked. */
  readonly hasWalls: boolean;
}
