import { defineLesson } from '../lesson';

const SAFE = 'max(dx, dy)';

export default defineLesson({
  id: 'overestimates',
  board: {
    map: 'S......../....#..../.....#.../.....#.../.....###G/.........',
    moves: '8',
    heuristic: 'manhattan',
    compare: 'astar',
    'compare-heuristic': 'octile',
    'compare-diagonal-cost': '1',
    overlay: 'overestimates',
    panels: 'legend heuristic',
  },
  measure: (search) => ({
    manhattan: search(),
    right: search({ heuristic: 'octile' }),
    octile: search({ heuristic: 'octile', 'diagonal-cost': '1' }),
    chebyshev: search({ heuristic: 'chebyshev', 'diagonal-cost': '1' }),
    zero: search({ heuristic: 'zero' }),
    typed: [search({ formula: SAFE }), search({ formula: SAFE, 'diagonal-cost': '1' })],
  }),
  claims: ({ manhattan, right, octile, chebyshev, typed }) => ({
    'Manhattan distance overestimates and misses the cheapest':
      manhattan.overestimates > 0 && manhattan.cost > right.cost,
    'so does octile distance when a diagonal costs 1': octile.overestimates > 0 && octile.cost > chebyshev.cost,
    'the fitting heuristics never overestimate': right.overestimates + chebyshev.overestimates === 0,
    'the formula to try fixes both boards':
      typed.every(({ overestimates }) => overestimates === 0) &&
      typed[0]?.cost === right.cost &&
      typed[1]?.cost === chebyshev.cost,
    'a higher h that is still admissible saves work': right.expanded < (typed[0]?.expanded ?? 0),
  }),
  answer: 1,
  truths: ({ zero, right }) => [
    zero.cost > right.cost,
    zero.cost === right.cost && zero.expanded > right.expanded,
    zero.cost === Infinity,
  ],
  en: ({ manhattan, right, octile, chebyshev, zero }) => ({
    title: 'Overestimates: two common mistakes',
    paragraphs: [
      'An h that never overestimates the true remaining cost is **admissible**. Only then does A* promise a cheapest path. Otherwise a good cell can look bad and be left waiting.',
      `**Manhattan distance with diagonal moves** counts a diagonal as two moves. On the first board it overestimates in ${manhattan.overestimates} cells, and the path costs ${manhattan.cost} instead of ${right.cost}.`,
      `**Octile distance while a diagonal costs 1** counts that diagonal as √2. On the second board the path costs ${octile.cost} instead of ${chebyshev.cost}.`,
    ],
    tryThis: `Press Start. Then type ${SAFE} into the first heuristic lab, which fixes both boards. Can you find an admissible formula that expands fewer cells on the first?`,
    question: 'What happens if h is far too low, say 0 everywhere?',
    choices: [
      'The path may cost too much.',
      'The path is still a cheapest one, but more cells are expanded.',
      'No path is found.',
    ],
    explanation: `With h = 0, A* is Dijkstra’s algorithm. On the first board it finds the cost ${zero.cost} after expanding ${zero.expanded} cells, where octile distance needs ${right.expanded}. Too low is slow; too high can be wrong.`,
  }),
  ko: ({ manhattan, right, octile, chebyshev, zero }) => ({
    title: '과대평가: 흔한 실수 두 가지',
    paragraphs: [
      '실제 남은 비용을 어디서도 과대평가하지 않는 h를 **허용 가능**하다고 합니다. A*는 h가 허용 가능할 때에만 최소 비용 경로를 보장합니다. 과대평가하면 좋은 칸이 나빠 보여 뒤로 밀릴 수 있습니다.',
      `**대각선 이동에 맨해튼 거리**를 쓰면 대각선 한 번을 두 번의 이동으로 계산합니다. 첫째 격자에서는 ${manhattan.overestimates}칸에서 과대평가하여, 최소 비용은 ${right.cost}인데 비용이 ${manhattan.cost}인 경로를 찾습니다.`,
      `**대각선 비용이 1인데 옥타일 거리**를 쓰면 그 대각선의 비용을 √2로 계산합니다. 둘째 격자의 최소 비용은 ${chebyshev.cost}인데 비용이 ${octile.cost}인 경로를 찾습니다.`,
    ],
    tryThis: `시작을 누른 뒤 첫째 휴리스틱 실험실에 ${SAFE} 식을 입력해 보세요. 두 격자가 모두 고쳐집니다. 첫째 격자에서 더 적은 칸을 확장하는 허용 가능한 식도 찾을 수 있을까요?`,
    question: 'h가 너무 작으면, 이를테면 어디서나 0이면 어떻게 될까요?',
    choices: ['경로의 비용이 커질 수 있다', '여전히 최소 비용 경로를 찾지만 탐색량이 늘어난다', '경로를 찾지 못한다'],
    explanation: `h = 0인 A*는 다익스트라 알고리즘과 같습니다. 첫째 격자에서 옥타일 거리로는 ${right.expanded}칸, h = 0일 때는 ${zero.expanded}칸을 확장하지만 비용은 똑같이 ${zero.cost}입니다. 너무 작으면 느리고, 너무 크면 틀릴 수 있습니다.`,
  }),
});
