import { translated } from '../shell/language';

const en = {
  name: 'Explain',
  tabs: { steps: 'Steps', heuristic: 'Heuristic', rules: 'Rules', practise: 'Practise', result: 'Result' },
  whichBoard: 'Board',
  secondFollows: 'Board 2 follows board 1, except in what you change on board 2.',
  predict: 'Say what the search does next, and have each answer checked.',
  worksheet: 'Or work this map out on paper, with an answer key.',
  straighten: 'Ties chose this shape. Straighten it',
  sidePane: {
    name: 'Beside the graph',
    choices: { tree: 'Tree', text: 'Text', none: 'Graph only' },
    showTree: 'Show the search tree',
    text: 'The graph as text',
    help: 'A -- B 2 is an edge, A -> B 2 an arrow, h(A) = 3 an estimate.',
  },
};

const ko: typeof en = {
  name: '설명',
  tabs: { steps: '단계', heuristic: '휴리스틱', rules: '규칙', practise: '연습', result: '결과' },
  whichBoard: '비교 대상',
  secondFollows: '2번은 따로 바꾼 설정을 빼고는 1번을 따릅니다.',
  predict: '탐색의 다음 단계를 예측하면 바로 채점해 줍니다.',
  worksheet: '이 지도를 종이에 풀어 볼 수도 있습니다. 정답지도 함께 나옵니다.',
  straighten: '동점 규칙 때문에 휜 경로입니다. 곧게 펴기',
  sidePane: {
    name: '그래프 옆에 표시',
    choices: { tree: '트리', text: '텍스트', none: '그래프만' },
    showTree: '탐색 트리 보기',
    text: '텍스트로 쓴 그래프',
    help: '간선은 A -- B 2, 화살표는 A -> B 2, 추정값은 h(A) = 3 꼴로 적습니다.',
  },
};

export const t = translated({ en, ko });
