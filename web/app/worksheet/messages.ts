// What a worksheet says.
import { grouped } from '../../messages/numbers';
import type { Scene } from '../../scene/scene';
import { translated } from '../shell/language';
import type { WorksheetTerms } from '../shell/page-kind';
import { pageKindOf } from '../spaces';

const english = ({ noun, goal, turns }: WorksheetTerms['en']) => ({
  print: 'Print',
  csv: 'Download the steps (CSV)',
  csvTooLong: (rows: number) => `The CSV holds at most ${grouped(rows)} steps.`,
  student: 'Name: ______________________   Date: ____________',
  anyAngle:
    'But if the straight line from this cell’s parent to the neighbour crosses no wall, that parent is the neighbour’s too, and g is its g plus the line’s cost: its straight distance times the tile’s cost. A line runs between centres, and passes a corner only where a diagonal move could (with 4 moves, where both cells beside it are free).',
  expanding: `To expand a ${noun}, remove it from the open list, close it, and check its neighbours. A neighbour’s g is this ${noun}’s g plus the cost of the move.`,
  order: ([first, ...ties]: string[]) =>
    `Expand ${first}.${ties.length > 0 ? ` On a tie choose ${ties.join(', then ')}.` : ''}`,
  sortKeys: {
    f: 'the lowest f = g + h',
    g: 'the lowest g',
    h: 'the lowest h',
    'reading-order': 'the lowest y, then the lowest x',
    depth: 'the lowest depth',
    straight: `the ${noun} nearest the straight line from S to G`,
    name: 'the first by name',
    'oldest-parent': 'a child of the earliest expansion',
    'newest-parent': 'a child of the latest expansion',
    oldest: `the ${noun} that was added first`,
    newest: `the ${noun} that was added last`,
  },
  lists: {
    queue: `Add no ${noun} twice.`,
    stack: 'A neighbour that is on the stack goes to the top, with its new g and parent.',
  },
  reopening: `Reopen a closed ${noun} if you find a cheaper way to it.`,
  closedIsFinal: `Closed is final: never add a ${noun} that has been expanded.`,
  keepCheaper: `If you find a cheaper way to an open ${noun}, update its g and parent; it then counts as newly added.`,
  keepFirst: `An open ${noun} keeps the first way to it.`,
  treeSearch: 'Tree search: keep no closed list, and give every neighbour a new entry.',
  skipCycles: 'Keep no closed list. Skip a neighbour that is on the current path, and give any other a new entry.',
  rounds: {
    cost: 'Search in rounds, each from scratch. Skip a neighbour whose f = g + h is over the bound. The first bound is the h of the start, and each next one the lowest f skipped.',
    depth: `Search in rounds, each from scratch, with bounds 0, 1, 2 and so on. A ${noun} whose depth is the bound gets its row, but its neighbours are not checked.`,
  },
  beam: (width: number) =>
    `When a depth is complete, keep the ${width} of lowest h and drop the rest. A dropped ${noun} may be added again.`,
  jumps: {
    all: 'In place of neighbours, add jump points: the cells where a ray stops. A ray repeats one move. It stops at G, and adds nothing if it is blocked first. From S, send a ray every way. A jump point’s parent is the cell being expanded.',
    four: [
      'A horizontal ray also stops where the cell above or below it is free, and the one before that was a wall. From each cell of a vertical ray, send a ray left and a ray right.',
      'From a jump point, send a ray onward, and one to each side where a wall has just ended.',
    ],
    eight: [
      'A straight ray also stops where the cell to its left or right is free, and the one before that was a wall. From each cell of a diagonal ray, send its two straight parts (for up-right: up and right).',
      'From a jump point, send a ray onward and, on each side where a wall has just ended, one sideways and one diagonally forward.',
    ],
    cutting: [
      'A straight ray also stops where the cell to its left or right is a wall, and the one after that is free. A diagonal ray stops where it has just passed a wall and may turn 90° round it; from each of its other cells, send its two straight parts (for up-right: up and right).',
      'From a jump point, send a ray onward (after a diagonal, also its two straight parts), and a diagonal one round each wall that stopped the ray.',
    ],
  },
  bothWays: (h: string, reopens: boolean) =>
    `Keep two open lists, one for each side; a side expands from and adds to its own. ${turns(h)} ${reopens ? '' : `Check no neighbours of a ${noun} that the other side has closed. `}A ${noun} with a g from both sides joins a path, whose cost is their sum. Stop when the f expanded is no lower than the cheapest such path.`,
  stop: {
    expand: `Stop when ${goal} is expanded.`,
    generate: `Stop as soon as ${goal} is added to the open list.`,
  },
  fillAll: `Fill in one row for each ${noun} expanded, then draw the path.`,
  fillFirst: (rows: number) => `Fill in the first ${rows} ${noun}s expanded.`,
  step: 'Step',
  side: 'Open list',
  expanded: 'Expanded',
  parent: 'Parent',
  added: 'Added',
  updated: 'Updated',
  bound: 'Bound',
  overBound: 'Over the bound',
  dropped: 'Dropped',
  key: 'answer key',
  restInCsv: 'The remaining steps are in the CSV.',
});

export type WorksheetText = ReturnType<typeof english>;

const korean = ({ noun, topic, subject, object, goal, turns, some }: WorksheetTerms['ko']): WorksheetText => ({
  print: '인쇄',
  csv: '단계 내려받기(CSV)',
  csvTooLong: (rows) => `CSV에는 ${grouped(rows)}단계까지 담을 수 있습니다.`,
  student: '이름: ______________________   날짜: ____________',
  anyAngle:
    '다만 이 칸의 부모에서 이웃까지의 직선이 벽을 지나지 않으면 그 부모가 이웃의 부모가 되고, g는 부모의 g에 직선의 비용(직선거리 × 칸의 비용)을 더한 값입니다. 직선은 칸의 중심끼리 이으며, 모서리는 대각선 이동이 가능한 곳에서만 지납니다(4방향이면 양옆 칸이 모두 비어 있어야 합니다).',
  expanding: `확장이란 ${object} 열린 목록에서 꺼내 닫고 이웃을 살피는 것입니다. 이웃의 g는 이 ${noun}의 g에 이동 비용을 더한 값입니다.`,
  order: ([first, ...ties]) =>
    `${first}${object.at(-1)} 확장합니다.${ties.length > 0 ? ` 동점이면 ${ties.join(', 그다음 ')}${subject.at(-1)} 먼저입니다.` : ''}`,
  sortKeys: {
    f: `f = g + h가 가장 작은 ${noun}`,
    g: `g가 가장 작은 ${noun}`,
    h: `h가 가장 작은 ${noun}`,
    'reading-order': `y가 작은 ${noun}, 그다음 x가 작은 ${noun}`,
    depth: `깊이가 가장 얕은 ${noun}`,
    straight: `S와 G를 잇는 직선에 가장 가까운 ${noun}`,
    name: `이름이 가장 앞서는 ${noun}`,
    'oldest-parent': `부모를 가장 먼저 확장한 ${noun}`,
    'newest-parent': `부모를 가장 나중에 확장한 ${noun}`,
    oldest: `가장 먼저 넣은 ${noun}`,
    newest: `가장 나중에 넣은 ${noun}`,
  },
  lists: {
    queue: `같은 ${object} 두 번 넣지 않습니다.`,
    stack: '이미 스택에 있는 이웃은 g와 부모를 바꾸어 맨 위로 올립니다.',
  },
  reopening: `닫힌 ${noun}도 더 싼 길을 찾으면 다시 엽니다.`,
  closedIsFinal: `한 번 확장한 ${topic} 다시 넣지 않습니다.`,
  keepCheaper: `열린 ${topic} 더 싼 길을 찾으면 g와 부모를 갱신하고, 그때 새로 넣은 것으로 칩니다.`,
  keepFirst: `열린 ${topic} 처음 찾은 길을 그대로 씁니다.`,
  treeSearch: '트리 탐색입니다. 닫힌 목록 없이 모든 이웃을 새 항목으로 넣습니다.',
  skipCycles: '닫힌 목록은 두지 않습니다. 현재 경로에 있는 이웃은 건너뛰고, 나머지는 새 항목으로 넣습니다.',
  rounds: {
    cost: '회차마다 처음부터 탐색합니다. f = g + h가 한계를 넘는 이웃은 건너뜁니다. 첫 한계는 시작의 h이고, 다음 한계는 건너뛴 f의 최솟값입니다.',
    depth: `한계를 0, 1, 2 순으로 늘리며 회차마다 처음부터 탐색합니다. 깊이가 한계와 같은 ${topic} 표에 적되 이웃은 살피지 않습니다.`,
  },
  beam: (width) => `한 깊이가 끝나면 h가 작은 ${width}개만 남기고 버립니다. 버린 ${topic} 다시 넣을 수 있습니다.`,
  jumps: {
    all: '이웃 대신 점프 포인트를 넣습니다. 점프 포인트는 한 방향으로 계속 훑다가 멈추는 칸입니다. G에 닿으면 멈추고, 멈추기 전에 막히면 아무것도 넣지 않습니다. S에서는 모든 방향으로 훑습니다. 점프 포인트의 부모는 확장 중인 칸입니다.',
    four: [
      '가로로 훑을 때는 위나 아래 칸이 비어 있고 그 바로 뒤 칸이 벽이면 멈춥니다. 세로로 훑을 때는 지나는 칸마다 왼쪽과 오른쪽으로도 훑습니다.',
      '점프 포인트에서는 가던 방향과, 방금 벽이 끝난 쪽으로 훑습니다.',
    ],
    eight: [
      '직선으로 훑을 때는 옆 칸이 비어 있고 그 바로 뒤 칸이 벽이면 멈춥니다. 대각선으로 훑을 때는 지나는 칸마다 두 직선 방향(오른쪽 위라면 위와 오른쪽)으로도 훑습니다.',
      '점프 포인트에서는 가던 방향으로 훑고, 방금 벽이 끝난 쪽의 옆 방향과 앞 대각선 방향으로도 훑습니다.',
    ],
    cutting: [
      '직선으로 훑을 때는 옆 칸이 벽이고 그 바로 앞 칸이 비어 있으면 멈춥니다. 대각선으로 훑을 때는 방금 스친 벽을 끼고 90° 꺾을 수 있으면 멈추고, 그 밖의 칸에서는 두 직선 방향(오른쪽 위라면 위와 오른쪽)으로도 훑습니다.',
      '점프 포인트에서는 가던 방향(대각선이었다면 두 직선 방향도)과, 멈추게 한 벽을 끼고 도는 대각선 방향으로 훑습니다.',
    ],
  },
  bothWays: (h, reopens) =>
    `열린 목록은 양쪽에 하나씩 두고, 각자 자기 목록에서만 꺼내고 넣습니다. ${turns(h)} ${reopens ? '' : `반대쪽에서 닫은 ${topic} 이웃을 살피지 않습니다. `}양쪽의 g가 모두 있는 ${noun}에서 경로가 이어지고, 그 비용은 두 g의 합입니다. 확장할 ${noun}의 f가 그중 가장 싼 경로의 비용 이상이면 멈춥니다.`,
  stop: {
    expand: `${goal}를 확장하면 멈춥니다.`,
    generate: `열린 목록에 ${goal}를 넣자마자 멈춥니다.`,
  },
  fillAll: `${object} 확장할 때마다 한 줄씩 채운 뒤 경로를 그리세요.`,
  fillFirst: (rows) => `처음 확장하는 ${some(rows)} 채우세요.`,
  step: '단계',
  side: '열린 목록',
  expanded: `확장한 ${noun}`,
  parent: '부모',
  added: `넣은 ${noun}`,
  updated: `갱신한 ${noun}`,
  bound: '한계',
  overBound: `한계를 넘은 ${noun}`,
  dropped: `버린 ${noun}`,
  key: '정답',
  restInCsv: '나머지 단계는 CSV에 있습니다.',
});

export function worksheetText(scene: Scene): WorksheetText {
  const { worksheet } = pageKindOf(scene);
  const { en, ko } = worksheet.termsFor?.(scene) ?? worksheet.terms;
  return translated({ en: english(en), ko: korean(ko) });
}
