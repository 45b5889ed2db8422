// A made-up town: a grid of streets that follows a river, frays towards its edge, and has three bridges.
import { type StreetLine, streetsOf, Vertex } from '../../import/streets/junctions';
import { seededRandom } from '../../spaces/graph/layout/links';
import { METRES_A_DEGREE } from '../../spaces/graph/streets/roads';
import type { Streets, Way } from '../../spaces/graph/streets/scene';
import type { BoardAttributes } from '../claims/outcome';

// A place is given in blocks: `along` the river from the middle of town, and `out` from it, to the east or the west.
const REACH = { along: 20, out: 40 };
const BLOCK = 80;
const RIVER = 130;
const BRIDGES = [-12, 3, 13];
const ENDS = ['-5 -25', '-5 25'];
const PARKS = [
  { along: -7, out: 11, radius: 3.2 },
  { along: 8, out: -21, radius: 3.6 },
  { along: -8, out: -9, radius: 2.2 },
];
const WORDS = `Alder Abbey Baker Barley Beacon Birch Brook Candle Castle Cedar Chapel Cherry Clover Cooper Corn Dove Elm
  Ferry Fern Forge Garden Glebe Hazel Heron Holly Iron Juniper Kiln Larch Linden Maple Market Meadow Mill Oak Orchard
  Pear Plough Quarry Rope Rose Rowan Salt School Silver Tanner Tower Vine Weaver Well Willow Wren Yew`.split(/\s+/);

const riverAt = (north: number): number =>
  330 * Math.sin(north / 620 + 0.6) + 90 * Math.sin(north / 270) + 0.16 * north;

const inDegrees = (east: number, north: number): Vertex => new Vertex(east / METRES_A_DEGREE, north / METRES_A_DEGREE);

/** Near the river the streets bend with it. Further out each bank has its own slant, and the blocks are longer. */
function vertexAt(along: number, out: number): Vertex {
  const [bank, away] = [Math.sign(out), Math.abs(out) - 1];
  const across = bank * (RIVER + BLOCK * (away + 0.004 * away ** 2 + 0.3 * Math.sin(1.3 * away)));
  const up = BLOCK * (along + 0.3 * Math.sin(0.9 * along + bank)) * (1 + 0.005 * away);
  const loose = Math.min(1, away / 12);
  const east = across + riverAt(up) * Math.exp(-away / 13) + loose * 110 * Math.sin(up / 480 + across / 900 + bank);
  return inDegrees(
    east,
    up + (bank > 0 ? 0.2 : 0.1) * across * loose + loose * 120 * Math.sin(across / 520 + up / 1100),
  );
}

/** 0 in the middle of town, and 1 at its edge. */
function remoteness(along: number, out: number): number {
  const [x, y] = [out / REACH.out, along / REACH.along];
  const turn = Math.atan2(y, x);
  return Math.hypot(x, y) / (0.84 + 0.09 * Math.sin(3 * turn + 1) + 0.06 * Math.sin(7 * turn));
}

const isInPark = (along: number, out: number): boolean =>
  PARKS.some((park) => Math.hypot(along - park.along, out - park.out) < park.radius);

const wordFor = (number: number): string => WORDS.at((7 * number) % WORDS.length) ?? '';

/** The street that runs on from a place, along the river or away from it. */
function wayAt(along: number, out: number, isAlong: boolean): Way {
  const way = (name: string, rank: number): Way => ({ name, rank, foot: 'both', car: 'both' });
  const word = wordFor(isAlong ? out : along + 20 * Math.sign(out));
  if (!isAlong && BRIDGES.includes(along)) return way(`${wordFor(along)} ${out === -1 ? 'Bridge' : 'Road'}`, 3);
  if (isAlong && Math.abs(out) === 1) return way(out > 0 ? 'East Quay' : 'West Quay', 2);
  if (isAlong ? Math.abs(out) % 9 === 7 : along === -5) return way(`${word} Avenue`, 2);
  return way(`${word} ${isAlong ? 'Street' : 'Lane'}`, 1);
}

export function townAttributes(): BoardAttributes {
  const random = seededRandom();
  const corners = new Map<string, Vertex>();
  const lines: StreetLine[] = [];
  function join(along: number, out: number, nextAlong: number, nextOut: number, way: Way): void {
    const corner = (key: string, vertex: Vertex): Vertex =>
      corners.set(key, corners.get(key) ?? vertex).get(key) as Vertex;
    const isBridge = out * nextOut < 0;
    const bends = isBridge ? [] : [vertexAt((along + nextAlong) / 2, (out + nextOut) / 2)];
    const from = corner(`${along} ${out}`, vertexAt(along, out));
    lines.push({ vertices: [from, ...bends, corner(`${nextAlong} ${nextOut}`, vertexAt(nextAlong, nextOut))], way });
  }

  for (let along = -REACH.along; along < REACH.along; along++) {
    for (let out = -REACH.out; out < REACH.out; out += out === -1 ? 2 : 1) {
      const remote = remoteness(along, out);
      for (const isAlong of [true, false]) {
        const [nextAlong, nextOut] = isAlong ? [along + 1, out] : [along, out === -1 ? 1 : out + 1];
        const way = wayAt(along, out, isAlong);
        const isLeftOut =
          way.rank > 1
            ? remote > 0.84 + 0.08 * way.rank
            : remote > 1 ||
              isInPark(along, out) ||
              isInPark(nextAlong, nextOut) ||
              Math.abs(random()) < 0.13 + 0.24 * remote ** 2;
        if (!isLeftOut && (out * nextOut > 0 || way.rank === 3)) join(along, out, nextAlong, nextOut, way);
      }
      // Boulevards fan out from the middle bridge.
      const slope = Math.sign(along - 3 + 0.5) * Math.sign(out);
      const [nextAlong, nextOut] = [along + 1, out + slope];
      const isOnBoulevard =
        Math.min(Math.abs(out), Math.abs(nextOut)) - 3 === Math.min(Math.abs(along - 3), Math.abs(along - 2));
      if (isOnBoulevard && remote < 1 && Math.abs(out) > 2)
        join(along, out, nextAlong, nextOut, {
          name: `${wordFor(slope + 5 * Math.sign(out))} Boulevard`,
          rank: 2,
          foot: 'both',
          car: 'both',
        });
    }
  }

  const river = Array.from({ length: 141 }, (_, i) => 90 * (i - 70)).flatMap((north) => {
    const { lon, lat } = inDegrees(riverAt(north), north);
    return [lon, lat].map((degrees) => Number(degrees.toFixed(6)) || 0);
  });
  const streets: Streets = { ...streetsOf(withoutIslands(lines), 'generated'), rivers: [[RIVER, ...river]] };
  const [start = '', goal = ''] = ENDS.map((corner) => streets.junctions[corners.get(corner)?.junction ?? 0]);
  return { streets: JSON.stringify(streets), start, goal };
}

/** Fraying leaves scraps of street that lead nowhere. What is joined to a main road stays. */
function withoutIslands(lines: readonly StreetLine[]): StreetLine[] {
  const kept = new Set(lines.filter(({ way }) => way.rank === 3));
  const linesAt = new Map<Vertex, StreetLine[]>();
  for (const line of lines)
    for (const vertex of line.vertices) linesAt.set(vertex, [...(linesAt.get(vertex) ?? []), line]);
  // A set's loop also visits what is added on the way.
  for (const { vertices } of kept)
    for (const line of vertices.flatMap((vertex) => linesAt.get(vertex) ?? [])) kept.add(line);
  return [...kept];
}
