/** How many of the first `length` values of a rising sequence are below `limit`. */
export function countBelow(limit: number, length: number, valueAt: (place: number) => number): number {
  let low = 0;
  for (let high = length; low < high; ) {
    const middle = (low + high) >>> 1;
    if (valueAt(middle) < limit) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** The last of some rising values that is below `limit`. */
export function lastBelow(limit: number, values: readonly number[]): number | undefined {
  return values[countBelow(limit, values.length, (place) => values[place] ?? limit) - 1];
}
