import { en, type Messages } from './en';
import { ko } from './ko';

export type Language = 'en' | 'ko';

/** They speak of cells. A kind of space may have a set of its own. */
export const MESSAGES: Record<Language, Messages> = { en, ko };
