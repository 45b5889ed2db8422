// What the page says about a grid.

import { CELL, STATE } from '../../../messages/ko-nouns';
import { translated } from '../../shell/language';
import type { WorksheetTerms } from '../../shell/page-kind';

const en = {
  map: 'Map',
  otherMaps: 'Graph, streets or puzzle…',
  showTree: 'Show the search tree',
  straighten: 'Ties chose this shape. Straighten it',
  formats: { plain: 'Plain map (text)', movingAi: 'Moving AI map', tileList: 'Tile list' },
  sheet: {
    tooLarge: (side: number) => `A worksheet needs a map of at most ${side} × ${side} cells.`,
    task: (algorithm: string, start: string, goal: string) =>
      `Algorithm: ${algorithm}, from S ${start} to G ${goal}. A cell is (x, y); # is a wall.`,
    orderedMoves: (order: string, cost: string, diagonal?: string) =>
      `Check the moves in this order: ${order}. A ${diagonal ? `straight move costs ${cost} and a diagonal ${diagonal}` : `move costs ${cost}`}.`,
    fourMoves: (cost: string) => `Move up, right, down or left, checked in that order. A move costs ${cost}.`,
    eightMoves: (cost: string, diagonal: string) =>
      `Move in 8 directions, checked clockwise from up. A straight move costs ${cost} and a diagonal ${diagonal}.`,
    corners: {
      never: 'A diagonal needs both cells beside it free.',
      'one-wall': 'A diagonal needs one of the cells beside it free.',
      always: 'A diagonal may pass between walls.',
    },
    tileCosts: (costs: string) => `The tile entered multiplies the cost: ${costs}.`,
    groundRule: 'a numbered cell × its number',
    countStart: 'The start’s own cost is paid too: its g is that cost, not 0.',
    heuristic: (formula: string) => `h = ${formula}, where dx and dy are the distances to G.`,
    nearestGoal: 'Work h out for each G, and use the lowest. Any G ends the search.',
    landmarks: (cells: string) =>
      `d(a, b) is the true cheapest cost from a to b, and n is the cell. Try each landmark that it can reach as L: ${cells}.`,
    layers: {
      every: ' and ',
      state: (start: string) =>
        `A state is a cell in a layer, and the start is ${start}. The same cell in another layer is another state.`,
      visitAll: (goals: string) => `Reach every goal, in any order: ${goals}.`,
      breaks: (walls: number) =>
        `Up to ${walls} of the moves may enter a wall, at the cost of floor. The wall does not stay open.`,
      turns: (cost: string) => `Each quarter turn adds ${cost} to a move.`,
      ownH: (estimate: string, distance: string) => `h is ${estimate}. A distance is ${distance}.`,
      order: (first: string) => `Where a tie comes down to y and x, go by the layer first: choose ${first}.`,
      next: ', then ',
      byGoals: 'the lowest sum of the goals reached, with A = 1, B = 2, C = 4 and so on',
      byBreaks: 'the fewest walls broken',
      byFacing: 'the facing, clockwise from up',
    },
    keyLegend: 'A number is the step at which the cell was expanded; the path is boxed.',
  },
  noAnswerWithLayers:
    'An answer is checked cell by cell, but here a state is more than a cell. To check one, go to Rules and turn off visiting every goal, breaking walls and the turn cost.',
  sampleAnswer: (isPath: boolean) => `(0, 0), (1, 0)${isPath ? ' or RRDD' : ''}`,
};

const ko: typeof en = {
  map: '지도',
  otherMaps: '그래프, 도로 지도, 퍼즐…',
  showTree: '탐색 트리 보기',
  straighten: '동점 규칙 때문에 휜 경로입니다. 곧게 펴기',
  formats: { plain: '텍스트 지도', movingAi: 'Moving AI 지도', tileList: '타일 목록' },
  sheet: {
    tooLarge: (side) => `학습지는 ${side} × ${side}칸 이하의 지도로만 만들 수 있습니다.`,
    task: (algorithm, start, goal) =>
      `알고리즘: ${algorithm}. S ${start}에서 G ${goal}까지 갑니다. 칸은 (x, y) 꼴로 적고, # 표시는 벽입니다.`,
    orderedMoves: (order, cost, diagonal) =>
      `${order} 순서로 이웃을 살핍니다. ${diagonal ? `비용은 직선 ${cost}, 대각선 ${diagonal}` : `이동 비용은 ${cost}`}입니다.`,
    fourMoves: (cost) => `위, 오른쪽, 아래, 왼쪽 순서로 이웃을 살핍니다. 이동 비용은 ${cost}입니다.`,
    eightMoves: (cost, diagonal) =>
      `위부터 시계 방향으로 여덟 이웃을 살핍니다. 비용은 직선 ${cost}, 대각선 ${diagonal}입니다.`,
    corners: {
      never: '대각선은 양옆 칸이 모두 비어야 지날 수 있습니다.',
      'one-wall': '대각선은 양옆 칸 중 하나가 비면 지날 수 있습니다.',
      always: '대각선은 벽 사이로도 지날 수 있습니다.',
    },
    tileCosts: (costs) => `들어가는 칸에 따라 비용을 곱합니다: ${costs}.`,
    groundRule: '숫자 칸 × 그 숫자',
    countStart: '시작 칸의 비용도 더합니다. 시작 칸의 g는 0이 아니라 그 칸의 비용입니다.',
    heuristic: (formula) => `h = ${formula}. dx와 dy는 G까지의 거리입니다.`,
    nearestGoal: 'h는 G마다 구해 가장 작은 값을 씁니다. 어느 G에 닿아도 탐색이 끝납니다.',
    landmarks: (cells) =>
      `d(a, b)는 a에서 b까지의 실제 최소 비용이고 n은 해당 칸입니다. 그 칸에서 닿을 수 있는 랜드마크를 하나씩 L에 넣어 봅니다: ${cells}.`,
    layers: {
      every: ', ',
      state: (start) =>
        `상태는 칸과 층을 합친 것이고, 시작 상태는 ${start}입니다. 칸이 같아도 층이 다르면 다른 상태입니다.`,
      visitAll: (goals) => `순서에 상관없이 모든 목표에 들릅니다: ${goals}.`,
      breaks: (walls) => `${walls}번까지는 바닥과 같은 비용으로 벽에 들어갈 수 있습니다. 지나간 벽은 다시 막힙니다.`,
      turns: (cost) => `90도 돌 때마다 이동에 더하는 비용은 ${cost}입니다.`,
      ownH: (estimate, distance) => `h는 ${estimate}입니다. 거리는 ${distance}입니다.`,
      order: (first) => `동점을 y와 x로 가리기 전에 층을 먼저 봅니다: ${first}.`,
      next: ', 그다음 ',
      byGoals: '들른 목표의 합(A = 1, B = 2, C = 4, …)이 작은 쪽',
      byBreaks: '부순 벽이 적은 쪽',
      byFacing: '방향이 위부터 시계 방향으로 앞선 쪽',
    },
    keyLegend: '숫자는 그 칸을 확장한 단계이고, 굵은 테두리는 경로입니다.',
  },
  noAnswerWithLayers:
    '답은 칸 단위로 채점하는데, 지금은 상태가 칸만으로 정해지지 않습니다. 채점하려면 규칙 탭에서 모든 목표 들르기를 끄고, 부술 벽의 수와 회전 비용을 0으로 두세요.',
  sampleAnswer: (isPath) => `(0, 0), (1, 0)${isPath ? ' 또는 RRDD' : ''}`,
};

export const t = translated({ en, ko });

export const GRID_TERMS: WorksheetTerms = {
  en: {
    noun: 'cell',
    goal: 'G',
    turns: (h) =>
      `Take turns from S and from G, S first; from G, h = ${h}, measured to S, and a move costs what it would the other way.`,
  },
  ko: {
    ...CELL,
    goal: 'G',
    some: (count) => `${count}칸을`,
    turns: (h) =>
      `S 쪽부터 시작해 S 쪽과 G 쪽을 번갈아 진행합니다. G 쪽에서는 S까지의 거리로 h = ${h}이고, 이동 비용은 반대 방향으로 갈 때의 값을 씁니다.`,
  },
};

export const layeredTerms = (visitAll: boolean): WorksheetTerms => ({
  en: { ...GRID_TERMS.en, noun: 'state', goal: visitAll ? 'a state that has reached every goal' : 'any state at G' },
  ko: {
    ...GRID_TERMS.ko,
    ...STATE,
    goal: visitAll ? '모든 목표에 들른 상태' : 'G에 있는 상태',
    some: (count) => `${count}개 상태를`,
  },
});
