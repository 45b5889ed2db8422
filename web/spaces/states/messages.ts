// What the element says about states.
import { english, type Messages } from '../../messages/en';
import { korean } from '../../messages/ko';
import { STATE } from '../../messages/ko-nouns';
import type { Language } from '../../messages/languages';
import { grouped } from '../../messages/numbers';

const count = (n: number, noun: string): string => `${grouped(n)} ${noun}${n === 1 ? '' : 's'}`;

const en = {
  treeKeys: 'Up and down go to a parent or a child, left and right along a level. Enter unfolds. Page Down steps.',
  turn: (turn: number) => `number ${turn} to be expanded`,
  foldedBelow: (states: number) => `${count(states, 'state')} folded below`,
  foldedLevels: (levels: number, states: number) => `${count(levels, 'level')} folded: ${count(states, 'state')}`,
  others: 'Also open, inside the folds',
  numbers: { f: '**g+h**: so far + estimate', g: '**g**, the cost so far', h: '**h**, the estimate' },
  key: '**#** order · **+** folded',
  stopped:
    '**Stopped at the limit**, with no path yet. Raise the limit among the rules, or try a better heuristic or a weight on h.',
  unchecked: 'Cheapest only if h never overestimates, which cannot be checked here',
  uncheckedDrop: 'Cheapest only if h is consistent, which cannot be checked here',
};

const ko: typeof en = {
  treeKeys:
    '위아래 화살표 키로 부모나 자식, 좌우 화살표 키로 옆 상태로 이동. Enter 키로 펼치기, Page Down 키로 다음 단계.',
  turn: (turn) => `${turn}번째로 확장`,
  foldedBelow: (states) => `아래에 상태 ${grouped(states)}개 접힘`,
  foldedLevels: (levels, states) => `깊이 ${grouped(levels)}단 접힘: 상태 ${grouped(states)}개`,
  others: '접힌 가지 안의 열린 상태',
  numbers: { f: '**g+h** 비용 + 추정값', g: '**g** 지금까지의 비용', h: '**h** 추정값' },
  key: '**#** 확장 순서 · **+** 접힌 상태',
  stopped:
    '경로를 찾기 전에 **한도에 닿아 멈췄습니다.** 규칙에서 한도를 높이거나, 더 나은 휴리스틱이나 가중치를 써 보세요.',
  unchecked: 'h가 과대평가하지 않을 때만 최소 비용입니다. 여기서는 확인할 수 없습니다',
  uncheckedDrop: 'h에 일관성이 있을 때만 최소 비용입니다. 여기서는 확인할 수 없습니다',
};

export const statesText = ({ language }: Messages): typeof en => ({ en, ko })[language];

/** The tree has no second path to draw, no tables to consult and no map to check h on. */
function adapted(m: Messages): Messages {
  const { stopped, unchecked, uncheckedDrop } = statesText(m);
  return {
    ...m,
    result: { ...m.result, dashed: '', cutOff: '', limit: stopped, ownLimit: () => stopped },
    guarantees: { ...m.guarantees, 'depends-on-table': unchecked, 'depends-on-consistency': uncheckedDrop },
  };
}

/** All that is said of any space, with states for places. `usualOrder` is that of a state's successors. */
export const messagesOfStates = (usualOrder: Record<Language, string>): Record<Language, Messages> => ({
  en: adapted(
    english('state', {
      nameOrder: 'By name',
      usualOrder: usualOrder.en,
      whyNoPath: 'no moves lead from the start to a goal',
      hasWalls: false,
    }),
  ),
  ko: adapted(
    korean(STATE, '트리', {
      nameOrder: '이름순',
      usualOrder: usualOrder.ko,
      whyNoPath: '어떻게 움직여도 목표에 닿지 않습니다',
      hasWalls: false,
    }),
  ),
});
