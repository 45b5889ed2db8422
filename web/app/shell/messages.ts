import { translated } from './language';

const en = {
  tagline: 'Learn, teach and show pathfinding',
  nav: {
    name: 'Views',
    sandbox: 'Sandbox',
    compare: 'Compare',
    lessons: 'Lessons',
    gallery: 'Gallery',
    test: 'Test my code',
  },
  file: 'File',
  files: {
    new: 'New',
    open: 'Open',
    reread: 'Change the reading',
    myMaps: 'My maps',
    save: 'Save',
    resize: 'Resize',
    worksheet: 'Worksheet',
  },
  generators: {
    maze: 'Perfect maze',
    loops: 'Maze with loops',
    rooms: 'Rooms with doors',
    caves: 'Caves',
    scatter: 'Scattered walls',
    terrain: 'Terrain',
  },
  menu: 'Menu',
  otherLanguage: '한국어',
  theme: 'Switch between light and dark',
  close: 'Close',
  dismiss: 'Dismiss',
  share: 'Share',
  title: 'Title',
  unchanged: 'The scene was not changed.',
  labels: {
    auto: 'Numbers and parent',
    none: 'Nothing',
    g: 'g',
    h: 'h',
    f: 'f',
    fgh: 'f = g + h',
    order: 'Order of expansion',
    arrows: 'Arrow to parent',
  },
  keys: {
    name: 'Keys',
    groups: [
      {
        name: 'Anywhere',
        keys: [
          ['Space', 'Play or pause'],
          ['← →, Page Up, Page Down', 'Step back, step forward'],
          ['Home, End', 'First step, last step'],
          ['+ − 0', 'Zoom in, zoom out, fit'],
          ['Shift + arrows', 'Pan'],
          ['Ctrl + Z, Ctrl + Y', 'Undo, redo'],
          ['Ctrl + V', 'Open the map on the clipboard'],
          ['Esc', 'Leave full screen; dismiss the walker'],
          ['?', 'This list'],
        ],
      },
      {
        name: 'On the board (Tab to it)',
        keys: [
          ['Arrows', 'Move the cursor; by ten with Ctrl'],
          ['Enter, Space', 'Draw, or lift and place a marker'],
          ['S, G', 'Put the start or the goal here'],
          ['W', 'Send the walker here'],
        ],
      },
      {
        name: 'On a graph (Tab to it)',
        keys: [
          ['Arrows', 'Go to the nearest node in that direction'],
          ['Enter', 'Open the node’s form: name, h, start, goal, its edges, add an edge'],
          ['N', 'Add a node'],
          ['S, G', 'Mark the node as the start or a goal'],
          ['Delete', 'Remove the node'],
        ],
      },
      {
        name: 'On a puzzle (Tab to it)',
        keys: [
          ['Arrows', 'Slide a tile into the blank; in the tree, go to the parent, a child or the next state'],
          ['Enter', 'Unfold what is below a state'],
        ],
      },
    ],
  },
};

const ko: typeof en = {
  tagline: '길찾기를 배우고, 가르치고, 보여 주세요',
  nav: { name: '화면', sandbox: '실험', compare: '비교', lessons: '강의', gallery: '갤러리', test: '내 코드 테스트' },
  file: '파일',
  files: {
    new: '새 지도',
    open: '열기',
    reread: '읽는 방법 바꾸기',
    myMaps: '내 지도',
    save: '저장',
    resize: '크기 바꾸기',
    worksheet: '학습지',
  },
  generators: {
    maze: '완전 미로',
    loops: '순환로가 있는 미로',
    rooms: '방과 문',
    caves: '동굴',
    scatter: '흩어진 벽',
    terrain: '지형',
  },
  menu: '메뉴',
  otherLanguage: 'English',
  theme: '밝은 화면과 어두운 화면 전환',
  close: '닫기',
  dismiss: '알림 닫기',
  share: '공유',
  title: '제목',
  unchanged: '장면은 바뀌지 않았습니다.',
  labels: {
    auto: '숫자와 부모',
    none: '없음',
    g: 'g',
    h: 'h',
    f: 'f',
    fgh: 'f = g + h',
    order: '확장 순서',
    arrows: '부모 화살표',
  },
  keys: {
    name: '단축키',
    groups: [
      {
        name: '어디서나',
        keys: [
          ['Space', '재생, 일시 정지'],
          ['← →, Page Up, Page Down', '이전 단계, 다음 단계'],
          ['Home, End', '첫 단계, 마지막 단계'],
          ['+ − 0', '확대, 축소, 화면에 맞추기'],
          ['Shift + 화살표', '화면 이동'],
          ['Ctrl + Z, Ctrl + Y', '실행 취소, 다시 실행'],
          ['Ctrl + V', '클립보드의 지도 열기'],
          ['Esc', '전체 화면 끝내기, 캐릭터 치우기'],
          ['?', '이 목록'],
        ],
      },
      {
        name: '격자에서(Tab 키로 이동)',
        keys: [
          ['화살표', '커서 이동, Ctrl과 함께 누르면 10칸씩'],
          ['Enter, Space', '그리기, 시작이나 목표를 들고 놓기'],
          ['S, G', '이 칸에 시작이나 목표 놓기'],
          ['W', '이 칸으로 캐릭터 보내기'],
        ],
      },
      {
        name: '그래프에서(Tab 키로 이동)',
        keys: [
          ['화살표', '그 방향에서 가장 가까운 노드로 이동'],
          ['Enter', '노드 편집 창 열기: 이름, h, 시작, 목표, 간선, 간선 추가'],
          ['N', '노드 추가'],
          ['S, G', '이 노드를 시작이나 목표로 지정'],
          ['Delete', '노드 삭제'],
        ],
      },
      {
        name: '퍼즐에서(Tab 키로 이동)',
        keys: [
          ['화살표', '타일을 빈칸으로 밀기. 트리에서는 부모, 자식, 옆 상태로 이동'],
          ['Enter', '상태 아래에 접힌 부분 펼치기'],
        ],
      },
    ],
  },
};

export const t = translated({ en, ko });
