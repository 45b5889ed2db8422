import jsep from 'jsep';
import { show } from './checks';
import { EngineError, type EngineMessages } from './errors';

export const MAX_FORMULA_LENGTH = 200;
const MAX_DEPTH = 16;

/** In the order of Formula::Op in cpp/rules/formula.hpp. */
const OPS = ['number', 'dx', 'dy', 'x', 'y', 'negate', 'abs', 'sqrt', '+', '-', '*', '/', '%', '^', 'min', 'max'];
const VARIABLES = ['dx', 'dy', 'x', 'y'];
const FUNCTIONS = ['abs', 'sqrt', 'min', 'max'];
/** Signs as textbooks and other languages write them. Each keeps its length, so that positions stay right. */
const SPELLINGS: Record<string, string> = { '×': '*', '·': '*', '÷': '/', '−': '-', '–': '-', '**': '^ ' };

export type Instruction = readonly [op: number, number: number];

jsep.addBinaryOp('^', 11, true);

/** A mistake at a known place, counted from 1, so that an editor can point at it. */
export class FormulaError extends EngineError {
  constructor(
    say: (messages: EngineMessages) => string,
    readonly column: number,
  ) {
    super(say);
  }
}

const syntaxError = (column: number): FormulaError => new FormulaError((m) => m.formulaSyntax(column), column);

/** jsep reads much of JavaScript, so all that a formula cannot use is turned away first. */
function checkWords(text: string): void {
  let depth = 0;
  for (const { 0: word, index } of text.matchAll(/(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?|[a-z_]\w*|\S/gu)) {
    if (word === '(' && ++depth > MAX_DEPTH) throw new EngineError((m) => m.formulaTooDeep(MAX_DEPTH));
    if (word === ')') depth--;
    if (/^(\.?\d|[-+*/%^(),]$)/.test(word) || VARIABLES.includes(word)) continue;
    if (!FUNCTIONS.includes(word)) throw new FormulaError((m) => m.formulaUnknown(show(word), index + 1), index + 1);
    if (!/^\s*\(/.test(text.slice(index + word.length))) throw syntaxError(index + word.length + 1);
  }
  // jsep lets a comma with nothing on one side pass, and a missing one between arguments.
  const slip = /(?<=^|[(,])\s*,|,\s*(?=\)|$)/.exec(text);
  if (slip) throw syntaxError(slip.index + slip[0].indexOf(',') + 1);
  const gap = /[\w.)]\s+(?=[\w.])/.exec(text);
  if (gap) throw new FormulaError((m) => m.formulaNotOne(), gap.index + gap[0].length + 1);
}

function parse(text: string): jsep.Expression {
  try {
    return jsep(text);
  } catch (error) {
    throw syntaxError(Math.min(((error as { index?: number }).index ?? 0) + 1, text.length));
  }
}

function compile(expression: jsep.Expression): Instruction[] {
  const node = expression as jsep.CoreExpression;
  const op = (name: string, number = 0): Instruction => [OPS.indexOf(name), number];
  switch (node.type) {
    case 'Literal':
      return [op('number', Number(node.value))];
    case 'Identifier':
      return [op(node.name)];
    case 'UnaryExpression':
      return [...compile(node.argument), ...(node.operator === '-' ? [op('negate')] : [])];
    case 'BinaryExpression': {
      // jsep reads -dx^2 as (-dx)^2, which is not what it means on paper.
      const isPlainPower = node.left.type !== 'UnaryExpression' && /^(\d|0?\.5)$/.test(String(node.right.raw));
      if (node.operator === '^' && !isPlainPower) throw new EngineError((m) => m.formulaPower());
      if (!OPS.includes(node.operator)) break;
      return [...compile(node.left), ...compile(node.right), op(node.operator)];
    }
    case 'CallExpression': {
      const name = String(node.callee.name);
      if (!FUNCTIONS.includes(name)) break;
      const isSingle = name === 'abs' || name === 'sqrt';
      const count = node.arguments.length;
      if (isSingle ? count !== 1 : count < 2) throw new EngineError((m) => m.formulaArguments(name, isSingle));
      return node.arguments.flatMap((argument, i) => [...compile(argument), ...(isSingle || i > 0 ? [op(name)] : [])]);
    }
  }
  throw new EngineError((m) => m.formulaNotOne());
}

/** Turns a typed heuristic into the engine's postfix program. The text is never run as code. */
export function compileFormula(formula: string): Instruction[] {
  if (formula.length > MAX_FORMULA_LENGTH) throw new EngineError((m) => m.formulaTooLong(MAX_FORMULA_LENGTH));
  const text = formula.toLowerCase().replace(/\*\*|[×·÷−–]|\s/g, (sign) => SPELLINGS[sign] ?? ' ');
  checkWords(text);
  return compile(parse(text));
}
