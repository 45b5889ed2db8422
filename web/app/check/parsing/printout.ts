// Finds the answer among all else that a program prints.
import type { Kind } from '../../../engine/search/verdicts';

const NUMBER = String.raw`-?\d+(?:\.\d+)?(?:e[-+]?\d+)?`;
const FIGURE = 'cost|length|len|steps|moves|time|total|distance|dist|depth|priority|count|size|비용|길이|거리|시간';
/** As in "Path cost: 12", "g=3" and "12 steps". */
const FIGURES = new RegExp(
  [
    String.raw`(?:\b(?:with a|total|path) |총 ?|경로 ?){0,3}(?:\b(?:${FIGURE})|비용|길이|거리)["']? ?(?:is |of |[:=] ?)?${NUMBER}(?: ?m?s\b| seconds)?(?=$|[:;)\]}]|[, ](?! ?\d)|\.(?!\d))`,
    String.raw`\b[fgh](?:\(\w{1,20}\)|_?(?:score|cost))?["']? ?[:=] ?${NUMBER}`,
    String.raw`\b\d{1,9} (?:steps|moves|nodes|cells)\b`,
    // Here A is no node.
    String.raw`\bA\*|\bfound a (?=path|route|solution)`,
  ].join('|'),
  'gim',
);
/** As in "Nodes expanded: 30". */
const COUNT =
  /^(?:(?:number of |total |search )?(?:nodes|cells|states) (?:expanded|visited|explored)|(?:expanded|visited|explored) (?:nodes|cells|states)|expansions|\D{0,20} (?:수|개수|횟수)) ?[:=]? ?\d+$/i;
/** As in "3.", "[3]" and "Step 3:". */
const NUMBERING = /^(?:(?:step|iteration|iter|단계|#) ?\d+ ?[.:)-]?|\d+ ?단계:?|\d+[.:)](?= |\()|\[\d+\]:?(?= \S)) ?/i;
/** What follows one of these on its line is about other nodes. */
const ASIDE =
  /(?:\b(open(?:[ _]?(?:list|set))?|frontier|fringe|queue|stack|neighbou?rs|successors|children|parent)|열린 목록|부모|이웃)["']? ?[:=].*/i;
const ENDS = /^(start|source|goal|target|end|시작|출발|목표|도착)(?: node| cell|점)?(?: ?[:=]| reached| found)/i;
const FROM_TO = /\bfrom [^:]{1,40} to [^:]{1,40}:/i;

const HEADINGS: Record<Kind, RegExp> = {
  path: /^(?:path|route|solution|경로)$/i,
  order: /^(?:expan[a-z]+|order|visit[a-z]*|explor[a-z]+|closed|pop[a-z]*|current|(?:확장|방문|순서).*)$/i,
};
const FILLER =
  /^(?:the|of|is|at|to|then|and|with|from|go|move|step|search|processing|selected|next|returned|node|nodes|cell|list|set|found|final|best|shortest|cheapest|optimal|moves|actions|directions|reached|result|deque|array|최단|최종|노드|이동|결과)$/i;

/** A word that programs print around an answer. */
export const isFiller = (word: string): boolean =>
  FILLER.test(word) || HEADINGS.path.test(word) || HEADINGS.order.test(word);

type IsName = (word: string) => boolean;

function headingOf(line: string, isName: IsName): Kind | undefined {
  const opening = /^[\p{L}\d _*]{0,40}/u.exec(line)?.[0] ?? '';
  const words = opening.split(/[ _*]/).filter((word) => !isName(word));
  return (['path', 'order'] as const).find((kind) => words.some((word) => HEADINGS[kind].test(word)));
}

function withoutAsides(line: string, isName: IsName): string {
  const end = ENDS.exec(line)?.[1];
  if (COUNT.test(line) || line.startsWith('$ ') || (end && !isName(end))) return '';
  const unlessName = (all: string): string =>
    isName(all.trim()) || isName(/^[FGH](?= ?[:=])/.exec(all)?.[0] ?? '') ? all : ' ';
  const bare = line
    .replace(NUMBERING, unlessName)
    .replace(ASIDE, '')
    .replace(FROM_TO, ':')
    .replace(FIGURES, unlessName)
    .trim();
  // As in "Result of my search:".
  const label = /^[\p{L}][\p{L} _*'-]{0,40}(?= ?[:=])/u.exec(bare)?.[0].trim() ?? '';
  return isFiller(label) || (label.length > 3 && !isName(label)) ? bare.slice(label.length) : bare;
}

/** Where a path and an order are both printed, under their names, it keeps the one that is wanted. */
export function answerIn(printout: string, kind: Kind, isName: IsName = () => false): string {
  const lines = printout
    // A terminal's colours, and characters that have no width.
    .replace(/\p{Cc}\[[\d;]{0,20}m|[\u200b\u2060\ufeff]/gu, '')
    .replace(/[^\S\r\n]+/g, ' ')
    .split(/[\r\n]+/);
  let heading: Kind | undefined;
  const parts = lines.map((untrimmed) => {
    const line = untrimmed.trim();
    const text = withoutAsides(line, isName);
    if (text) heading = headingOf(line.replace(NUMBERING, ''), isName) ?? heading;
    return { heading, text };
  });
  const hasOther = parts.some((part) => part.heading && part.heading !== kind);
  const hasOwn = parts.some((part) => part.heading === kind);
  const isWanted = (part: (typeof parts)[number]): boolean =>
    !hasOther || (hasOwn ? part.heading === kind : !part.heading || parts[0]?.heading !== undefined);
  return parts
    .filter(isWanted)
    .map(({ text }) => text)
    .join('\n');
}
