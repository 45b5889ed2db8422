import { defineLesson } from '../lesson';

const map = '........./...~~~.../.S.~~~.G./...~~~.../...~~~...';

export default defineLesson({
  id: 'dijkstra',
  board: { map, algorithm: 'bfs', compare: 'dijkstra', panels: 'legend tools' },
  measure: (search) => ({
    bfs: search(),
    dijkstra: search({ algorithm: 'dijkstra' }),
    water: search({ map: 'S~G' }).cost - search({ map: 'SG' }).cost,
    dryBfs: search({ map: map.replaceAll('~', '.') }).cost,
    dry: search({ algorithm: 'dijkstra', map: map.replaceAll('~', '.') }).cost,
    blocked: search({ algorithm: 'dijkstra', map: `....#${map.slice(5)}` }),
  }),
  claims: ({ bfs, dijkstra, blocked }) => ({
    'the fewest moves are not the cheapest': bfs.moves < dijkstra.moves && bfs.cost > dijkstra.cost,
    'breadth-first goes straight through': bfs.path.every(({ y }) => y === bfs.path[0]?.y),
    'Dijkstra stays dry': dijkstra.cost === dijkstra.moves,
    'with the dry way walled off, Dijkstra wades': blocked.cost === bfs.cost,
  }),
  answer: 0,
  truths: ({ dry, dryBfs }) => [dry === dryBfs, dry < dryBfs, dryBfs < dry],
  en: ({ bfs, dijkstra, water, dry }) => ({
    title: 'Fewest moves is not cheapest: Dijkstra',
    paragraphs: [
      `A move onto floor costs 1, but a move into water costs ${water}. Breadth-first search only counts moves, so it wades straight through: ${bfs.moves} moves that cost ${bfs.cost}.`,
      '**Dijkstra’s algorithm** keeps for each cell a number **g**, the lowest cost found so far from the start. Its open list is a **priority queue**: what comes out first is not the oldest cell, but the one with the lowest number.',
      `So it finds the way round: ${dijkstra.moves} moves that cost only ${dijkstra.cost}.`,
    ],
    tryThis: 'Press Start, then block the dry strip with a wall at (4, 0). Dijkstra wades as soon as that is cheapest.',
    question: 'With all the water erased, which path would cost less?',
    choices: ['They would cost the same.', 'Dijkstra’s.', 'Breadth-first’s.'],
    explanation: `When every move costs the same, the fewest moves are the cheapest. Both paths would cost ${dry}.`,
  }),
  ko: ({ bfs, dijkstra, water, dry }) => ({
    title: '적게 이동한다고 싼 경로는 아니다: 다익스트라',
    paragraphs: [
      `바닥 칸으로 이동하는 비용은 1이지만 물 칸으로 이동하는 비용은 ${water}입니다. 너비 우선 탐색은 이동 횟수만 세므로 물을 곧장 건넙니다. ${bfs.moves}번 이동하고 비용은 ${bfs.cost}입니다.`,
      '**다익스트라 알고리즘**은 시작에서 각 칸까지 지금껏 찾은 가장 작은 비용 **g**를 적어 둡니다. 열린 목록으로는 **우선순위 큐**를 씁니다. 먼저 넣은 칸이 아니라 값이 가장 작은 칸이 먼저 나오는 큐입니다.',
      `그래서 물을 피해 돌아가는 경로를 찾습니다. ${dijkstra.moves}번 이동하지만 비용은 ${dijkstra.cost}입니다.`,
    ],
    tryThis:
      '시작을 누른 뒤 (4, 0) 칸에 벽을 세워 위쪽 길을 막아 보세요. 건너는 편이 더 싸지면 다익스트라도 물을 건넙니다.',
    question: '물을 모두 지우면 어느 쪽 경로의 비용이 더 작을까요?',
    choices: ['둘이 같다', '다익스트라', '너비 우선 탐색'],
    explanation: `모든 이동의 비용이 같으면 이동 횟수가 가장 적은 경로가 가장 쌉니다. 두 경로 모두 비용은 ${dry}입니다.`,
  }),
});
