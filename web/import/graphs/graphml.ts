// GraphML, as NetworkX, Gephi and yEd write it.
import { parseXml, XmlElement, XmlError } from '@rgrove/parse-xml';
import { Findings, lineFinder } from './findings';
import { addLabel } from './labels';

const within = (parent: XmlElement, tag: RegExp): XmlElement[] =>
  parent.children.flatMap((child) =>
    child instanceof XmlElement ? (tag.test(child.name) ? child : within(child, tag)) : [],
  );

function readGraphs(found: Findings, root: XmlElement, lineAt: (at: number) => number): void {
  const keys = within(root, /^key$/);
  const names = new Map(keys.map(({ attributes }) => [attributes.id, attributes['attr.name'] ?? attributes.id]));
  const defaultsFor = (tag: string): [string, string][] =>
    keys
      .filter(({ attributes }) => [tag, 'all', undefined].includes(attributes.for))
      .flatMap((key) =>
        within(key, /^default$/).map(({ text }): [string, string] => [names.get(key.attributes.id) ?? '', text.trim()]),
      );
  const defaults = { node: defaultsFor('node'), edge: defaultsFor('edge') };

  function valuesOf(element: XmlElement, tag: 'node' | 'edge'): Map<string, string | undefined> {
    const values = new Map<string, string | undefined>(defaults[tag]);
    for (const [name, text] of Object.entries(element.attributes))
      if (!/^(source|target|directed)/.test(name)) values.set(name, text);
    for (const data of within(element, /^(data|graph)$/).filter(({ name }) => name === 'data')) {
      // yEd keeps what it draws in elements of its own.
      const [label] = within(data, /:(Node|Edge)Label$/);
      const [box] = within(data, /:Geometry$/);
      if (box) values.set('x', box.attributes.x).set('y', box.attributes.y);
      if (label) values.set('label', label.text.trim());
      else if (!data.children.some((child) => child instanceof XmlElement))
        values.set(names.get(data.attributes.key) ?? data.attributes.key ?? '', data.text.trim());
    }
    return values;
  }

  for (const top of within(root, /^graph$/)) {
    const graph = found.addGraph('graphml', lineAt(top.start), top.attributes.id);
    const { edgedefault } = top.attributes;
    if (edgedefault) graph.stated = edgedefault === 'directed' ? 'one-way' : 'both-ways';
    found.beginTables(graph);
    const read = (element: XmlElement): void => {
      const { id, source, target, directed } = element.attributes;
      const line = lineAt(element.start);
      if (element.name === 'edge' && source && target)
        graph.add(source, target, line, valuesOf(element, 'edge'), directed ? directed === 'true' : undefined);
      else if (element.name === 'node' && id) {
        const values = valuesOf(element, 'node');
        const label = values.get('label') ?? values.get('name');
        graph.addNode(id);
        // Only an id that a program made up gives way to a label.
        if (label && /^n\d+(::n\d+)*$/.test(id)) addLabel(found, graph, id, label, line);
        for (const name of ['label', 'r', 'g', 'b']) values.delete(name); // Gephi writes a colour as three numbers.
        if (values.has('street_count')) found.plane = 'up'; // OSMnx's y is a latitude.
        found.describe(id, line, values);
        for (const inner of within(element, /^(node|edge|hyperedge)$/)) read(inner);
      } else found.leftovers.push(line);
      for (let each = line; each <= lineAt(element.end); each++) graph.lines.push(each);
    };
    for (const element of within(top, /^(node|edge|hyperedge)$/)) read(element);
  }
}

export function readGraphml(pasted: string): Findings | undefined {
  const start = /^\s*</.test(pasted) ? pasted.search(/<graphml[\s>]/) : -1;
  if (start < 0) return undefined;
  const found = new Findings();
  const text = pasted.slice(start);
  const lineInWhole = lineFinder(pasted);
  const lineAt = (at: number): number => lineInWhole(start + at);
  try {
    const { root } = parseXml(text, { includeOffsets: true, ignoreUndefinedEntities: true });
    if (root) readGraphs(found, root, lineAt);
  } catch (error) {
    // The parser runs out of stack on elements that nest thousands deep.
    if (error instanceof RangeError) return found.refuse('graphml', { line: lineAt(0), say: (m) => m.tooDeep });
    if (!(error instanceof XmlError)) throw error;
    return found.refuse('graphml', { line: lineAt(0) + error.line - 1, say: (m) => m.broken });
  }
  return found.graphs.length > 0 ? found : found.refuse('graphml', { line: lineAt(0), say: (m) => m.noEdges });
}
