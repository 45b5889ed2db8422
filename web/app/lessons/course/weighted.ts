import { defineLesson } from '../lesson';

const WEIGHT = 2;
const map =
  '.#.........../...#.......#G/...#.......#./...........#./....###....#./...........#./S............/.............';
const sealed =
  '.#..........#/...#.......#G/...#.......##/...........#./....###....#./...........#./S............/.............';

export default defineLesson({
  id: 'weighted',
  board: { map, compare: 'astar', 'compare-weight': `${WEIGHT}`, panels: 'legend' },
  measure: (search) => ({
    plain: search(),
    weighted: search({ weight: `${WEIGHT}` }),
    sealedPlain: search({ map: sealed }),
    sealedWeighted: search({ map: sealed, weight: `${WEIGHT}` }),
  }),
  claims: ({ plain, weighted, sealedPlain, sealedWeighted }) => ({
    'the weight saves work': weighted.expanded < plain.expanded / 2,
    'the path is costlier, within the bound': weighted.cost > plain.cost && weighted.cost <= WEIGHT * plain.cost,
    'with no path, both expand every reachable cell': [sealedPlain, sealedWeighted].every(
      ({ cost, expanded }) => cost === Infinity && expanded === sealed.replace(/[^.S]/g, '').length,
    ),
  }),
  answer: 1,
  truths({ sealedPlain, sealedWeighted }) {
    const saved = 1 - sealedWeighted.expanded / sealedPlain.expanded;
    return [saved > 0.25 && saved < 0.75, saved === 0, saved >= 0.75];
  },
  en: ({ plain, weighted, sealedPlain }) => ({
    title: 'Weighted A*: a costlier path, found sooner',
    paragraphs: [
      `Sometimes a good path now beats the cheapest path later. Weighted A* overestimates on purpose: f = g + ${WEIGHT} × h leans towards the goal, as greedy search does.`,
      `Here plain A* expands ${plain.expanded} cells for a cost of ${plain.cost}. With the weight it expands only **${weighted.expanded}**, for a cost of **${weighted.cost}**.`,
      `The loss is bounded: with a weight of ${WEIGHT}, the path never costs more than ${WEIGHT} times the cheapest.`,
    ],
    tryThis: 'Press Start. Then shut G in, with a wall above it and one below.',
    question: 'When there is no path, how much work does the weight save?',
    choices: ['About half.', 'None.', 'Nearly all of it.'],
    explanation: `To be sure that there is no path, a search must empty its open list. Both expand all ${sealedPlain.expanded} reachable cells, only in a different order. So a search that fails does the most work.`,
  }),
  ko: ({ plain, weighted, sealedPlain }) => ({
    title: '가중 A*: 조금 비싼 경로를 더 빨리 찾기',
    paragraphs: [
      `늦게 나오는 최소 비용 경로보다 바로 나오는 괜찮은 경로가 나을 때가 있습니다. 가중 A*는 일부러 과대평가합니다. f = g + ${WEIGHT} × h로 두면 탐욕 탐색처럼 목표 쪽으로 쏠립니다.`,
      `여기서 보통의 A*는 ${plain.expanded}칸을 확장해 비용이 ${plain.cost}인 경로를 찾습니다. 가중치를 주면 **${weighted.expanded}칸**만 확장하고 비용은 **${weighted.cost}**입니다.`,
      `손해에는 한계가 있습니다. 가중치가 ${WEIGHT}일 때 경로의 비용은 최소 비용의 ${WEIGHT}배를 넘지 않습니다.`,
    ],
    tryThis: '시작을 누른 뒤 G의 위와 아래에 벽을 세워 가둬 보세요.',
    question: '경로가 없을 때 가중치는 탐색량을 얼마나 줄여 줄까요?',
    choices: ['절반쯤', '전혀 줄이지 못한다', '거의 전부'],
    explanation: `경로가 없다고 확신하려면 열린 목록을 다 비워야 합니다. 순서만 다를 뿐 둘 다 닿을 수 있는 ${sealedPlain.expanded}칸을 모두 확장합니다. 그래서 경로가 없을 때 탐색량이 가장 많습니다.`,
  }),
});
