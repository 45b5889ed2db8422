// A scene's settings as the element's attributes, and back.
import { DEFAULT_OPTIONS, type Options, resolveOptions } from '../engine/api/options';
import { differences, type Settings } from './scene';
import type { Attributes, ReadAttribute } from './space-model';

const kebabCase = (name: string): string => name.replace(/[A-Z]/g, '-$&').toLowerCase();

const OPTION_NAMES = Object.keys(DEFAULT_OPTIONS) as (keyof Options)[];

/** Text that is no number stays text, so that the check can quote it. */
export const toNumber = (text: string): number | string => (text.trim() && !Number.isNaN(+text) ? +text : text);

/** Present means true. Frameworks write "false" for off. */
export const toBoolean = (text: string | null): boolean => text !== null && text !== 'false';

function readOptions(read: ReadAttribute, base: Options): Options {
  const entries = OPTION_NAMES.flatMap((name): [string, unknown][] => {
    const text = read(kebabCase(name));
    if (text === null) return [];
    const type = typeof base[name];
    if (type === 'boolean') return [[name, toBoolean(text)]];
    return [[name, type === 'number' ? toNumber(text) : text.trim()]];
  });
  return resolveOptions(Object.fromEntries(entries), base);
}

export const SETTING_ATTRIBUTES = [
  'caption',
  'compare',
  ...OPTION_NAMES.flatMap((name) => [kebabCase(name), `compare-${kebabCase(name)}`]),
];

export function readSettings(read: ReadAttribute): Settings {
  const options = readOptions(read, DEFAULT_OPTIONS);
  const rival = read('compare');
  const readRival: ReadAttribute = (name) =>
    read(`compare-${name}`) ?? (name === 'algorithm' && rival && rival !== 'true' ? rival : null);
  return {
    title: read('caption') ?? '',
    options,
    compare: toBoolean(rival) ? readOptions(readRival, options) : undefined,
  };
}

function writeOptions(options: Options, base: Options, prefix = ''): Attributes {
  const changed = Object.entries(differences(options, base));
  return Object.fromEntries(
    changed.map(([name, value]) => [prefix + kebabCase(name), value === false ? 'false' : value]),
  );
}

export const writeSettings = ({ title, options, compare }: Settings): Attributes => ({
  caption: title || undefined,
  ...writeOptions(options, DEFAULT_OPTIONS),
  ...(compare && {
    compare: compare.algorithm,
    ...writeOptions({ ...compare, algorithm: options.algorithm }, options, 'compare-'),
  }),
});
