const BLOCK = { width: 19, height: 14 };
const STREET = 3.2;
/** The street plan is turned a little, as few cities face north. */
const [COS, SIN] = [0.96, 0.28];

function symbolAt(x: number, y: number, width: number, height: number): string {
  const [along, across] = [x * COS + y * SIN + 200, y * COS - x * SIN + 200];
  const [column, row] = [Math.floor(along / BLOCK.width), Math.floor(across / BLOCK.height)];
  const fromCentre = Math.hypot(x - 0.4 * width, y - 0.5 * height);
  const isAvenue = Math.abs(x - 0.4 * width + 2.4 * (y - 0.5 * height)) < 7;
  const isRingRoad = Math.abs(fromCentre - 0.36 * height) < 2;
  const bank = x - 0.76 * width - 0.14 * (y - 0.5 * height) - (y - 0.4 * height) ** 2 / 420;
  if (Math.abs(bank) < 5) return isAvenue || y % 48 < 3 ? '.' : '~';
  const isStreet = along % BLOCK.width < STREET || across % BLOCK.height < STREET;
  const isPark = (column * 7 + row * 13) % 5 === 0;
  return isStreet || isPark || isAvenue || isRingRoad || fromCentre < 12 || Math.abs(bank) < 8 ? '.' : '#';
}

/** Blocks, parks, a ring road, an avenue and a river, as a plain map. */
export function city(width: number, height: number): string {
  const rowAt = (y: number): string => Array.from({ length: width }, (_, x) => symbolAt(x, y, width, height)).join('');
  return Array.from({ length: height }, (_, y) => rowAt(y)).join('/');
}
