import { translated } from '../shell/language';

const en = {
  intro: 'Short lessons, each with a live board and one question.',
  number: (n: number) => `Lesson ${n}`,
  numberOf: (n: number, count: number) => `Lesson ${n} of ${count}`,
  parts: { basics: 'The basics', heuristics: 'Heuristics', beyond: 'Beyond the grid' },
  post: {
    title: 'New to pathfinding? Read this first',
    line: 'From breadth-first search to A*: a short article with figures that you can play with.',
  },
  begin: 'Start the course',
  resume: 'Continue',
  done: 'Done',
  doneOf: (done: number, count: number) => `${done} of ${count} done`,
  all: 'All lessons',
  tryThis: 'Try this',
  reset: 'Reset the board',
  toSandbox: 'Open in the sandbox',
  question: 'Question',
  right: 'Right.',
  wrong: 'Not quite.',
  previous: 'Previous',
  next: 'Next',
};

const ko: typeof en = {
  intro: '강의마다 직접 움직여 보는 예제와 확인 문제가 하나씩 있습니다.',
  number: (n) => `${n}강`,
  numberOf: (n, count) => `${count}강 중 ${n}강`,
  parts: { basics: '기초', heuristics: '휴리스틱', beyond: '격자 너머' },
  post: {
    title: '길찾기가 처음이라면 이 글부터',
    line: '너비 우선 탐색에서 A*까지, 그림을 직접 움직여 보며 읽는 짧은 글입니다.',
  },
  begin: '강의 시작',
  resume: '이어서 하기',
  done: '완료',
  doneOf: (done, count) => `${count}강 중 ${done}강 완료`,
  all: '강의 목록',
  tryThis: '해 보기',
  reset: '처음 상태로',
  toSandbox: '실험 화면에서 열기',
  question: '문제',
  right: '정답입니다.',
  wrong: '아쉽네요.',
  previous: '이전',
  next: '다음',
};

export const t = translated({ en, ko });
