// Mermaid flowcharts.
import { show } from '../../engine/api/arguments';
import { GraphBuilder } from './builder';
import { GraphFileError } from './graph-file-error';
import { finishLabelled, type NodeLabel, readCostLabel } from './labels';
import type { ParsedGraph } from './parsed-graph';
import { countBreaks, linesOf } from './tokens';

const HEADER =
  /^[ \t]*(?:(?:graph|flowchart)[ \t]+(?:TB|TD|BT|LR|RL)\b|flowchart$|graph(?<=```mermaid\n[ \t]*graph)$)/m;
const NOT_ABOUT_EDGES =
  /%%.*|(?:subgraph|direction|style|classDef|class|linkStyle|click)[ \t]+(?![-=&\s])[^;]*|end(?=\s*(?:;|$))|acc(?:Title|Descr):.*/y;
const ID = /[\p{L}\p{N}\p{M}_]+(?:[-.][\p{L}\p{N}\p{M}_]+)*/uy;
const SHAPE = /(?:[[({]{1,3}|>)[/\\]?(?:"([^"]*)"|((?:[^\])}(]|\([^()]*\))*?))[/\\]?[\])}]{1,3}/y;
const CLASS = /:::\w+/y;
const LINK = /(<?)(?:(?:-{2,}|={2,}|-\.+-)(>|[ox](?=[\s|]))|-{3,}|={3,}|-\.+-|~{3,})/y;
const LINK_AROUND_TEXT = /(<?)(?:--|==|-\.)(.{1,200}?)(?:(?:-{2,}|={2,}|\.-)([>ox])|-{3,}|={3,}|\.-)/y;
const TEXT_AFTER_LINK = /\|([^|]*)\|/y;

class Cursor {
  private at = 0;

  constructor(
    private readonly text: string,
    readonly line: number,
  ) {}

  get done(): boolean {
    return this.at >= this.text.length;
  }

  /** Steps over a sticky pattern, and the spaces after it. */
  take(pattern: RegExp): RegExpExecArray | null {
    pattern.lastIndex = this.at;
    const match = pattern.exec(this.text);
    if (!match) return null;
    this.at = pattern.lastIndex;
    while (/\s/.test(this.text.charAt(this.at))) this.at++;
    return match;
  }

  unexpected(): GraphFileError {
    return new GraphFileError(this.line, (m) => m.unexpected(show(this.text.slice(this.at) || this.text)));
  }
}

/** One node, or several joined by "&". */
function takeNodes(cursor: Cursor, builder: GraphBuilder, labels: Map<string, NodeLabel>): string[] {
  const ids: string[] = [];
  do {
    const id = cursor.take(ID)?.[0];
    if (!id) throw cursor.unexpected();
    const shape = cursor.take(SHAPE);
    if (shape) labels.set(id, { text: shape[1] ?? shape[2] ?? '', line: cursor.line });
    cursor.take(CLASS);
    builder.addNode(id);
    ids.push(id);
  } while (cursor.take(/&/y));
  return ids;
}

function takeLink(cursor: Cursor): { cost: number; directed: boolean; visible: boolean } {
  const bare = cursor.take(LINK);
  const link = bare ?? cursor.take(LINK_AROUND_TEXT);
  if (!link) throw cursor.unexpected();
  const text = (bare ? cursor.take(TEXT_AFTER_LINK)?.[1] : link[2]) ?? '';
  return {
    cost: readCostLabel({ text: text.replaceAll('"', ''), line: cursor.line }),
    directed: !link[1] && link.at(-1) !== undefined,
    visible: !link[0].startsWith('~'),
  };
}

export function readMermaid(text: string): ParsedGraph | undefined {
  const header = HEADER.exec(text);
  if (!header) return undefined;
  const firstLine = 1 + countBreaks(text.slice(0, header.index));
  const [body = ''] = text.slice(header.index + header[0].length).split('```', 1);
  const builder = new GraphBuilder();
  const labels = new Map<string, NodeLabel>();

  let lineNumber = firstLine;
  for (const line of linesOf(body)) {
    const cursor = new Cursor(line.trim(), lineNumber++);
    while (!cursor.done) {
      if (cursor.take(/;/y) || cursor.take(NOT_ABOUT_EDGES)) continue;
      let tails = takeNodes(cursor, builder, labels);
      while (!cursor.done && !cursor.take(/;|%%.*/y)) {
        const { cost, directed, visible } = takeLink(cursor);
        const heads = takeNodes(cursor, builder, labels);
        if (builder.edges.length + tails.length * heads.length > text.length * 4) {
          throw new GraphFileError(cursor.line, (m) => m.tooIntricate);
        }
        if (visible) for (const from of tails) for (const to of heads) builder.addEdge(from, to, cost, directed);
        tails = heads;
      }
    }
  }
  if (builder.nodes.size === 0) throw new GraphFileError(firstLine, (m) => m.noNodes);
  return finishLabelled(builder, labels, 'mermaid');
}
