// What a map's author has said about walls, by a property or by a name.
import type { Described } from './model';

const STOPS = /^(is|has)?(collides?|collisions?|collidable|collider|solid|wall|blocked|blocking|obstacle|impassable)$/;
const LETS_PASS = /^(is)?(walkable|passable)$/;
const TRUTH = new Map([
  ['true', true],
  ['1', true],
  ['false', false],
  ['0', false],
]);

const WALL_WORD =
  /\b(colli[ds]\w*|walls?|obstacles?|solids?|block(s|ed|ing|ers?)|barriers?|impassable|unwalkable)\b|벽|충돌|장애물/;
const FLOOR_WORD = /\b(floors?|ground|grass|paths?|roads?|walkable|passable)\b|바닥|길/;
const SCENERY_WORD =
  /\b(no|non|not|deco\w*|details?|shadows?|(back|fore)ground|bg|fg|above|over(lay|head)?|roofs?|tops?)\b|장식|배경|그림자/;

/** "WallLayer_2" gives "wall layer 2". */
const wordsOf = ({ name, className }: Described): string =>
  `${name} ${className}`
    .normalize()
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .replace(/[_\d]/g, ' ')
    .toLowerCase();

/** Whether a property such as `collides` makes it a wall. Nothing if it has none. */
export function markOf({ properties }: Described): boolean | undefined {
  const marks = [...properties].flatMap(([name, value]) => {
    const key = name.toLowerCase().replace(/[ _-]/g, '');
    const isTrue = typeof value === 'object' ? undefined : TRUTH.get(String(value).toLowerCase());
    if (isTrue === undefined) return [];
    if (STOPS.test(key)) return [isTrue];
    return LETS_PASS.test(key) ? [!isTrue] : [];
  });
  return marks.length > 0 ? marks.includes(true) : undefined;
}

/** What its name or class suggests. "Floor and walls" is `mixed`, and "Wall shadows" is `scenery`. */
export function soundOf(thing: Described): 'wall' | 'floor' | 'mixed' | 'scenery' | undefined {
  const words = wordsOf(thing);
  if (SCENERY_WORD.test(words)) return 'scenery';
  if (WALL_WORD.test(words)) return FLOOR_WORD.test(words) ? 'mixed' : 'wall';
  return FLOOR_WORD.test(words) ? 'floor' : undefined;
}
