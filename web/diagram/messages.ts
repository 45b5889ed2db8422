// The controls of the tree beside a board.
import type { Messages } from '../messages/en';

const en = {
  zoomIn: 'Enlarge the tree',
  zoomOut: 'Shrink the tree',
  fit: 'Show the whole tree',
  alone: 'Fill the screen with the tree',
  withBoard: 'Show the board again',
  order: 'order of expansion',
  numbered: 'numbered in order of expansion',
  keys: 'Plus and minus zoom, 0 shows the whole tree, and Shift with an arrow pans.',
};

const ko: typeof en = {
  zoomIn: '트리 확대',
  zoomOut: '트리 축소',
  fit: '트리 전체 보기',
  alone: '트리만 크게 보기',
  withBoard: '원래 화면으로',
  order: '확장 순서',
  numbered: '번호는 확장 순서',
  keys: '더하기와 빼기 키로 확대와 축소, 0 키로 전체 보기, Shift와 화살표 키로 화면 이동.',
};

export const treeText = ({ language }: Messages): typeof en => ({ en, ko })[language];
