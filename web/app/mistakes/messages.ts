// What each mistake is called, and how to mend it.
import { translated } from '../shell/language';

const en = {
  lesson: 'Lesson',
  mistakes: {
    'stops-early': {
      name: 'Stopping when the goal is first offered',
      hint: 'A cheaper way to it may still turn up. Stop when the goal is taken from the open list.',
    },
    'never-improves': {
      name: 'Never improving an open node',
      hint: 'When a better way to a node in the open list turns up, its g and its parent must change.',
    },
    manhattan: {
      name: 'Manhattan distance with diagonals',
      hint: 'It counts a diagonal as 2, and so overestimates. Use octile distance.',
    },
    euclidean: {
      name: 'Straight-line distance with cheap diagonals',
      hint: 'It counts a diagonal as √2, which is more than it costs here. With diagonals of 1, use max(|dx|, |dy|).',
    },
    'cheap-diagonals': { name: 'Diagonals that cost 1', hint: 'Here a diagonal move costs more than a straight one.' },
    'cuts-corners': { name: 'Cutting corners', hint: 'Before a diagonal move, look at the two cells beside it.' },
    'no-g': { name: 'Leaving out g', hint: 'Sorting by h alone is greedy search. A* sorts by g + h.' },
    swapped: {
      name: 'x and y swapped',
      hint: 'x is the column and y the row, so a cell is grid[y][x]. Look at the map, the start, the goal and h.',
    },
    'never-reopens': {
      name: 'Never reopening a closed node',
      hint: 'Where h is not consistent, a cheaper way to a closed node must put it back in the open list.',
    },
    'expands-twice': {
      name: 'Expanding a node twice',
      hint: 'An old entry stays in the open list. Skip an entry whose node is closed already.',
    },
    'h-in-g': {
      name: 'Adding h into g',
      hint: 'g is only what the moves so far have cost. Add h to sort the open list, but never carry it on to the next node.',
    },
    'squared-h': {
      name: 'Squared distance as h',
      hint: 'Without its square root, dx² + dy² overestimates, and the search turns greedy.',
    },
    'ignores-costs': {
      name: 'Ignoring costs',
      hint: 'Every move is counted alike. Add to g what the cell or the edge really costs.',
    },
    'false-path': {
      name: 'A path where there is none',
      hint: 'If the open list runs out, the goal cannot be reached. Say so, and build no path from the last node.',
    },
    'never-ends': {
      name: 'A crash or no end when the goal cannot be reached',
      hint: 'The loop must end when the open list is empty. For it to get empty, a node that is closed must not be added again.',
    },
    'wrong-cost': {
      name: 'A cost that is not the path’s',
      hint: 'The cost is the goal’s g: the sum of the moves along the path, without the start.',
    },
  },
};

const ko: typeof en = {
  lesson: '강의 보기',
  mistakes: {
    'stops-early': {
      name: '목표를 발견하자마자 멈춤',
      hint: '더 싼 길이 나중에 나올 수 있습니다. 목표를 열린 목록에서 꺼낼 때 멈추세요.',
    },
    'never-improves': {
      name: '열린 노드를 갱신하지 않음',
      hint: '열린 목록에 있는 노드로 가는 더 나은 길을 찾으면 g와 부모를 바꿔야 합니다.',
    },
    manhattan: {
      name: '대각선 이동에 맨해튼 거리 사용',
      hint: '맨해튼 거리는 대각선 한 칸을 2로 계산해 과대평가합니다. 옥타일 거리를 쓰세요.',
    },
    euclidean: {
      name: '대각선 비용이 작은데 직선거리 사용',
      hint: '직선거리는 대각선을 √2로 계산하는데, 지금 설정의 대각선 비용은 그보다 작습니다. 대각선이 1이면 max(|dx|, |dy|)를 쓰세요.',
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
      hint: 'h에 일관성이 없으면, 닫힌 노드라도 더 싼 길을 찾았을 때 열린 목록에 다시 넣어야 합니다.',
    },
    'expands-twice': {
      name: '같은 노드를 두 번 확장',
      hint: '열린 목록에 예전 항목이 남아 있는 경우입니다. 꺼낸 노드가 이미 닫혀 있으면 건너뛰세요.',
    },
    'h-in-g': {
      name: 'g에 h를 더함',
      hint: 'g는 지금까지 이동한 비용만 담습니다. h는 열린 목록을 정렬할 때만 더하고, 다음 노드로 넘기지 마세요.',
    },
    'squared-h': {
      name: '거리의 제곱을 h로 사용',
      hint: '제곱근을 빼먹은 dx² + dy²는 과대평가하므로 탐욕 탐색처럼 움직입니다.',
    },
    'ignores-costs': {
      name: '비용을 무시함',
      hint: '모든 이동을 똑같이 세고 있습니다. 칸이나 간선의 실제 비용을 g에 더하세요.',
    },
    'false-path': {
      name: '없는 경로를 돌려줌',
      hint: '열린 목록이 비면 목표에 갈 수 없다는 뜻입니다. 마지막 노드로 경로를 만들지 말고 경로가 없다고 알리세요.',
    },
    'never-ends': {
      name: '목표에 갈 수 없을 때 오류가 나거나 끝나지 않음',
      hint: '열린 목록이 비면 반복을 끝내야 합니다. 목록이 비려면 닫힌 노드를 다시 넣지 않아야 합니다.',
    },
    'wrong-cost': {
      name: '경로와 맞지 않는 비용',
      hint: '비용은 목표의 g, 곧 경로를 따라 이동한 비용의 합입니다. 시작점은 세지 않습니다.',
    },
  },
};

export const t = translated({ en, ko });
