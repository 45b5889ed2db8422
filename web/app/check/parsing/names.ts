// Reads a graph's nodes. A name may be any text, so the names themselves tell where one ends.

import { type Unreadable, unreadable } from './interpretation';
import { isFiller } from './printout';

const WORD_PART = /[\p{L}\p{N}_]/u;

export class Names {
  readonly #exact = new Map<string, string>();
  readonly #anyCase = new Map<string, string>();
  /** Longest first. */
  readonly #lengths: readonly number[];

  constructor(names: readonly string[]) {
    for (const name of names) {
      const spelling = name.normalize().replace(/\s+/g, ' ');
      this.#exact.set(spelling, name);
      this.#anyCase.set(spelling.toLowerCase(), name);
    }
    this.#lengths = [...new Set(Array.from(this.#exact.keys(), ({ length }) => length))].sort((a, b) => b - a);
  }

  named(text: string): string | undefined {
    return this.#exact.get(text) ?? this.#anyCase.get(text.toLowerCase());
  }

  read(answer: string): string[] | Unreadable {
    const text = answer.normalize();
    const word = /\d+\.\d+|[\p{L}\p{N}_]+/uy;
    // As in "A(3)" and "A: 3".
    const figure = / ?(?:\([\d.+=, ]+\)|[:=] ?[\d.]+)/y;
    const found: string[] = [];
    for (let at = 0; at < text.length; ) {
      const spelling = this.#spellingAt(text, at);
      word.lastIndex = at;
      const piece = spelling ?? word.exec(text)?.[0];
      at += piece?.length ?? 1;
      if (!piece) continue;
      const names = spelling ? [this.named(spelling)] : this.#inWord(piece);
      for (const name of names) {
        if (name === undefined) return unreadable('unknown-node', piece);
        found.push(name);
      }
      figure.lastIndex = at;
      if (spelling && !this.#spellingAt(text, text[at] === ' ' ? at + 1 : at)) at += figure.exec(text)?.[0].length ?? 0;
    }
    return found;
  }

  /** The longest name that begins here, and ends where a word does. */
  #spellingAt(text: string, at: number): string | undefined {
    for (const length of this.#lengths) {
      const piece = text.slice(at, at + length);
      const splitsWord = WORD_PART.test(piece.slice(-1)) && WORD_PART.test(text.charAt(at + length));
      if (piece && !splitsWord && this.named(piece) !== undefined) return piece;
    }
    return undefined;
  }

  /** A word that is no name may be names of one letter run together, or say nothing of the answer. */
  #inWord(word: string): (string | undefined)[] {
    const letters = Array.from(word, (letter) => this.#exact.get(letter));
    const isNumber = /^[\d.]+$/.test(word);
    if (!letters.includes(undefined) && (!isNumber || this.#lengths[0] === 1)) return letters;
    const hasNumbers = this.#exact.has('0') || this.#exact.has('1');
    if (isNumber) return hasNumbers && !word.includes('.') ? [undefined] : [];
    return isFiller(word) ? [] : Array.from(word, (letter) => this.named(letter));
  }
}
