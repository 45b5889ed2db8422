// What the element says where a state is more than a cell.

import { en as cellsEn, english, GRID_TERMS_EN, type Messages } from '../../../messages/en';
import { ko as cellsKo, GRID_TERMS_KO, korean } from '../../../messages/ko';
import { STATE } from '../../../messages/ko-nouns';
import type { Language } from '../../../messages/languages';
import { grouped } from '../../../messages/numbers';

/** What is drawn on and pointed at is still a cell. */
const withCells = (states: Messages, cells: Messages, lostBy: string): Messages => ({
  ...states,
  markers: cells.markers,
  carrying: cells.carrying,
  settings: cells.settings,
  lab: cells.lab,
  take: { ...states.take, lostBy: { ...states.take.lostBy, 'reading-order': lostBy } },
});

/** All that is said of any search, with states for places. */
export const STATE_MESSAGES: Record<Language, Messages> = {
  en: withCells(english('state', GRID_TERMS_EN), cellsEn, 'came later by layer, then in reading order'),
  ko: withCells(
    korean(STATE, '격자', GRID_TERMS_KO),
    cellsKo,
    '더 뒤의 층에 있거나 같은 층의 더 아래나 오른쪽에 있었습니다',
  ),
};

const count = (n: number, noun: string): string => `${grouped(n)} ${noun}${n === 1 ? '' : 's'}`;

const en = {
  rules: {
    name: 'A state is more than a cell',
    visitAllLimit: (most: number) => `In any order, up to ${most} goals. Add them with the brush “More goals”.`,
    breaksLimit: (most: number) => `Up to ${most}. A broken wall costs as much as floor.`,
    turnCostLimit: (most: number) => `For each quarter turn, up to ${grouped(most)}.`,
    size: (layers: number, cells: number) =>
      `${count(layers, 'layer')} × ${count(cells, 'cell')} = ${count(layers * cells, 'state')}.`,
    limit: (most: number) => `A search may have up to ${grouped(most)} states.`,
    leftOut: 'Range, smoothing, going as near as possible, landmarks and the walker know only cells, so they are off.',
  },
  noOverlays: 'An overlay has one value for each cell, but here h and the true cost can differ from layer to layer.',
  layer: {
    goals: (letters: string) => (letters ? `${letters} reached` : 'no goal reached'),
    noGoal: 'none',
    broken: (walls: number) => `${count(walls, 'wall')} broken`,
    facing: (way?: string) => (way ? `facing ${way}` : 'facing any way'),
  },
  title: {
    one: (layer: string) => `Layer: **${layer}**`,
    asked: (layer: string) => `The answer is in this layer: **${layer}**`,
    all: (layers: number) => `**${layers === 2 ? 'Both' : `All ${grouped(layers)}`} layers** together`,
    plain: '**One layer**: a state is just a cell',
    boards: 'Layers',
    board: (layer: string, closed: number) => `${layer}: ${count(closed, 'state')} expanded`,
  },
  goal: (letter: string, order?: number) => `goal ${letter}${order ? `, stop ${order}` : ''}`,
  everyGoal: 'every goal',
  legend: { broken: 'broken wall', turn: 'turn' },
  estimate: 'the distance to the nearest goal left + a spanning tree of those left',
  remarks: {
    turn: (from: string, to: string, cost: string) => `Turning from ${from} to ${to} cost ${cost}.`,
    broke: (walls: number, most: number) => `The move broke wall ${walls} of ${most}.`,
    reached: (letter: string, left: number) => `The move reached ${letter}, with ${left || 'none'} to go.`,
    noBreakLeft: 'No break is left.',
    again: (layers: number) => `This cell was expanded before, in ${count(layers, 'other layer')}.`,
    ownH: (estimate: string) => `h is ${estimate}.`,
    usualH: 'h is the usual distance, the same in every layer.',
  },
  path: {
    order: (letters: string) => `Order: **${letters}**.`,
    broken: (cells: string) => `It breaks through at ${cells}.`,
    turns: (turns: number, cost: string) => `It pays ${cost} for ${count(turns, 'turn')}.`,
  },
};

const ko: typeof en = {
  rules: {
    name: '위치 외에 상태에 담을 것',
    visitAllLimit: (most) =>
      `순서는 자유이고 목표는 ${most}개까지입니다. “${cellsKo.tools.goal}” 도구로 목표를 놓으세요.`,
    breaksLimit: (most) => `${most}개까지입니다. 부순 벽의 비용은 바닥과 같습니다.`,
    turnCostLimit: (most) => `90도 돌 때마다 드는 비용이며 최대 ${grouped(most)}입니다.`,
    size: (layers, cells) => `층 ${grouped(layers)}개 × ${grouped(cells)}칸 = 상태 ${grouped(layers * cells)}개.`,
    limit: (most) => `상태는 ${grouped(most)}개까지 탐색할 수 있습니다.`,
    leftOut: '이동 범위, 경로 다듬기, 가장 가까운 칸까지 가기, 랜드마크, 캐릭터는 칸만 다루므로 꺼집니다.',
  },
  noOverlays: '여기서는 h와 실제 비용이 층마다 다를 수 있어서 칸에 값 하나로 표시할 수 없습니다.',
  layer: {
    goals: (letters) => (letters ? `${letters} 들름` : '들른 목표 없음'),
    noGoal: '없음',
    broken: (walls) => `부순 벽 ${walls}개`,
    facing: (way) => (way ? `${way} 방향` : '아무 방향'),
  },
  title: {
    one: (layer) => `층: **${layer}**`,
    asked: (layer) => `답은 이 층에 있습니다: **${layer}**`,
    all: (layers) => `**${grouped(layers)}개 층**을 모두 겹친 모습`,
    plain: '**층이 하나**: 칸이 곧 상태입니다',
    boards: '층',
    board: (layer, closed) => `${layer}: ${grouped(closed)}개 상태 확장`,
  },
  goal: (letter, order) => `목표 ${letter}${order ? `, ${order}번째` : ''}`,
  everyGoal: '모든 목표',
  legend: { broken: '부순 벽', turn: '회전' },
  estimate: '남은 목표 중 가장 가까운 곳까지의 거리 + 남은 목표를 잇는 최소 신장 트리',
  remarks: {
    turn: (from, to, cost) => `${from}에서 ${to} 방향으로 도는 비용은 ${cost}입니다.`,
    broke: (walls, most) => `벽을 부수고 들어갔습니다(${most}개 중 ${walls}개째).`,
    reached: (letter, left) => `목표 ${letter}에 들렀고, ${left ? `${left}곳이 남았습니다` : '남은 곳은 없습니다'}.`,
    noBreakLeft: '더는 벽을 부술 수 없습니다.',
    again: (layers) => `이 칸은 다른 ${grouped(layers)}개 층에서 이미 확장했습니다.`,
    ownH: (estimate) => `h는 ${estimate}입니다.`,
    usualH: 'h는 평소의 거리이고 모든 층에서 같습니다.',
  },
  path: {
    order: (letters) => `들르는 순서: **${letters}**.`,
    broken: (cells) => `부수는 벽: ${cells}.`,
    turns: (turns, cost) => `그중 회전 ${grouped(turns)}번의 비용은 ${cost}입니다.`,
  },
};

export const layerText = ({ language }: Messages): typeof en => ({ en, ko })[language];
