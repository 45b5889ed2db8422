import { defineLesson } from '../lesson';

const inTens = (cost: number): number => Math.round(cost * 10);

export default defineLesson({
  id: 'diagonals',
  board: {
    map: '......./....#../.S.#.../..#..G./.#...../#......',
    moves: '8',
    'diagonal-cost': '1.4',
    tens: '',
    compare: 'astar',
    'compare-corner-cutting': 'always',
    panels: 'legend',
  },
  measure(search) {
    const fenced = '.....#./....#../.S.#.../..#..G./.#...../#......';
    return {
      straight: inTens(search({ map: 'SG' }).cost),
      diagonal: inTens(search({ map: 'S./.G' }).cost),
      exact: search({ map: 'S./.G', 'diagonal-cost': `${Math.SQRT2}` }).cost,
      never: inTens(search().cost),
      always: inTens(search({ 'corner-cutting': 'always' }).cost),
      doubled: search({ 'diagonal-cost': '2' }).cost,
      straightOnly: search({ moves: '4' }).cost,
      fenced: ['never', 'always'].map((rule) => search({ map: fenced, 'corner-cutting': rule }).cost),
    };
  },
  claims: ({ straight, diagonal, never, always, fenced }) => ({
    'a diagonal is cheaper than two straight moves': diagonal < 2 * straight,
    'cutting corners is cheaper': always < never,
    'a diagonal fence stops only the search that cuts no corners': fenced[0] === Infinity && fenced[1] !== Infinity,
  }),
  answer: 0,
  truths: ({ doubled, straightOnly }) => [doubled === straightOnly, doubled === Infinity, !Number.isInteger(doubled)],
  en: ({ straight, diagonal, exact, never, always }) => ({
    title: 'Diagonals: 10 and 14, and corner cutting',
    paragraphs: [
      `A diagonal move costs √2, about ${exact}, times as much as a straight one. To keep the sums whole, many tutorials count **${straight}** for a straight move and **${diagonal}** for a diagonal.`,
      `Diagonals raise a question: may a move pass a wall’s corner? The first board never cuts one, and pays ${never}.`,
      `The second always may. It pays only ${always}, by slipping between two walls that touch. That is a cheapest path too, but under other rules.`,
    ],
    tryThis: 'Press Start. Then finish the fence with a wall at (5, 0), and see which search it stops.',
    question: `Why not count a diagonal as ${2 * straight}, a move across plus a move down?`,
    choices: [
      'A diagonal would then save nothing, though it is a short cut.',
      'The search would never end.',
      'The numbers would not be whole.',
    ],
    explanation: `The search minimises the costs that you give it. At ${diagonal} against ${2 * straight}, it prefers the diagonal, as someone walking would.`,
  }),
  ko: ({ straight, diagonal, exact, never, always }) => ({
    title: '대각선: 10과 14, 그리고 모서리 통과',
    paragraphs: [
      `대각선 이동의 비용은 직선 이동의 √2배, 약 ${exact}배입니다. 정수로 계산하려고 많은 강좌에서 직선 **${straight}**, 대각선 **${diagonal}**의 비용을 씁니다.`,
      `대각선을 허용하면 벽의 모서리를 스쳐 지나가도 되는지 정해야 합니다. 첫째 격자는 모서리를 지나지 않으며 비용은 ${never}입니다.`,
      `둘째 격자는 항상 허용합니다. 맞닿은 두 벽 사이로 빠져나가 비용은 ${always}입니다. 규칙이 다를 뿐 이것도 최소 비용 경로입니다.`,
    ],
    tryThis: '시작을 누른 뒤 (5, 0) 칸에 벽을 세워 울타리를 완성하고, 어느 쪽이 막히는지 보세요.',
    question: `대각선의 비용을 가로 이동과 세로 이동의 합(${2 * straight})으로 두면 왜 안 될까요?`,
    choices: ['지름길인데도 대각선으로 가는 이득이 없어져서', '탐색이 끝나지 않아서', '비용이 정수가 아니게 되어서'],
    explanation: `탐색은 주어진 비용을 최소로 만들 뿐입니다. 대각선의 비용(${diagonal})이 두 번 이동하는 비용(${2 * straight})보다 작아야 사람이 걸을 때처럼 대각선을 고릅니다.`,
  }),
});
