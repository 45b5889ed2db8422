import { isSame } from '../scene/scene';
import { defineLesson, eventWhere, rounded, stepAt } from './lesson';

export default defineLesson({
  id: 'when-to-stop',
  board: { map: 'S...#/.#DD./....G', algorithm: 'dijkstra', moves: '8', panels: 'legend pseudocode open-list' },
  measure(search) {
    const dijkstra = search();
    const seen = eventWhere(dijkstra, ({ kind, cell }) => kind === 'add' && isSame(cell, dijkstra.path.at(-1)));
    const later = dijkstra.events.slice(seen.index).filter(({ kind }) => kind === 'take');
    return {
      dijkstra,
      atSight: rounded(seen.g),
      seenAt: stepAt(dijkstra, seen),
      cheaperWasOpen: later.some(({ g }) => g < seen.g),
    };
  },
  claims: ({ dijkstra, atSight, seenAt, cheaperWasOpen }) => ({
    'the goal costs more at first sight than in the end': atSight > dijkstra.cost,
    'it is seen before it is taken': seenAt < dijkstra.expanded,
    'cheaper cells were still open': cheaperWasOpen,
  }),
  answer: 1,
  en: ({ dijkstra, atSight, seenAt }) => ({
    title: 'Stop when the goal is taken, not when it is seen',
    paragraphs: [
      'It is tempting to stop as soon as the goal turns up as a neighbour. Here that is wrong.',
      `At step ${seenAt} the goal is first seen, by a diagonal out of a door, at a cost of **${atSight}**. Like any cell, it only joins the open list.`,
      `Before its turn comes, a cheaper way arrives along the bottom. It is taken at step ${dijkstra.expanded}, at a cost of **${dijkstra.cost}**.`,
    ],
    tryThis: `Step forward to step ${seenAt}, and see which cells are ahead of the goal in the open list.`,
    question: 'Why is it safe to stop once the goal is taken?',
    choices: [
      'Every cell has been visited by then.',
      'Every open cell already costs at least as much.',
      'The goal has no neighbours.',
    ],
    explanation: `The goal is taken only when its g, ${dijkstra.cost}, is the lowest in the list. Any other route passes an open cell that costs that much already, and more steps can only add to it.`,
  }),
  ko: ({ dijkstra, atSight, seenAt }) => ({
    title: '목표를 봤을 때가 아니라 꺼냈을 때 멈춘다',
    paragraphs: [
      '목표가 이웃으로 나타나자마자 멈추고 싶어집니다. 하지만 여기서는 그러면 틀립니다.',
      `${seenAt}단계에서 문을 나와 대각선으로 목표를 처음 볼 때 비용은 **${atSight}**입니다. 목표도 다른 칸처럼 열린 목록에 들어갈 뿐입니다.`,
      `차례가 오기 전에 아래쪽으로 더 싼 길이 닿습니다. ${dijkstra.expanded}단계에서 꺼낼 때 비용은 **${dijkstra.cost}**입니다.`,
    ],
    tryThis: `${seenAt}단계까지 넘긴 뒤 열린 목록에서 목표보다 앞에 있는 칸을 확인해 보세요.`,
    question: '목표를 꺼냈을 때는 왜 멈춰도 될까요?',
    choices: ['그때는 모든 칸을 방문한 뒤라서', '남은 열린 칸의 비용이 모두 그 이상이라서', '목표에는 이웃이 없어서'],
    explanation: `목표는 자신의 g = ${dijkstra.cost} 값이 목록에서 가장 작을 때에만 꺼내집니다. 다른 길은 이미 그만큼 비용이 든 열린 칸을 지나야 하고, 더 걸으면 비용은 늘기만 합니다.`,
  }),
});
