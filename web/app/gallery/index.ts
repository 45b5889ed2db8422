import { GAMES } from './games';
import type { GalleryItem } from './item';
import { ROMANIA } from './romania';
import { townAttributes } from './town';

export { type GalleryItem, sceneOfItem } from './item';

export const GALLERY_ITEMS: readonly GalleryItem[] = [
  {
    id: 'cup',
    en: [
      'The cup that fools greedy',
      'It heads straight for the goal, fills the cup, and keeps the detour in its path.',
    ],
    ko: ['탐욕 탐색을 속이는 컵', '목표만 보고 달려 컵을 다 채우고, 멀리 돌아간 길을 그대로 경로로 씁니다.'],
    board: {
      algorithm: 'greedy',
      moves: '8',
      map: `
        ..................
        ..................
        ....#########.....
        ............#...G.
        ............#.....
        .S..........#.....
        ............#.....
        ............#.....
        ......#######.....
        ..................
        ..................`,
    },
  },
  {
    id: 'town',
    en: ['Across the river', 'In a generated town, A* looks for a bridge. Click the bridge to close it, or drag G.'],
    ko: ['강을 건너서', '자동 생성한 가상의 도시에서 A*가 다리를 찾습니다. 다리를 눌러 막거나 G를 끌어 보세요.'],
    // It is made only when it is wanted.
    get board() {
      return townAttributes();
    },
  },
  {
    id: 'romania',
    en: [
      'The roads of Romania',
      'Arad to Bucharest in 418 km, with the figures of Russell and Norvig’s Artificial Intelligence: A Modern Approach.',
    ],
    ko: [
      '루마니아의 도로',
      'Arad → Bucharest 구간의 최소 비용은 418 km입니다. 수치 출처: Russell·Norvig, Artificial Intelligence: A Modern Approach.',
    ],
    board: { graph: ROMANIA },
  },
  ...GAMES,
  {
    id: 'maze-flood',
    en: ['A maze, flooded', 'Breadth-first search pours down every corridor at the same pace.'],
    ko: ['미로에 물 붓기', '너비 우선 탐색은 모든 통로를 같은 속도로 채워 갑니다.'],
    board: { algorithm: 'bfs' },
    generated: ['loops', 47, 29, 3],
    shownAt: 0.7,
  },
  {
    id: 'terrain',
    en: ['Lakes and hills', 'Here the cheapest path keeps to the plains, and goes round every lake and hill.'],
    ko: ['호수와 언덕', '이 지도의 최소 비용 경로는 호수와 언덕을 모두 돌아 평지로만 갑니다.'],
    board: { moves: '8' },
    generated: ['terrain', 36, 22, 11],
  },
  {
    id: 'jumps',
    en: ['Jump points in the open', 'It leaps across empty floor, and on the way stops only beside corners.'],
    ko: ['탁 트인 곳의 점프 포인트', '빈 바닥은 한달음에 건너고, 도중에는 모서리 옆에서만 멈춥니다.'],
    board: {
      algorithm: 'jps',
      moves: '8',
      map: `
        .......................
        .S.....................
        ........##.............
        ........##.....#####...
        ........##.........#...
        ...###..##.........#...
        ...###..##.........#...
        ........##...##....#...
        ........##...##........
        .............##........
        .............##...###..
        .....####....##...#..G.
        .............##...#....
        .............##........`,
    },
  },
  {
    id: 'two-frontiers',
    en: ['Two searches meet', 'One search from each end, until no join can be cheaper.'],
    ko: ['두 탐색이 만나는 곳', '양 끝에서 하나씩 출발해, 더 싸게 이을 수 없을 때 멈춥니다.'],
    board: {
      algorithm: 'bidirectional',
      heuristic: 'euclidean',
      moves: '8',
      map: `
        .......................
        .......................
        .......................
        ...........#...........
        .......#...#...#.......
        .......#...#...#.......
        .......#...#...#.......
        ...S...#...#...#...G...
        .......#...#...#.......
        .......#...#...#.......
        ...........#...........
        ...........#...........
        .......................
        .......................`,
    },
  },
  {
    id: 'no-way',
    en: ['No way through', 'To be sure that there is no path, A* has to expand every cell it can reach.'],
    ko: ['경로가 없을 때', '경로가 없다고 확신하려면 닿을 수 있는 칸을 모두 확장해야 합니다.'],
    board: {
      map: `
        ..................
        ..................
        ..........#####...
        .........##...##..
        .........#.....#..
        ..S......#..G..#..
        .........#.....#..
        .........##...##..
        ..........#####...
        ..................
        ..................`,
    },
  },
  {
    id: 'wander',
    en: ['Depth-first wanders', 'It arrives in the end, by a path that no one would walk.'],
    ko: ['헤매는 깊이 우선 탐색', '도착하기는 하지만 아무도 걷지 않을 길로 갑니다.'],
    board: {
      algorithm: 'dfs',
      map: `
        ..................
        ..................
        ...##.......#.....
        ...##.......#..G..
        ............#.....
        .......###........
        ..S....###........
        .......###....##..
        ..............##..
        ..................
        ..................`,
    },
  },
  {
    id: 'ripples',
    en: ['Ripples through two gaps', 'With no estimate the search is a wave, and it bends round walls as one does.'],
    ko: ['두 틈을 지나는 물결', '휴리스틱이 없는 탐색은 물결과 같아서 벽을 돌아 휘어집니다.'],
    board: {
      algorithm: 'dijkstra',
      moves: '8',
      start: '30,55',
      goal: '172,55',
      map: Array.from(
        { length: 110 },
        (_, y) => `${'.'.repeat(70)}${Math.abs(Math.abs(y - 55) - 22) < 3 ? '...' : '###'}${'.'.repeat(107)}`,
      ).join('/'),
    },
    shownAt: 0.76,
  },
  {
    id: 'spiral',
    en: ['A spiral', 'The goal is near and the way is long, so the estimate is little help.'],
    ko: ['소용돌이', '목표는 가깝고 길은 멀어서 휴리스틱이 거의 도움이 되지 않습니다.'],
    board: {
      moves: '8',
      map: `
        .......................
        .......................
        ....################...
        ....#..............#...
        ....#..............#...
        ....#..##########..#...
        ....#..#........#..#...
        .S..#..#..G.....#..#...
        ....#..#........#..#...
        ....#..#######..#..#...
        ....#...........#..#...
        ....#...........#..#...
        ....#############......
        .......................`,
    },
  },
  {
    id: 'caves',
    en: ['Weighted A* in caves', 'Counting h twice saves most of the work, for a slightly costlier path.'],
    ko: ['동굴 속의 가중 A*', 'h를 두 배로 하면 탐색량은 크게 줄고 경로는 조금 비싸집니다.'],
    board: { moves: '8', weight: '2', compare: 'astar', 'compare-weight': '1' },
    generated: ['caves', 54, 33, 2],
  },
  {
    id: 'rooms',
    en: ['Rooms and doors', 'A* goes back and forth between several rooms, and never enters some others.'],
    ko: ['방과 문', 'A*는 여러 방을 오가며 탐색하고, 어떤 방에는 아예 들어가지 않습니다.'],
    board: { moves: '8' },
    generated: ['rooms', 37, 23, 2],
  },
  {
    id: 'puzzle',
    en: [
      'The 8-puzzle',
      'Each node is a whole board. By counting misplaced tiles, A* finds the 5 moves and expands only 6 boards.',
    ],
    ko: [
      '8-퍼즐',
      '판 전체가 노드 하나입니다. 제자리가 아닌 타일을 세어, A*는 5번의 이동을 판 6개만 확장하고 찾아냅니다.',
    ],
    board: { puzzle: '2 8 3 / 1 6 4 / 7 0 5', 'puzzle-goal': '1 2 3 / 8 0 4 / 7 6 5', heuristic: 'misplaced' },
  },
];
