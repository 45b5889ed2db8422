// What the element says about a sliding puzzle.
import type { Messages } from '../../../messages/en';
import { grouped } from '../../../messages/numbers';
import { messagesOfStates } from '../messages';

const general = messagesOfStates({
  en: 'Blank up, right, down, left',
  ko: '빈칸을 위, 오른쪽, 아래, 왼쪽으로',
});

/** A puzzle's usual heuristic has a name. */
const withManhattan = (m: Messages): Messages => ({
  ...m,
  heuristics: { ...m.heuristics, auto: m.heuristics.manhattan },
});

export const PUZZLE_MESSAGES = { en: withManhattan(general.en), ko: withManhattan(general.ko) };

const en = {
  markers: { start: 'Start', goal: 'Goal' },
  blank: 'blank',
  keys: 'An arrow slides a tile into the blank. Page Down steps.',
  hint: 'Click a tile to slide it, or drag to swap two.',
  counted: 'counts towards h',
  countedTiles: (tiles: string) => `counting towards h: ${tiles}`,
  shareOf: (tile: number, share: number) => `${share} for tile ${tile}`,
  unsolvable: 'No solution',
  oddPairs: (pairs: number) =>
    `**No solution**: the count of inversions (tile pairs out of order) is ${pairs}. That is odd, and stays odd. Swap any two tiles.`,
  oddSum: (pairs: number, rows: number) =>
    `**No solution**: tile pairs out of order (${pairs}) plus rows from the blank to its goal (${rows}) will always be odd. Swap any two tiles.`,
  shuffle: 'Shuffle',
  depth: (moves: number) => `${moves} moves from the goal`,
  otherDepth: 'Moves',
  solve: 'Start from the goal',
  usualGoal: 'Put the goal in order',
  exchange: 'Swap start and goal',
  solution: 'Solution',
  slides: 'Tiles to slide',
  move: (move: number, moves: number) => `Move ${grouped(move)} of ${grouped(moves)}`,
  play: 'Play the solution',
  pause: 'Pause the solution',
  back: 'Previous move',
  forward: 'Next move',
};

const ko: typeof en = {
  markers: { start: '시작', goal: '목표' },
  blank: '빈칸',
  keys: '화살표 키로 타일을 빈칸으로 밀기, Page Down 키로 다음 단계.',
  hint: '타일을 누르면 밀리고, 다른 타일 위로 끌면 자리가 바뀝니다.',
  counted: 'h에 더해지는 타일',
  countedTiles: (tiles) => `h에 더해지는 타일: ${tiles}`,
  shareOf: (tile, share) => `${tile}번 타일 ${share}`,
  unsolvable: '풀 수 없음',
  oddPairs: (pairs) =>
    `**풀 수 없습니다.** 순서가 뒤바뀐 타일 쌍이 ${pairs}개로, 어떻게 밀어도 홀수입니다. 타일 둘을 맞바꾸면 풀립니다.`,
  oddSum: (pairs, rows) =>
    `**풀 수 없습니다.** 뒤바뀐 타일 쌍의 수(${pairs})와 빈칸이 벗어난 줄 수(${rows})의 합이 늘 홀수입니다. 타일 둘을 맞바꾸면 풀립니다.`,
  shuffle: '섞기',
  depth: (moves) => `목표까지 ${moves}번 이동`,
  otherDepth: '이동 수',
  solve: '시작을 목표와 같게',
  usualGoal: '목표를 번호순으로',
  exchange: '시작과 목표 맞바꾸기',
  solution: '풀이',
  slides: '차례로 밀 타일',
  move: (move, moves) => `이동 ${grouped(move)} / ${grouped(moves)}`,
  play: '풀이 재생',
  pause: '풀이 일시 정지',
  back: '이전 이동',
  forward: '다음 이동',
};

export const puzzleText = ({ language }: Messages): typeof en => ({ en, ko })[language];
