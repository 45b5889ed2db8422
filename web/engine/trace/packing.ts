// Reads the fields of the words in which the engine packs its events.
import { WORD_LAYOUT } from '#native/declared.js';
import type { Side } from './events';

const { code, side, then } = WORD_LAYOUT;

export const nodeIn = (word: number): number => word & ((1 << code) - 1);
export const codeIn = (word: number): number => (word >>> code) & ((1 << (side - code)) - 1);
export const sideIn = (word: number): Side => ((word >>> side) & 1) as Side;
/** What follows a take. */
export const sequelIn = (word: number): number => word >>> then;
