// Each contender prepares a map and returns how to solve a problem on it. A solver returns the path's
// cells for checking; whatever `before` returns is passed to it and is not timed.

const wallMatrix = (rows) => rows.map((row) => [...row].map((symbol) => (symbol === '#' ? 1 : 0)));

async function ours(options, search = (grid, ...query) => grid.findPath(...query)) {
  const engine = await (await import('../../dist/engine.js')).loadEngine();
  return ({ rows, moves }) => {
    const { grid } = engine.parseMap(rows.join('\n'));
    const all = { ...options, moves };
    const bytes = options.heuristic === 'landmarks' ? grid.prepare(all).bytes : undefined;
    return { solve: ({ start, goal }) => search(grid, start, goal, all), cells: (result) => result.path, bytes };
  };
}

const trace = (grid, ...query) => grid.tracePath(...query);

/** The first look-up in a trace builds its index. */
function traceAndRead(grid, start, ...rest) {
  const result = grid.tracePath(start, ...rest);
  result.trace.latest(start);
  return result;
}

async function pathfinding(finderName) {
  const { default: PF } = await import('pathfinding');
  return ({ rows, moves }) => {
    const grid = new PF.Grid(wallMatrix(rows));
    const finder = new PF[finderName]({
      diagonalMovement: moves === 8 ? PF.DiagonalMovement.OnlyWhenNoObstacles : PF.DiagonalMovement.Never,
      heuristic: moves === 8 ? PF.Heuristic.octile : PF.Heuristic.manhattan,
    });
    return {
      before: () => grid.clone(),
      solve: ({ start, goal }, clone) => finder.findPath(start.x, start.y, goal.x, goal.y, clone),
      cells: (path) => path.map(([x, y]) => ({ x, y })),
    };
  };
}

async function ngraph() {
  const [{ default: createGraph }, { aStar }] = await Promise.all([import('ngraph.graph'), import('ngraph.path')]);
  const { around, cellsOf, stepCost } = await import('../support/oracles/grid');
  return ({ rows, moves }) => {
    const graph = createGraph();
    const id = ({ x, y }) => y * rows[0].length + x;
    const free = cellsOf(rows).filter(({ x, y }) => rows[y][x] !== '#');
    for (const cell of free) graph.addNode(id(cell), cell);
    for (const cell of free) {
      for (const next of around(cell).slice(0, 4)) {
        const cost = stepCost({ rows, options: { moves } }, cell, next);
        if (cost < Infinity) graph.addLink(id(cell), id(next), cost);
      }
    }
    const diagonal = moves === 8 ? Math.SQRT2 : 2;
    const heuristic = ({ data: a }, { data: b }) => {
      const [dx, dy] = [Math.abs(a.x - b.x), Math.abs(a.y - b.y)];
      return Math.abs(dx - dy) + diagonal * Math.min(dx, dy);
    };
    const finder = aStar(graph, { distance: (_from, _to, link) => link.data, heuristic });
    return {
      solve: ({ start, goal }) => finder.find(id(start), id(goal)),
      cells: (nodes) => nodes.map((node) => node.data).reverse(),
    };
  };
}

async function easystar() {
  const { default: EasyStar } = await import('easystarjs');
  return ({ rows }) => {
    const finder = new EasyStar.js();
    finder.setGrid(wallMatrix(rows));
    finder.setAcceptableTiles([0]);
    finder.enableSync();
    const solve = ({ start, goal }) => {
      const found = [];
      finder.findPath(start.x, start.y, goal.x, goal.y, (path) => found.push(path));
      finder.calculate();
      return found[0];
    };
    return { solve, cells: (path) => path };
  };
}

async function l1() {
  const [{ default: createPlanner }, { default: ndarray }] = await Promise.all([
    import('l1-path-finder'),
    import('ndarray'),
  ]);
  return ({ rows }) => {
    const planner = createPlanner(ndarray(wallMatrix(rows).flat(), [rows.length, rows[0].length]));
    const solve = ({ start, goal }) => {
      const corners = [];
      planner.search(start.y, start.x, goal.y, goal.x, corners);
      return corners;
    };
    // It returns only the corners, as y and x in turn.
    const cells = (corners) => {
      const path = [{ x: corners[1], y: corners[0] }];
      for (let i = 2; i < corners.length; i += 2) {
        for (let { x, y } = path.at(-1); x !== corners[i + 1] || y !== corners[i]; path.push({ x, y })) {
          if (x === corners[i + 1]) y += Math.sign(corners[i] - y);
          else x += Math.sign(corners[i + 1] - x);
        }
      }
      return path;
    };
    return { solve, cells };
  };
}

export const contenders = {
  astar: () => ours({}),
  jps: () => ours({ algorithm: 'jps' }),
  bidirectional: () => ours({ algorithm: 'bidirectional' }),
  'astar, landmarks': () => ours({ heuristic: 'landmarks' }),
  'jps, landmarks': () => ours({ algorithm: 'jps', heuristic: 'landmarks' }),
  'astar, traced': () => ours({}, trace),
  'astar, traced and read': () => ours({}, traceAndRead),
  'astar, ties first in': () => ours({ ties: 'fifo' }),
  'astar, early goal test': () => ours({ ties: 'fifo', goalTest: 'generate' }),
  dijkstra: () => ours({ algorithm: 'dijkstra' }),
  'pathfinding A*': () => pathfinding('AStarFinder'),
  'pathfinding JPS': () => pathfinding('JumpPointFinder'),
  'ngraph.path': ngraph,
  easystarjs: easystar,
  'l1-path-finder': l1,
};
