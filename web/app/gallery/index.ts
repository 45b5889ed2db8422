import { isSame } from '../../scene/scene';
import { distance, freeCells, isBesideCorner, roomOf, spreadsEvenly, tilesOn } from '../claims/measures';
import { expansionsOf, orderOf } from '../claims/outcome';
import { city } from './city';
import { GAMES } from './games';
import type { GalleryItem } from './item';
import { ROMANIA } from './romania';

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
    claims({ search }) {
      const [greedy, cheapest] = [search(), search({ algorithm: 'astar' })];
      const [takes, order] = [expansionsOf(greedy), orderOf(greedy)];
      const approach = takes.slice(0, takes.findIndex(({ cell }) => cell.x === 11) + 1);
      const cup = freeCells(greedy.scene).filter(({ x, y }) => x > 5 && x < 12 && y > 2 && y < 8);
      return {
        'each move is nearer the goal, as far as the bottom of the cup':
          approach.length === 11 && approach.every(({ h }, i) => h < (approach[i - 1]?.h ?? Infinity)),
        'it expands the whole cup': cup.every((cell) => order.some((taken) => isSame(taken, cell))),
        'its path turns back at the mouth of the cup, and costs more':
          greedy.path.some(({ x, y }) => x === 5 && y === 4) && greedy.cost > 1.2 * cheapest.cost,
      };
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
    figures: ({ searchGraph }) => [searchGraph().cost],
    claims({ searchGraph }) {
      const { path, cost } = searchGraph();
      return {
        'it goes from Arad to Bucharest': path[0] === 'Arad' && path.at(-1) === 'Bucharest',
        'no way costs less': cost === searchGraph({ algorithm: 'dijkstra' }).cost,
      };
    },
  },
  ...GAMES,
  {
    id: 'maze-flood',
    en: ['A maze, flooded', 'Breadth-first search pours down every corridor at the same pace.'],
    ko: ['미로에 물 붓기', '너비 우선 탐색은 모든 통로를 같은 속도로 채워 갑니다.'],
    board: { algorithm: 'bfs' },
    generated: ['loops', 47, 29, 3],
    shownAt: 0.7,
    claims({ search }) {
      const flood = search();
      return {
        'it goes down every corridor': flood.expanded === freeCells(flood.scene).length,
        'no corridor gets ahead': spreadsEvenly(flood),
      };
    },
  },
  {
    id: 'city',
    en: ['Across a city', 'Dijkstra expands 17,613 cells on its way over the river, in bands of equal cost.'],
    ko: [
      '도시를 가로질러',
      '다익스트라가 강을 건너 목표에 닿기까지, 비용이 같은 칸끼리 띠를 이루며 17,613칸을 확장합니다.',
    ],
    board: { algorithm: 'dijkstra', moves: '8', map: city(240, 146), start: '96,72', goal: '216,24' },
    shownAt: 0.66,
    figures: ({ search }) => [search().expanded],
    claims({ search }) {
      const dijkstra = search();
      const { rows, goal } = dijkstra.scene;
      return {
        'it spreads in order of cost': spreadsEvenly(dijkstra),
        'it reaches a goal beyond the river':
          isSame(dijkstra.path.at(-1), goal) &&
          rows[goal.y]?.slice(dijkstra.scene.start.x, goal.x).includes('~') === true,
      };
    },
  },
  {
    id: 'terrain',
    en: ['Lakes and hills', 'Here the cheapest path keeps to the plains, and goes round every lake and hill.'],
    ko: ['호수와 언덕', '이 지도의 최소 비용 경로는 호수와 언덕을 모두 돌아 평지로만 갑니다.'],
    board: { moves: '8' },
    generated: ['terrain', 36, 22, 11],
    claims({ search }) {
      const [cheapest, direct] = [search(), search({ algorithm: 'bfs' })];
      return {
        'the path is a cheapest one': cheapest.promisesCheapest,
        'it is all on the plain': tilesOn(cheapest).every((tile) => tile === 'floor'),
        'a way over lakes or hills has fewer moves':
          direct.moves < cheapest.moves && tilesOn(direct).some((tile) => tile !== 'floor'),
      };
    },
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
    claims({ search }) {
      const { scene, events, expanded, moves } = search();
      const stops = events.filter(({ kind, parent, cell }) => kind === 'add' && parent && !isSame(cell, scene.goal));
      return {
        'it expands far fewer cells than its path has': expanded < moves / 4,
        'each jump point is beside a corner':
          stops.length > 0 && stops.every(({ cell }) => isBesideCorner(scene, cell)),
      };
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
    claims({ search }) {
      const { scene, events, cost } = search();
      return {
        'one search begins at each end': [scene.start, scene.goal].every(
          (end, side) => events[side]?.side === side && isSame(events[side].cell, end),
        ),
        'it stops when no join can be cheaper':
          events.at(-1)?.reason === 'cannot-improve' && cost === search({ algorithm: 'dijkstra' }).cost,
      };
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
    claims({ search, grid }) {
      const { scene, path, expanded } = search();
      return {
        'there is no path': path.length === 0,
        'it expands every cell that it can reach':
          expanded === grid().flowField(scene.start).remaining.filter(Number.isFinite).length,
      };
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
    claims({ search }) {
      const { scene, path, cost } = search();
      return {
        'it arrives': isSame(path.at(-1), scene.goal),
        'its path costs many times the cheapest': cost > 5 * search({ algorithm: 'astar' }).cost,
      };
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
    claims({ search }) {
      const wave = search();
      const { rows, start } = wave.scene;
      const inShadow = expansionsOf(wave).find(({ cell }) => isSame(cell, { x: 73, y: start.y }));
      return {
        'the wall has two gaps':
          rows
            .map((row) => row[71])
            .join('')
            .match(/\.+/g)?.length === 2,
        'with no estimate, it spreads in order of cost': wave.events.every(({ h }) => h === 0) && spreadsEvenly(wave),
        'it comes round to the cell right behind the wall':
          !!inShadow && inShadow.g > 1.4 * distance(start, inShadow.cell),
      };
    },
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
    claims({ search }) {
      const { scene, cost, expanded } = search();
      return {
        'the way is far longer than the straight line': cost > 5 * distance(scene.start, scene.goal),
        'the estimate saves under a tenth of the work': expanded > 0.9 * search({ heuristic: 'zero' }).expanded,
      };
    },
  },
  {
    id: 'caves',
    en: ['Weighted A* in caves', 'Counting h twice saves most of the work, for a slightly costlier path.'],
    ko: ['동굴 속의 가중 A*', 'h를 두 배로 하면 탐색량은 크게 줄고 경로는 조금 비싸집니다.'],
    board: { moves: '8', weight: '2', compare: 'astar', 'compare-weight': '1' },
    generated: ['caves', 54, 33, 2],
    claims({ search }) {
      const [weighted, plain] = [search(), search({ weight: '1' })];
      return {
        'h counts twice': weighted.events[0]?.h === 2 * (plain.events[0]?.h ?? 0),
        'it saves most of the work': weighted.expanded < plain.expanded / 2,
        'its path costs more, by under a tenth': weighted.cost > plain.cost && weighted.cost < 1.1 * plain.cost,
      };
    },
  },
  {
    id: 'rooms',
    en: ['Rooms and doors', 'A* goes back and forth between several rooms, and never enters some others.'],
    ko: ['방과 문', 'A*는 여러 방을 오가며 탐색하고, 어떤 방에는 아예 들어가지 않습니다.'],
    board: { moves: '8' },
    generated: ['rooms', 37, 23, 2],
    claims({ search }) {
      const astar = search();
      const { scene } = astar;
      const visits = orderOf(astar)
        .flatMap((cell) => roomOf(scene, cell))
        .filter((room, i, all) => room !== all[i - 1]);
      const returnedTo = new Set(visits.filter((room, i) => visits.indexOf(room) < i));
      const entered = astar.events.flatMap(({ kind, cell }) => (kind === 'add' ? roomOf(scene, cell) : []));
      return {
        'the path leads through doors': tilesOn(astar).includes('door'),
        'it leaves several rooms and comes back to them': returnedTo.size > 3,
        'it never enters some': freeCells(scene)
          .flatMap((cell) => roomOf(scene, cell))
          .some((room) => !entered.includes(room)),
      };
    },
  },
];
