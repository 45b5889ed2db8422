import { MAX_BYTES } from '../api/arguments';
import { EngineError } from '../api/errors';

/** Replacing within short pieces keeps the list of matches short. */
const PIECES = /.{1,4096}/gsu;
const NOT_ASCII = /\P{ASCII}/gu;

/**
 * Undoes what phones and word processors do to typing: "…" for three dots, wide or unbreakable spaces.
 * Normalising the whole text would not do: that sorts runs of accents in quadratic time, and turns some
 * symbols into 18 letters.
 */
function asTyped(text: string): string {
  const known = new Map<string, string>();
  const plain = (symbol: string): string => {
    let typed = known.get(symbol);
    if (typed === undefined) {
      const normal = symbol.normalize('NFKC');
      typed = normal.search(NOT_ASCII) < 0 ? normal : symbol;
      known.set(symbol, typed);
    }
    return typed;
  };
  let length = 0;
  return text.replace(PIECES, (piece) => {
    const typed = piece.replace(NOT_ASCII, plain);
    length += typed.length;
    checkSize(length);
    return typed;
  });
}

function checkSize(length: number): void {
  if (length > MAX_BYTES) throw new EngineError((m) => m.textTooLarge());
}

/** The UTF-8 that the C++ readers take. */
export function encodeMap(text: string): Uint8Array {
  checkSize(text.length);
  const bytes = new TextEncoder().encode(text.search(NOT_ASCII) < 0 ? text : asTyped(text));
  checkSize(bytes.length);
  return bytes;
}
