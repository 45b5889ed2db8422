// Graphs as people type them. docs/reference/engine.md has the grammar. Nothing here needs the WebAssembly.
import { checkString, MAX_BYTES, MAX_COST, type Point, show } from '../api/arguments';
import { EngineError } from '../api/errors';
import { GraphTextError, linesOf, type Tokens, written } from './graph-tokens';

export interface NodeDescription {
  name: string;
  h?: number;
  /** Where to draw it. */
  at?: Point;
}

export interface EdgeDescription {
  from: string;
  to: string;
  cost: number;
  directed: boolean;
}

export interface GraphDescription {
  nodes: NodeDescription[];
  edges: EdgeDescription[];
  start?: string;
  goals: string[];
}

const isArrow = (tokens: Tokens): boolean => tokens.is('both', 'forward', 'back');

/** Told the counts so far, and may throw to stop the reading. */
type SizeCheck = (nodes: number, edges: number) => void;

class Reader {
  readonly #nodes = new Map<string, NodeDescription>();
  readonly #graph: Omit<GraphDescription, 'nodes'> = { edges: [], goals: [] };
  /** What is said of a node waits until the end, since its edges may come later. */
  readonly #mentions: [line: number, name: string, facts: Partial<NodeDescription>][] = [];
  readonly #checkSize: SizeCheck;

  constructor(checkSize: SizeCheck) {
    this.#checkSize = checkSize;
  }

  statement(tokens: Tokens): void {
    const first = tokens.name();
    // An arrow decides, so that a node may be called `start` or `h`.
    if (isArrow(tokens)) {
      this.#chain(tokens, first);
      return;
    }
    const keyword = first.toLowerCase();
    if (keyword === 'h' || keyword === 'at') this.#facts(tokens, keyword);
    else if (/^(start|goals?|nodes?)$/.test(keyword)) this.#list(tokens, keyword);
    else tokens.fail(first);
  }

  finish(): GraphDescription {
    for (const [line, name, facts] of this.#mentions) {
      const node = this.#nodes.get(name);
      if (!node) throw new GraphTextError(line, (m) => m.graphUnknownNode(show(name)));
      Object.assign(node, facts);
    }
    return { nodes: [...this.#nodes.values()], ...this.#graph };
  }

  #declare(name: string): string {
    if (!this.#nodes.has(name)) this.#nodes.set(name, { name });
    this.#checkSize(this.#nodes.size, this.#graph.edges.length);
    return name;
  }

  /** `A -> B 2 -- C: 3` */
  #chain(tokens: Tokens, first: string): void {
    for (let left = this.#declare(first); isArrow(tokens); ) {
      const [directed, isBack] = [!tokens.is('both'), tokens.is('back')];
      tokens.take();
      const right = this.#declare(tokens.name());
      const isBracketed = tokens.skip('(');
      const cost = isBracketed || tokens.skip(':=,') || tokens.is('word') ? tokens.number() : 1;
      if (isBracketed) tokens.expect(')');
      this.#graph.edges.push({ from: isBack ? right : left, to: isBack ? left : right, cost, directed });
      this.#checkSize(this.#nodes.size, this.#graph.edges.length);
      left = right;
    }
  }

  /** `h(A) = 3, h(B) = 1` or `at(A) = 120, 40` */
  #facts(tokens: Tokens, keyword: 'h' | 'at'): void {
    tokens.expect('(');
    const name = tokens.name();
    tokens.expect(')');
    tokens.skip('=:');
    const coordinate = (): number => {
      const value = tokens.number(-MAX_COST);
      tokens.skip(',');
      return value;
    };
    const facts = keyword === 'h' ? { h: tokens.number() } : { at: { x: coordinate(), y: coordinate() } };
    this.#mentions.push([tokens.line, name, facts]);
  }

  /** `start S`, `goal G, H` or `node A, B` */
  #list(tokens: Tokens, keyword: string): void {
    tokens.skip('=:');
    do {
      const name = tokens.name();
      this.#mentions.push([tokens.line, name, {}]);
      if (keyword.startsWith('node')) this.#declare(name);
      else if (keyword.startsWith('goal')) this.#graph.goals.push(name);
      else if (this.#graph.start === undefined) this.#graph.start = name;
      else throw new GraphTextError(tokens.line, (m) => m.graphSecondStart());
    } while (tokens.skip(','));
  }
}

/** Nodes come in the order in which an edge or `node` first names them. */
export const readGraphText = (text: string): GraphDescription => readGraphTextWithin(text, () => {});

/** @internal */
export function readGraphTextWithin(text: string, checkSize: SizeCheck): GraphDescription {
  if (checkString('The graph', text).length > MAX_BYTES) throw new EngineError((m) => m.textTooLarge());
  const reader = new Reader(checkSize);
  for (const tokens of linesOf(text)) {
    while (tokens.nextStatement()) {
      do reader.statement(tokens);
      while (tokens.skip(','));
    }
  }
  return reader.finish();
}

/**
 * Whether a text is meant as a graph, even if it has mistakes: it has an edge or a `node`, begins as a graph may, and
 * has nothing like a map's row or array.
 */
export function isGraphText(text: string): boolean {
  let declares = false;
  for (const tokens of linesOf(text)) {
    while (tokens.nextStatement()) {
      const first = tokens.take();
      const isEdge = isArrow(tokens);
      declares ||= isEdge || (/^nodes?$/i.test(first) && !tokens.is('end'));
      if (!declares && !/^(h|at|start|goals?)$/i.test(first)) return false;
      const words = [first];
      while (!tokens.is('end')) words.push(tokens.take());
      const mayBeRow = !isEdge && !/(?![SGD])\p{L}/u.test(words.join(''));
      if (mayBeRow || words.some((word) => /^[[\]{}]/.test(word))) return false;
    }
  }
  return declares;
}

type Frozen<T> = { readonly [Key in keyof T]: Readonly<T[Key]> };

/** The text that `readGraphText` reads back as the same description. */
export function writeGraphText(graph: Frozen<GraphDescription>, { positions }: { positions: boolean }): string {
  const { nodes, edges, start, goals } = graph;
  const byEdges = [...new Set(edges.flatMap(({ from, to }) => [from, to]))];
  const listed = (keyword: string, names: readonly string[]): string[] =>
    names.length > 0 ? [`${keyword} ${names.map(written).join(', ')}`] : [];
  const names = nodes.map(({ name }) => name);
  const edgesGiveOrder = byEdges.every((name, index) => name === names[index]);
  return [
    ...listed('node', edgesGiveOrder ? [] : names),
    ...edges.map(({ from, to, cost, directed }) => `${written(from)} ${directed ? '->' : '--'} ${written(to)} ${cost}`),
    ...listed('node', edgesGiveOrder ? names.slice(byEdges.length) : []),
    ...nodes.flatMap(({ name, h }) => (h === undefined ? [] : `h(${written(name)}) = ${h}`)),
    ...listed('start', start === undefined ? [] : [start]),
    ...listed('goal', goals),
    ...nodes.flatMap(({ name, at }) => (positions && at ? `at(${written(name)}) = ${at.x}, ${at.y}` : [])),
  ].join('\n');
}
