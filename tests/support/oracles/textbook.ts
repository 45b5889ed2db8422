// Each search as a course writes it, with lists of ways and recursion. It shares nothing with the engine.
// A problem is { start, goals, steps(node), h(node), byName(a, b), offLine?(node) }, and a step is { to, cost }.

/** Thrown to leave a search, wherever it is. */
class End {
  constructor(readonly way = undefined) {}
}

const firstOf = (...differences) => differences.find((difference) => difference !== 0) ?? 0;
const nodesOf = (way) => (way ? [...nodesOf(way.parent), way.node] : []);

class Lesson {
  taken = [];
  isCutShort = false;
  #made = 0;

  constructor(
    readonly problem,
    readonly options,
    readonly maxTakes,
  ) {}

  way(node, g = 0, parent = undefined) {
    return { node, g, parent, h: this.problem.h(node), age: this.#made++ };
  }

  root() {
    return this.offer(this.way(this.problem.start));
  }

  /** For a way that is accepted. */
  offer(way) {
    if (this.options.goalTest === 'generate' && this.problem.goals.includes(way.node)) throw new End(way);
    return way;
  }

  take(way) {
    this.isCutShort = this.taken.length === this.maxTakes;
    if (this.isCutShort) throw new End();
    this.taken.push(way.node);
    if (this.problem.goals.includes(way.node)) throw new End(way);
  }

  children(way) {
    const steps = [...this.problem.steps(way.node)];
    if (this.options.neighbours === 'reverse') steps.reverse();
    if (this.options.neighbours === 'name') steps.sort((a, b) => this.problem.byName(a.to, b.to));
    return steps.map(({ to, cost }) => this.way(to, way.g + cost, way));
  }

  /** `usual` is what the default comes to in this list. */
  tie(usual, isByF = false) {
    const { byName, offLine } = this.problem;
    const lowH = (a, b) => (isByF ? a.h - b.h : 0);
    const rules = {
      fifo: (a, b) => a.age - b.age,
      lifo: (a, b) => b.age - a.age,
      name: (a, b) => firstOf(byName(a.node, b.node), a.age - b.age),
      'low-h': (a, b) => firstOf(lowH(a, b), rules.name(a, b)),
      straight: (a, b) => firstOf(lowH(a, b), offLine(a.node) - offLine(b.node), rules.name(a, b)),
    };
    const { ties } = this.options;
    return rules[ties === 'low-h' || (ties === 'straight' && !offLine) ? usual : ties];
  }
}

function bestFirst(lesson, priority, isByF = false) {
  const { revisit } = lesson.options;
  const tie = lesson.tie('low-h', isByF);
  const closed = new Map();
  for (let open = [lesson.root()]; open.length > 0; ) {
    const way = open.sort((a, b) => firstOf(priority(a) - priority(b), tie(a, b))).shift();
    lesson.take(way);
    closed.set(way.node, way);
    for (const child of lesson.children(way)) {
      if (revisit !== 'always') {
        const waiting = open.find(({ node }) => node === child.node);
        const known = waiting ?? closed.get(child.node);
        if (known && (known.g <= child.g || (!waiting && !(isByF && revisit === 'auto')))) continue;
        open = open.filter((other) => other !== waiting);
      }
      open.push(lesson.offer(child));
    }
  }
}

/** The children that have not been seen, unless it is a tree search. */
function unseen(lesson, way, seen) {
  const isNew = ({ node }) => lesson.options.revisit === 'always' || (!seen.has(node) && seen.add(node));
  return lesson.children(way).filter((child) => isNew(child) && lesson.offer(child));
}

function breadthFirst(lesson) {
  const seen = new Set([lesson.problem.start]);
  const queue = [lesson.root()];
  for (const way of queue) {
    lesson.take(way);
    queue.push(...unseen(lesson, way, seen).sort(lesson.tie('fifo')));
  }
}

function beam(lesson) {
  const seen = new Set([lesson.problem.start]);
  const tie = lesson.tie('low-h');
  for (let level = [lesson.root()]; level.length > 0; ) {
    const next = level.flatMap((way) => {
      lesson.take(way);
      return unseen(lesson, way, seen);
    });
    level = next.sort((a, b) => firstOf(a.h - b.h, tie(a, b))).splice(0, lesson.options.beamWidth);
    for (const { node } of next) seen.delete(node);
  }
}

/** One recursive pass. Returns the least bound that would let it go further. */
function depthFirst(lesson, { usual, maxF = Infinity, maxDepth = Infinity, hasClosedList }) {
  const closed = new Set();
  let next = Infinity;
  const visit = (way, depth) => {
    if (closed.has(way.node)) return;
    lesson.take(way);
    if (hasClosedList) closed.add(way.node);
    if (depth === maxDepth) {
      next = depth + 1;
      return;
    }
    const barred = lesson.options.revisit === 'always' ? [] : [...closed, ...nodesOf(way)];
    let children = lesson.children(way).filter(({ node }) => !barred.includes(node));
    for (const { g, h } of children) if (g + h > maxF) next = Math.min(next, g + h);
    children = children.filter((child) => child.g + child.h <= maxF && lesson.offer(child));
    // Of parallel edges, the last to be offered is on the stack.
    if (hasClosedList)
      children = children.filter((child) => child === children.findLast(({ node }) => node === child.node));
    for (const child of children.sort(lesson.tie(usual))) visit(child, depth + 1);
  };
  visit(lesson.root(), 0);
  return next;
}

function deepening(lesson, limit, first) {
  const hasClosedList = lesson.options.revisit === 'never';
  for (let bound = first; bound < Infinity; )
    bound = depthFirst(lesson, { usual: 'fifo', [limit]: bound, hasClosedList });
}

const SEARCHES = {
  astar: (lesson) => bestFirst(lesson, ({ g, h }) => g + h, true),
  dijkstra: (lesson) => bestFirst(lesson, ({ g }) => g),
  greedy: (lesson) => bestFirst(lesson, ({ h }) => h),
  bfs: breadthFirst,
  dfs: (lesson) => depthFirst(lesson, { usual: 'lifo', hasClosedList: lesson.options.revisit !== 'always' }),
  ida: (lesson) => deepening(lesson, 'maxF', lesson.problem.h(lesson.problem.start)),
  iddfs: (lesson) => deepening(lesson, 'maxDepth', 0),
  beam,
};

export const TEXTBOOK_ALGORITHMS = Object.keys(SEARCHES);

/** The nodes taken, in order, and the path and its cost unless the search is cut short. */
export function answerKey(problem, options, maxTakes) {
  const lesson = new Lesson(problem, options, maxTakes);
  let way: { g: number } | undefined;
  try {
    SEARCHES[options.algorithm](lesson);
  } catch (end) {
    if (!(end instanceof End)) throw end;
    way = end.way;
  }
  return { taken: lesson.taken, isCutShort: lesson.isCutShort, path: nodesOf(way), cost: way?.g ?? Infinity };
}

/** Bellman and Ford's way to the true cost from each node to the nearest goal. */
export function trueCosts(nodes, { steps, goals }) {
  const costs = new Map(nodes.map((node) => [node, goals.includes(node) ? 0 : Infinity]));
  for (const _ of nodes) {
    for (const node of nodes) {
      for (const { to, cost } of steps(node)) costs.set(node, Math.min(costs.get(node), cost + costs.get(to)));
    }
  }
  return costs;
}
