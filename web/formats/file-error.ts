import { EngineError } from '../engine/api/errors';
import { type Language, MESSAGES } from '../messages/languages';
import { FILE_MESSAGES, type FileMessages } from './messages';

/** Its message is English; `say` gives the same in another language. */
export class FileError extends Error {
  constructor(readonly say: (messages: FileMessages) => string) {
    super(say(FILE_MESSAGES.en));
  }
}

/** What someone's file, link or typing can cause. Any other error is a bug. */
export type InputError = FileError | EngineError;

export const isInputError = (error: unknown): error is InputError =>
  error instanceof FileError || error instanceof EngineError;

export function outcomeOf<T>(read: () => T): T | InputError {
  try {
    return read();
  } catch (error) {
    if (!isInputError(error)) throw error;
    return error;
  }
}

export function describeFailure(language: Language, error: InputError): string {
  return error instanceof FileError ? error.say(FILE_MESSAGES[language]) : error.say(MESSAGES[language].engine);
}
