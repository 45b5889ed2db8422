// The page's language, and the one way to reach words in it.
import { signal } from '@preact/signals-core';
import { describeFailure, type InputError } from '../../formats/file-error';
import { type Language, MESSAGES } from '../../messages/languages';

export const language = signal<Language>('en');

/** Each word is looked up when it is read, so whatever is drawn from it follows the language. */
export const translated = <Words extends object>(tables: Record<Language, Words>): Words =>
  new Proxy(tables.en, { get: (_, key) => Reflect.get(tables[language.value], key) });

/** What the element says. What a feature says is the `t` of its own messages.ts. */
export const m = translated(MESSAGES);

export const failureText = (error: InputError): string => describeFailure(language.value, error);
