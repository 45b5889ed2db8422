import { show } from './arguments';
import { EngineError } from './errors';
import type { EngineMessages } from './messages';

/** In characters, and in the engine's instructions. */
const MAX_LENGTH = 200;
const MAX_DEPTH = 16;

const VARIABLES = ['dx', 'dy', 'x', 'y'] as const;
const FUNCTIONS = ['abs', 'sqrt', 'min', 'max', 'pow', 'hypot'] as const;
const SIGNS = { '+': 'add', '-': 'subtract', '*': 'multiply', '/': 'divide', '%': 'remainder', '^': 'power' } as const;
/** Words as textbooks and programming languages write them. */
const SPELLINGS = new Map(Object.entries({ '×': '*', '·': '*', '÷': '/', '−': '-', '–': '-', '**': '^', fabs: 'abs' }));
/** Outside the group is what comes along with a copied line and means nothing: "h(n) =", "return", "Math." and ";". */
const TOKENS =
  /^(?:h(?:\(\w*\))? *=|return\b)|(?:mathf?|np|numpy)\.|std::|;$|((?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?|[a-z_]\w*|\*\*|\S)/giu;
/** What begins a factor that needs no sign before it, as in 2(dx + dy) and 2√2. Not x: in "10 x dy" it is meant as the sign. */
const UNSIGNED_FACTOR = /^[a-wyz(√]/;

type Sign = keyof typeof SIGNS;
type FunctionName = (typeof FUNCTIONS)[number];
type Op =
  'number' | 'negate' | (typeof VARIABLES)[number] | Exclude<FunctionName, 'pow' | 'hypot'> | (typeof SIGNS)[Sign];

export interface Instruction {
  readonly op: Op;
  /** For the op `number`. */
  readonly number: number;
}

/** A mistake at a known place, counted from 1, so that an editor can point at it. */
export class FormulaError extends EngineError {
  constructor(
    say: (messages: EngineMessages, column: number) => string,
    readonly column: number,
  ) {
    super((messages) => say(messages, column));
  }
}

/** A recursive descent with one method for each level of precedence. */
class Parser {
  readonly program: Instruction[] = [];
  readonly #tokens: { word: string; column: number }[];
  readonly #end: { word: string; column: number };
  #depth = 0;

  constructor(text: string) {
    const tokens = [...text.matchAll(TOKENS)].filter(([, word]) => word).reverse();
    this.#tokens = tokens.map(({ 0: word, index }) => ({
      word: SPELLINGS.get(word.toLowerCase()) ?? word.toLowerCase(),
      column: index + 1,
    }));
    this.#end = { word: '', column: text.length + 1 };
    this.#sum();
    this.#expect('');
  }

  get #next(): { word: string; column: number } {
    return this.#tokens.at(-1) ?? this.#end;
  }

  #accept<Word extends string>(...words: Word[]): Word | undefined {
    const word = words.find((each) => each === this.#next.word);
    if (word !== undefined) this.#tokens.pop();
    return word;
  }

  #expect(word: string): void {
    if (this.#accept(word) === undefined) throw this.#unexpected();
  }

  #unexpected(): FormulaError {
    const { word, column } = this.#next;
    const isKnown =
      /^(\.?\d|[(),|²√]?$)/.test(word) || [...VARIABLES, ...FUNCTIONS, ...Object.keys(SIGNS)].includes(word);
    return new FormulaError((m, at) => (isKnown ? m.formulaSyntax(at) : m.formulaUnknown(show(word), at)), column);
  }

  #emit(op: Op, number = Number.NaN): void {
    this.program.push({ op, number });
  }

  #sum(): void {
    if (this.#depth++ > MAX_DEPTH) throw new FormulaError((m) => m.formulaTooDeep(MAX_DEPTH), this.#next.column - 1);
    this.#chain(
      () => this.#accept('+', '-'),
      () =>
        this.#chain(
          () => this.#productSign(),
          () => this.#signed(),
        ),
    );
    this.#depth--;
  }

  #chain(nextSign: () => Sign | undefined, operand: () => void): void {
    operand();
    for (let sign = nextSign(); sign; sign = nextSign()) {
      operand();
      this.#emit(SIGNS[sign]);
    }
  }

  #productSign(): Sign | undefined {
    return UNSIGNED_FACTOR.test(this.#next.word) ? '*' : this.#accept('*', '/', '%');
  }

  #signed(): void {
    const sign = this.#accept('+', '-', '√');
    if (sign) this.#signed();
    else this.#power();
    if (sign && sign !== '+') this.#emit(sign === '-' ? 'negate' : 'sqrt');
  }

  #power(): void {
    this.#value();
    if (this.#accept('^')) this.#exponent(() => this.#value());
    else if (this.#accept('²')) this.#raise(2);
  }

  /** A number, or a fraction such as (1/2). */
  #exponent(read: () => void): void {
    const [{ column }, { length }] = [this.#next, this.program];
    read();
    const [top, bottom, ...signs] = this.program.splice(length);
    const divisor = bottom ? `${signs.map(({ op }) => op)}` === 'divide' && bottom.number : 1;
    const exponent = Number(top?.number) / Number(divisor);
    if (!/^(\d|0\.5)$/.test(`${exponent}`)) throw new FormulaError((m) => m.formulaPower(), column);
    this.#raise(exponent);
  }

  #raise(exponent: number): void {
    this.#emit('number', exponent);
    this.#emit('power');
  }

  #value(): void {
    const { word, column } = this.#next;
    const variable = this.#accept(...VARIABLES);
    const name = variable ? undefined : this.#accept(...FUNCTIONS);
    if (variable) this.#emit(variable);
    else if (name) this.#call(name, column);
    else if (/^\.?\d/.test(word)) this.#emit('number', Number(this.#accept(word)));
    else {
      const isAbsolute = word === '|';
      this.#expect(isAbsolute ? '|' : '(');
      this.#sum();
      this.#expect(isAbsolute ? '|' : ')');
      if (isAbsolute) this.#emit('abs');
    }
  }

  #call(name: FunctionName, column: number): void {
    let count = 0;
    this.#expect('(');
    do {
      if (name === 'pow' && count > 0) this.#exponent(() => this.#sum());
      else this.#sum();
      if (name === 'hypot') this.#raise(2);
      if (count++ > 0 && name !== 'pow') this.#emit(name === 'hypot' ? 'add' : name);
    } while ((name !== 'pow' || count < 2) && this.#accept(','));
    this.#expect(')');
    const isSingle = name === 'abs' || name === 'sqrt';
    if (isSingle !== (count === 1)) throw new FormulaError((m) => m.formulaArguments(name, isSingle), column);
    if (isSingle || name === 'hypot') this.#emit(name === 'abs' ? name : 'sqrt');
  }
}

/** Turns a typed heuristic into the engine's postfix program. The text is never run as code. */
export function compileFormula(formula: string): Instruction[] {
  const program = formula.length <= MAX_LENGTH && new Parser(formula).program;
  if (!program || program.length > MAX_LENGTH) throw new EngineError((m) => m.formulaTooLong(MAX_LENGTH));
  return program;
}
