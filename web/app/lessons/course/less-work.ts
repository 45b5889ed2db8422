import { eventWhere, orderOf, rounded } from '../../claims/outcome';
import { defineLesson } from '../lesson';

/** The column of the cup's back wall. */
const CUP = 10;

export default defineLesson({
  id: 'less-work',
  board: {
    map: '.............../.............../.S........####./.......#..#.G../.......#..#..../..........#..../..........####./.............../...............',
    moves: '8',
    algorithm: 'jps',
    compare: 'bidirectional',
    panels: 'legend scoreboard',
  },
  measure: (search) => ({
    jps: search(),
    both: search({ algorithm: 'bidirectional' }),
    astar: search({ algorithm: 'astar' }),
    firstMeeting: rounded(eventWhere(search({ algorithm: 'bidirectional' }), ({ kind }) => kind === 'meet').g),
  }),
  claims: ({ jps, both, astar }) => ({
    'all three find the same cost': jps.cost === astar.cost && both.cost === astar.cost,
    'both expand fewer cells than A*': jps.expanded < both.expanded && both.expanded < astar.expanded,
    'most of what A* expands is on the start’s side of the cup':
      orderOf(astar).filter(({ x }) => x < CUP).length > astar.expanded / 2,
  }),
  answer: 2,
  // The board has 8 moves, so it refutes the first two alike.
  truths: ({ both, firstMeeting }) => [
    firstMeeting === both.cost,
    firstMeeting === both.cost,
    firstMeeting > both.cost,
  ],
  en: ({ jps, both, astar, firstMeeting }) => ({
    title: 'Doing less work: jump points and searching from both ends',
    paragraphs: [
      `Plain A* expands ${astar.expanded} cells here, most of them on the start’s side of the cup that holds G. Two refinements find the same cost, ${astar.cost}, with fewer.`,
      `**Jump point search** uses the fact that when all cells cost the same, many paths do too. It casts rays, and adds to its open list only the **jump points**, where a wall’s corner opens a new way. It expands **${jps.expanded}**. The rays are work too, but far quicker work.`,
      `**Bidirectional search** searches from each end in turn. The goal’s side gets out of the cup quickly, and together they expand **${both.expanded}**.`,
    ],
    tryThis:
      'Step forward to see the rays. Then drag G out of the cup, and check on the scoreboard whether searching from both ends still helps.',
    question: 'May a bidirectional search stop as soon as its two sides touch?',
    choices: [
      'Yes: each side is cheapest, so the join is too.',
      'Only with 8 moves.',
      'No: a cheaper join may still come.',
    ],
    explanation: `Here the first touch gives a path of cost ${firstMeeting}, and the cheapest costs ${both.cost}. So the search keeps the best join, and stops only when the lowest f of one side is no lower than that.`,
  }),
  ko: ({ jps, both, astar, firstMeeting }) => ({
    title: '탐색량 줄이기: 점프 포인트와 양방향 탐색',
    paragraphs: [
      `여기서 보통의 A*는 ${astar.expanded}칸을 확장하는데, 대부분 G를 둘러싼 컵 모양 벽보다 시작 쪽에 있는 칸입니다. 다음 두 방법은 더 적게 확장하고도 비용이 똑같이 ${astar.cost}인 경로를 찾습니다.`,
      `**점프 포인트 탐색**은 모든 칸의 비용이 같으면 비용이 같은 경로가 많다는 점을 이용합니다. 한 방향으로 쭉 훑다가 벽의 모서리가 새 길을 여는 칸인 **점프 포인트**만 열린 목록에 넣어 **${jps.expanded}칸**을 확장합니다. 훑는 데도 시간이 들지만 확장보다 훨씬 빠릅니다.`,
      `**양방향 탐색**은 양 끝에서 번갈아 퍼져 나갑니다. 목표 쪽이 컵을 금방 빠져나오므로 합쳐서 **${both.expanded}칸**을 확장합니다.`,
    ],
    tryThis:
      '한 단계씩 넘기며 훑는 선을 보세요. 그런 다음 G를 컵 밖으로 옮기고, 양방향 탐색이 여전히 이득인지 비교표에서 확인하세요.',
    question: '양방향 탐색은 양쪽이 처음 닿자마자 멈춰도 될까요?',
    choices: [
      '된다. 양쪽이 각각 가장 싸므로 이어도 가장 싸다',
      '8방향 이동일 때만 된다',
      '안 된다. 더 싸게 이어지는 곳이 남아 있을 수 있다',
    ],
    explanation: `여기서 처음 이어진 경로의 비용은 ${firstMeeting}이지만 최소 비용은 ${both.cost}입니다. 그래서 가장 싸게 이어진 경로를 기억해 두었다가, 한쪽의 가장 작은 f가 그 비용 이상이 되면 멈춥니다.`,
  }),
});
