import { translated } from '../shell/language';

const en = {
  name: 'Explain',
  tabs: {
    steps: 'Steps',
    heuristic: 'Heuristic',
    rules: 'Rules',
    games: 'Games',
    practise: 'Practise',
    result: 'Result',
    check: 'Check',
  },
  whichBoard: 'Board',
  secondFollows: 'Board 2 follows board 1, except in what you change on board 2.',
  predict: 'Say what the search does next, and have each answer checked.',
  endQuiz: 'End the quiz',
  worksheet: 'Or work this map out on paper, with an answer key.',
};

const ko: typeof en = {
  name: '설명',
  tabs: {
    steps: '단계',
    heuristic: '휴리스틱',
    rules: '규칙',
    games: '게임',
    practise: '연습',
    result: '결과',
    check: '채점',
  },
  whichBoard: '비교 대상',
  secondFollows: '2번은 따로 바꾼 설정을 빼고는 1번을 따릅니다.',
  predict: '탐색의 다음 단계를 예측하면 바로 채점해 줍니다.',
  endQuiz: '예측 끝내기',
  worksheet: '이 지도를 종이에 풀어 볼 수도 있습니다. 정답지도 함께 나옵니다.',
};

export const t = translated({ en, ko });
