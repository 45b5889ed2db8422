import { en, type Messages } from './en';
import { ko } from './ko';

export type Language = 'en' | 'ko';

/** They speak of cells. A kind of space may have a set of its own. */
export const MESSAGES: Record<Language, Messages> = { en, ko };

/** The first of these language tags that we speak, or English. */
export function chooseLanguage(tags: readonly (string | null | undefined)[]): Language {
  const primary = tags.map((tag) => tag?.toLowerCase().split(/[-_]/)[0]);
  return primary.find((tag) => tag === 'en' || tag === 'ko') ?? 'en';
}
