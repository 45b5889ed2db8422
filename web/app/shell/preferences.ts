// What the visitor has chosen about the page. Blocked storage only means that it is not remembered.
import { computed, type Signal, signal } from '@preact/signals-core';
import { language } from './language';
import { firstLanguage, type Preference, storedPreference, storePreference } from './stored-preferences';

/** Text that is stored whenever it changes. It is empty until then. */
function remembered(name: Preference): Signal<string> {
  let stored = storedPreference(name);
  const preference = signal(stored);
  preference.subscribe((text) => {
    if (text !== stored) storePreference(name, text);
    stored = text;
  });
  return preference;
}

export const preferences = {
  language: remembered('language'),
  theme: remembered('theme'),
  address: remembered('address'),
  script: remembered('script'),
  choices: remembered('choices'),
  /** The lessons that are done, with spaces between their names. */
  lessons: remembered('lessons'),
};

language.value = firstLanguage();

export function switchLanguage(): void {
  preferences.language.value = language.value = language.value === 'en' ? 'ko' : 'en';
}

const darkSystem = matchMedia('(prefers-color-scheme: dark)');
const isSystemDark = signal(darkSystem.matches);
darkSystem.addEventListener('change', ({ matches }) => {
  isSystemDark.value = matches;
});

export const theme = computed(() => {
  const chosen = preferences.theme.value;
  return (chosen ? chosen === 'dark' : isSystemDark.value) ? 'dark' : 'light';
});

export function switchTheme(): void {
  preferences.theme.value = theme.value === 'dark' ? 'light' : 'dark';
}
