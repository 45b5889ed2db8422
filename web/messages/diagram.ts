// What the element says about the search tree, the order of expansion and the presets of rules.

export const diagramEn = {
  order: 'Order of expansion',
  tree: 'Search tree',
  treeIsCut: (entries: number) => `The first ${entries} entries`,
  bound: (bound: string) => `Bound: ${bound}`,
  remarks: {
    beaten: 'replaced',
    duplicate: 'duplicate',
    late: 'cheaper, too late',
    dropped: 'dropped',
    'over-bound': 'over bound',
  },
  preset: 'Rules',
  presets: {
    reopening: 'Reopen if needed, ties by lowest h',
    closedFirstIn: 'Closed is final, ties first in',
    closedLastIn: 'Closed is final, ties last in',
    closedByName: 'Closed is final, ties by name',
    treeFirstIn: 'Tree search, ties first in',
    treeByName: 'Tree search, ties by name',
    earlyGoal: 'Stop when the goal is added, ties first in',
    own: 'Your own',
  },
  directions: 'Custom order',
};

export const diagramKo: typeof diagramEn = {
  order: '확장 순서',
  tree: '탐색 트리',
  treeIsCut: (entries) => `처음 ${entries}개 항목`,
  bound: (bound) => `한계: ${bound}`,
  remarks: { beaten: '밀려남', duplicate: '중복', late: '더 싸지만 늦음', dropped: '버림', 'over-bound': '한계 초과' },
  preset: '규칙',
  presets: {
    reopening: '필요하면 다시 열기, 동점은 h가 작은 순',
    closedFirstIn: '다시 열지 않기, 동점은 먼저 넣은 순',
    closedLastIn: '다시 열지 않기, 동점은 나중에 넣은 순',
    closedByName: '다시 열지 않기, 동점은 이름순',
    treeFirstIn: '트리 탐색, 동점은 먼저 넣은 순',
    treeByName: '트리 탐색, 동점은 이름순',
    earlyGoal: '목표를 넣을 때 멈춤, 동점은 먼저 넣은 순',
    own: '직접 설정',
  },
  directions: '직접 정한 순서',
};
