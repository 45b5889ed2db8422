import { defineLesson } from './lesson';

const map = '........./...~~~.../.S.~~~.G./...~~~.../...~~~...';

export default defineLesson({
  id: 'dijkstra',
  board: { map, algorithm: 'bfs', compare: 'dijkstra', panels: 'legend tools' },
  measure: (search) => ({
    bfs: search(),
    dijkstra: search({ algorithm: 'dijkstra' }),
    water: search({ map: 'S~G' }).cost - search({ map: 'SG' }).cost,
    dry: ['bfs', 'dijkstra'].map((algorithm) => search({ algorithm, map: map.replaceAll('~', '.') }).cost),
    blocked: search({ algorithm: 'dijkstra', map: `....#${map.slice(5)}` }),
  }),
  claims: ({ bfs, dijkstra, dry, blocked }) => ({
    'the fewest steps are not the cheapest': bfs.steps < dijkstra.steps && bfs.cost > dijkstra.cost,
    'without water the two agree': dry[0] === dry[1],
    'with the dry way walled off, Dijkstra wades': blocked.cost === bfs.cost,
  }),
  answer: 0,
  en: ({ bfs, dijkstra, water, dry }) => ({
    title: 'Fewest steps is not cheapest: Dijkstra',
    paragraphs: [
      `A step onto floor costs 1, but a step into water costs ${water}. Breadth-first only counts steps, so it wades straight through: ${bfs.steps} steps that cost ${bfs.cost}.`,
      '**Dijkstra’s algorithm** keeps for each cell a number **g**, the cheapest cost found so far from the start. It always takes the open cell with the lowest g.',
      `It goes round: ${dijkstra.steps} steps that cost only ${dijkstra.cost}.`,
    ],
    tryThis: 'Press Start, then put a wall on the dry strip at the top. Dijkstra wades as soon as that is cheapest.',
    question: 'With all the water erased, which path would cost less?',
    choices: ['They would cost the same.', 'Dijkstra’s.', 'Breadth-first’s.'],
    explanation: `When every step costs the same, the fewest steps are the cheapest. Both paths would cost ${dry[0]}.`,
  }),
  ko: ({ bfs, dijkstra, water, dry }) => ({
    title: '걸음이 적다고 싼 길은 아니다: 다익스트라',
    paragraphs: [
      `바닥에 들어가는 비용은 1이지만 물에 들어가는 비용은 ${water}입니다. 너비 우선 탐색은 걸음 수만 세므로 물을 곧장 건넙니다. ${bfs.steps}걸음에 비용은 ${bfs.cost}입니다.`,
      '**다익스트라 알고리즘**은 칸마다 시작에서 그 칸까지 지금껏 찾은 가장 싼 비용 **g**를 적어 둡니다. 그리고 열린 목록에서 늘 g가 가장 작은 칸을 꺼냅니다.',
      `그래서 물을 돌아갑니다. ${dijkstra.steps}걸음이지만 비용은 ${dijkstra.cost}입니다.`,
    ],
    tryThis: '시작을 누른 뒤 맨 위의 마른 길에 벽을 세워 보세요. 건너는 편이 더 싸지면 다익스트라도 물을 건넙니다.',
    question: '물을 모두 지우면 어느 쪽 경로의 비용이 더 작을까요?',
    choices: ['둘이 같다', '다익스트라', '너비 우선 탐색'],
    explanation: `모든 걸음의 비용이 같으면 걸음 수가 가장 적은 길이 가장 싼 길입니다. 두 경로 모두 비용은 ${dry[0]}입니다.`,
  }),
});
