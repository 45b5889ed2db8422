import { FileError } from '../../formats/file-error';
import { FILE_MESSAGES } from '../../formats/messages';
import { GRAPH_FILE_MESSAGES, type GraphFileMessages } from './messages';

/** Its words are kept apart from the other file messages, so that only the page carries them. */
export class GraphFileError extends FileError {
  constructor(
    readonly line: number,
    cause: (messages: GraphFileMessages) => string,
  ) {
    super((fileMessages) => {
      const messages = GRAPH_FILE_MESSAGES[fileMessages === FILE_MESSAGES.ko ? 'ko' : 'en'];
      return messages.atLine(line, cause(messages));
    });
  }
}
