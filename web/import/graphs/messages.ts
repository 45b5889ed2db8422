// What goes wrong with a pasted graph. Names and values arrive quoted and shortened.

const en = {
  atLine: (line: number, cause: string) => `Line ${line}: ${cause}`,
  notANumber: (value: string) => `${value} is not a number. Write a cost or h as a number, such as 3 or 2.5.`,
  ambiguousNumber: (value: string) => `${value} may have decimals or thousands. Write it as 1234, or as 1.2340.`,
  negative: (value: string) => `${value} is negative. A cost or h is 0 or more.`,
  infinite: (value: string) => `${value} is infinite. Write a large number instead.`,
  missingCost: 'this edge has no cost, though others have one.',
  unknownNode: (name: string) => `the graph has no node ${name}. Check its spelling.`,
  listedTwice: (name: string) => `${name} is listed twice.`,
  edgeCount: (said: number, found: number) => `the count line says ${said} edges, but the list has ${found}.`,
  nodeCount: (said: number, found: number) => `the count line says ${said} nodes, but the graph has ${found}.`,
  badEdge: 'expected two names and perhaps a cost. Put a name with spaces in quotes.',
  badH: 'expected a name and its h.',
  badTransition: 'expected a state, an action, the next state and perhaps a cost.',
  whichCost: 'it is not clear which column holds the cost. Name that column "cost".',
  whoseH: 'it is not clear which node the h column is for. Put h in a table of its own, headed "node" and "h".',
  raggedRow: (found: number, expected: number) => `this row has ${found} values, but it needs ${expected}.`,
  notSquare: (rows: number, columns: number) =>
    `this matrix has ${rows} rows and ${columns} columns. It needs one of each for every node.`,
  zeroOrInfinity: 'this matrix has both 0 and ∞ off its diagonal, so 0 may be a cost or no edge. Use one for no edge.',
  badNeighbour: "expected neighbours such as {'B': 2}, [('B', 2)] or ['B']. Is a comma missing?",
  changedByCode: 'this line changes the graph, and code is not run. Write every edge in the dictionary itself.',
  twoGraphs: (first: number) => `a second graph begins here, after the one on line ${first}. Keep only one.`,
  twoHeuristics: (first: number) => `a second table of h begins here, after the one on line ${first}. Keep only one.`,
  unexpected: (text: string) => `${text} was not expected here.`,
  notClosed: 'what begins here is never closed. Is the text cut off?',
  tooIntricate: 'these groups are nested too deeply or make too many edges. List the edges one by one.',
  noNodes: 'this graph has no nodes.',
};

export type GraphFileMessages = typeof en;

const ko: GraphFileMessages = {
  atLine: (line, cause) => `${line}행: ${cause}`,
  notANumber: (value) => `숫자가 아닌 값이 있습니다(${value}). 비용과 h 값은 3, 2.5 같은 숫자로 쓰세요.`,
  ambiguousNumber: (value) => `소수점인지 천 단위 구분인지 알 수 없습니다(${value}). 1234 또는 1.2340 형식으로 쓰세요.`,
  negative: (value) => `음수가 있습니다(${value}). 비용과 h 값은 0 이상이어야 합니다.`,
  infinite: (value) => `무한대는 쓸 수 없습니다(${value}). 대신 큰 수를 쓰세요.`,
  missingCost: '다른 간선과 달리 이 간선에는 비용이 없습니다.',
  unknownNode: (name) => `그래프에 ${name} 노드가 없습니다. 철자를 확인하세요.`,
  listedTwice: (name) => `${name} 항목이 두 번 나옵니다.`,
  edgeCount: (said, found) => `개수 줄에는 간선이 ${said}개인데, 목록에는 ${found}개입니다.`,
  nodeCount: (said, found) => `개수 줄에는 노드가 ${said}개인데, 그래프에는 ${found}개입니다.`,
  badEdge: '이름 두 개와 비용(생략 가능)이 있어야 합니다. 공백이 든 이름은 따옴표로 묶으세요.',
  badH: '이름과 그 h 값이 있어야 합니다.',
  badTransition: '상태, 행동, 다음 상태, 비용(생략 가능)이 있어야 합니다.',
  whichCost: '어느 열이 비용인지 알 수 없습니다. 그 열의 이름을 "cost"로 바꾸세요.',
  whoseH: 'h 열이 어느 노드의 값인지 알 수 없습니다. "node" 열과 "h" 열이 있는 표에 따로 적으세요.',
  raggedRow: (found, expected) => `이 행에는 값이 ${found}개 있는데, ${expected}개가 있어야 합니다.`,
  notSquare: (rows, columns) =>
    `행이 ${rows}개, 열이 ${columns}개인 행렬입니다. 노드마다 행과 열이 하나씩 있어야 합니다.`,
  zeroOrInfinity: '대각선 밖에 0, ∞ 두 값이 섞여 있어 뜻이 분명하지 않습니다. 간선이 없는 칸은 한 가지로만 쓰세요.',
  badNeighbour: "이웃은 {'B': 2}, [('B', 2)], ['B'] 같은 형식이어야 합니다. 쉼표가 빠지지 않았는지 확인하세요.",
  changedByCode: '그래프를 바꾸는 줄인데, 코드는 실행하지 않습니다. 모든 간선을 딕셔너리 안에 적으세요.',
  twoGraphs: (first) => `${first}행의 그래프에 이어 두 번째 그래프가 나옵니다. 하나만 남기세요.`,
  twoHeuristics: (first) => `${first}행의 h 표에 이어 두 번째 h 표가 나옵니다. 하나만 남기세요.`,
  unexpected: (text) => `여기에 올 수 없는 내용입니다(${text}).`,
  notClosed: '여기서 시작한 부분이 닫히지 않았습니다. 내용이 잘리지 않았는지 확인하세요.',
  tooIntricate: '묶음이 너무 깊거나 간선을 너무 많이 만듭니다. 간선을 하나씩 적으세요.',
  noNodes: '이 그래프에는 노드가 없습니다.',
};

export const GRAPH_FILE_MESSAGES = { en, ko };
