import { isSame } from '../../../scene/scene';
import { expansionsOf, rounded } from '../../claims/outcome';
import { defineLesson } from '../lesson';

export default defineLesson({
  id: 'ties',
  board: {
    map: 'S......./......../......../......../.......G',
    compare: 'astar',
    heuristic: 'manhattan',
    'compare-heuristic': 'euclidean',
    panels: 'legend open-list',
  },
  measure: (search) => ({
    manhattan: search(),
    euclidean: search({ heuristic: 'euclidean' }),
  }),
  claims: ({ manhattan, euclidean }) => ({
    'the paths look different': manhattan.path.some((cell, i) => !isSame(cell, euclidean.path[i])),
    'the first keeps to the edge': manhattan.path.every(({ x, y }) => y === 0 || x === manhattan.path.at(-1)?.x),
    'the second turns more than once':
      euclidean.path.filter(({ x }, i, path) => (x === path[i - 1]?.x) !== (x === path[i + 1]?.x)).length > 2,
    'on the first board a move right or down keeps f, and any other raises it': manhattan.events.every(
      ({ kind, cell, parent = cell, f }) =>
        kind !== 'add' || (cell.x >= parent.x && cell.y >= parent.y ? f === manhattan.cost : f > manhattan.cost),
    ),
    'on the second board f differs': new Set(expansionsOf(euclidean).map(({ f }) => rounded(f))).size > 1,
    'lowest h first expands only the path': manhattan.expanded === manhattan.path.length,
  }),
  answer: 2,
  truths: ({ manhattan, euclidean }) => [
    manhattan.cost < euclidean.cost,
    euclidean.cost < manhattan.cost,
    manhattan.cost === euclidean.cost,
  ],
  en: ({ manhattan }) => ({
    title: 'Ties, and why equal paths look different',
    paragraphs: [
      `On this map, every path that only goes right and down costs ${manhattan.cost}. The first board uses Manhattan distance, so each cell that it reaches by such moves has f = ${manhattan.cost}, and f alone cannot choose between them. Only a move away from G gives a higher f.`,
      `So a **tie-break** chooses. Here it is the lowest h, which is the cell nearest the goal, and then reading order: the top row first, from the left. That drives the first board to G after expanding only ${manhattan.expanded} cells.`,
      'The second board measures h as the crow flies, so there f differs from cell to cell. It expands cells in another order, and returns another path.',
    ],
    tryThis: 'Step forward a few times, and read how the first board broke each tie.',
    question: 'Which of the two paths costs less?',
    choices: ['The one along the edge: it turns less.', 'The staircase: it looks straighter.', 'Neither.'],
    explanation: `Both cost ${manhattan.cost}. A* promises a cheapest path, not a particular one, so two correct programs can draw different paths.`,
  }),
  ko: ({ manhattan }) => ({
    title: '동점, 그리고 비용이 같은 경로가 달라 보이는 이유',
    paragraphs: [
      `이 지도에서 오른쪽과 아래로만 가는 경로의 비용은 모두 ${manhattan.cost}입니다. 첫째 격자는 맨해튼 거리를 쓰므로 그렇게 가서 닿는 칸은 모두 f = ${manhattan.cost}이고, f만으로는 그중 하나를 고를 수 없습니다. G에서 멀어질 때에만 f가 커집니다.`,
      `그래서 **동점 규칙**이 필요합니다. 여기서는 h가 작은 칸, 곧 목표에 가까운 칸이 먼저이고, 그것도 같으면 위쪽 칸, 그다음은 왼쪽 칸이 먼저입니다. 덕분에 첫째 격자는 ${manhattan.expanded}칸만 확장하고 G에 닿습니다.`,
      '둘째 격자는 h를 직선거리로 재므로 칸에 따라 f가 다릅니다. 확장하는 순서가 달라져 다른 경로가 나옵니다.',
    ],
    tryThis: '몇 단계 넘기면서 첫째 격자가 동점을 어떻게 가렸는지 읽어 보세요.',
    question: '두 경로 중 어느 쪽의 비용이 더 작을까요?',
    choices: ['덜 꺾이는 가장자리 경로', '더 곧아 보이는 계단 모양 경로', '둘이 같다'],
    explanation: `비용은 둘 다 ${manhattan.cost}입니다. A*는 최소 비용 경로 중 하나를 보장할 뿐이므로, 올바른 두 프로그램이 서로 다른 경로를 그릴 수 있습니다.`,
  }),
});
