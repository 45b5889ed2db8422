// The engine's refusals in Korean. As in ko.ts, no particle follows a number or a symbol.

import type { Role } from '../engine';
import { type EngineMessages, engineMessages, FORMULA_WORDS } from '../engine/api/messages';

const at = (line: number, column: number): string => `${line}행 ${column}열`;

const ROLE_NAMES: Partial<Record<Role, string>> = {
  floor: '바닥',
  wall: '벽',
  door: '문',
  water: '물',
  trap: '함정',
  start: '시작 칸',
  goal: '목표 칸',
};
const nameOf = (role: Role): string => ROLE_NAMES[role] ?? `비용이 ${role}인 지형`;

const mustBe = (name: string, what: string, given: string): string =>
  `${name} 값은 ${what}여야 합니다(입력: ${given}).`;

// Only a program that misuses the library meets these, so they are not translated.
const { disposed, graphDisposed, searchEnded } = engineMessages;

export const engineKo: EngineMessages = {
  disposed,
  graphDisposed,
  searchEnded,
  notOneOf: (name, choices, given) => mustBe(name, `${choices} 중 하나`, given),
  notInRange: (name, min, max, given) => mustBe(name, `${min}~${max} 사이의 수`, given),
  notWholeInRange: (name, min, max, given) => mustBe(name, `${min}~${max} 사이의 정수`, given),
  wrongType: (name, _type, given) => `${name} 값의 형식이 맞지 않습니다(입력: ${given}).`,
  outsideGrid: (name, x, y, width, height) => `${name} (${x}, ${y}) 칸은 ${width} × ${height} 격자 밖에 있습니다.`,
  badCost: (x, y, max, width, height, given) =>
    `(${x}, ${y}) 칸의 비용으로 쓸 수 없는 값입니다: ${given}. ${width} × ${height} 격자에서 비용은 0 이상 ${max} 이하의 수입니다.`,
  noCost: (x, y) => `(${x}, ${y}) 칸이 "$"로 적혀 있지만 비용이 주어지지 않았습니다.`,
  unknownOption: (name, known) => `알 수 없는 옵션입니다: ${name}. 쓸 수 있는 옵션: ${known}.`,
  traceTooLong: () => '탐색이 너무 길어 기록할 수 없습니다. 더 작은 지도나 다른 휴리스틱을 써 보세요.',
  outOfMemory: () => '메모리가 부족합니다. 더 작은 지도를 쓰거나, 필요 없는 격자를 해제하세요.',
  'jumps-need-uniform-tiles': '점프 포인트 탐색은 모든 칸의 비용이 같아야 최소 비용 경로를 보장합니다.',
  'jumps-need-other-diagonal': '점프 포인트 탐색은 대각선 비용이 1보다 크고 2보다 작아야 최소 비용 경로를 보장합니다.',
  'jumps-need-grid': '점프 포인트 탐색은 격자에서만 쓸 수 있습니다.',
  'jumps-need-default-rules':
    '점프 포인트 탐색에는 목표 하나와 닫힌 목록이 필요하고, 상태가 칸 하나로 정해져야 하며, 동점 규칙, 이웃 순서, 목표 검사, 탐색 한도가 기본값이어야 합니다.',
  'two-way-needs-default-rules': '양방향 탐색에는 닫힌 목록이 필요하고, 목표 검사가 기본값이어야 합니다.',
  'two-way-needs-way-back': '양방향 탐색은 그래프나, 상태가 칸 하나로 정해지는 격자에서만 쓸 수 있습니다.',
  'any-angle-needs-uniform-grid': 'Theta* 탐색은 모든 타일의 비용이 같은 격자에서만 쓸 수 있습니다.',
  'any-angle-needs-default-rules':
    'Theta* 탐색에는 목표 하나와 닫힌 목록이 필요하고, 상태가 칸 하나로 정해져야 하며, 대각선 비용, 수식, 동점 규칙, 이웃 순서, 목표 검사, 탐색 한도가 기본값이어야 합니다.',

  tooManyVisits: (most, goals) => `모두 들를 수 있는 목표는 ${most}개까지인데, 지금은 ${goals}개입니다.`,
  tooManyStates: (layers, cells, most) =>
    `칸 ${cells.toLocaleString('ko')}개짜리 층이 ${layers.toLocaleString('ko')}개라서 상태가 너무 많습니다(최대 ${most.toLocaleString('ko')}개). 지도를 줄이거나, 목표나 부술 벽의 수를 줄이세요.`,
  statesDisposed: () => '이미 해제된 퍼즐이나 문제입니다.',
  badTiles: (name, last, missing, stray) =>
    `${name}: 0부터 ${last}까지의 타일이 하나씩 있어야 합니다(빠진 타일: ${missing}, 잘못 들어간 값: ${stray}).`,

  unknownNode: (name, given) => `${name}: 그래프에 ${given} 노드가 없습니다.`,
  noPosition: (name) => `직선거리를 쓰려면 모든 노드의 위치가 필요한데, ${name} 노드에는 위치가 없습니다.`,
  secondNode: (name) => `${name} 노드가 이미 있습니다.`,
  badName: (name, given) => `${name}: 노드 이름은 한 줄의 글이어야 합니다(입력: ${given}).`,
  graphLine: (line, reason) => `${line}행: ${reason}`,
  graphSyntax: (found) =>
    `${found ? `${found} 부분을 읽을 수 없습니다` : '빠진 것이 있습니다'}. A -- B 2, A -> B 2, h(A) = 3, start A, goal B 꼴로 적고, 공백이 있는 이름은 따옴표로 묶으세요.`,
  graphNumber: (min, max, given) => `${min}~${max} 사이의 수가 필요합니다(입력: ${given}).`,
  graphUnknownNode: (name) => `${name} 노드가 간선에도 "node" 줄에도 없습니다.`,
  graphSecondStart: () => '시작 노드는 하나만 둘 수 있습니다.',

  textTooLarge: () => '너무 큽니다. 64 MB까지 열 수 있습니다.',
  emptyMap: () => '지도가 비어 있습니다.',
  unknownSymbol: (line, column, symbol) => `${at(line, column)}: 알 수 없는 기호 ${symbol}입니다.`,
  ragged: (line, column, found, expected) =>
    `${at(line, column)}: 이 줄은 ${found}칸인데 지도의 너비는 ${expected}칸입니다.`,
  rowCount: (found, expected) => `머리글에는 ${expected}줄이라고 되어 있는데 지도는 ${found}줄입니다.`,
  unclosedBracket: () => '배열이 잘렸습니다. 닫는 괄호가 없습니다.',
  noMap: (line, column) =>
    `${at(line, column)}부터 끝까지 지도를 찾지 못했습니다. 지도는 "S.#", "0 1 0"처럼 칸을 한 줄씩 적은 것입니다.`,
  longCell: (line, column) => `${at(line, column)}: 한 칸에는 기호나 수, 짧은 낱말 하나만 씁니다.`,
  manySymbols: (line, column) => `${at(line, column)}: 지도에 쓸 수 있는 기호는 비용을 빼고 64가지까지입니다.`,
  wordsInside: (line) => `${line}행: 지도의 줄 사이에 글이 끼어 있습니다.`,
  tooLarge: (line) => `${line}행: 지도가 너무 큽니다. 한 변은 4096칸까지입니다.`,
  badHeader: (line) => `${line}행: 머리글에 1~4096 사이의 너비와 높이를 적고 그 뒤에 지도를 적어야 합니다.`,
  badTileLine: (line) => `${line}행: 지도 안의 새 타일을 나타내는 수 12개가 필요하며, 마지막 수는 0~4입니다.`,
  tileCount: (found, expected) => `TileSize에 따르면 타일이 ${expected}개여야 하는데 ${found}개입니다.`,
  noSuchTable: (count) => `table 값의 범위는 0~${count - 1}입니다. 이 글에는 지도가 더 없습니다.`,
  manyMarkers: (line, column, symbol, isStart, count) =>
    `${at(line, column)}: ${isStart ? '시작' : '목표'}(${symbol}) 칸이 ${count}개입니다. ${isStart ? '하나만 둘 수 있습니다.' : '하나만 남기고, 나머지는 지도를 연 뒤에 추가하세요.'}`,
  markerOutside: (x, y, width, height) =>
    `글에 적힌 시작 또는 목표 위치(x ${x}, y ${y})가 ${width} × ${height} 지도 밖에 있습니다.`,
  costTooHigh: (line, column, max, width, height) =>
    `${at(line, column)}: 비용이 너무 큽니다. ${width} × ${height} 지도에서 한 칸의 비용은 ${max}까지입니다.`,

  namesNodes: (line) => `${line}행: 그래프의 노드처럼 행과 열의 이름이 같습니다. 이 표가 지도인가요?`,
  whichTable: (count, line) => `이 글에는 지도가 ${count}개 있습니다. ${line}행의 지도를 열까요?`,
  whichEdges: (width, height) =>
    `각 줄이 어디서 시작하고 끝나는지 분명하지 않습니다. 너비 ${width}칸, 높이 ${height}칸인 지도가 맞나요?`,
  whichWalls: (symbol) => `어느 기호가 벽인지 분명하지 않습니다. ${symbol} 기호가 벽인가요?`,
  whichCost: (line, column, number, role) =>
    `${at(line, column)}: ${number} 값은 비용일 수도, 벽을 뜻할 수도 있습니다. ${nameOf(role)}인가요?`,
  whichRole: (line, column, symbol, role) =>
    `${at(line, column)}: 알 수 없는 기호 ${symbol}입니다. ${nameOf(role)}인가요?`,
  emptyField: (line, column) => `${at(line, column)}: 이 칸이 비어 있습니다. 바닥인가요?`,
  whichMarker: (line, column, symbol, role) =>
    `${at(line, column)}: ${symbol} 기호는 한 번만 나옵니다. ${nameOf(role)}인가요?`,
  whichGoal: (line, column, symbol, count) =>
    `${at(line, column)}: ${symbol} 기호가 ${count}번 나옵니다. 이 칸이 목표인가요?`,
  whichNumbers: () => '표에 수가 두 가지뿐이어서 벽과 바닥일 수도 있습니다. 비용이 맞나요?',
  unplacedMarker: (line, isStart) =>
    `${line}행에 ${isStart ? '시작' : '목표'} 위치가 적힌 듯하지만 지도의 어느 칸인지 알아내지 못했습니다.`,
  unusedData: (line) => `${line}행의 데이터는 지도에 속하지 않아 쓰지 않았습니다.`,
  whichCells: (isXFirst) =>
    `시작과 목표가 어느 칸인지 분명하지 않습니다. 좌표를 ${isXFirst ? 'x, y' : '행, 열'} 순서로 읽을까요?`,

  codeLinesSyntax: (given) => `code-lines 값은 "take: 8; skip: 13, 16-17" 형식이어야 합니다(입력: ${given}).`,
  badLines: (role, max, given) =>
    `code-lines: ${role} 값은 8, 3-5처럼 1~${max} 범위의 줄 번호여야 합니다(입력: ${given}).`,

  boardShape: (given) => `퍼즐은 "8 6 7 / 2 5 4 / 3 0 1"처럼 가로세로 2~4칸이어야 합니다(입력: ${given}).`,
  boardRow: (row, found, expected) =>
    `퍼즐의 줄 길이가 서로 다릅니다. 1행은 ${expected}칸, ${row}행은 ${found}칸입니다.`,
  boardTile: (given, last) => `타일은 1~${last} 범위의 수로, 빈칸은 0 또는 _ 기호로 적어야 합니다(입력: ${given}).`,
  boardLacks: (tile, last) =>
    `퍼즐에 ${tile ? `${tile}번 타일` : '빈칸'}이 없습니다. 1~${last}번 타일과 빈칸(0 또는 _)이 하나씩 있어야 합니다.`,
  boardOfOtherSize: (name, width, height, given) =>
    `${name} 값은 퍼즐과 같이 가로 ${width}칸, 세로 ${height}칸이어야 합니다(입력: ${given}).`,
  problemIsCode: () => 'problem은 코드여서 속성, 링크, 파일에 담을 수 없습니다. 요소의 problem 프로퍼티로 지정하세요.',
  problemThrew: (name, reason) => `problem의 ${name} 함수에서 오류가 났습니다: ${reason}`,

  formulaTooLong: (limit) => `수식은 ${limit}자까지 쓸 수 있습니다.`,
  formulaTooDeep: (limit) => `괄호는 ${limit}겹까지 쓸 수 있습니다.`,
  formulaSyntax: (column) => `수식의 ${column}번째 글자에 오류가 있습니다.`,
  formulaUnknown: (word, column) =>
    `${column}번째 글자의 ${word} 부분은 쓸 수 없습니다. dx, dy, ${FORMULA_WORDS}만 쓸 수 있습니다.`,
  formulaArguments: (name, isSingle) => `${name} 함수에는 값이 ${isSingle ? '하나' : '둘 이상'} 필요합니다.`,
  formulaPower: () => '지수로는 0.5 또는 0~9 사이의 정수만 쓸 수 있습니다.',
  formulaValue: (x, y) => `(${x}, ${y}) 칸에서 수식의 값이 음수이거나, 유한한 수가 아니거나, 1억을 넘습니다.`,
};
