// What the page says beside a board, and in its offer of a straighter path.
export const besideEn = {
  name: 'Beside the graph',
  choices: { tree: 'Tree', text: 'Text', none: 'Graph only' },
  showTree: 'Show the search tree',
  text: 'The graph as text',
  help: 'A -- B 2 is an edge, A -> B 2 an arrow, h(A) = 3 an estimate.',
  straighten: 'Ties chose this shape. Straighten it',
};

export const besideKo: typeof besideEn = {
  name: '그래프 옆에 표시',
  choices: { tree: '트리', text: '텍스트', none: '그래프만' },
  showTree: '탐색 트리 보기',
  text: '텍스트로 쓴 그래프',
  help: '간선은 A -- B 2, 화살표는 A -> B 2, 추정값은 h(A) = 3 꼴로 적습니다.',
  straighten: '동점 규칙 때문에 휜 경로입니다. 곧게 펴기',
};
