import { isSame } from '../../../scene/scene';
import { expansionsOf, type Outcome, orderOf } from '../../claims/outcome';
import { defineLesson } from '../lesson';

const goesRingByRing = (outcome: Outcome): boolean =>
  expansionsOf(outcome).every(({ g }, i, all) => g >= (all[i - 1]?.g ?? 0));

export default defineLesson({
  id: 'wander-or-flood',
  board: {
    map: '........./....#..../.S..#.G../....#..../........./.........',
    algorithm: 'dfs',
    compare: 'bfs',
    panels: 'legend open-list',
  },
  measure: (search) => ({
    dfs: search(),
    bfs: search({ algorithm: 'bfs' }),
    best: search({ algorithm: 'dijkstra' }),
    elsewhere: search({ algorithm: 'bfs', goal: '8,5' }),
  }),
  claims: ({ dfs, bfs, best }) => ({
    'the depth-first path has far more moves': dfs.moves > 2 * bfs.moves,
    'the breadth-first path has the fewest': bfs.moves === best.moves && bfs.promisesCheapest,
    'both expand about as many cells': Math.abs(dfs.expanded - bfs.expanded) < bfs.expanded / 10,
  }),
  answer: 1,
  truths: ({ dfs, bfs, elsewhere }) => [
    bfs.expanded > dfs.expanded,
    goesRingByRing(bfs),
    orderOf(bfs).some((cell, i) => !isSame(cell, orderOf(elsewhere)[i])),
  ],
  en: ({ dfs, bfs }) => ({
    title: 'Depth-first wanders, breadth-first floods',
    paragraphs: [
      'A search keeps an **open list** of the cells that it has found. In each **step** it **expands** one: it removes that cell from the list and adds the cell’s new neighbours. A cell that has been expanded is **closed**. Searches differ mostly in which cell they expand next.',
      `**Depth-first** search expands the newest, so its list is a stack, and it follows one thread as far as it can. Here its path has ${dfs.moves} **moves**, each from a cell to a neighbour.`,
      `**Breadth-first** search expands the oldest, so its list is a queue, and it spreads like water, one ring at a time. Its path has ${bfs.moves} moves.`,
    ],
    tryThis: 'Press Start. Then drag G around, and see if depth-first can ever find a path with fewer moves.',
    question: 'Why does breadth-first search always find the fewest moves?',
    choices: [
      'It expands more cells.',
      'It expands every nearer cell before any farther one.',
      'It heads for the goal.',
    ],
    explanation: `When it expands a goal ${bfs.moves} moves away, it has already expanded every cell fewer moves away, so it has missed no short cut. Effort is not the reason: it expands ${bfs.expanded} cells, and depth-first ${dfs.expanded}.`,
  }),
  ko: ({ dfs, bfs }) => ({
    title: '깊이 우선은 헤매고, 너비 우선은 퍼진다',
    paragraphs: [
      '탐색은 발견한 칸을 **열린 목록**에 모아 두고, 한 **단계**마다 한 칸씩 **확장**합니다. 확장이란 칸을 목록에서 꺼내고 그 칸의 새 이웃을 목록에 넣는 것입니다. 확장한 칸은 **닫힌 칸**이라고 합니다. 알고리즘의 차이는 대부분 다음에 어느 칸을 확장하느냐에 있습니다.',
      `**깊이 우선 탐색**은 가장 나중에 넣은 칸부터 확장합니다. 목록이 스택이어서 한 갈래를 끝까지 따라갑니다. 여기서 찾은 경로는 이웃 칸으로 ${dfs.moves}번 **이동**합니다.`,
      `**너비 우선 탐색**은 가장 먼저 넣은 칸부터 확장합니다. 목록이 큐여서 물결처럼 한 겹씩 퍼집니다. 이 경로는 ${bfs.moves}번만 이동합니다.`,
    ],
    tryThis: '시작을 누르세요. 그런 다음 G를 이리저리 옮기며 깊이 우선 탐색의 이동 횟수가 더 적을 때가 있는지 보세요.',
    question: '너비 우선 탐색은 왜 항상 이동 횟수가 가장 적은 경로를 찾을까요?',
    choices: ['더 많은 칸을 확장해서', '가까운 칸을 모두 확장한 뒤에야 먼 칸을 확장해서', '목표를 향해 나아가서'],
    explanation: `${bfs.moves}번 이동해야 닿는 목표를 확장할 때는 그보다 가까운 칸을 이미 모두 확장한 뒤이므로 놓친 지름길이 없습니다. 탐색량 때문이 아닙니다. 너비 우선은 ${bfs.expanded}칸, 깊이 우선은 ${dfs.expanded}칸을 확장합니다.`,
  }),
});
