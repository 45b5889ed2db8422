// Apart from preferences.ts, since the first screen reads these before the page's code has come.
import { chooseLanguage } from '../../messages/choose-language';
import type { Language } from '../../messages/languages';
import { withStorage } from './storage';

export type Preference =
  'language' | 'theme' | 'address' | 'script' | 'choices' | 'has-maps' | 'knows-my-maps' | 'lessons';

/** Empty if there is none. */
export const storedPreference = (name: Preference): string =>
  withStorage(() => localStorage.getItem(`astar-lab:${name}`)) ?? '';

export const storePreference = (name: Preference, text: string): void =>
  withStorage(() => localStorage.setItem(`astar-lab:${name}`, text));

export const firstLanguage = (): Language =>
  chooseLanguage([
    new URLSearchParams(location.search).get('lang'),
    storedPreference('language'),
    // The lessons file has the language that it was downloaded in.
    document.documentElement.dataset.language,
    ...navigator.languages,
  ]);
