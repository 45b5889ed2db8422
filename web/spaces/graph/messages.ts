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
  tooLarge: (nodes: number, edges: number, mostNodes: number, mostEdges: number) =>
    `This graph has ${grouped(nodes)} nodes and ${grouped(edges)} edges. It can be searched, but only up to ${grouped(mostNodes)} nodes and ${grouped(mostEdges)} edges are drawn.`,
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
  tooLarge: (nodes, edges, mostNodes, mostEdges) =>
    `노드 ${grouped(nodes)}개, 간선 ${grouped(edges)}개인 그래프입니다. 탐색은 되지만 그림은 노드 ${grouped(mostNodes)}개, 간선 ${grouped(mostEdges)}개까지만 그립니다.`,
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
