// Reads a graph as people already have it. Nothing here runs the text or touches the current scene.
import { readBerkeley } from './berkeley';
import { readCode } from './code';
import { readDot } from './dot';
import { readMermaid } from './mermaid';
import type { ParsedGraph } from './parsed-graph';
import { hasMapHeader, isLargeMap } from './resembles-map';
import { readTableText } from './tables';

export { GraphFileError } from './graph-file-error';
export type { GraphFormat, ParsedGraph } from './parsed-graph';

function plain(pasted: string): string {
  const text = pasted.replace(/\r\n?/g, '\n');
  if (!/\P{ASCII}/u.test(text)) return text;
  return text
    .replace(/[\uFEFF\u200B]/g, '')
    .replace(/[\u2028\u2029]/g, '\n')
    .replace(/[\u00A0\u202F\u3000]/g, ' ')
    .normalize();
}

/**
 * Nothing for the project's own graph text, which the engine reads, or for text that is no graph.
 * Throws a `GraphFileError` for a graph with a fault.
 */
export function readGraph(pasted: string): ParsedGraph | undefined {
  const text = plain(pasted);
  if (hasMapHeader(text) || isLargeMap(text)) return undefined;
  return readBerkeley(text) ?? readDot(text) ?? readMermaid(text) ?? readCode(text) ?? readTableText(text);
}
