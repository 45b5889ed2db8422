// A graph as code: each node's edges, the table of h, and the order of names.
import { type Engine, type Options, TRAITS } from '../../engine';
import type { WriteSpace } from '../../listings/listing';
import { commonPowerOfTen, numberLiteral, stringLiteral } from '../../listings/literals';
import type { ProgramLanguage, Request } from '../../listings/source';
import { usesHeuristic } from '../../playback/run';
import { layoutOf } from './area';
import { graphOf } from './engine';
import { hasPositions, isStraight } from './heuristic';
import type { GraphData, GraphScene } from './scene';

interface Syntax {
  readonly comment: string;
  /** The types are for C++. */
  constant(type: string, name: string, value: string): string;
  table(type: string, name: string, rows: readonly (readonly [key: string, value: string])[]): string;
  pair(first: string, second: string): string;
  list(items: readonly string[]): string;
  lookUp(table: string, key: string): string;
}

const SYNTAX: Record<ProgramLanguage, Syntax> = {
  python: {
    comment: '#',
    constant: (_, name, value) => `${name} = ${value}`,
    table: (_, name, rows) => `${name} = {\n${rows.map(([key, value]) => `    ${key}: ${value},\n`).join('')}}`,
    pair: (first, second) => `(${first}, ${second})`,
    list: (items) => `[${items.join(', ')}]`,
    lookUp: (table, key) => `${table}[${key}]`,
  },
  javascript: {
    comment: '//',
    constant: (_, name, value) => `const ${name} = ${value};`,
    table: (_, name, rows) => `const ${name} = new Map([\n${rows.map((row) => `  [${row.join(', ')}],\n`).join('')}]);`,
    pair: (first, second) => `[${first}, ${second}]`,
    list: (items) => `[${items.join(', ')}]`,
    lookUp: (table, key) => `${table}.get(${key})`,
  },
  cpp: {
    comment: '//',
    constant: (type, name, value) => `const ${type} ${name} = ${value};`,
    table: (type, name, rows) =>
      `const std::map<Node, ${type}> ${name} = {\n${rows.map((row) => `    {${row.join(', ')}},\n`).join('')}};`,
    pair: (first, second) => `{${first}, ${second}}`,
    list: (items) => `{${items.join(', ')}}`,
    lookUp: (table, key) => `${table}.at(${key})`,
  },
};

/** The engine decides ties, so it is asked: from a hub with an edge to each, it expands them in the order of names. */
function inNameOrder(engine: Engine, names: readonly string[]): string[] {
  const hub = `${names.reduce((a, b) => (a.length > b.length ? a : b))}+`;
  const star = engine.createGraph({ edges: names.map((name) => [hub, name, 1, true]) });
  try {
    const { trace } = star.tracePath(hub, [], { algorithm: 'dijkstra' });
    return names.map((_, i) => trace.event(trace.takeIndex(i + 1)).node);
  } finally {
    star.dispose();
  }
}

const isNearlyWhole = (value: number): boolean => Math.abs(value - Math.round(value)) <= value * 2 ** -42;

/** Rounds as cpp/spaces/graph/graph.cpp does, so that the same costs tie, and then drops the zeros that all share. */
function unitsOf({ nodes, edges }: GraphData, estimates: readonly number[]): (cost: number) => number {
  const costs = edges.map(({ cost }) => cost);
  const table = nodes.map(({ h = 0 }) => h);
  const total = costs.reduce((a, b) => a + b, 0) + table.reduce((a, b) => Math.max(a, b));
  let unit = 1;
  while (unit < 1e22 && total * unit * 10 <= 1e15) unit *= 10;
  for (const value of [...costs, ...table]) while (unit < 1e22 && !isNearlyWhole(value * unit)) unit *= 10;
  const inUnits = (cost: number): number => (isNearlyWhole(cost * unit) ? Math.round(cost * unit) : cost * unit);
  const divisor = commonPowerOfTen(unit, [...costs, ...estimates].map(inUnits));
  return (cost) => inUnits(cost) / divisor;
}

/** Each node's h, weighted. */
function estimatesOf(engine: Engine, scene: GraphScene, options: Options, weight: number): ArrayLike<number> {
  if (!isStraight(options) || !hasPositions(scene.graph)) return scene.graph.nodes.map(({ h = 0 }) => weight * h);
  const space = graphOf(engine, layoutOf(scene).placed);
  try {
    return space.survey(scene.goal, options).estimate;
  } finally {
    space.dispose();
  }
}

function dataOf(engine: Engine, scene: GraphScene, { language, options, say }: Request): string {
  const { graph, start, goal } = scene;
  const { comment, constant, table, pair, list } = SYNTAX[language];
  const { key, list: openList } = TRAITS[options.algorithm];
  const weight = options.heuristic === 'zero' ? 0 : key === 'f' ? options.weight : 1;
  const values = estimatesOf(engine, scene, options, weight);
  const estimates = new Map(usesHeuristic(options) ? graph.nodes.map(({ name }, i) => [name, values[i] ?? 0]) : []);
  const inUnits = unitsOf(graph, [...estimates.values()]);
  const amount = (cost: number): string => numberLiteral(inUnits(cost));
  const quoted = (name: string): string => stringLiteral(language, name);

  const names = graph.nodes.map(({ name }) => name);
  const moves = new Map(names.map((name): [string, string[]] => [name, []]));
  for (const { from, to, cost, directed } of graph.edges) {
    moves.get(from)?.push(pair(quoted(to), amount(cost)));
    if (!directed && from !== to) moves.get(to)?.push(pair(quoted(from), amount(cost)));
  }
  const edgeRows = Array.from(moves, ([name, pairs]) => [quoted(name), list(pairs)] as const);
  const hRows = Array.from(estimates, ([name, h]) => [quoted(name), amount(h)] as const);
  const rankRows = inNameOrder(engine, names).map((name, rank) => [quoted(name), `${rank}`] as const);

  return [
    language === 'cpp' && 'using Node = std::string;',
    constant('Node', 'START', quoted(start)),
    constant('Node', 'GOAL', quoted(goal[0] ?? start)),
    `${comment} ${say.unit}`,
    constant('double', 'UNIT', amount(1)),
    `${comment} ${say.edges}`,
    table('std::vector<std::pair<Node, double>>', 'EDGES', edgeRows),
    hRows.length > 0 && weight !== 1 && `${comment} ${say.weighted(weight)}`,
    hRows.length > 0 && table('double', 'H', hRows),
    openList === 'sorted' && `${comment} ${say.ranks}\n${table('int', 'RANK', rankRows)}`,
  ]
    .filter(Boolean)
    .join('\n');
}

export const graphProgram: WriteSpace<GraphScene> = (scene, request) => {
  const { lookUp } = SYNTAX[request.language];
  return {
    data: (engine) => dataOf(engine, scene, request),
    functions: [],
    neighbours: (node) => lookUp('EDGES', node),
    estimate: (node) => lookUp('H', node),
    rank: (node) => lookUp('RANK', node),
    name: (node) => node,
    mayReopen:
      request.options.heuristic !== 'zero' && !isStraight(request.options) && scene.graph.nodes.some(({ h }) => h),
  };
};
