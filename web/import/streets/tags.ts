// What OpenStreetMap's tags say of a way. The defaults are the worldwide ones of the wiki's page
// "OSM tags for routing/Access restrictions".
import { ACCESSES, type Access, type Travel, type Way } from '../../spaces/graph/streets/scene';

export type Tags = ReadonlyMap<string, string>;

const FOR_ALL: readonly Travel[] = ['foot', 'car'];

/** By the value of `highway`, without any `_link`: how it is drawn, and who may use it unless its tags say otherwise. */
const HIGHWAYS = new Map<string, readonly [rank: number, usual: readonly Travel[]]>([
  ['motorway', [3, ['car']]],
  ['trunk', [3, FOR_ALL]],
  ['primary', [3, FOR_ALL]],
  ['secondary', [2, FOR_ALL]],
  ['tertiary', [2, FOR_ALL]],
  ['unclassified', [1, FOR_ALL]],
  ['residential', [1, FOR_ALL]],
  ['living_street', [1, FOR_ALL]],
  ['road', [1, FOR_ALL]],
  ['service', [1, FOR_ALL]],
  ['track', [0, FOR_ALL]],
  ['pedestrian', [1, ['foot']]],
  ['footway', [0, ['foot']]],
  ['path', [0, ['foot']]],
  ['steps', [0, ['foot']]],
  ['corridor', [0, ['foot']]],
  ['platform', [0, ['foot']]],
  ['cycleway', [0, []]],
  ['bridleway', [0, []]],
  ['busway', [1, []]],
]);

/** The most particular first. */
const ACCESS_KEYS = { foot: ['foot'], car: ['motorcar', 'motor_vehicle', 'vehicle'] };
const OPEN = /^(yes|designated|permissive|destination|official|discouraged)$/;
const SHUT = /^(no|private|customers|delivery|agricultural|forestry|permit|military|emergency|psv|bus|use_sidepath)$/;
/** What stands in the way of each, unless its tags say otherwise. A gate is taken to be open. */
const BARRIERS = {
  foot: /^(fence|wall|hedge)$/,
  car: /^(fence|wall|hedge|bollard|block|planter|chain|jersey_barrier|bus_trap|sump_buster|(cycle|motorcycle)_barrier|kissing_gate|(full-height_)?turnstile|stile|debris|log)$/,
};

/** Nothing if the tag is missing or says neither. It may be a list, such as "agricultural;destination". */
function permits(value: string | undefined): boolean | undefined {
  const parts = value?.split(/\s*;\s*/) ?? [];
  return parts.some((part) => OPEN.test(part)) || (parts.some((part) => SHUT.test(part)) ? false : undefined);
}

/** The general `access` can shut a way, but opens it to none whom its kind keeps out. */
function isAllowed(tags: Tags, travel: Travel, isUsual: boolean, direction = ''): boolean {
  const verdictOf = (key: string): boolean | undefined => permits(tags.get(key + direction)) ?? permits(tags.get(key));
  for (const key of ACCESS_KEYS[travel]) {
    const verdict = verdictOf(key);
    if (verdict !== undefined) return verdict;
  }
  return isUsual && verdictOf('access') !== false;
}

/** A plain `oneway` is for vehicles. */
function oneWayOf(tags: Tags, travel: Travel): string | undefined {
  const own = ACCESS_KEYS[travel].map((key) => tags.get(`oneway:${key}`)).find(Boolean);
  if (travel === 'foot') return own;
  const isImplied = tags.get('highway') === 'motorway' || /^(roundabout|circular)$/.test(tags.get('junction') ?? '');
  return own ?? tags.get('oneway') ?? (isImplied ? 'yes' : undefined);
}

function accessOf(tags: Tags, travel: Travel, isUsual: boolean): Access {
  const oneWay = oneWayOf(tags, travel)?.toLowerCase() ?? '';
  // A reversible road runs either way for hours at a time, so no route can count on it.
  const forward = !/^(-1|reverse|reversible)$/.test(oneWay) && isAllowed(tags, travel, isUsual, ':forward');
  const back = !/^(yes|true|1|reversible)$/.test(oneWay) && isAllowed(tags, travel, isUsual, ':backward');
  return ACCESSES[Number(forward) + 2 * Number(back)] ?? 'no';
}

function kindOfWay(tags: Tags): Way | undefined {
  const highway = tags.get('highway') ?? '';
  const [rank, usual] = HIGHWAYS.get(highway.replace(/_link$/, '')) ?? [];
  if (rank === undefined || !usual) return undefined;
  return {
    rank: highway.endsWith('_link') ? Math.min(rank, 2) : rank,
    foot: accessOf(tags, 'foot', usual.includes('foot') && tags.get('motorroad') !== 'yes'),
    car: highway === 'steps' ? 'no' : accessOf(tags, 'car', usual.includes('car')),
  };
}

const TAGS_READ = /^(highway|name$|ref$|junction|oneway|access|foot|motor|vehicle)/;

/** Gives ways with the same tags one object, and nothing for what is no street, such as a road under construction. */
export function wayReader(): (tags: Tags) => Way | undefined {
  const known = new Map<string, Way | undefined>();
  return (tags) => {
    if (!tags.has('highway')) return undefined;
    let key = '';
    for (const [name, value] of tags) if (TAGS_READ.test(name)) key += `${name}=${value}\n`;
    if (!known.has(key)) {
      // A road's number says little without its letter.
      const [kind, name] = [kindOfWay(tags), tags.get('name') || tags.get('ref')?.replace(/^\d+$/, '')];
      known.set(key, kind && name ? { name: name.replace(/\s+/g, ' '), ...kind } : kind);
    }
    return known.get(key);
  };
}

/** Whom a node keeps from passing. */
export function stoppedBy(tags: Tags): Travel[] {
  const barrier = tags.get('barrier');
  return barrier ? FOR_ALL.filter((travel) => !isAllowed(tags, travel, !BARRIERS[travel].test(barrier))) : [];
}
