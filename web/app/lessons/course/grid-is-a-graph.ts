import type { Point } from '../../../engine';
import { orderOf } from '../../claims/outcome';
import { defineLesson } from '../lesson';

const ROWS = ['....', 'S.#G', '..#.'];
const SPACING = 120;

/** The row comes first, so that ties by name fall as ties in reading order do. */
const nameOf = ({ x, y }: Point): string => `${'ABC'[y]}${x + 1}`;
const distance = (a: Point, b: Point): number => Math.abs(a.x - b.x) + Math.abs(a.y - b.y);

const cells = ROWS.flatMap((row, y) => Array.from(row, (symbol, x) => ({ symbol, x, y })));
const free = cells.filter(({ symbol }) => symbol !== '#');
const cellOf = (marker: string): Point => cells.find(({ symbol }) => symbol === marker) as Point;
const [start, goal] = [cellOf('S'), cellOf('G')];
const edges = free.flatMap((from, i) =>
  free.slice(i).flatMap((to) => (distance(from, to) === 1 ? [`${nameOf(from)} -- ${nameOf(to)} 1`] : [])),
);
const graph = [
  ...edges,
  ...free.map((cell) => `h(${nameOf(cell)}) = ${distance(cell, goal)}`),
  ...free.map((cell) => `at(${nameOf(cell)}) = ${cell.x * SPACING}, ${cell.y * SPACING}`),
  `start ${nameOf(start)}; goal ${nameOf(goal)}`,
].join('\n');

export default defineLesson({
  id: 'grid-is-a-graph',
  board: { graph, panels: 'legend tree open-list' },
  measure(search, searchGraph) {
    const [onGrid, onGraph] = [search({ map: ROWS.join('/') }), searchGraph()];
    return {
      onGrid,
      onGraph,
      order: orderOf(onGraph).join(', '),
      walls: cells
        .filter(({ symbol }) => symbol === '#')
        .map(nameOf)
        .join(', '),
    };
  },
  claims: ({ onGrid, onGraph, order }) => ({
    'the grid is expanded in the same order': orderOf(onGrid).map(nameOf).join(', ') === order,
    'the path and its cost are the same':
      onGrid.path.map(nameOf).join() === onGraph.path.join() && onGrid.cost === onGraph.cost,
    'the wall forces a detour': onGraph.cost > distance(start, goal),
    'h is the same on both': [onGrid, onGraph].every(({ events }) => events[0]?.h === distance(start, goal)),
  }),
  answer: 2,
  truths({ onGraph, walls }) {
    const isWall = (name = ''): boolean => walls.split(', ').includes(name);
    const hasNode = onGraph.events.some(({ node }) => isWall(node));
    const hasEdge = edges.some((edge) => edge.split(' ').some((word) => isWall(word)));
    return [hasNode, hasEdge, !hasNode && !hasEdge];
  },
  en: ({ onGraph, order, walls }) => ({
    title: 'A grid is a graph',
    paragraphs: [
      'A* knows nothing of squares. It asks only where it can go from here, what that costs, and what h is there. A place is a **node**, a move from one node to another is an **edge**, and together they make a **graph**.',
      `This graph is a grid of ${cells.length} cells, named by row and column, with walls at ${walls}. Its ${free.length} free cells are the nodes, and the ${edges.length} moves between them are the edges. Each h is the Manhattan distance to the goal: the columns plus the rows between them.`,
      `A* expands ${order}, and finds a path of cost ${onGraph.cost}. On the grid itself it expands the same cells in the same order, for the same cost. Road maps and puzzles are graphs too, so the same search solves them.`,
    ],
    tryThis:
      'Step forward and watch the search tree grow. Each branch is a way from the start, and the one that reaches the goal is the path.',
    question: 'What does a wall become in the graph?',
    choices: ['A node with a very large h.', 'An edge with a high cost.', 'Nothing: it has no node and no edges.'],
    explanation: `A large h or a high cost only puts a move off, and the search would still make it as a last resort. A wall is simply left out. That is why the path costs ${onGraph.cost}, though h at the start is ${distance(start, goal)}.`,
  }),
  ko: ({ onGraph, order, walls }) => ({
    title: '격자도 그래프다',
    paragraphs: [
      'A*는 네모 칸을 모릅니다. 여기서 어디로 갈 수 있는지, 비용은 얼마인지, 그곳의 h는 얼마인지만 묻습니다. 장소를 **노드**, 노드 사이의 이동을 **간선**이라 하고, 이 둘로 이루어진 것을 **그래프**라고 합니다.',
      `이 그래프는 ${cells.length}칸짜리 격자를 옮긴 것입니다. 이름은 행과 열로 붙였고 ${walls} 칸은 벽입니다. 바닥 칸 ${free.length}개가 노드이고, 이웃한 바닥 칸을 잇는 선 ${edges.length}개가 간선입니다. h는 목표까지의 맨해튼 거리, 곧 가로 거리와 세로 거리의 합입니다.`,
      `A*는 ${order} 순서로 확장하며, 찾은 경로의 비용은 ${onGraph.cost}입니다. 원래 격자에서도 같은 칸을 같은 순서로 확장하고 비용도 같습니다. 도로 지도와 퍼즐도 그래프이므로 같은 탐색으로 풀 수 있습니다.`,
    ],
    tryThis:
      '한 단계씩 넘기며 탐색 트리가 자라는 모습을 보세요. 가지 하나하나가 시작에서 뻗은 길이고, 목표에 닿은 가지가 경로입니다.',
    question: '벽은 그래프에서 무엇이 될까요?',
    choices: ['h가 아주 큰 노드', '비용이 큰 간선', '노드도 간선도 되지 않는다'],
    explanation: `h나 비용이 크면 그 이동이 뒤로 밀릴 뿐, 다른 길이 없으면 결국 지나갑니다. 벽은 아예 빠집니다. 그래서 시작 노드의 h는 ${distance(start, goal)}인데 경로의 비용은 ${onGraph.cost}입니다.`,
  }),
});
