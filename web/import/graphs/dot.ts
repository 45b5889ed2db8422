// Graphviz's DOT language.
import { show } from '../../engine/api/arguments';
import { GraphBuilder } from './builder';
import { GraphFileError } from './graph-file-error';
import { costIn, finishLabelled, type NodeLabel, readCostLabel } from './labels';
import { isNumber } from './numbers';
import type { ParsedGraph } from './parsed-graph';
import { countBreaks, type Syntax, type Token, Tokenizer } from './tokens';
import { meansH } from './words';

const HEADER = /^[ \t]*(?<strict>strict[ \t]+)?(?:di)?graph(?:[ \t]+[\p{L}\p{N}_]+|[ \t]*"[^"\n]*")?\s*\{/imu;
const SYNTAX: Syntax = {
  comment: /\/\/.*|#.*|\/\*[\s\S]*?(?:\*\/|$)/y,
  string: /"[^"\\]*(?:\\[\s\S][^"\\]*)*"?|“[^”\n]*”?|<[^<>]*(?:<[^<>]*>[^<>]*)*>?/y,
  word: /-?[\w.\u00a1-\u1fff\u2070-\u2fff\u3001-\uffff]+/y,
  mark: /--|->|\S/y,
};
const MAX_DEPTH = 32;
const POINTS_PER_INCH = 72;

type Attributes = Map<string, NodeLabel>;

const COST_ATTRIBUTES = ['cost', 'label', 'xlabel', 'weight', 'len'];
/** Only those that matter are kept, so that copying the defaults for each edge stays cheap. */
const EDGE_ATTRIBUTES = [...COST_ATTRIBUTES, 'dir'];

function costOf(attributes: Attributes): number {
  const given = COST_ATTRIBUTES.map((name) => attributes.get(name)).filter((label) => label !== undefined);
  const cost = attributes.get('cost') ?? given.find(({ text }) => isNumber(costIn(text))) ?? given[0];
  return cost ? readCostLabel(cost) : 1;
}

class DotParser {
  readonly builder = new GraphBuilder();
  readonly labels = new Map<string, NodeLabel>();
  readonly positions = new Map<string, { x: number; y: number }>();
  private readonly joined = new Set<string>();
  private current: Token | undefined;
  private following: Token | undefined;

  constructor(
    private readonly tokens: Tokenizer,
    private readonly strict: boolean,
    private readonly firstLine: number,
    private readonly maxEdges: number,
  ) {
    this.advance(2);
  }

  /** Reads up to the closing brace, and gives the nodes within. */
  block(inherited: Attributes, depth: number): Set<string> {
    if (depth > MAX_DEPTH) throw new GraphFileError(this.peek().line, (m) => m.tooIntricate);
    const members = new Set<string>();
    let defaults = inherited;
    while (!this.accept('}')) {
      if (this.accept(';') || this.accept(',')) continue;
      if (this.accept('edge')) defaults = this.edgeAttributes(defaults);
      else if (this.accept('node') || this.accept('graph')) this.attributes();
      else if (this.following?.text === '=') this.advance(3);
      else for (const name of this.chain(defaults, depth)) members.add(name);
    }
    return members;
  }

  private chain(defaults: Attributes, depth: number): string[] {
    const { line } = this.peek();
    let from = this.endpoints(defaults, depth);
    const members = [...from];
    const links: { from: string[]; to: string[]; arrow: boolean }[] = [];
    for (let arrow = this.accept('->'); arrow || this.accept('--'); arrow = this.accept('->')) {
      const to = this.endpoints(defaults, depth);
      links.push({ from, to, arrow });
      for (const name of to) members.push(name);
      from = to;
    }
    if (links.length === 0) {
      this.describe(from, this.attributes());
      return from;
    }
    // DOT would take the 3 of "A -> B 3" for a node, which nobody means.
    const after = this.peek();
    if (isNumber(after.text) && after.line === line && !isNumber(from[0] ?? '')) throw this.unexpected();
    const attributes = this.edgeAttributes(defaults);
    const cost = costOf(attributes);
    for (const link of links) {
      if (this.builder.edges.length + link.from.length * link.to.length > this.maxEdges) {
        throw new GraphFileError(line, (m) => m.tooIntricate);
      }
      const dir = attributes.get('dir')?.text ?? (link.arrow ? 'forward' : 'none');
      for (const tail of link.from) for (const head of link.to) this.join(tail, head, cost, dir);
    }
    return members;
  }

  private join(tail: string, head: string, cost: number, dir: string): void {
    const [from, to] = dir === 'back' ? [head, tail] : [tail, head];
    const directed = dir === 'forward' || dir === 'back';
    if (this.strict) {
      const key = JSON.stringify([cost, ...(directed ? [from, to] : [from, to].sort())]);
      if (this.joined.has(key)) return;
      this.joined.add(key);
    }
    this.builder.addEdge(from, to, cost, directed);
  }

  private endpoints(defaults: Attributes, depth: number): string[] {
    if (this.accept('subgraph') && this.peek().kind !== 'mark') this.advance();
    if (this.accept('{')) return [...this.block(defaults, depth + 1)];
    const names: string[] = [];
    do {
      const name = this.identifier().text;
      while (this.accept(':')) this.identifier(); // A port only says where the line touches the node.
      this.builder.addNode(name);
      names.push(name);
    } while (this.accept(','));
    return names;
  }

  private describe(names: string[], attributes: Attributes): void {
    const h = [...attributes].find(([key]) => meansH(key))?.[1];
    const label = attributes.get('label');
    const aside = attributes.get('xlabel');
    const asideH = aside?.text.match(/^h ?[=:] ?(\S+)$/)?.[1];
    const [x = Number.NaN, y = Number.NaN] = attributes.get('pos')?.text.split(',').map(Number.parseFloat) ?? [];
    for (const name of names) {
      if (h) this.builder.setH(name, h.text, h.line);
      if (aside && asideH) this.builder.setH(name, asideH, aside.line);
      if (label) this.labels.set(name, { ...label, text: label.text.replace('\\N', () => name) });
      if (Number.isFinite(x + y)) this.positions.set(name, { x, y });
    }
  }

  private edgeAttributes(defaults: Attributes): Attributes {
    const attributes = this.attributes();
    for (const name of attributes.keys()) if (!EDGE_ATTRIBUTES.includes(name)) attributes.delete(name);
    return defaults.size > 0 ? new Map([...defaults, ...attributes]) : attributes;
  }

  private attributes(): Attributes {
    const attributes: Attributes = new Map();
    while (this.accept('[')) {
      while (!this.accept(']')) {
        const name = this.identifier().text;
        if (!this.accept('=')) throw this.unexpected();
        attributes.set(name.toLowerCase(), this.identifier());
        if (!this.accept(',')) this.accept(';');
      }
    }
    return attributes;
  }

  private identifier(): Token {
    const token = this.peek();
    if (token.kind === 'mark') throw this.unexpected();
    this.advance();
    return token.kind === 'string' ? { ...token, text: token.text.replaceAll('\\"', '"') } : token;
  }

  private accept(expected: string): boolean {
    const { kind, text } = this.peek();
    const found = kind !== 'string' && text.length === expected.length && text.toLowerCase() === expected;
    if (found) this.advance();
    return found;
  }

  private advance(count = 1): void {
    for (let i = 0; i < count; i++) {
      this.current = this.following;
      this.following = this.tokens.next();
    }
  }

  private peek(): Token {
    const token = this.current;
    if (!token) throw new GraphFileError(this.firstLine, (m) => m.notClosed);
    return token;
  }

  private unexpected(): GraphFileError {
    const { text, line } = this.peek();
    return new GraphFileError(line, (m) => m.unexpected(show(text)));
  }
}

/** In DOT, y points up. Graphviz writes points and people write inches, which only their size tells apart. */
function place({ builder, positions }: DotParser): void {
  const points = [...positions.values()];
  const left = points.reduce((least, { x }) => Math.min(least, x), Infinity);
  const top = points.reduce((most, { y }) => Math.max(most, y), -Infinity);
  const scale = points.every(({ x, y }) => Math.max(x - left, top - y) < POINTS_PER_INCH / 2) ? POINTS_PER_INCH : 1;
  for (const [name, { x, y }] of positions)
    builder.addNode(name, { at: { x: (x - left) * scale, y: (top - y) * scale } });
}

export function readDot(text: string): ParsedGraph | undefined {
  const header = HEADER.exec(text);
  if (!header) return undefined;
  const bodyAt = header.index + header[0].length;
  const line = 1 + countBreaks(text.slice(0, bodyAt));
  const body = text.slice(bodyAt);
  const parser = new DotParser(
    new Tokenizer(body, SYNTAX, line),
    Boolean(header.groups?.strict),
    line,
    text.length * 4,
  );
  if (parser.block(new Map(), 0).size === 0) throw new GraphFileError(line, (m) => m.noNodes);
  const second = HEADER.exec(body);
  if (second) throw new GraphFileError(line + countBreaks(body.slice(0, second.index)), (m) => m.twoGraphs(line));
  place(parser);
  return finishLabelled(parser.builder, parser.labels, 'dot');
}
