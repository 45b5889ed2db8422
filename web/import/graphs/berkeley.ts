// The search test cases of Berkeley's CS188: a start, goals, and lines of "state action next-state cost".
import { GraphBuilder } from './builder';
import { GraphFileError } from './graph-file-error';
import { readAmount } from './numbers';
import type { ParsedGraph } from './parsed-graph';
import { countBreaks, linesOf } from './tokens';

const HEADER = /^[^\S\n]*start_state: *(\S+)[^\S\n]*\n\s*goal_states:(.*)/m;
const HEURISTIC = /^[^\S\n]*heuristic:[^\S\n]*(?:"""[^\S\n]*)?$/m;

/** The words of each line under a heading, up to the closing quotes. */
function* block(text: string, heading: RegExpExecArray): Generator<{ words: string[]; line: number }> {
  const end = heading.index + heading[0].length;
  let line = countBreaks(text.slice(0, end));
  for (const each of linesOf(text.slice(end))) {
    const data = each.trim();
    line++;
    if (/^("""|```|heuristic:)/.test(data)) return;
    if (data && !data.startsWith('#')) yield { words: data.split(/\s+/), line };
  }
}

export function readBerkeley(text: string): ParsedGraph | undefined {
  const header = text.includes('start_state:') && HEADER.exec(text);
  if (!header) return undefined;
  const [whole, start = '', goals = ''] = header;
  const startLine = 1 + countBreaks(text.slice(0, header.index));

  const builder = new GraphBuilder();
  builder.addNode(start);
  builder.setStart(start, startLine);
  for (const { words, line } of block(text, header)) {
    const [from, , to, cost = '1'] = words;
    if (!from || !to || words.length > 4) throw new GraphFileError(line, (m) => m.badTransition);
    builder.addEdge(from, to, readAmount(cost, line));
  }
  for (const goal of goals.match(/\S+/g) ?? []) {
    builder.addNode(goal); // A case may test a goal that no edge reaches.
    builder.addGoal(goal, startLine + countBreaks(whole));
  }
  const heuristic = HEURISTIC.exec(text);
  for (const { words, line } of heuristic ? block(text, heuristic) : []) {
    const [name, h] = words;
    if (!name || !h || words.length > 2) throw new GraphFileError(line, (m) => m.badH);
    builder.setH(name, h, line);
  }
  return builder.finish('edge-list', 'per-edge');
}
