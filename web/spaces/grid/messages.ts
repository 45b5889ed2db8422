// What the element says about drawing on a grid, and about its walker.
import type { Messages } from '../../messages/en';
import { grouped } from '../../messages/numbers';

const en = {
  walker: {
    walk: 'Walk',
    send: 'Send a walker',
    about: 'It follows the path, and plans again when the map changes.',
    dismiss: 'Dismiss the walker',
    hint: 'Right-click or long-press a cell, or press W on it, to send the walker there.',
    brushHint: 'Click or tap a cell to send the walker there.',
    stuck: 'The walker has no way there.',
  },
  aboutFlow: 'One search shows every cell the way, for a whole crowd.',
  aboutRange: 'Marks every cell that can be reached for this much.',
  onlyCells: 'Flow fields and ranges do not work with visiting every goal, breaking walls or a turn cost.',
  goalHint: 'Pick a cell to add a goal, or a goal to remove it.',
  drawHint: 'Draw walls, or drag S and G.',
  otherCost: 'Any cost',
  useCost: 'Use',
  badCost: (max: number) => `Type a number from 0 to ${max}, such as 2.5.`,
  tooDear: (max: number) => `On a map of this size a cell costs at most ${grouped(max)}.`,
};

const ko: typeof en = {
  walker: {
    walk: '걷기',
    send: '캐릭터 보내기',
    about: '경로를 따라 걷다가 지도가 바뀌면 길을 다시 찾습니다.',
    dismiss: '캐릭터 치우기',
    hint: '칸을 오른쪽 클릭하거나 길게 누르거나 W 키를 누르면 캐릭터가 그곳으로 걸어갑니다.',
    brushHint: '칸을 누르면 캐릭터가 그곳으로 걸어갑니다.',
    stuck: '캐릭터가 그곳까지 갈 길이 없습니다.',
  },
  aboutFlow: '탐색 한 번으로 모든 칸의 갈 방향을 구해 군중을 움직입니다.',
  aboutRange: '이 비용 안에서 갈 수 있는 칸을 모두 표시합니다.',
  onlyCells: '플로 필드와 이동 범위는 모든 목표 들르기, 벽 부수기, 회전 비용과 함께 쓸 수 없습니다.',
  goalHint: '칸을 누르면 목표가 생기고, 목표를 누르면 없어집니다.',
  drawHint: '벽을 그리거나 S와 G를 끌어 보세요.',
  otherCost: '직접 입력',
  useCost: '적용',
  badCost: (max) => `0부터 ${max}까지의 수를 2.5처럼 입력하세요.`,
  tooDear: (max) => `이 크기의 지도에서는 한 칸의 비용이 ${grouped(max)} 이하여야 합니다.`,
};

export const gridText = ({ language }: Messages): typeof en => ({ en, ko })[language];
