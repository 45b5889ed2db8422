import type { Language } from './languages';

/** The first of these language tags that we speak, or English. */
export function chooseLanguage(tags: readonly (string | null | undefined)[]): Language {
  const primary = tags.map((tag) => tag?.toLowerCase().split(/[-_]/)[0]);
  return primary.find((tag) => tag === 'en' || tag === 'ko') ?? 'en';
}
