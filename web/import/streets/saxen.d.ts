// The part of saxen that is used; the package has no types.
declare module 'saxen' {
  type Decode = (text: string) => string;
  export class Parser {
    on(
      hook: 'openTag',
      listener: (name: string, attributes: () => Record<string, string>, decode: Decode) => void,
    ): this;
    on(hook: 'closeTag', listener: (name: string) => void): this;
    on(hook: 'text', listener: (text: string, decode: Decode) => void): this;
    on(hook: 'error', listener: (error: Error, context: () => { line: number }) => void): this;
    parse(xml: string): void;
  }
}
