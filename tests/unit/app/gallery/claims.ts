// What each scene's title and line assert, and every figure in them. As in a lesson, `search` runs on its board.
import { expansionsOf, orderOf } from '../../../../web/app/claims/outcome';
import type { Point } from '../../../../web/engine';
import { goalsOf, isSame } from '../../../../web/scene/scene';
import { legsAlong } from '../../../../web/spaces/graph/network/roads';
import { roadsOf } from '../../../../web/spaces/graph/streets/roads';
import { sizeOf, tileAt } from '../../../../web/spaces/grid/scene';
import { distance, freeCells, isBesideCorner, spreadsEvenly, tilesOn } from './measures';

export const CLAIMS = {
  cup: {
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
  romania: {
    figures: ({ search }) => [search().cost],
    claims({ search }) {
      const { path, cost } = search();
      return {
        'it goes from Arad to Bucharest': path[0] === 'Arad' && path.at(-1) === 'Bucharest',
        'no way costs less': cost === search({ algorithm: 'dijkstra' }).cost,
      };
    },
  },
  'maze-flood': {
    claims({ search }) {
      const flood = search();
      return {
        'it goes down every corridor': flood.expanded === freeCells(flood.scene).length,
        'no corridor gets ahead': spreadsEvenly(flood),
      };
    },
  },
  town: {
    claims({ search }) {
      const first = search();
      const { streets } = first.scene;
      const bridgesOn = ({ scene, path }) =>
        legsAlong(roadsOf(scene), path).flatMap(([line]) =>
          /Bridge/.test(streets.ways[streets.segments[line][0]].name) ? line : [],
        );
      const second = search({ closed: `${bridgesOn(first)}` });
      return {
        'it is labelled as generated': streets.source === 'generated' && streets.rivers.length === 1,
        'the route crosses one bridge': bridgesOn(first).length === 1,
        'with that closed, it takes another': bridgesOn(second).length === 1 && second.cost > first.cost,
      };
    },
  },
  terrain: {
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
  jumps: {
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
  'two-frontiers': {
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
  corners: {
    figures({ search, grid }) {
      const { scene } = search();
      return [grid().layers(goalsOf(scene), scene.options).count];
    },
    claims({ search }) {
      const tour = search();
      const { scene, path } = tour;
      const { width, height } = sizeOf(scene);
      const corners = [0, width - 1].flatMap((x) => [0, height - 1].map((y) => ({ x, y })));
      return {
        'its path comes to all four corners': corners.every((corner) => path.some((cell) => isSame(cell, corner))),
        'no way costs less': tour.cost === search({ algorithm: 'dijkstra' }).cost,
        'a cell is expanded in several layers':
          new Set(expansionsOf(tour).map(({ cell }) => `${cell.x} ${cell.y}`)).size < tour.expanded,
      };
    },
  },
  ripples: {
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
  dungeon: {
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
  island: {
    claims({ search }) {
      const [round, across] = [search(), search({ algorithm: 'greedy' })];
      return {
        'the straight way wades':
          across.path.every(({ y }) => y === across.scene.start.y) && tilesOn(across).includes('water'),
        'the way round is dry, and costs less': !tilesOn(round).includes('water') && round.cost < across.cost,
      };
    },
  },
  crowd: {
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
  range: {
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
  'any-angle': {
    claims({ search }) {
      const { scene, path, cost } = search();
      return {
        'it turns only at corners': path.length > 2 && path.slice(1, -1).every((cell) => isBesideCorner(scene, cell)),
        'it costs less than the cheapest along the grid': cost < search({ algorithm: 'dijkstra' }).cost,
      };
    },
  },
  landmarks: {
    claims({ search, grid }) {
      const { scene, path, expanded } = search();
      return {
        'there are four landmarks': grid().landmarks(scene.options).length === 4,
        'it expands hardly more than the path': expanded < 1.2 * path.length,
        'without them it expands far more': search({ heuristic: 'auto' }).expanded > 2 * expanded,
      };
    },
  },
  puzzle: {
    figures({ search }) {
      const { scene, moves, expanded } = search();
      return [scene.puzzle.width * scene.puzzle.height - 1, moves, expanded];
    },
    claims({ search }) {
      const puzzle = search();
      const goal = puzzle.scene.goal;
      const misplaced = (state) => [...state].filter((tile, i) => tile !== '0' && tile !== goal[i]).length;
      return {
        'h counts the misplaced tiles': expansionsOf(puzzle).every(({ place, h }) => h === misplaced(place)),
        'no solution is shorter': puzzle.moves === search({ algorithm: 'bfs' }).moves,
      };
    },
  },
};
