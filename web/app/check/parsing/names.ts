// Finds a graph's nodes. A name may be any text, so the names themselves tell where one ends.

import { memo } from '../../../scene/memo';
import { isSame, type Scene } from '../../../scene/scene';
import { type GraphData, isGraph } from '../../../spaces/graph/scene';
import { isStreets, type Streets } from '../../../spaces/graph/streets/scene';
import type { Geometry, Item } from './lists';

/** Of scripts that part their words by spaces. In Korean or Chinese a name runs on into the next word. */
const WORD_PART = /[\p{Lu}\p{Ll}\p{N}_]/u;
const WORD = /\d+\.\d+|[\p{Lu}\p{Ll}\p{N}_]+/uy;
/** Numbers that are no nodes, whatever the nodes are called: those of lines, and those in "A(3)" and "g=3". */
const FIGURES =
  /^[^\d\n]{0,20}\d{1,9}(?:[.:)]|\] )(?= ?[^\s\d]| \d)|[\p{L}\d] ?\([\d.+=, ]{1,40}\)|\b[fgh] ?[:=] ?\d+/gmu;

function figuresIn(text: string): Uint8Array {
  const isFigure = new Uint8Array(text.length);
  for (const { 0: all, index } of text.matchAll(FIGURES))
    isFigure.fill(1, index + Math.max(0, all.endsWith(')') ? all.indexOf('(') : 0), index + all.length);
  return isFigure;
}

export class Names implements Geometry<string> {
  readonly isSame = isSame;
  readonly #neighbours = new Map<string | undefined, Set<string | undefined>>();

  constructor(
    names: readonly string[],
    edges: readonly { readonly from?: string | undefined; readonly to?: string | undefined }[],
  ) {
    for (const name of names) this.#neighbours.set(name, new Set());
    for (const { from, to } of edges) {
      this.#neighbours.get(from)?.add(to);
      this.#neighbours.get(to)?.add(from);
    }
  }

  readonly isBeside = (a: string | undefined, b: string | undefined): boolean =>
    a !== b && !!this.#neighbours.get(a)?.has(b);

  has(name: string): boolean {
    return this.#neighbours.has(name);
  }

  /** Case counts if it can, so that "a" and "g" are not taken for the nodes A and G. */
  findIn(text: string): Item<string>[] {
    const exact = this.#spelt(text, (spelling) => spelling);
    const isEnough = exact.some(({ value }) => value !== exact[0]?.value);
    return withStrangers(text, isEnough ? exact : this.#spelt(text, (spelling) => spelling.toLowerCase()));
  }

  #spelt(text: string, fold: (spelling: string) => string): Item<string>[] {
    const names = new Map<string, string | undefined>();
    for (const name of this.#neighbours.keys())
      names.set(fold(name?.normalize('NFKC').replace(/\s+/g, ' ') ?? ''), name);
    // By first character, longest first.
    const lengths = new Map<string, number[]>();
    for (const spelling of [...names.keys()].sort((a, b) => b.length - a.length)) {
      const known = lengths.get(spelling.charAt(0)) ?? [];
      if (known.at(-1) !== spelling.length) lengths.set(spelling.charAt(0), [...known, spelling.length]);
    }
    const areLetters = [...names.keys()].every(({ length }) => length === 1);
    const isFigure = figuresIn(text);
    const found: Item<string>[] = [];
    const add = (from: number, to: number): void => {
      const value = names.get(fold(text.slice(from, to)));
      if (value !== undefined && !(isFigure[from] && /\d/.test(text.charAt(from)))) found.push({ value, from, to });
    };
    for (let at = 0; at < text.length; ) {
      WORD.lastIndex = at;
      const word = WORD.exec(text)?.[0] ?? '';
      const fits = (length: number): boolean =>
        length >= word.length &&
        !(WORD_PART.test(text.charAt(at + length - 1)) && WORD_PART.test(text.charAt(at + length))) &&
        names.has(fold(text.slice(at, at + length)));
      const length = text.startsWith('A*', at) ? undefined : lengths.get(fold(text.charAt(at)))?.find(fits);
      if (length) add(at, at + length);
      // As in "SAG".
      else if (
        word.length > 1 &&
        (areLetters || !/\d/.test(word)) &&
        [...word].every((letter) => names.has(fold(letter)))
      )
        for (let i = at; i < at + word.length; i++) add(i, i + 1);
      at += length ?? Math.max(1, word.length);
    }
    return found;
  }
}

const namesOfGraph = memo(
  ({ nodes, edges }: GraphData) =>
    new Names(
      nodes.map(({ name }) => name),
      edges,
    ),
);
const namesOfStreets = memo(
  ({ junctions, segments }: Streets) =>
    new Names(
      junctions,
      segments.map(([, from, to]) => ({ from: junctions[from], to: junctions[to] })),
    ),
);

/** Nothing where places have no names. */
export const namesIn = (scene: Scene): Names | undefined =>
  isGraph(scene) ? namesOfGraph(scene.graph) : isStreets(scene) ? namesOfStreets(scene.streets) : undefined;

/** A word that stands in a list as a node would is kept, so that the list is not read as if it were not there. */
function withStrangers(text: string, items: readonly Item<string>[]): Item<string>[] {
  return items.flatMap((item, i) => {
    const next = items[i + 1];
    const gap = next && next.from - item.to < 40 ? text.slice(item.to, next.from) : '';
    const [, before = '', value = ''] = /^([^\p{L}\d:]+)([\p{L}\d]+)\1$/u.exec(gap) ?? [];
    const isLike = /\d/.test(value) === /\d/.test(item.value) && /\p{Lu}/u.test(value) === /\p{Lu}/u.test(item.value);
    if (!value || !isLike || (!before.trim() && (value.length > 1 || /\d/.test(value)))) return item;
    const from = item.to + before.length;
    return [item, { value, from, to: from + value.length }];
  });
}
