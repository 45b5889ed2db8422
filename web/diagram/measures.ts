/** Sizes are in pixels at a picture's natural size. */
export const NODE_RADIUS = 20;
export const NAME_TYPE = 15;
export const LABEL_TYPE = 13;
export const LABEL_HEIGHT = 16;

const LONGEST_NAME = 16;

// Firefox 115 has no Intl.Segmenter. This keeps accents, flags and joined emoji whole.
const CHARACTER = /\p{RI}{2}|.(?:\p{M}|\p{EMod}|\u200d.)*/gsu;

// In ems, after bold Verdana and DejaVu Sans, the widest of the usual system fonts. The first match counts.
const WIDTHS: readonly (readonly [RegExp, number])[] = [
  [/\p{ExtPict}|\p{RI}|\u20e3/u, 1.4],
  [/[ijl.,:' ]/, 0.38],
  [/[frtI-]/, 0.52],
  [/[mwMW@%]/, 1.12],
  [/[\da-z]/, 0.71],
  [/[ЖФШЩЫЮжфшщюÆŒæœ]/, 1.3],
  [/[ -\u052f]/, 0.86],
];

function charactersOf(text: string): string[] {
  return text.normalize().match(CHARACTER) ?? [];
}

/** An estimate that errs on the wide side, and is the same whatever fonts are installed. */
export function textWidth(text: string, size: number): number {
  let ems = 0;
  for (const character of charactersOf(text)) ems += WIDTHS.find(([kind]) => kind.test(character))?.[1] ?? 1.05;
  return Math.ceil(ems * size);
}

/** A cost or an h. One of up to six decimals is shown as it was typed, and no small one reads as none. */
export function numberText(value: number): string {
  if (value === Infinity) return '∞';
  const typed = Number(value.toFixed(6));
  if (typed > 0 && Math.abs(typed - value) < 1e-9) return String(typed);
  return String(Number(value < 0.01 ? value.toPrecision(2) : value.toFixed(3)));
}

/** Labels are not bold, which makes them a tenth narrower. */
export function labelWidthOf(text: string): number {
  return textWidth(text, 0.9 * LABEL_TYPE);
}

export function costWidth(cost: number): number {
  return labelWidthOf(numberText(cost)) + 6;
}

export function shownNameOf(name: string): string {
  const characters = charactersOf(name);
  return characters.length > LONGEST_NAME ? `${characters.slice(0, LONGEST_NAME - 1).join('')}…` : name;
}

/** Half the width of the circle or pill that holds a name. */
export function halfWidthOf(name: string): number {
  const half = Math.ceil(textWidth(shownNameOf(name), NAME_TYPE) / 2);
  return half < NODE_RADIUS - 2 ? NODE_RADIUS : half + 6;
}
