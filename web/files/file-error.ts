import { FILE_MESSAGES, type FileMessages } from '../messages/files';
import { type Language, MESSAGES } from '../messages/languages';
import { describeError } from '../model/wording';

/** Its message is English; `say` gives the same in another language. */
export class FileError extends Error {
  constructor(readonly say: (messages: FileMessages) => string) {
    super(say(FILE_MESSAGES.en));
  }
}

export function describeFailure(language: Language, error: unknown): string {
  return error instanceof FileError ? error.say(FILE_MESSAGES[language]) : describeError(MESSAGES[language], error);
}
