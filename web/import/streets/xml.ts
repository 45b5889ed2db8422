import { Parser } from 'saxen';
import { FileError } from '../../formats/file-error';

/** A town's XML is too large to make a tree of, so it is read tag by tag. */
export const streamingParser = (text: string): Parser =>
  new Parser().on('error', ({ message }, context) => {
    // The parser puts the end of a text on its first line.
    const line = message === 'unexpected end of file' ? text.trimEnd().split('\n').length : context().line + 1;
    throw new FileError((m) => m.brokenXml(line));
  });
