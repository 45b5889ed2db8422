import { isSame } from '../../../scene/scene';
import { expansionsOf, firstLeap, stepAt } from '../../claims/outcome';
import { defineLesson } from '../lesson';

const map = '...#.....#G/...#.....#./.........#./.........#./.......#.../S........../.........#.';

export default defineLesson({
  id: 'greedy',
  board: { map, algorithm: 'greedy', compare: 'dijkstra', panels: 'legend tools' },
  measure(search) {
    const greedy = search();
    return {
      greedy,
      leap: firstLeap(greedy),
      leapStep: stepAt(greedy, firstLeap(greedy)),
      dijkstra: search({ algorithm: 'dijkstra' }),
      open: search({ map: map.replaceAll('#', '.') }),
      withG: search({ algorithm: 'astar' }),
    };
  },
  claims: ({ greedy, leap, leapStep, dijkstra, open }) => ({
    'greedy search expands fewer cells': greedy.expanded < dijkstra.expanded,
    'its path is costlier': greedy.cost > dijkstra.cost,
    'it goes back to a cell that an earlier step opened': !isSame(
      leap.parent,
      expansionsOf(greedy)[leapStep - 2]?.cell,
    ),
    'with no walls it expands only its path': open.expanded === open.path.length,
  }),
  answer: 2,
  truths: ({ greedy, dijkstra, withG }) => [
    greedy.overestimates > 0,
    !isSame(greedy.path.at(-1), dijkstra.path.at(-1)),
    withG.cost === dijkstra.cost,
  ],
  en: ({ greedy, leapStep, dijkstra }) => ({
    title: 'Greedy search is quick and easily fooled',
    paragraphs: [
      'Dijkstra searches in every direction, because it has no idea where the goal is. A **heuristic**, **h**, is an estimate of the cost that remains: here the Manhattan distance, the number of moves to G if there were no walls.',
      `**Greedy best-first search** always expands the open cell with the lowest h. It expands ${greedy.expanded} cells to Dijkstra’s ${dijkstra.expanded}.`,
      `When a wall turns it away, it goes back to another cell in its open list, as at step ${leapStep}. But it chooses only by what looks close. Its path costs ${greedy.cost}, where ${dijkstra.cost} would do.`,
    ],
    tryThis: 'Press Start, then choose Clear › Clear walls. On open floor, greedy search wastes no cell at all.',
    question: 'Why does the greedy path cost so much?',
    choices: ['Its estimate is too high.', 'It stops before it reaches the goal.', 'It ignores the cost so far.'],
    explanation:
      'Here h is never too high. But a cell reached by a detour looks just as good as one reached directly, because g plays no part in the choice.',
  }),
  ko: ({ greedy, leapStep, dijkstra }) => ({
    title: '탐욕 탐색은 빠르지만 잘 속는다',
    paragraphs: [
      '다익스트라는 목표가 어디인지 모르므로 사방을 뒤집니다. **휴리스틱** **h**는 남은 비용의 추정값입니다. 여기서는 벽이 없다고 치고 센 G까지의 이동 횟수, 곧 맨해튼 거리입니다.',
      `**탐욕 최선 우선 탐색**은 열린 목록에서 늘 h가 가장 작은 칸을 확장합니다. 다익스트라가 ${dijkstra.expanded}칸을 확장할 때 ${greedy.expanded}칸만 확장합니다.`,
      `벽에 막히면 ${leapStep}단계에서처럼 열린 목록의 다른 칸으로 넘어갑니다. 하지만 그때도 가까워 보이는지만 따집니다. 그래서 최소 비용은 ${dijkstra.cost}인데 이 경로의 비용은 ${greedy.cost}입니다.`,
    ],
    tryThis: '시작을 누른 뒤 지우기 › 벽 지우기를 골라 보세요. 벽이 없으면 탐욕 탐색은 한 칸도 낭비하지 않습니다.',
    question: '탐욕 탐색의 경로는 왜 이렇게 비용이 클까요?',
    choices: ['추정값이 너무 커서', '목표에 닿기 전에 멈춰서', '지금까지의 비용을 무시해서'],
    explanation:
      '여기서 h는 실제보다 큰 적이 없습니다. 하지만 칸을 고를 때 g를 보지 않으므로 멀리 돌아서 온 칸도 곧장 온 칸만큼 좋아 보입니다.',
  }),
});
