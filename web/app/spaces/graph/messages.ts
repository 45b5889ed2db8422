// What the page says about a graph.

import { grouped } from '../../../messages/numbers';
import { NODE } from '../../../spaces/graph/messages';
import { translated } from '../../shell/language';
import type { WorksheetTerms } from '../../shell/page-kind';

const lengthText = (kilometres: number): string =>
  `${kilometres < 10 ? Number(kilometres.toPrecision(2)) : grouped(Math.round(kilometres))}\u00a0km`;

const en = {
  sidePane: {
    name: 'Beside the graph',
    choices: { tree: 'Tree', text: 'Text', none: 'Graph only' },
    text: 'The graph as text',
    help: 'A -- B 2 is an edge, A -> B 2 an arrow, h(A) = 3 an estimate.',
  },
  formats: { graph: 'Graph (text)' },
  streets: {
    title: 'Your own streets',
    steps: {
      find: ['Open ', ' and zoom in on your neighbourhood.'] as readonly [string, string],
      export: 'Press the blue **Export** button. If it says that there are too many nodes, zoom in further.',
      drop: 'Drop the file, **map.osm**, on this page, or choose it here.',
    },
    choose: 'Choose the file',
    others: 'GeoJSON lines and OSMnx’s GraphML open too.',
    stays: 'The file stays on your device, and only its streets are kept.',
    kept: (junctions: number, kilometres: number) =>
      `Read ${grouped(junctions)} junction${junctions === 1 ? '' : 's'} and ${lengthText(kilometres)} of streets.`,
    fewConnected: (junctions: number) =>
      `Only ${grouped(junctions)} are connected to the start: lines meet only where they share a point.`,
    noSheet: 'A street map has no sheet to print, but its steps can be downloaded.',
  },
  area: {
    tooManyNodes: (nodes: number) => `A worksheet needs a graph of at most ${nodes} nodes.`,
    graphTask: (algorithm: string, start: string, goal: string) => `Algorithm: ${algorithm}, from ${start} to ${goal}.`,
    picture: 'The graph. Its edges are listed below.',
    edges: 'Edges and their costs',
    neighbours: {
      listed: 'Check neighbours in the order of the list of edges.',
      reverse: 'Check neighbours in the reverse order of the list of edges.',
      name: 'Check neighbours in order of name.',
    },
    table: (weight: number) => `h is ${weight === 1 ? '' : `${weight} × `}the value in the table.`,
    orderOfExpansion: 'Order of expansion',
    path: 'Path',
  },
};

const ko: typeof en = {
  sidePane: {
    name: '그래프 옆에 표시',
    choices: { tree: '트리', text: '텍스트', none: '그래프만' },
    text: '텍스트로 쓴 그래프',
    help: '간선은 A -- B 2, 화살표는 A -> B 2, 추정값은 h(A) = 3 꼴로 적습니다.',
  },
  formats: { graph: '그래프(텍스트)' },
  streets: {
    title: '우리 동네 길',
    steps: {
      find: ['', ' 사이트를 열고 우리 동네를 확대합니다.'],
      export: '파란색 **내보내기** 버튼을 누릅니다. 노드가 너무 많다고 나오면 더 확대하세요.',
      drop: '받은 **map.osm** 파일을 이 페이지에 끌어다 놓거나 여기서 고릅니다.',
    },
    choose: '파일 고르기',
    others: 'GeoJSON의 선과 OSMnx의 GraphML도 열 수 있습니다.',
    stays: '파일은 기기 밖으로 나가지 않으며, 길 정보만 남깁니다.',
    kept: (junctions, kilometres) => `교차로 ${grouped(junctions)}개와 길 ${lengthText(kilometres)}를 읽었습니다.`,
    fewConnected: (junctions) =>
      `시작과 이어진 교차로는 ${grouped(junctions)}개뿐입니다. 선은 같은 점을 지날 때만 이어집니다.`,
    noSheet: '도로 지도는 인쇄할 학습지가 없지만, 단계 표는 내려받을 수 있습니다.',
  },
  area: {
    tooManyNodes: (nodes) => `학습지는 노드가 ${nodes}개 이하인 그래프로만 만들 수 있습니다.`,
    graphTask: (algorithm, start, goal) => `알고리즘: ${algorithm}. ${start}에서 ${goal}까지 갑니다.`,
    picture: '그래프 그림. 간선은 아래에 적혀 있습니다.',
    edges: '간선과 비용',
    neighbours: {
      listed: '간선 목록에 적힌 순서로 이웃을 살핍니다.',
      reverse: '간선 목록의 역순으로 이웃을 살핍니다.',
      name: '이름순으로 이웃을 살핍니다.',
    },
    table: (weight) => `h는 표의 값${weight === 1 ? '' : ` × ${weight}`}입니다.`,
    orderOfExpansion: '확장 순서',
    path: '경로',
  },
};

export const t = translated({ en, ko });

export const GRAPH_TERMS: WorksheetTerms = {
  en: {
    noun: 'node',
    goal: 'a goal',
    turns: () =>
      'Take turns from the start and from the goal, the start first; from the goal, follow edges backwards, with h = 0.',
  },
  ko: {
    ...NODE,
    goal: '목표',
    some: (count) => `노드 ${count}개를`,
    turns: () => '시작 쪽부터 시작 쪽과 목표 쪽을 번갈아 진행합니다. 목표 쪽에서는 간선을 거꾸로 따라가며 h = 0입니다.',
  },
};
