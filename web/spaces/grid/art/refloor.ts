// The art of cells that have been cleared.
import { type Art, BLANK } from './art';

/** A cell's character in `depicts`, and then in each layer. */
type Look = string;

function commonest(looks: readonly Look[]): Look | undefined {
  const counts = new Map<Look, number>();
  for (const look of looks) counts.set(look, (counts.get(look) ?? 0) + 1);
  return [...counts].sort(([, a], [, b]) => b - a)[0]?.[0];
}

/**
 * Each patch of cells that has become floor, and has no floor art of its own, takes the commonest art of the floor
 * around it. `before` and `after` are the map's rows.
 */
export function refloored(art: Art, before: readonly string[], after: readonly string[]): Art {
  if (!art.depicts.some((row) => row.includes('.'))) return art;
  const width = after[0]?.length ?? 0;
  const planes = [art.depicts, ...art.layers.map(({ rows }) => rows)];
  const at = (rows: readonly string[], index: number): string | undefined =>
    rows[Math.floor(index / width)]?.[index % width];
  const hasFloorArt = (index: number): boolean => at(art.depicts, index) === '.';
  const isHole = (index: number): boolean => at(before, index) !== at(after, index) && !hasFloorArt(index);
  const lookAt = (index: number): Look =>
    hasFloorArt(index) ? planes.map((rows) => at(rows, index) ?? BLANK).join('') : '';
  const beside = (index: number): number[] => [
    index - width,
    index + width,
    index % width > 0 ? index - 1 : -1,
    index % width < width - 1 ? index + 1 : -1,
  ];

  const looks = Array<Look | undefined>(width * after.length).fill(undefined);
  for (let first = 0; first < looks.length; first++) {
    if (looks[first] !== undefined || !isHole(first)) continue;
    const [patch, around] = [[first], [] as Look[]];
    looks[first] = '';
    for (const index of patch) {
      for (const next of beside(index)) {
        if (at(after, next) !== '.' || looks[next] !== undefined) continue;
        if (isHole(next)) {
          looks[next] = '';
          patch.push(next);
        } else around.push(lookAt(next));
      }
    }
    const look = commonest(around) ?? '';
    for (const index of patch) looks[index] = look;
  }
  if (!looks.some(Boolean)) return art;

  const mended = (rows: readonly string[], plane: number): readonly string[] =>
    rows.length === 0
      ? rows
      : after.map((_, y) =>
          Array.from({ length: width }, (_, x) => looks[y * width + x]?.[plane] ?? rows[y]?.[x] ?? BLANK).join(''),
        );
  const layers = art.layers.map((layer, i) => ({ ...layer, rows: mended(layer.rows, i + 1) }));
  return { ...art, depicts: mended(art.depicts, 0), layers };
}
