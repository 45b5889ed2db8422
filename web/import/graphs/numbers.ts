import { show } from '../../engine/api/arguments';
import { GraphFileError } from './graph-file-error';

const DECIMAL = /^[-+]?(\d+(\.\d*)?|\.\d+)(e[-+]?\d+)?$/i;
const INFINITY = /^\+?(∞|inf|infinity|\\infty)$/i;
const MISSING = new RegExp(`${INFINITY.source}|^(-{0,3}|[–—−_x×]|none|null|nan|n/?a)$`, 'i');

/** 1,234 and 1.234 may each be a little over one, or over a thousand. */
export const mayBeThousands = (text: string, mark: ',' | '.'): boolean =>
  text.at(-4) === mark && /^[1-9]\d{0,2}.\d{3}$/.test(text);

export const isInfinity = (text: string): boolean => INFINITY.test(text);
/** A matrix's signs for "no edge", other than numbers. */
export const isMissing = (text: string): boolean => text === '∞' || MISSING.test(text);
export const isCount = (text: string): boolean => /^\d+$/.test(text);

/** NaN unless it is written in decimal, with a point or a comma. */
export function toNumber(text: string): number {
  // Nearly every cell of a large matrix is one sign.
  if (text.length === 1) return text >= '0' && text <= '9' ? Number(text) : Number.NaN;
  if (DECIMAL.test(text)) return Number(text);
  if (!/[,−]/.test(text)) return Number.NaN;
  const plain = text.replace(',', '.').replace('−', '-');
  return DECIMAL.test(plain) ? Number(plain) : Number.NaN;
}

export const isNumber = (text: string): boolean => !Number.isNaN(toNumber(text));

/** A cost or an h. */
export function readAmount(text: string, line: number): number {
  const amount = isInfinity(text) ? Infinity : toNumber(text);
  if (Number.isNaN(amount)) throw new GraphFileError(line, (m) => m.notANumber(show(text)));
  if (mayBeThousands(text, ',')) throw new GraphFileError(line, (m) => m.ambiguousNumber(show(text)));
  if (amount < 0) throw new GraphFileError(line, (m) => m.negative(show(text)));
  if (amount === Infinity) throw new GraphFileError(line, (m) => m.infinite(show(text)));
  return Math.abs(amount); // Turns -0 into 0.
}
