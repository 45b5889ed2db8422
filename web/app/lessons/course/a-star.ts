import { isSame } from '../../../scene/scene';
import { gridWords } from '../../../spaces/grid/words';
import { eventWhere, expansionsOf, firstLeap, stepAt } from '../../claims/outcome';
import { defineLesson } from '../lesson';

export default defineLesson({
  id: 'a-star',
  board: { map: '......./...#.../.S.#.G./...#.../.......', panels: 'legend grain predict pseudocode open-list' },
  measure(search) {
    const astar = search();
    const takes = expansionsOf(astar);
    const [start, second] = [eventWhere(astar, () => true), eventWhere(astar, (event) => event === takes[1])];
    const leap = firstLeap(astar);
    return {
      astar,
      takes,
      start,
      second,
      leap,
      leapStep: stepAt(astar, leap),
      dijkstra: search({ algorithm: 'dijkstra' }),
    };
  },
  claims: ({ astar, takes, start, second, dijkstra }) => ({
    'the second cell expanded is right of the start': isSame(second.cell, { x: start.cell.x + 1, y: start.cell.y }),
    'no other cell had so low an f': second.decidedBy === 'priority',
    'f is g + h': takes.every(({ f, g, h }) => f === g + h),
    'A* is as cheap as Dijkstra with fewer cells': astar.cost === dijkstra.cost && astar.expanded < dijkstra.expanded,
    'every cell of the path is closed': astar.path.every((cell) => takes.some((take) => isSame(take.cell, cell))),
    'no closed cell is offered a cheaper way': astar.events.every(
      ({ kind, cell, g }) => kind !== 'closed' || takes.some((take) => isSame(take.cell, cell) && take.g <= g),
    ),
  }),
  answer: 1,
  truths: ({ astar, takes }) => [
    takes.every(({ cell }) => !takes.some(({ parent }) => isSame(parent, cell))),
    takes.length === astar.expanded,
    takes.every(({ cell }) => !astar.path.some((on) => isSame(on, cell))),
  ],
  en: ({ astar, second, leap, leapStep, dijkstra }) => ({
    title: 'A*: f = g + h, worked by hand',
    paragraphs: [
      'A* expands the open cell with the lowest **f = g + h**: the cost so far plus the estimate of what remains. So f estimates the cost of a whole path through that cell.',
      `The cell right of S, ${gridWords.name(second.cell)}, is g = ${second.g} from the start and h = ${second.h} from the goal, ignoring the wall. Its f is ${second.f}, the lowest, so it is expanded next.`,
      `The search does not walk from cell to cell: it only reads its open list. At step ${leapStep} it expands ${gridWords.name(leap.cell)}, which does not touch the cell before. It finds a path of cost ${astar.cost} after expanding ${astar.expanded} cells, where Dijkstra needs ${dijkstra.expanded}.`,
    ],
    tryThis: 'Choose “Predict g, h and f” under the board, and work out each neighbour before the search does.',
    question: 'What does it mean that a cell is closed?',
    choices: ['It is a dead end.', 'It has been expanded.', 'It cannot be on the path.'],
    explanation: `In every algorithm, closed means only expanded. All ${astar.path.length} cells of the final path are closed: the path is read backwards, from each to its **parent**, the cell that it was reached from. With this h, A* also knows a closed cell’s cheapest cost. Greedy and depth-first search do not.`,
  }),
  ko: ({ astar, second, leap, leapStep, dijkstra }) => ({
    title: 'A*: 손으로 계산하는 f = g + h',
    paragraphs: [
      'A*는 열린 목록에서 **f = g + h**가 가장 작은 칸을 확장합니다. 지금까지의 비용에 남은 비용의 추정값을 더한 것이므로, f는 그 칸을 지나는 경로 전체의 추정 비용입니다.',
      `S 오른쪽의 ${gridWords.name(second.cell)} 칸은 g = ${second.g}, 벽을 무시하고 잰 h = ${second.h}, 따라서 f = ${second.f}입니다. f가 가장 작으므로 이 칸을 다음에 확장합니다.`,
      `탐색은 칸에서 칸으로 걸어 다니지 않고 열린 목록만 봅니다. ${leapStep}단계에서 확장하는 ${gridWords.name(leap.cell)} 칸은 직전에 확장한 칸과 붙어 있지 않습니다. 다익스트라가 ${dijkstra.expanded}칸을 확장할 때 A*는 ${astar.expanded}칸만 확장하고 비용이 ${astar.cost}인 경로를 찾습니다.`,
    ],
    tryThis: '격자 아래에서 “g, h, f 예측”을 고르고, 이웃의 값을 탐색보다 먼저 계산해 보세요.',
    question: '칸이 닫혔다는 것은 무슨 뜻일까요?',
    choices: ['막다른 길이다', '이미 확장했다', '경로에 들어갈 수 없다'],
    explanation: `어느 알고리즘에서나 닫혔다는 것은 확장했다는 뜻일 뿐입니다. 최종 경로의 ${astar.path.length}칸도 모두 닫힌 칸이며, 각 칸에 오기 직전의 칸인 **부모**를 거꾸로 따라가면 경로가 나옵니다. 이 h를 쓰는 A*에서는 닫힌 칸까지의 최소 비용도 확정되지만, 탐욕 탐색과 깊이 우선 탐색에서는 그렇지 않습니다.`,
  }),
});
