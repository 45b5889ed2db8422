// Reads a graph as people already have it. Nothing here runs the text or touches the current scene.
import { loadGrammars } from '#grammars';
import type { GraphData } from '../../spaces/graph/scene';
import type { GraphReading, Refusal, TextFile } from '../reading';
import { assemble, type Claim } from './assembly';
import { readBerkeley } from './berkeley';
import { isCode, needsGrammar, readCode } from './code';
import { isDot, readDot } from './dot';
import { Findings, lineFinder } from './findings';
import type { Grammars } from './grammars';
import { readGraphml } from './graphml';
import { readMermaid } from './mermaid';
import { readOwnText } from './own-text';
import { readTableText } from './tables';
import { readNumberedNodes } from './tables/node-rows';

/** Nothing for texts that hold no graph. */
export type GraphReader = (files: readonly TextFile[]) => ((GraphReading | Refusal) & Claim) | undefined;

/** Every line keeps its number. */
const withPlainBreaks = ({ name, text }: TextFile): TextFile => ({ name, text: text.replace(/\r\n?/g, '\n') });

/** Undoes what word processors and file systems do to a text. Graph text has its names exactly as they are. */
function plain(text: string): string {
  if (!/\P{ASCII}/u.test(text)) return text;
  const spaced = text.replace(/[\uFEFF\u200B]/g, '').replace(/[\u00A0\u202F\u3000]/g, ' ');
  return spaced.replace(/[\u2028\u2029]/g, '\n').normalize();
}

const unfenced = (text: string): string => (text.includes('```') ? text.replace(/^[ \t]*```.*/gm, '') : text);

const hasEdges = ({ graphs }: Findings): boolean => graphs.some(({ fault, nodes }) => !fault && nodes.size > 0);

/** A table of nodes may begin as graph text does, with the word "node". Its next line then ends in a number. */
const NODE_HEADER = /^\s*nodes?\b.*\n[^=<>\n]*\d[ \t]*(\n|$)/i;

const MARKER_IN_COMMENT =
  /\b(start|goal)(?: node)?(?: is| at| ?[:=]) ?([\p{L}\p{N}_]+)(?= *(?:[,;]|\.(?!\d)|and |$))/giu;

/** As in "# start at B, goal is D". Not for programs, whose comments speak of loops and indices too. */
function withCommentedMarkers(found: Findings, text: string): Findings {
  const lineAt = lineFinder(text);
  for (const { 0: comment, index } of text.matchAll(/^[ \t]*(?:#|\/\/).*/gm))
    for (const [, word = '', node = ''] of comment.matchAll(MARKER_IN_COMMENT)) {
      const kind = /start/i.test(word) ? 'start' : 'goal';
      if (found.graphs[0]?.nodes.has(node) && !found.markers.some((marker) => marker.kind === kind))
        found.mark(kind, node, lineAt(index));
    }
  return found;
}

function findIn({ name, text: exact }: TextFile, grammars: Grammars | undefined): Findings {
  const fenced = plain(exact);
  const text = unfenced(fenced);
  const marked = readGraphml(text) ?? readBerkeley(fenced) ?? readDot(text, grammars?.dot) ?? readMermaid(fenced);
  if (marked) return marked;
  const own = readOwnText(unfenced(exact));
  if (own && hasEdges(own)) return withCommentedMarkers(own, text);
  const code = isCode(text) ? readCode({ name, text }, grammars) : undefined;
  if (code && (hasEdges(code.found) || code.isSure || code.found.graphs[0]?.isDeclared)) return code.found;
  const table = readTableText(text);
  // Graph text with a slip in it is best explained by its own reader.
  const isWhole =
    table.leftovers.length === 0 &&
    table.graphs.every(({ edges, columns }) => [...columns.values()].every((texts) => edges.every((_, i) => texts[i])));
  if (hasEdges(table) && (!own || isWhole)) return withCommentedMarkers(table, text);
  if (own?.graphs[0]?.fault && NODE_HEADER.test(text) && table.tables.length > 0 && table.graphs.length === 0)
    return table;
  const faulty = [own, code?.found, table];
  return faulty.find((found) => found?.graphs.length) ?? (code?.found.tables.length ? code.found : table);
}

/** Rows of numbers alone may be edges, or tell of the nodes of another file's graph. */
function withNumberedNodes(files: readonly TextFile[], found: Findings[]): Findings[] {
  const mains = found.flatMap(({ graphs }, main) => graphs.slice(0, 1).map((graph) => ({ main, graph })));
  mains.sort((a, b) => Number(b.graph.isDeclared) - Number(a.graph.isDeclared));
  for (const { main, graph } of mains) {
    const tables = files.map(({ text }, i) => (i === main ? undefined : readNumberedNodes(plain(text), graph.nodes)));
    if (tables.some(Boolean)) return found.map((own, i) => tables[i] ?? own);
  }
  return found;
}

async function grammarsFor(files: readonly TextFile[]): Promise<Grammars | undefined> {
  const texts = files.map(({ text }) => unfenced(plain(text)));
  return texts.some((text) => isDot(text) || needsGrammar(text)) ? loadGrammars() : undefined;
}

/** Loads the grammars that these files need. The reader also takes any part of them. */
export async function loadGraphReader(whole: readonly TextFile[]): Promise<GraphReader> {
  const grammars = await grammarsFor(whole.map(withPlainBreaks));
  return (given) => {
    const files = given.map(withPlainBreaks);
    const found = withNumberedNodes(
      files,
      files.map((file) => findIn(file, grammars)),
    );
    const table = found
      .flatMap(({ tables }) => tables)
      .find(({ isH, rows, isList }) => isH && !isList && rows.size > 1);
    if (found.some(({ graphs }) => graphs.length > 0) || !table) return assemble(files, found, {});
    const refused = ({ tables }: Findings): Findings =>
      tables.includes(table)
        ? new Findings().refuse('nodes', { line: table.line, say: (m) => m.noEdges }, false)
        : new Findings();
    return assemble(files, found.map(refused), {});
  };
}

/** Whether files hold no edges, and only say more of this graph's nodes: their h, or their positions. */
export async function describesNodes(given: readonly TextFile[], graph: GraphData): Promise<boolean> {
  const files = given.map(withPlainBreaks);
  const grammars = await grammarsFor(files);
  const nodes = new Map(graph.nodes.map(({ name }, i) => [name, i]));
  const describes = (file: TextFile): boolean => {
    const { graphs, tables } = readNumberedNodes(plain(file.text), nodes) ?? findIn(file, grammars);
    const fits = tables.some(({ rows, isList }) =>
      isList ? rows.size === nodes.size : [...rows.keys()].filter((name) => nodes.has(name)).length * 2 > rows.size,
    );
    return fits && graphs.every(({ edges }) => edges.length === 0);
  };
  return files.length > 0 && files.every(describes);
}
