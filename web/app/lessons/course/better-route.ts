import { isSame } from '../../../scene/scene';
import { gridWords } from '../../../spaces/grid/words';
import { eventWhere, stepAt } from '../../claims/outcome';
import { defineLesson } from '../lesson';

export default defineLesson({
  id: 'better-route',
  board: { map: 'S...../...#.G/....../......', moves: '8', 'diagonal-cost': '1.4', panels: 'legend grain open-list' },
  measure(search) {
    const astar = search();
    const better = eventWhere(astar, ({ kind }) => kind === 'improve');
    const first = eventWhere(astar, ({ kind, cell }) => kind === 'add' && isSame(cell, better.cell));
    return {
      astar,
      better,
      first,
      cell: gridWords.name(better.cell),
      seenAt: stepAt(astar, first),
      improvedAt: stepAt(astar, better),
    };
  },
  claims: ({ astar, better, first, seenAt, improvedAt }) => ({
    'a later way is cheaper': seenAt < improvedAt && better.g < first.g,
    'the final path takes the second way': astar.path.some(
      (cell, i) => isSame(cell, better.cell) && isSame(astar.path[i - 1], better.parent),
    ),
  }),
  answer: 2,
  truths: ({ better, first }) => [isSame(better.parent, first.parent), better.f === first.f, better.h === first.h],
  en: ({ better, first, cell, seenAt, improvedAt }) => ({
    title: 'The open list: a cheaper way to a cell already found',
    paragraphs: [
      'A cell’s g is only the best **so far**. While the cell is open, a cheaper way to it may still turn up. On this board a diagonal move costs 1.4.',
      `At step ${seenAt}, ${cell} joins the open list with g = ${first.g}. At step ${improvedAt} another neighbour reaches it for ${better.g}. The search lowers its g and turns its arrow to the new parent.`,
      'The final path runs through that very cell, by the second way.',
    ],
    tryThis: `Step forward to step ${improvedAt}, and find ${cell} in the open list, with its old g struck out.`,
    question: 'When a cheaper way to an open cell is found, what stays the same?',
    choices: ['Its parent.', 'Its f.', 'Its h.'],
    explanation: `h depends only on where the cell is, so it stays ${better.h}. The parent changes, and f falls with g, from ${first.f} to ${better.f}.`,
  }),
  ko: ({ better, first, cell, seenAt, improvedAt }) => ({
    title: '열린 목록: 이미 발견한 칸으로 가는 더 싼 길',
    paragraphs: [
      '칸의 g는 **지금까지** 찾은 가장 작은 비용일 뿐입니다. 칸이 열린 목록에 있는 동안에는 더 싼 길이 나타날 수 있습니다. 이 격자에서 대각선 이동의 비용은 1.4입니다.',
      `${seenAt}단계에서 ${cell} 칸을 열린 목록에 넣을 때는 g = ${first.g}입니다. ${improvedAt}단계에서 다른 이웃을 거치면 g = ${better.g}입니다. 탐색은 g를 낮추고 화살표를 새 부모 쪽으로 돌립니다.`,
      '최종 경로는 나중에 찾은 그 길로 이 칸을 지나갑니다.',
    ],
    tryThis: `${improvedAt}단계까지 넘긴 뒤 열린 목록에서 예전 g에 줄이 그어진 ${cell} 칸을 찾아보세요.`,
    question: '열린 칸으로 가는 더 싼 길을 찾았을 때 바뀌지 않는 것은 무엇일까요?',
    choices: ['부모', 'f', 'h'],
    explanation: `h는 칸의 위치로만 정해지므로 그대로 ${better.h}입니다. 부모는 바뀌고, f는 g를 따라 줄어듭니다(${first.f} → ${better.f}).`,
  }),
});
