import { translated } from '../shell/language';

const en = {
  intro: 'Short lessons, each with a live board and one question.',
  number: (n: number) => `Lesson ${n}`,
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
