// The scenes for people who make games.
import type { Point } from '../../engine';
import { isSame } from '../../scene/scene';
import { tileAt } from '../../spaces/grid/scene';
import { distance, freeCells, isBesideCorner, tilesOn } from '../claims/measures';
import type { GalleryItem } from './item';

export const GAMES: readonly GalleryItem[] = [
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
    claims({ search }) {
      const [cheapest, direct] = [search(), search({ algorithm: 'bfs' })];
      const count = (tiles: unknown[], wanted: string): number => tiles.filter((tile) => tile === wanted).length;
      return {
        'the way of fewest moves is full of traps': direct.moves < cheapest.moves && count(tilesOn(direct), 'trap') > 4,
        'the cheapest has doors and no trap':
          cheapest.promisesCheapest && count(tilesOn(cheapest), 'door') > 2 && !tilesOn(cheapest).includes('trap'),
      };
    },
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
    claims({ search }) {
      const [round, across] = [search(), search({ algorithm: 'greedy' })];
      return {
        'the straight way wades':
          across.path.every(({ y }) => y === across.scene.start.y) && tilesOn(across).includes('water'),
        'the way round is dry, and costs less': !tilesOn(round).includes('water') && round.cost < across.cost,
      };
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
    claims({ search, grid }) {
      const { scene, path } = search();
      const [map, wall] = [grid(), path[5] as Point];
      const leadsEveryCell = (cells: Point[]): boolean => {
        const flow = map.flowField(scene.goal, scene.options);
        const arrives = (cell: Point | undefined): boolean =>
          !!cell && cells.some((free) => isSame(free, cell)) && (isSame(cell, scene.goal) || arrives(flow.next(cell)));
        return cells.every(arrives);
      };
      const before = leadsEveryCell(freeCells(scene));
      map.set(wall, 'wall');
      return {
        'one field leads from every cell to the goal': before,
        'and round a wall that is drawn in the way': leadsEveryCell(
          freeCells(scene).filter((cell) => !isSame(cell, wall)),
        ),
      };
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
    figures: ({ search }) => [search().scene.range ?? 0],
    claims({ search, grid }) {
      const { scene } = search();
      const range = grid().range(scene.start, scene.range ?? 0, scene.options);
      const isWet = (cell: Point | undefined): boolean => !!cell && tileAt(scene, cell) === 'water';
      return {
        'on the plain each point is a move': range.some(({ cell }) => distance(cell, scene.start) === scene.range),
        'in water they last one move':
          range.some(({ cell }) => isWet(cell)) && !range.some(({ cell, parent }) => isWet(cell) && isWet(parent)),
      };
    },
  },
  {
    id: 'nearest',
    en: ['The nearest of three', 'One search serves every goal. The one that looks nearest is not.'],
    ko: [
      '셋 중 가장 가까운 목표',
      '탐색 한 번으로 모든 목표를 살핍니다. 가장 가까워 보이는 목표가 실제로는 더 멉니다.',
    ],
    board: {
      moves: '8',
      goal: '10,5; 1,0; 19,10',
      map: `
        .....................
        .....................
        ........######.......
        ........#............
        ..###...#............
        ......S.#............
        ........#............
        ........#.....###....
        ........#######......
        .....................
        .....................`,
    },
    claims({ search }) {
      const { scene, path, cost } = search();
      const goals = [scene.goal, ...(scene.otherGoals ?? [])].sort(
        (a, b) => distance(a, scene.start) - distance(b, scene.start),
      );
      return {
        'there are three goals': goals.length === 3,
        'one search does as well as one for each':
          cost === Math.min(...goals.map(({ x, y }) => search({ goal: `${x},${y}` }).cost)),
        'it does not end at the one that looks nearest': !isSame(path.at(-1), goals[0]),
      };
    },
  },
  {
    id: 'any-angle',
    en: ['At any angle', 'Theta* cuts straight from corner to corner, shorter than any path along the grid.'],
    ko: ['어느 각도로든', 'Theta* 탐색은 모서리에서 모서리로 곧장 가므로 격자를 따라가는 어떤 경로보다 짧습니다.'],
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
    claims({ search }) {
      const { scene, path, cost } = search();
      return {
        'it turns only at corners': path.length > 2 && path.slice(1, -1).every((cell) => isBesideCorner(scene, cell)),
        'it costs less than the cheapest along the grid': cost < search({ algorithm: 'dijkstra' }).cost,
      };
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
    claims({ search, grid }) {
      const { scene, path, expanded } = search();
      return {
        'there are four landmarks': grid().landmarks(scene.options).length === 4,
        'it expands hardly more than the path': expanded < 1.2 * path.length,
        'without them it expands far more': search({ heuristic: 'auto' }).expanded > 2 * expanded,
      };
    },
  },
];
