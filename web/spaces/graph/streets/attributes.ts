// A street map as the element's attributes, and back.
import { type Engine, EngineError } from '../../../engine';
import { show } from '../../../engine/api/arguments';
import { toNumber } from '../../../scene/attributes';
import type { ReadAttribute, SpaceAttributes } from '../../../scene/space-model';
import { placeAttributes } from '../text';
import { streetMapOf } from './edits';
import { allows, networkOf } from './roads';
import { checkStreetMap, type StreetScene } from './scene';

function parsed(text: string): { junctions?: unknown[] } {
  try {
    return Object(JSON.parse(text));
  } catch {
    throw new EngineError((m) => m.wrongType('streets', 'JSON', show(text)));
  }
}

const itemsIn = (text: string | null): string[] | undefined => text?.match(/[^\s,]+/g) ?? undefined;

function readStreets(read: ReadAttribute, engine: Engine): object {
  const given = parsed(read('streets') ?? '');
  const [start, goal, any] = [read('start')?.trim(), itemsIn(read('goal')), given.junctions?.[0]];
  const closed = itemsIn(read('closed'))?.map(toNumber);
  const map = checkStreetMap({ streets: given, travel: read('travel')?.trim(), closed, start: any, goal: any });
  const travel = read('travel') === null && !allows(map.streets, 'foot') ? 'car' : map.travel;
  const usual = start && goal ? map : streetMapOf(engine, map.streets, travel).map;
  return { ...map, travel, start: start ?? usual.start, goal: goal ?? usual.goal };
}

export const streetAttributes: SpaceAttributes<StreetScene> = {
  main: 'streets',
  shared: ['closed'],
  own: ['travel'],
  read: readStreets,
  readOutline: () => ({ streets: { junctions: ['S'], at: [0, 0], ways: [], segments: [] }, start: 'S', goal: 'S' }),
  write: ({ streets, travel, closed, start, goal }) => ({
    start,
    goal: goal.join(' '),
    travel,
    closed: closed.join(' ') || undefined,
    streets: JSON.stringify(streets),
  }),
  ...placeAttributes<StreetScene>(({ streets }, name) => networkOf(streets).ids.has(name)),
};
