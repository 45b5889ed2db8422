// Lines that are no rows of a table, such as "S: A(1), B(4)" and "S-A 3".
import { meansEdges } from '../words';

export interface List {
  /** A node, and then its neighbours with their numbers. */
  cells: string[];
  link: 'list' | 'arrow' | 'dash' | 'pair';
  /** Brackets or colons pair its cells, which tells costs from names that are numbers. */
  isPaired?: boolean;
}

const NAME = /[\p{L}\p{N}_]+/u.source;
const COST = /(?:[\s,:;=(|]+((?:cost|weight)?[ =:]*-?\d[\d.,]*(?: ?\p{L}+)?)\)?)?[;,]?\s*$/u.source;
const JOINED = [
  new RegExp(`^\\s*\\(?(${NAME}) *(--?|[–—]|<->|↔| to ) *(${NAME})\\)?${COST}`, 'u'),
  new RegExp(`^\\s*(\\p{L}[\\p{L} .'-]{0,40}?) ([-–—]) (\\p{L}[\\p{L} .'-]{0,40}?)${COST}`, 'u'),
  new RegExp(`^\\s*\\(?(${NAME})([, ]+)(${NAME})\\)? *(?=[:=])${COST}`, 'u'),
];
const LIST =
  /^\s*(?:(?:node|vertex) (?=\w))?["']?([^:,;\t|=→<>"'{[(]{1,60}?)["']?\s*(?:[([](?:h ?[=:] ?)?([\d.]+)[)\]])?\s*(:|-{1,2}>|→|=>)(.*\S)/i;

const EDGE_HEAD = `\\(?${NAME} *(?:<->|-{1,2}>|--?|[–—↔→]) *${NAME}\\)?`;
const WHOLE_EDGE = new RegExp(`^${EDGE_HEAD}${COST}`, 'u');
const BETWEEN_EDGES = new RegExp(`[,;] *(?=${EDGE_HEAD})`, 'u');

/** "Edges: S-A 3, S-B 2" is two lines in one. Without that word each needs its cost, since a name may have a dash. */
export function edgesIn(line: string): string[] | undefined {
  if (!/[-–—↔→].*[,;]/.test(line.slice(0, 200))) return undefined;
  const [heading = '', word = ''] = /^ *([\p{L} ]{1,24})[:=]/u.exec(line) ?? [];
  const isHeaded = meansEdges(word);
  const edges = line
    .slice(isHeaded ? heading.length : 0)
    .trim()
    .split(BETWEEN_EDGES);
  const isEdge = (edge: string): boolean => {
    const [whole, cost] = (edge.length < 200 && WHOLE_EDGE.exec(edge)) || [];
    return Boolean(isHeaded ? whole : cost);
  };
  return edges.length > 1 && edges.every(isEdge) ? edges : undefined;
}

export function joinedIn(line: string): List | undefined {
  for (const pattern of line.length < 200 ? JOINED : []) {
    const [, from, sign = '', to, cost] = pattern.exec(line) ?? [];
    if (from && to) return { cells: cost ? [from, to, cost] : [from, to], link: /[-–—↔]/.test(sign) ? 'dash' : 'pair' };
  }
  return undefined;
}

export function listIn(line: string): List | undefined {
  const [, node, h, sign, rest = ''] = (/[:>→]/.test(line) && LIST.exec(line)) || [];
  if (!node) return undefined;
  const list = rest.replace(/\b(cost|weight|w|distance) *[=:]|["']/gi, ' ');
  // Only between commas may a name have spaces.
  const pieces = list.split(
    list.includes(',') || sign !== ':'
      ? /[,;:=()[\]{}|\t→]|-{1,2}>|(?<=(?:^|[\s,(:=])[\d.]+) | (?=-?[\d.]+(?:[\s,;)]|$))/
      : /[\s;:=()[\]{}|→]|-{1,2}>/,
  );
  const cells = [node, h ?? '', ...pieces].map((cell) => cell.trim()).filter((cell) => !/^(-?|none|null)$/i.test(cell));
  return { cells, link: sign === ':' ? 'list' : 'arrow', isPaired: /[(:=]|\d \d.*,/.test(rest) };
}

/** Writes some forms that number their nodes as ones that are read anyway, line for line. */
export function rewritten(text: string): string {
  // DIMACS.
  if (/^p \w+ \d+ \d+\s*$/m.test(text) && /^[ae] \d/m.test(text))
    return text.replace(/^c\b.*|^[ae] |^p \w+ /gm, '').concat(/^a /m.test(text) ? '\ndirected' : '');
  // A node, and then "neighbour,cost" for each edge.
  if (/^\d+([ \t]+\d+,\d+){2,}\s*$/m.test(text) && /^[\d\s,]*$/.test(text))
    return text.replace(/^\d+(?=[ \t]+\d+,)/gm, '$&:').replace(/\d+,\d+/g, '($&)');
  // The nth line has the (neighbour, cost) pairs of node n.
  if (!/\), *\(/.test(text) || !/^[\s,]*$/.test(text.replace(/\(\d+, *[\d.]+\)/g, ''))) return text;
  let node = /\(0,/.test(text) ? 0 : 1;
  return text.replace(/\S.*\S/s, (body) => body.replace(/^/gm, () => `${node++}: `));
}
