import type { checkingEn } from './messages-en';

const FORMS = { xy: '(x, y) 좌표', 'row-column': '(행, 열) 좌표', moves: '이동 방향', names: '노드 이름' };

// No particle that depends on a last sound follows a name or a number.
export const checkingKo: typeof checkingEn = {
  tab: '채점',
  title: '내 답 채점하기',
  intro: '지금 보이는 지도와 설정을 기준으로 채점합니다.',
  kind: '답의 종류',
  kinds: { path: '경로', order: '확장 순서' },
  field: '내 답',
  placeholder: (isGraph, isPath) =>
    `프로그램의 출력을 붙여 넣으세요. 예: ${isGraph ? 'S -> A -> G' : `(0, 0), (1, 0)${isPath ? ' 또는 RRDD' : ''}`}`,
  click: '지도에서 눌러 입력',
  clickHelp:
    '노드를 차례로 누르세요. 마지막 노드를 다시 누르면 취소됩니다. 키보드로는 지도에서 방향키, Enter, Backspace를 씁니다.',
  clear: '지우기',
  axes: '좌표 순서',
  axesNames: { auto: '자동', xy: '(x, y)', 'row-column': '(행, 열)' },
  readAs: ({ form, countsFromOne, isReversed, addsStart }) =>
    `읽은 방식: ${[FORMS[form], countsFromOne && '1부터 시작', isReversed && '역순', addsStart && '빠진 시작점 추가'].filter(Boolean).join(', ')}.${form === 'row-column' || countsFromOne ? ' 여기서는 지도와 같이 0부터 세는 (x, y)로 표시합니다.' : ''}`,
  atWork: '채점 중…',
  show: '지도에서 위치 보기',
  noOrder: (algorithm) =>
    `${algorithm}의 확장 순서는 동점 처리 말고도 구현마다 달라서 채점할 수 없습니다. 경로는 채점할 수 있습니다.`,
  unreadable: {
    'too-long': () => '너무 깁니다. 글자나 이동은 400만 개까지 읽을 수 있습니다.',
    nothing: () => '입력한 내용에서 노드를 찾지 못했습니다.',
    'odd-numbers': (count) => `칸 하나에 숫자가 두 개씩 필요한데, 숫자가 모두 ${count}개입니다.`,
    'not-a-cell': (text) => `“${text}” 부분을 칸으로 읽을 수 없습니다. 칸은 정수 두 개로 적습니다.`,
    'unknown-move': (text) =>
      `“${text}” 부분을 이동으로 읽을 수 없습니다. U, D, L, R 또는 N, S, E, W로 적고, 대각선은 NE처럼 적습니다.`,
    'unknown-node': (text) => `이 그래프에는 “${text}” 노드가 없습니다.`,
  },
  path: {
    cheapest: '정답입니다. 최소 비용 경로입니다.',
    cheapestDetail: (cost) => `비용은 ${cost}입니다. 비용이 같은 경로는 모두 정답입니다.`,
    costlier: (extra) => `비용이 ${extra}만큼 더 듭니다.`,
    costs: (cost, best) => `이 경로의 비용은 ${cost}, 최소 비용은 ${best}입니다.`,
    leaves: (move, from, to, better) =>
      `${move}번째 이동 ${from} → ${to}에서 어긋납니다. 최소 비용 경로는 ${better ? `${better} 쪽으로 갑니다` : `${from}에서 끝납니다`}.`,
    invalid: '올바른 경로가 아닙니다.',
    soFar: '여기까지는 갈 수 있습니다.',
    stopsShort: (last) => `목표에 닿지 못하고 ${last}에서 끝납니다.`,
    notAtStart: (first, start) => `시작점은 ${start}인데 ${first}에서 출발합니다.`,
    noPath: '이 지도에는 목표까지 가는 경로가 없습니다.',
    move: (move, from, to) => `${move}번째 이동 ${from} → ${to}:`,
    faults: {
      nowhere: '지도 밖으로 나갑니다.',
      wall: '벽에 막힙니다.',
      corner: '벽 모서리를 통과하는데, 지금 규칙에서는 허용되지 않습니다.',
      diagonal: '대각선 이동인데, 지금 규칙은 4방향입니다.',
      'wrong-way': '간선의 방향이 반대입니다.',
      'not-neighbour': '두 노드는 이웃이 아닙니다.',
    },
  },
  order: {
    right: '정답입니다.',
    rightDetail: '동점을 처리하는 방법에 따라 나올 수 있는 순서입니다.',
    soFar: '여기까지는 맞습니다.',
    unfinished: (steps) => `다만 탐색은 ${steps}단계에서 끝나지 않습니다.`,
    wrong: (step) => `${step}단계가 맞지 않습니다.`,
    faults: {
      'not-a-node': (node) => `${node} 칸은 벽이거나 지도 밖입니다.`,
      'not-open': (node) => `${node} 노드는 열린 목록에 없습니다.`,
      closed: (node) => `${node} 노드는 이미 확장했습니다.`,
      'not-first': (node) => `${node} 노드는 아직 차례가 아닙니다.`,
      'after-end': (node) => `${node} 노드를 확장하기 전에 목표에 도달해 탐색이 끝납니다.`,
    },
    lower: (node, first, key, own, least) =>
      `${node} 노드는 ${key}\u00a0=\u00a0${own}인데, 열린 목록에 ${key}\u00a0=\u00a0${least}인 ${first} 노드가 있습니다.`,
    earlier: (node, first, isStack) =>
      `${first} 노드가 ${node} 노드보다 ${isStack ? '나중에' : '일찍'} 들어왔으므로 먼저 확장합니다.`,
    openBefore: (step) => `${step}단계 직전의 열린 목록`,
    mayBeNext: '확장 가능',
    yours: '내 답',
    more: (count) => `외 ${count}개`,
  },
  key: { yours: '내 경로', best: '최소 비용 경로', expanded: '확장한 노드', waiting: '열린 목록', fault: '어긋난 곳' },
  looking: '어떤 실수와 일치하는지 찾는 중…',
  matches: {
    none: '흔한 실수 중에는 일치하는 것이 없습니다. 지도, 이동 방향, 휴리스틱이 내 프로그램과 같은지 확인해 보세요.',
    gaveUp: '일치하는 실수를 찾지 못했지만, 탐색량이 많아 전부 확인하지는 못했습니다. 더 작은 지도에서 해 보세요.',
    rules: '실수가 없어도 나올 수 있는 경로입니다. 지금의 알고리즘과 설정은 최소 비용을 보장하지 않습니다.',
    one: '다음 실수를 했을 때의 결과와 일치합니다.',
    several: '다음 실수 중 어느 하나만 해도 같은 결과가 나옵니다. 작은 지도에서 돌려 보면 가려낼 수 있습니다.',
    pair: '실수 하나로는 나오지 않지만, 다음 두 실수가 겹쳤을 때의 결과와 일치합니다.',
    pairs: (count, shown) =>
      `실수 하나로는 나오지 않지만, 두 실수가 겹친 경우 ${count}가지와 일치합니다.${shown < count ? ` 그중 ${shown}가지입니다.` : ''}`,
  },
  mistakes: {
    'stops-early': {
      name: '목표를 발견하자마자 멈춤',
      hint: '비용이 더 적은 길이 나중에 나올 수 있습니다. 목표를 열린 목록에서 꺼낼 때 멈추세요.',
    },
    'never-improves': {
      name: '열린 노드를 갱신하지 않음',
      hint: '열린 목록에 있는 노드로 가는 더 나은 길을 찾으면 g와 부모를 바꿔야 합니다.',
    },
    manhattan: {
      name: '대각선 이동에 맨해튼 거리 사용',
      hint: '맨해튼 거리는 대각선 한 칸을 2로 계산해 과대평가합니다. 옥타일 거리를 쓰세요.',
    },
    'cheap-diagonals': {
      name: '대각선 비용을 1로 계산',
      hint: '지금 설정에서는 대각선 이동이 직선 이동보다 비용이 큽니다.',
    },
    'cuts-corners': { name: '모서리 통과', hint: '대각선으로 이동하기 전에 양옆의 두 칸이 벽인지 확인하세요.' },
    'no-g': { name: 'g를 빠뜨림', hint: 'h만으로 정렬하면 탐욕 탐색이 됩니다. A*는 g + h로 정렬합니다.' },
    swapped: {
      name: 'x와 y가 뒤바뀜',
      hint: 'x는 열, y는 행이므로 칸은 grid[y][x]입니다. 지도, 시작점, 목표, h에서 순서를 확인하세요.',
    },
    'never-reopens': {
      name: '닫힌 노드를 다시 열지 않음',
      hint: 'h에 일관성이 없으면, 닫힌 노드라도 비용이 더 적은 길을 찾았을 때 열린 목록에 다시 넣어야 합니다.',
    },
    'expands-twice': {
      name: '같은 노드를 두 번 확장',
      hint: '열린 목록에 예전 항목이 남아 있는 경우입니다. 꺼낸 노드가 이미 닫혀 있으면 건너뛰세요.',
    },
  },
  lesson: '강의 보기',
  example: '작은 지도에서 보기',
  exampleIntro: '아래는 그 실수를 한 프로그램의 답입니다. 내 프로그램도 이 지도에서 돌려 보고 출력을 붙여 넣어 보세요.',
  back: '내 지도와 답으로 돌아가기',
};
