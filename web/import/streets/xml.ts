import { Parser } from 'saxen';
import { FileError } from '../../formats/file-error';

/** A town's XML is too large to make a tree of, so it is read tag by tag. */
export const streamingParser = (): Parser =>
  new Parser().on('error', (_, context) => {
    throw new FileError((m) => m.brokenXml(context().line + 1));
  });
