// What the page says when it tests a program.
import type { Interpretation } from '../check/parsing/interpretation';
import { translated } from '../shell/language';

const EN_FORMS = {
  xy: '(x, y)',
  'row-column': '(row, column)',
  moves: 'moves',
  names: 'nodes',
  drawing: 'drawings',
  'no-path': '',
};

const en = {
  intro: 'Run your own A* on a few small maps that expose the usual mistakes. Your code stays on your computer.',
  steps: { rules: 'What does your program do?', run: 'Run it on the test maps', paste: 'Paste what it printed' },

  searches: 'It searches',
  sets: { walls: 'A grid with walls', terrain: 'A grid with terrain', graph: 'A graph' },
  rootTwo: '√2 or 1.4',
  inconsistent: 'It must work with an h that is admissible but not consistent',
  terrainRule: 'A move costs its distance times the number of the cell that it enters.',
  cornerRule: {
    never: 'A diagonal move needs both cells beside it to be free.',
    'one-wall': 'A diagonal move needs one of the two cells beside it to be free.',
    always: 'A diagonal move may pass between two walls.',
  },
  inWords: {
    corners: { never: 'no cutting of corners', 'one-wall': 'corners cut past one wall', always: 'corners cut freely' },
    diagonal: (cost: string) => `diagonals that cost ${cost}`,
    terrain: 'terrain',
    countStart: 'the start cell paid for too',
    graph: (inconsistent: boolean): string =>
      inconsistent ? 'graphs with any admissible h' : 'graphs with a consistent h',
  },

  language: 'Language',
  howToRun: {
    python: 'Paste the driver at the end of your file, make the marked line call your function, and run the file.',
    javascript:
      'Paste the driver at the end of your file, make the marked line call your function, and run it with Node.js or in a browser’s console.',
    cpp: 'Paste the driver at the end of your file, in place of your own main. Make the marked line call your function, then compile and run.',
    java: 'Save the driver as AStarLab.java beside your classes, and make the marked line call your method. Then run “javac -encoding UTF-8 *.java” and “java AStarLab”.',
  },
  connection: 'The part to change',
  copy: 'Copy the driver',
  download: 'Download it',
  wholeDriver: 'The whole driver',
  comments: {
    connect: 'Call your own A* here. The map is in t:',
    globals: 'If your code has global variables, set or reset them first.',
    pairIs: (type: string) => `Each pair is of type ${type}`,
    walls: 't.grid[row][col] is 0 for floor and 1 for a wall',
    terrain: 't.grid[row][col] is the cost, or 0 for a wall',
    cells: [
      't.start, t.goal are (row, col). t.startXY, t.goalXY are (x, y)',
      't.width, t.height, and t.text: the rows as strings, with # for a wall',
    ],
    namedGraph: [
      't.graph["S"] is like {"A": 1, "B": 4}. t.pairs["S"] has (neighbour, cost) pairs',
      't.h["A"] is the estimate for A. t.start is "S" and t.goal is "G"',
    ],
    numberedGraph: [
      't.graph has, for each node 0, 1, 2..., a list of (neighbour, cost) pairs',
      't.h[node], t.start, t.goal',
    ],
    returned: (both: string) => [
      'Return the path, in either direction, or nothing if there is none.',
      `Return ${both} to have the cost checked too.`,
    ],
    add: [
      'Call t.add for each node of the path, in either direction, or not at all if there is none.',
      'Set t.cost to have the cost checked too.',
    ],
    rest: 'Nothing below needs changing.',
  },
  files: {
    name: 'Input files',
    format: {
      walls:
        'Each file has the numbers of rows and columns, the grid (0 is floor, 1 a wall), and then the start and the goal as row and column, from 0.',
      terrain:
        'Each file has the numbers of rows and columns, the grid of costs (0 is a wall), and then the start and the goal as row and column, from 0.',
      graph:
        'Each file has the numbers of nodes and edges, each node with its h, each edge with its cost (it goes both ways), and then the start and the goal.',
    },
    download: (count: number) => `Download the ${count} files`,
    shell: 'Have your program print its path, and run it on each file. On macOS or Linux:',
    windows: 'In the Command Prompt on Windows:',
  },

  placeholder: 'Paste all of it, even if your program crashed or you had to stop it. Other output does no harm.',
  clear: 'Clear',
  noMarks: (mark: string) =>
    `This has none of the driver’s lines, which begin with ${mark}. If it is an error from the compiler, look at the line that calls your function.`,
  otherMaps: (set: string) => `This output is from other maps: “${set}”.`,
  headline: {
    passed: (count: number) => `All ${count} maps passed.`,
    failed: (failed: number, count: number) => `${failed} of ${count} maps failed.`,
    stopped: (map: number) => `Your program stopped on map ${map}.`,
    missing: (maps: string) => `Right so far, but some maps are missing: ${maps}.`,
    noPaths: 'No path was found in any answer.',
  },
  noPaths: (sample: string) =>
    `On the first map your program gave ${sample ? `“${sample}”` : 'nothing'}. It should give the path as a list of pairs, of names, or of objects with x and y, row and col, or a name. Check the order of the arguments too.`,
  wallIs: (wall: number) => `Does your program treat ${wall} as a wall?`,
  pasteAll: 'Copy the driver again, run it, and paste all of its output.',
  maps: 'Maps',
  testMaps: (count: number) => `The ${count} test maps`,
  states: { passed: 'passed', failed: 'failed', missing: 'not run' },
  map: {
    name: (number: number) => `Map ${number}`,
    title: (number: number) => `Test map ${number}`,
    notRun: 'The output has nothing for this map.',
    stopped: 'Your program crashed here or never finished. If it printed an error, that says where.',
    notSquare: (width: number, height: number) =>
      `This map is ${width} wide and ${height} high, so an index out of range often means that rows and columns are mixed up.`,
    stoppedWithNoPath:
      'No path reaches the goal here, and your program crashed or never finished. If it throws on purpose, catch that where the driver calls it.',
    rightlyNone: 'No path reaches the goal, as your program says.',
    falsePath: 'No path reaches the goal, but your program gave one.',
    missedPath: 'Your program gave no path, but there is one.',
    cheapest: 'Your path is a cheapest one.',
    wrongCost: (printed: string, cost: string) => `Your program says that it costs ${printed}, but it costs ${cost}.`,
    withCost: (name: string, cost: string) => `${name}: ${cost}`,
    noPath: 'There is no path',
    watch: 'Open this map in the sandbox',
  },
  other: {
    right: (rules: string) =>
      `These paths are right under other rules: ${rules}. If your program is meant to work that way, this is no mistake.`,
    allowed: (rules: string) =>
      `These paths make moves that only other rules allow: ${rules}. If your program is meant to, test it under those.`,
    adopt: 'Use those rules',
  },
  fits: {
    one: 'One mistake fits all your answers:',
    together: 'No one mistake fits all your answers, but these do together:',
    several: 'Each of these fits all your answers:',
    none: 'None of the usual mistakes fits all your answers. Check that the rules here are your program’s, and that it expands the lowest f, not the highest. Then follow the search on this map in the sandbox, step by step beside your own.',
    stale:
      'The first map passes, and then paths are missed. Is something left over from the last call, such as a global closed set?',
    missed:
      'None of the usual mistakes fits, but a path is missed. Check that every direction is tried, and that the first and last row and column are allowed.',
    offMap: 'Some paths leave the map. Check the bounds on all four sides: in Python an index of -1 raises no error.',
    intoWalls: (wall: number) =>
      `Some paths run into walls. Check that your program treats ${wall} as a wall. Another common cause:`,
    also: 'There is a mistake on the map with no path too:',
    underAnyRules: 'Whatever the rules, there is a mistake on the map with no path:',
  },
  inOurCode: (language: string) => `Where this is done in the built-in A* (${language}):`,
  tested: (rules: string, hasCosts: boolean) =>
    `Your program found a cheapest path${hasCosts ? ' and its cost' : ''} on every map that has one, and none on the map that does not. The rules were: ${rules}.`,
  untested: {
    title: 'What this cannot show',
    hidden: (mistakes: string) => `Under these rules, a program could give these same answers despite ${mistakes}.`,
    terrain: 'Whether it handles cells that cost more than others.',
    inconsistent: 'Whether it reopens closed nodes, which an h that is not consistent needs.',
    cost: 'Whether the cost that it reports is right, since none was checked.',
    work: 'How much work it does. A weak h, one that aims at the wrong cell, or expanding a node twice changes no path, and where all moves cost the same, even breadth-first search passes.',
  },
  readAs: ({ form, isYUp, countsFromOne, isReversed }: Interpretation, addsGoal: boolean) =>
    `Paths were read as ${[EN_FORMS[form], isYUp && 'y pointing up', countsFromOne && 'counting from 1', isReversed && 'from the goal back', addsGoal && 'with the goal added, since each ends just before it'].filter(Boolean).join(', ')}.`,
  onlyCosts: 'Every path is a cheapest one, but the number that comes with it is not its cost. Is it meant to be?',
  notACost: 'No, ignore it',
  usesCosts: 'The number that comes with each path is its cost',
};

const KO_FORMS = {
  xy: '(x, y) 좌표',
  'row-column': '(행, 열) 좌표',
  moves: '이동 방향',
  names: '노드',
  drawing: '그림',
  'no-path': '',
};

const ko: typeof en = {
  intro: '흔한 실수가 드러나도록 고른 작은 지도 몇 개에서 내 A*를 돌려 보세요. 코드는 내 컴퓨터에서만 실행됩니다.',
  steps: { rules: '내 프로그램의 규칙 고르기', run: '테스트 지도에서 실행하기', paste: '출력 붙여 넣기' },

  searches: '탐색 대상',
  sets: { walls: '벽이 있는 격자', terrain: '지형이 있는 격자', graph: '그래프' },
  rootTwo: '√2 또는 1.4',
  inconsistent: '허용 가능하지만 일관성은 없는 h에서도 맞아야 함',
  terrainRule: '이동 비용은 들어가는 칸의 숫자에 이동 거리를 곱한 값입니다.',
  cornerRule: {
    never: '대각선으로 가려면 양옆의 두 칸이 모두 비어 있어야 합니다.',
    'one-wall': '대각선으로 가려면 양옆의 두 칸 중 하나는 비어 있어야 합니다.',
    always: '두 벽 사이도 대각선으로 지나갈 수 있습니다.',
  },
  inWords: {
    corners: { never: '모서리 통과 금지', 'one-wall': '벽이 하나면 모서리 통과', always: '모서리 항상 통과' },
    diagonal: (cost) => `대각선 비용 ${cost}`,
    terrain: '지형 있음',
    countStart: '시작 칸의 비용 포함',
    graph: (inconsistent) => (inconsistent ? 'h가 허용 가능한 그래프' : 'h에 일관성이 있는 그래프'),
  },

  language: '언어',
  howToRun: {
    python: '테스트 코드를 내 파일 끝에 붙여 넣고, 표시된 줄이 내 함수를 부르도록 고친 뒤 실행하세요.',
    javascript:
      '테스트 코드를 내 파일 끝에 붙여 넣고, 표시된 줄이 내 함수를 부르도록 고친 뒤 Node.js나 브라우저 콘솔에서 실행하세요.',
    cpp: '내 main을 지우고 테스트 코드를 파일 끝에 붙여 넣으세요. 표시된 줄이 내 함수를 부르도록 고친 뒤 컴파일해서 실행하세요.',
    java: '테스트 코드를 내 클래스와 같은 폴더에 AStarLab.java로 저장하고, 표시된 줄이 내 메서드를 부르도록 고치세요. 그런 다음 “javac -encoding UTF-8 *.java”, “java AStarLab”을 차례로 실행하세요.',
  },
  connection: '고칠 부분',
  copy: '테스트 코드 복사',
  download: '파일로 받기',
  wholeDriver: '테스트 코드 전체',
  // Each ends in ASCII: a compiler that expects another encoding could join the next line to it.
  comments: {
    connect: '여기서 내 A*를 부르세요. 지도는 t에 들어 있습니다:',
    globals: '전역 변수를 쓴다면 먼저 값을 넣거나 초기화하세요.',
    pairIs: (type) => `쌍의 자료형: ${type}`,
    walls: 't.grid[행][열]: 바닥은 0, 벽은 1.',
    terrain: 't.grid[행][열]: 칸의 비용, 벽은 0.',
    cells: [
      't.start, t.goal: (행, 열). t.startXY, t.goalXY: (x, y)',
      't.width, t.height, t.text: 벽을 #으로 쓴 문자열 목록.',
    ],
    namedGraph: [
      't.graph["S"]: {"A": 1, "B": 4} 꼴. t.pairs["S"]: (이웃, 비용) 쌍의 목록.',
      't.h["A"]: A의 추정값. t.start: "S", t.goal: "G"',
    ],
    numberedGraph: ['t.graph: 노드 0, 1, 2...마다 (이웃, 비용) 쌍의 목록.', 't.h[노드], t.start, t.goal'],
    returned: (both) => [
      '경로를 돌려주세요(역순도 됩니다). 경로가 없으면 None, null이나 빈 목록을 돌려주세요.',
      `비용도 검사하려면 ${both} 꼴로 돌려주세요.`,
    ],
    add: [
      '경로의 노드마다 t.add를 부르세요(역순도 됩니다). 경로가 없으면 부르지 마세요.',
      '비용도 검사하려면 t.cost에 넣으세요.',
    ],
    rest: '이 아래는 고치지 않아도 됩니다.',
  },
  files: {
    name: '입력 파일',
    format: {
      walls:
        '파일마다 행과 열의 개수, 격자(바닥은 0, 벽은 1), 시작점, 목표가 차례로 들어 있습니다. 좌표는 0부터 센 행과 열입니다.',
      terrain:
        '파일마다 행과 열의 개수, 비용 격자(벽은 0), 시작점, 목표가 차례로 들어 있습니다. 좌표는 0부터 센 행과 열입니다.',
      graph: '파일마다 노드와 간선의 개수, 각 노드와 h, 각 간선(양방향)과 비용, 시작점과 목표가 차례로 들어 있습니다.',
    },
    download: (count) => `파일 ${count}개 받기`,
    shell: '프로그램이 경로를 출력하게 한 뒤 파일마다 실행하세요. macOS나 Linux:',
    windows: 'Windows 명령 프롬프트:',
  },

  placeholder: '오류가 났거나 도중에 멈췄더라도 출력 전체를 붙여 넣으세요. 다른 출력이 섞여 있어도 됩니다.',
  clear: '지우기',
  noMarks: (mark) =>
    `테스트 코드가 출력하는 ${mark} 줄이 하나도 없습니다. 컴파일 오류라면 내 함수를 부르는 줄을 확인하세요.`,
  otherMaps: (set) => `“${set}”용 테스트 코드의 출력입니다.`,
  headline: {
    passed: (count) => `지도 ${count}개를 모두 통과했습니다.`,
    failed: (failed, count) => `지도 ${count}개 중 ${failed}개에서 틀렸습니다.`,
    stopped: (map) => `프로그램이 ${map}번 지도에서 멈췄습니다.`,
    missing: (maps) => `여기까지는 맞지만 빠진 지도가 있습니다: ${maps}번.`,
    noPaths: '어느 답에서도 경로를 찾지 못했습니다.',
  },
  noPaths: (sample) =>
    `첫 지도의 답은 ${sample ? `“${sample}”입니다` : '비어 있습니다'}. 경로를 좌표 쌍이나 이름, 또는 x와 y, row와 col, name이 있는 객체의 목록으로 반환해야 합니다. 인자의 순서도 확인하세요.`,
  wallIs: (wall) => `프로그램에서 벽을 나타내는 값이 ${wall}인지도 확인하세요.`,
  pasteAll: '테스트 코드를 다시 복사해 실행하고, 출력 전체를 붙여 넣으세요.',
  maps: '지도',
  testMaps: (count) => `테스트 지도 ${count}개`,
  states: { passed: '통과', failed: '틀림', missing: '실행 안 됨' },
  map: {
    name: (number) => `${number}번 지도`,
    title: (number) => `테스트 지도 ${number}`,
    notRun: '출력에 이 지도의 답이 없습니다.',
    stopped: '여기서 오류가 났거나 프로그램이 끝나지 않았습니다. 오류 메시지가 있다면 그 위치부터 보세요.',
    notSquare: (width, height) =>
      `이 지도는 가로 ${width}칸, 세로 ${height}칸이므로 인덱스 범위 오류라면 행과 열이 뒤바뀐 경우가 많습니다.`,
    stoppedWithNoPath:
      '목표까지 가는 경로가 없는 지도인데, 오류가 났거나 프로그램이 끝나지 않았습니다. 일부러 예외를 던진다면 내 함수를 부르는 곳에서 잡아 주세요.',
    rightlyNone: '프로그램의 답대로 목표까지 가는 경로가 없습니다.',
    falsePath: '목표까지 가는 경로가 없는데 프로그램이 경로를 내놓았습니다.',
    missedPath: '경로가 있는데 프로그램이 찾지 못했습니다.',
    cheapest: '최소 비용 경로입니다.',
    wrongCost: (printed, cost) => `프로그램이 알려 준 비용은 ${printed}인데 실제 비용은 ${cost}입니다.`,
    withCost: (name, cost) => `${name}: ${cost}`,
    noPath: '경로 없음',
    watch: '이 지도를 실험 화면에서 열기',
  },
  other: {
    right: (rules) => `다른 규칙(${rules})에서는 맞는 경로입니다. 원래 그렇게 동작하도록 만들었다면 실수가 아닙니다.`,
    allowed: (rules) =>
      `다른 규칙(${rules})에서만 가능한 이동이 들어 있습니다. 의도한 것이라면 그 규칙으로 테스트하세요.`,
    adopt: '그 규칙으로 바꾸기',
  },
  fits: {
    one: '모든 답이 이 실수 하나로 설명됩니다.',
    together: '실수 하나로는 설명되지 않지만, 다음 실수가 겹치면 모든 답이 설명됩니다.',
    several: '다음 중 어느 것으로도 모든 답이 설명됩니다.',
    none: '흔한 실수로는 모든 답이 설명되지 않습니다. 고른 규칙이 내 프로그램과 같은지, f가 가장 작은 노드부터 확장하는지 확인하고, 이 지도를 실험 화면에서 열어 내 프로그램과 한 단계씩 비교해 보세요.',
    stale:
      '첫 지도는 통과했는데 그다음부터 경로를 찾지 못합니다. 전역 변수로 둔 닫힌 목록처럼 이전 호출의 값이 남아 있지 않은지 확인하세요.',
    missed:
      '흔한 실수와는 맞지 않지만 있는 경로를 놓쳤습니다. 모든 방향을 살피는지, 첫 행과 열, 마지막 행과 열에도 갈 수 있는지 확인하세요.',
    offMap:
      '지도를 벗어나는 경로가 있습니다. 네 방향의 경계를 모두 검사하는지 확인하세요. Python에서는 인덱스가 -1이어도 오류가 나지 않습니다.',
    intoWalls: (wall) =>
      `벽을 뚫는 경로가 있습니다. 프로그램에서 벽을 나타내는 값이 ${wall}인지 확인하세요. 다음도 흔한 원인입니다.`,
    also: '경로가 없는 지도에서도 실수가 있습니다.',
    underAnyRules: '규칙과 상관없이, 경로가 없는 지도에서는 실수가 있습니다.',
  },
  inOurCode: (language) => `내장 A*(${language})에서 해당하는 부분:`,
  tested: (rules, hasCosts) =>
    `경로가 있는 지도에서는 모두 최소 비용 경로${hasCosts ? '와 그 비용을' : '를'} 찾았고, 없는 지도에서는 없다고 답했습니다. 규칙: ${rules}.`,
  untested: {
    title: '이 테스트로 알 수 없는 것',
    hidden: (mistakes) => `이 규칙에서는 다음 실수가 있어도 같은 답이 나올 수 있습니다: ${mistakes}.`,
    terrain: '칸마다 비용이 다를 때도 맞는지.',
    inconsistent: '닫힌 노드를 다시 여는지. h에 일관성이 없을 때 필요합니다.',
    cost: '프로그램이 알려 주는 비용이 맞는지. 비용은 검사하지 않았습니다.',
    work: '탐색이 효율적인지. h가 약하거나 엉뚱한 칸을 향하거나 같은 노드를 두 번 확장해도 경로는 달라지지 않고, 이동 비용이 모두 같으면 너비 우선 탐색도 통과합니다.',
  },
  readAs: ({ form, isYUp, countsFromOne, isReversed }, addsGoal) =>
    `경로를 읽은 방식: ${[KO_FORMS[form], isYUp && 'y축은 위쪽', countsFromOne && '1부터 셈', isReversed && '목표에서 거꾸로', addsGoal && '모두 목표 바로 앞에서 끝나므로 목표를 덧붙임'].filter(Boolean).join(', ')}.`,
  onlyCosts: '경로는 모두 최소 비용인데, 함께 나온 숫자가 그 비용과 다릅니다. 비용을 뜻하는 숫자인가요?',
  notACost: '아니요, 무시하기',
  usesCosts: '경로와 함께 나온 숫자를 비용으로 검사',
};

export const t = translated({ en, ko });
