import { isSame } from '../../../scene/scene';
import { eventWhere, expansionsOf, rounded, stepAt } from '../../claims/outcome';
import { defineLesson } from '../lesson';

export default defineLesson({
  id: 'when-to-stop',
  board: { map: 'S...#/.#DD./....G', algorithm: 'dijkstra', moves: '8', panels: 'legend pseudocode open-list' },
  measure(search) {
    const dijkstra = search();
    const seen = eventWhere(dijkstra, ({ kind, cell }) => kind === 'add' && isSame(cell, dijkstra.path.at(-1)));
    const later = dijkstra.events.slice(seen.index).filter(({ kind }) => kind === 'take');
    return {
      dijkstra,
      seen,
      atSight: rounded(seen.g),
      seenAt: stepAt(dijkstra, seen),
      cheaperWasOpen: later.some(({ g }) => g < seen.g),
    };
  },
  claims: ({ dijkstra, seen, seenAt, cheaperWasOpen }) => ({
    'it is added before it is expanded': seenAt < dijkstra.expanded,
    'it is first reached by a diagonal out of the door at (3, 1)': isSame(seen.parent, { x: 3, y: 1 }),
    'the cheaper way runs along the bottom': dijkstra.path.slice(2).every(({ y }) => y === 2),
    'cheaper cells were still open': cheaperWasOpen,
  }),
  answer: 1,
  truths: ({ dijkstra, atSight }) => [
    atSight === dijkstra.cost,
    expansionsOf(dijkstra).every(({ g, runnerUp }) => g <= (runnerUp?.g ?? Infinity)),
    dijkstra.path.length < 2,
  ],
  en: ({ dijkstra, atSight, seenAt }) => ({
    title: 'Stop when the goal is expanded, not when it is seen',
    paragraphs: [
      'It is tempting to stop as soon as the goal turns up as a neighbour. This run of Dijkstra’s algorithm shows why that is wrong.',
      `At step ${seenAt} the goal is first seen, by a diagonal out of a door, at a cost of **${atSight}**. Like any cell, it only joins the open list.`,
      `Before its turn comes, a cheaper way arrives along the bottom. The goal is expanded at step ${dijkstra.expanded}, at a cost of **${dijkstra.cost}**.`,
    ],
    tryThis: `Step forward to step ${seenAt}, and see which cells are ahead of the goal in the open list.`,
    question: 'Why is it safe to stop once the goal is expanded?',
    choices: [
      'The first way found to a cell is the cheapest.',
      'No cell left in the open list costs less.',
      'The goal has no neighbours.',
    ],
    explanation: `The goal is expanded only when its g, ${dijkstra.cost}, is the lowest in the list. A way that has not been tried would pass an open cell that costs that much already, and more moves can only add to it.`,
  }),
  ko: ({ dijkstra, atSight, seenAt }) => ({
    title: '목표를 발견했을 때가 아니라 확장할 때 멈춘다',
    paragraphs: [
      '목표가 이웃으로 나타나자마자 멈추고 싶어집니다. 그러면 왜 틀리는지 다익스트라 알고리즘으로 살펴봅니다.',
      `${seenAt}단계에서 문 칸의 대각선 이웃으로 목표를 처음 발견하는데, 이때 비용은 **${atSight}**입니다. 목표도 다른 칸처럼 열린 목록에 들어갈 뿐입니다.`,
      `목표의 차례가 오기 전에 아래쪽에서 더 싼 길이 나타납니다. ${dijkstra.expanded}단계에서 목표를 확장할 때 비용은 **${dijkstra.cost}**입니다.`,
    ],
    tryThis: `${seenAt}단계까지 넘긴 뒤 열린 목록에서 목표보다 앞에 있는 칸을 확인해 보세요.`,
    question: '목표를 확장할 때는 왜 멈춰도 될까요?',
    choices: [
      '처음 찾은 길이 늘 가장 싸서',
      '열린 목록에 비용이 더 작은 칸이 남아 있지 않아서',
      '목표에는 이웃이 없어서',
    ],
    explanation: `목표는 g(${dijkstra.cost})가 열린 목록에서 가장 작을 때에만 확장됩니다. 아직 살피지 않은 길은 이미 그 이상의 비용이 든 열린 칸을 지나야 하고, 더 이동하면 비용은 늘기만 합니다.`,
  }),
});
