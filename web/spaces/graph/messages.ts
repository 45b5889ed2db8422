// What the element says about a graph.
import { english, type Messages } from '../../messages/en';
import { korean } from '../../messages/ko';
import type { Noun } from '../../messages/ko-nouns';
import type { Language } from '../../messages/languages';
import { grouped } from '../../messages/numbers';

export const NODE: Noun = {
  noun: '노드',
  topic: '노드는',
  subject: '노드가',
  object: '노드를',
  together: '노드와',
  because: '노드여서',
  counted: (count) => `${count}개 노드`,
};

/** All that is said of any space, with nodes for places. */
export const GRAPH_MESSAGES: Record<Language, Messages> = {
  en: english('node', {
    nameOrder: 'By name',
    usualOrder: 'As listed',
    whyNoPath: 'no edges lead from the start to a goal',
    hasWalls: false,
  }),
  ko: korean(NODE, '그래프', {
    nameOrder: '이름순',
    usualOrder: '적힌 순서',
    whyNoPath: '시작에서 목표로 이어지는 간선이 없습니다',
    hasWalls: false,
  }),
};

const en = {
  noPositions: (nodes: number, edges: number) =>
    `This graph has ${grouped(nodes)} nodes and ${grouped(edges)} edges, and no positions to draw them at. It can still be searched. To see it, give every node an x and a y.`,
  tableSetAside: (goals: string) =>
    `The table of h was made for ${goals || 'another goal'}, so h is now the straight line, scaled never to overestimate.`,
  network: {
    hint: 'Drag S or G to move it.',
    keys: {
      move: 'Arrows move a crosshair, and pan with Shift. S and G put the start and goal there. Plus and minus zoom.',
      close: 'Enter closes a street.',
    },
  },
  keys: 'Arrows move. Enter edits. N adds a node. S and G mark it. Page Down steps.',
  pens: { edge: 'Edge', arrow: 'Arrow', move: 'Move', look: 'Look' },
  hint: 'Click for a node, drag for an edge.',
  tidy: 'Lay out again',
  name: 'Name',
  cost: 'Cost',
  start: 'Start here',
  goal: 'Goal',
  remove: 'Delete',
  direction: 'Direction',
  edges: 'Edges',
  newEdge: (name: string) => `New edge to ${name}`,
  table: 'From the table',
};

const ko: typeof en = {
  noPositions: (nodes, edges) =>
    `노드 ${grouped(nodes)}개, 간선 ${grouped(edges)}개인 그래프인데 위치가 없어 그릴 수 없습니다. 탐색은 할 수 있습니다. 그림을 보려면 모든 노드에 x와 y를 주세요.`,
  tableSetAside: (goals) =>
    `h 표는 ${goals ? `${goals} 기준` : '다른 목표 기준'}이어서, 과대평가하지 않도록 배율을 맞춘 직선거리로 h를 바꿨습니다.`,
  network: {
    hint: 'S나 G를 끌어 옮겨 보세요.',
    keys: {
      move: '화살표 키로 십자선 이동, Shift와 화살표 키로 지도 이동, S와 G 키로 시작과 목표 놓기, 더하기와 빼기 키로 확대와 축소.',
      close: 'Enter 키로 길 막기.',
    },
  },
  keys: '화살표 키로 이동, Enter 키로 고치기, N 키로 노드 추가, S와 G 키로 시작과 목표 놓기, Page Down 키로 다음 단계.',
  pens: { edge: '간선', arrow: '화살표', move: '옮기기', look: '살펴보기' },
  hint: '누르면 노드, 끌면 간선이 생깁니다.',
  tidy: '다시 배치',
  name: '이름',
  cost: '비용',
  start: '여기서 시작',
  goal: '목표',
  remove: '삭제',
  direction: '방향',
  edges: '간선',
  newEdge: (name) => `새 간선: ${name}`,
  table: '표의 값',
};

export const graphText = ({ language }: Messages): typeof en => ({ en, ko })[language];
