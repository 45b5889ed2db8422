import type { GalleryItem } from './item';
import { ROMANIA } from './romania';
import { townAttributes } from './town';

export { type GalleryItem, sceneOfItem } from './item';

/** The most striking first. */
export const GALLERY_ITEMS: readonly GalleryItem[] = [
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
    id: 'dungeon',
    en: ['A dungeon', 'The short corridor is full of traps, so the cheapest way goes through the doors.'],
    ko: ['던전', '짧은 복도에는 함정이 가득해서, 가장 싼 길은 문을 여럿 지나 돌아갑니다.'],
    board: {
      art: 'stone',
      map: `
        #######################
        #....#########........#
        #.S...^^.^^^.^........#
        #....#########....G...#
        #....#.......#........#
        ##D###..#.#..####D#####
        #....#.......#......~~#
        #....D..#.#..D......~~#
        #~~..#.......#..##....#
        #~~~.####D####..##....#
        #~~~....^.............#
        #######################`,
    },
    shownAt: 0.25,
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
  {
    id: 'corners',
    en: ['Pac-Man’s four corners', 'A state says which corners it has been to, so one maze becomes 16 layers.'],
    ko: ['팩맨의 네 모퉁이', '어느 모퉁이에 들렀는지도 상태에 들어가서, 미로 하나가 16개 층이 됩니다.'],
    board: {
      'visit-all': '',
      start: '7,4',
      goal: '0,0; 14,0; 0,8; 14,8',
      map: `
        ...#.......#...
        .#...##.##...#.
        .#.#.......#.#.
        ...#.##.##.#...
        ##...#...#...##
        ...#.#####.#...
        .###.......#.#.
        .#...#.#.###.#.
        ...#...#.......`,
    },
  },
  {
    id: 'crowd',
    en: ['A crowd on one search', 'A flow field shows every cell the way. Draw walls, and the crowd goes round them.'],
    ko: [
      '탐색 한 번으로 움직이는 군중',
      '플로 필드는 모든 칸에 갈 방향을 알려 줍니다. 벽을 그리면 군중이 돌아서 갑니다.',
    ],
    board: {
      moves: '8',
      map: `
        ......................
        ......#.........#.....
        .S....#...####..#.....
        ......#......#..#.....
        ......#......#........
        .............#.....G..
        ......#..~~..#........
        ...####..~~~....#.....
        ......#...~~....#.....
        ......#.........####..
        ......#....#..........
        ...........#..........`,
    },
    overlay: 'flow',
    shownAt: 0,
  },
  {
    id: 'island',
    en: ['An island', 'The goal is just across the bay, but walking round costs less than wading.'],
    ko: ['섬', '목표는 만 건너편에 있지만, 물을 건너는 것보다 빙 돌아가는 쪽이 쌉니다.'],
    board: {
      art: 'grass',
      moves: '8',
      map: `
        ~~~~~~~~~~~~~~~~~~~~~~~
        ~~~~....~~~~~~~~...~~~~
        ~~.......~~~~~~......~~
        ~....S...~~~~~~..G....~
        ~........~~~~~~.......~
        ~..###....~~~~...##D#.~
        ~..#.#....~~~~...#..#.~
        ~..#D#.....~~....####.~
        ~~.........22........~~
        ~~~...##..2222.....~~~~
        ~~~~~.....22....~~~~~~~
        ~~~~~~~~~~~~~~~~~~~~~~~`,
    },
    shownAt: 0.3,
  },
  {
    id: 'maze-flood',
    en: ['A maze, flooded', 'Breadth-first search pours down every corridor at the same pace.'],
    ko: ['미로에 물 붓기', '너비 우선 탐색은 모든 통로를 같은 속도로 채워 갑니다.'],
    board: { algorithm: 'bfs' },
    generated: ['loops', 47, 29, 3],
    shownAt: 0.7,
  },
  {
    id: 'puzzle',
    en: [
      'The 8-puzzle',
      'Each node is a whole board. By counting misplaced tiles, A* finds the 5 moves and expands only 6 boards.',
    ],
    ko: [
      '8-퍼즐',
      '판 전체가 노드 하나입니다. 제자리가 아닌 타일 수를 h로 쓰면, 5번 만에 푸는 길을 A*가 판 6개만 확장하고 찾아냅니다.',
    ],
    board: { puzzle: '2 8 3 / 1 6 4 / 7 0 5', 'puzzle-goal': '1 2 3 / 8 0 4 / 7 6 5', heuristic: 'misplaced' },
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
    id: 'range',
    en: ['One turn’s range', 'The unit has 7 points to spend. They go far on the plain, and hardly at all in water.'],
    ko: ['한 턴의 이동 범위', '이동력은 7입니다. 평지에서는 멀리 가지만 물에서는 거의 가지 못합니다.'],
    board: {
      range: '7',
      map: `
        .............~~....
        ...22........~~....
        ..222..###..~~.....
        ..22.....#..~~..##.
        ...........~~...##.
        ........S..~~......
        ....#......~~......
        ....#..33..........
        ....#..33..~~..22..
        .....G.....~~~.222.
        ............~~.....`,
    },
    shownAt: 0,
  },
  {
    id: 'any-angle',
    en: ['At any angle', 'Theta* cuts straight from corner to corner, shorter than any path along the grid.'],
    ko: ['어느 각도로든', 'Theta* 경로는 모서리에서 모서리로 곧장 이어져 격자를 따라가는 어떤 경로보다 짧습니다.'],
    board: {
      algorithm: 'theta',
      moves: '8',
      map: `
        .......##..............
        .S.....##..............
        .......##..............
        .......##..............
        .......##...........G..
        ...............##......
        ...............##......
        ..###..........##......
        ..###..........##......
        ..........###..##......
        ..........###..##......
        ...............##......`,
    },
  },
  {
    id: 'landmarks',
    en: [
      'Landmarks know the walls',
      'With the true costs to four landmarks, A* expands hardly more than the path. Drag an L.',
    ],
    ko: [
      '벽을 아는 랜드마크',
      '랜드마크 네 곳까지의 실제 비용을 알면 A*는 거의 경로 위의 칸만 확장합니다. L을 끌어 보세요.',
    ],
    board: {
      heuristic: 'landmarks',
      compare: 'astar',
      'compare-heuristic': 'auto',
      map: `
        .............#.......#.
        ####.#.#.#.#.#.#####.#.
        ...S.#.#...#...#.....#.
        .###.###.#.###.#.#.###.
        .#.....#.#.#.....#.....
        .#.###.#.#.#.#.###.#.#.
        .......#.#.....#.......
        .###.#.#####.#.#.###.#.
        ...#.........#.#.#...#.
        .#.#.#.#.#.###.#.###.#.
        .#.#.#.#...#...#...G...
        .###.#.#####.#####.###.
        .......#...............`,
    },
  },
  {
    id: 'terrain',
    en: ['Lakes and hills', 'Here the cheapest path keeps to the plains, and goes round every lake and hill.'],
    ko: ['호수와 언덕', '이 지도의 최소 비용 경로는 호수와 언덕을 모두 돌아 평지로만 갑니다.'],
    board: { moves: '8' },
    generated: ['terrain', 36, 22, 11],
  },
];
