import { eventWhere, type Outcome } from '../../claims/outcome';
import { defineLesson } from '../lesson';

const hAtStart = (outcome: Outcome): number => eventWhere(outcome, ({ kind }) => kind === 'add').h;

export default defineLesson({
  id: 'landmarks',
  board: {
    map: '............./..#######..../........#..../...S....#.G../........#..../..#######..../.............',
    heuristic: 'landmarks',
    landmarks: '12,3',
    compare: 'astar',
    'compare-heuristic': 'manhattan',
    overlay: 'closeness',
    panels: 'legend',
  },
  measure(search) {
    const [behind, plain] = [search(), search({ heuristic: 'manhattan' })];
    const beside = search({ landmarks: '0,3' });
    return {
      behind,
      plain,
      beside,
      h: hAtStart(behind),
      manhattan: hAtStart(plain),
      toLandmark: search({ goal: '12,3' }).cost,
      fromGoal: search({ start: '10,3', goal: '12,3' }).cost,
    };
  },
  claims: ({ behind, plain, h, manhattan, toLandmark, fromGoal }) => ({
    'both find the same cost': behind.cost === plain.cost && behind.promisesCheapest,
    'h is the difference of the two true costs': h === toLandmark - fromGoal,
    'h is much nearer the truth': h > 2 * manhattan && h <= behind.cost,
    'it expands less than half as much': behind.expanded < plain.expanded / 2,
    'it is admissible and consistent': behind.overestimates === 0 && behind.inconsistent === 0,
  }),
  answer: 1,
  truths: ({ behind, beside }) => [
    beside.cost > behind.cost,
    beside.cost === behind.cost && beside.expanded > behind.expanded,
    beside.expanded === behind.expanded,
  ],
  en: ({ behind, plain, beside, h, manhattan, toLandmark, fromGoal }) => ({
    title: 'Landmarks: a better heuristic, not a faster loop',
    paragraphs: [
      `Manhattan distance cannot see walls. At S it says ${manhattan}, and the true cost is ${plain.cost}, so on the second board A* fills the cup and expands **${plain.expanded}** cells.`,
      `A **landmark**, L, is a cell whose true cost from every other was worked out beforehand. From S to L costs ${toLandmark}, and from G to L costs ${fromGoal}. Going by way of G cannot beat ${toLandmark}, so S to G costs at least ${toLandmark} − ${fromGoal} = **${h}**. That is an admissible h, and it knows the walls.`,
      `On the first board, the same loop expands **${behind.expanded}** cells. Each cell shows its h as a share of the true cost. The price is a table, which must be built again whenever the map changes.`,
    ],
    tryThis: 'Drag L to the left edge, in the row of S, and watch the shares fall.',
    question: 'What happens when L is moved to the left edge?',
    choices: ['The path gets costlier.', 'The cost stays, but more cells are expanded.', 'Nothing changes.'],
    explanation: `The bound holds wherever L is, so the cost is still ${beside.cost}. But it is tight only where a cheapest way from the cell to L passes G, or one from L to G passes the cell. A* now expands ${beside.expanded} cells, which is why games keep several landmarks and take the highest bound.`,
  }),
  ko: ({ behind, plain, beside, h, manhattan, toLandmark, fromGoal }) => ({
    title: '랜드마크: 더 빠른 반복문보다 더 좋은 휴리스틱',
    paragraphs: [
      `맨해튼 거리는 벽을 보지 못합니다. S에서의 값은 ${manhattan}인데 실제 비용은 ${plain.cost}입니다. 그래서 둘째 격자의 A*는 컵 안을 다 채우며 **${plain.expanded}칸**을 확장합니다.`,
      `**랜드마크** L은 모든 칸에서의 실제 비용을 미리 구해 둔 칸입니다. S에서 L까지는 ${toLandmark}, G에서 L까지는 ${fromGoal}입니다. G를 거쳐 가도 ${toLandmark}보다 쌀 수는 없으므로 S에서 G까지는 적어도 ${toLandmark} − ${fromGoal} = **${h}**입니다. 이 값은 허용 가능한 h이면서 벽까지 반영합니다.`,
      `첫째 격자에서는 똑같은 반복문이 **${behind.expanded}칸**만 확장합니다. 칸에 적힌 수는 실제 비용에 대한 h의 비율입니다. 대신 표가 필요하고, 지도가 바뀔 때마다 표를 다시 만들어야 합니다.`,
    ],
    tryThis: 'L을 S가 있는 줄의 왼쪽 끝으로 끌어다 놓고 비율이 떨어지는 것을 보세요.',
    question: 'L을 왼쪽 끝으로 옮기면 어떻게 될까요?',
    choices: ['경로가 더 비싸진다', '비용은 같지만 더 많은 칸을 확장한다', '아무것도 달라지지 않는다'],
    explanation: `L이 어디에 있든 이 하한은 성립하므로 비용은 그대로 ${beside.cost}입니다. 하지만 어떤 칸에서 L까지의 최소 비용 경로가 G를 지나거나, L에서 G까지의 최소 비용 경로가 그 칸을 지날 때만 하한이 실제 비용과 같아집니다. 이제 A*는 ${beside.expanded}칸을 확장합니다. 그래서 게임에서는 랜드마크를 여러 개 두고 가장 큰 하한을 씁니다.`,
  }),
});
