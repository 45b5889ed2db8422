export interface Token {
  kind: 'word' | 'string' | 'mark';
  /** A string's is without its quotes. */
  text: string;
  line: number;
}

/** Sticky patterns. Strings and comments must match even when unclosed, or the search for their end would be repeated. */
export type Syntax = Record<Token['kind'] | 'comment', RegExp>;

export function countBreaks(text: string): number {
  let count = 0;
  for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) count++;
  return count;
}

/** As `split('\n')`, but a line is cut only when it is wanted. */
export function* linesOf(text: string): Generator<string> {
  let from = 0;
  for (let to = text.indexOf('\n'); to >= 0; to = text.indexOf('\n', from)) {
    yield text.slice(from, to);
    from = to + 1;
  }
  yield text.slice(from);
}

const isPunctuation = (sign: string): boolean => ',:()[]{};'.includes(sign);

/** Cuts a text into tokens, one at a time. */
export class Tokenizer {
  private at = 0;

  constructor(
    private readonly text: string,
    private readonly syntax: Syntax,
    private line = 1,
  ) {}

  next(): Token | undefined {
    const { text, syntax } = this;
    while (this.at < text.length) {
      const { at, line } = this;
      const sign = text.charAt(at);
      if (sign === '\n') this.line++;
      if (sign === '\n' || sign === ' ') this.at++;
      else if (isPunctuation(sign)) return { kind: 'mark', text: text.charAt(this.at++), line };
      else if (this.skip(syntax.word)) return { kind: 'word', text: text.slice(at, this.at), line };
      else if (this.skip(syntax.comment)) this.line += countBreaks(text.slice(at, this.at));
      else if (this.skip(syntax.string)) {
        const inner = text.slice(at + 1, this.at - 1);
        this.line += countBreaks(inner);
        return { kind: 'string', text: inner, line };
      } else if (this.skip(syntax.mark)) return { kind: 'mark', text: text.slice(at, this.at), line };
      else this.at++;
    }
    return undefined;
  }

  private skip(pattern: RegExp): boolean {
    pattern.lastIndex = this.at;
    const found = pattern.test(this.text);
    if (found) this.at = pattern.lastIndex;
    return found;
  }
}
