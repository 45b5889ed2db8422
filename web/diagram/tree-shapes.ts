/** One side of a subtree: how far it reaches at each level, deepest first, before `shift` is added. */
interface Contour {
  reach: number[];
  shift: number;
}

type Outline = [left: Contour, right: Contour];

/**
 * A tidy layout of a forest in which `parents[i] < i`, or is -1 for a root. `widths` include any gap wanted between
 * neighbours. Each `x` is a centre, and the picture's left edge is at 0.
 */
export function placeTree(parents: readonly number[], widths: readonly number[]): { x: number; depth: number }[] {
  // Packing from one side pushes small subtrees against that side. The mean of both packings spreads them.
  const fromLeft = pack(parents, widths, false);
  const fromRight = pack(parents, widths, true);
  const places: { x: number; depth: number }[] = [];
  let leftEdge = Infinity;
  parents.forEach((parent, node) => {
    const above = places[parent] ?? { x: 0, depth: -1 };
    const x = above.x + ((fromLeft[node] as number) - (fromRight[node] as number)) / 2;
    places.push({ x, depth: above.depth + 1 });
    leftEdge = Math.min(leftEdge, x - (widths[node] as number) / 2);
  });
  for (const place of places) place.x -= leftEdge;
  return places;
}

/** Each node's offset from its parent. Children come after their parent, so going backwards needs no recursion. */
function pack(parents: readonly number[], widths: readonly number[], mirrored: boolean): number[] {
  const children = new Map<number, number[]>();
  const outlines: Outline[] = [];
  const offsets = parents.map(() => 0);
  for (let node = parents.length - 1; node >= -1; node--) {
    const row = children.get(node) ?? [];
    if (!mirrored) row.reverse();
    let left: Contour = { reach: [], shift: 0 };
    let right: Contour = { reach: [], shift: 0 };
    let offset = 0;
    for (const child of row) {
      const [childLeft, childRight] = outlines[child] as Outline;
      for (let level = sharedLevels(right, childLeft); level > 0; level--) {
        offset = Math.max(offset, reachAt(right, level) - reachAt(childLeft, level));
      }
      offsets[child] = offset;
      childLeft.shift += offset;
      childRight.shift += offset;
      left = cover(left, childLeft);
      right = cover(childRight, right);
    }
    for (const child of row) offsets[child] = (offsets[child] as number) - offset / 2;
    if (node < 0) break;

    const half = (widths[node] as number) / 2;
    left.shift -= offset / 2;
    right.shift -= offset / 2;
    left.reach.push(-half - left.shift);
    right.reach.push(half - right.shift);
    outlines[node] = [left, right];
    const parent = parents[node] as number;
    if (!children.get(parent)?.push(node)) children.set(parent, [node]);
  }
  return offsets;
}

function sharedLevels(a: Contour, b: Contour): number {
  return Math.min(a.reach.length, b.reach.length);
}

/** Level 1 is the top. */
function reachAt({ reach, shift }: Contour, level: number): number {
  return (reach.at(-level) as number) + shift;
}

/** The contour seen when `near` stands before `far`. Reusing the deeper one keeps the whole layout linear. */
function cover(near: Contour, far: Contour): Contour {
  if (near.reach.length >= far.reach.length) return near;
  for (let level = near.reach.length; level > 0; level--) {
    far.reach[far.reach.length - level] = reachAt(near, level) - far.shift;
  }
  return far;
}
