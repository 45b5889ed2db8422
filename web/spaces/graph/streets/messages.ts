// What is said of a street map.
import { english, type Messages } from '../../../messages/en';
import { korean } from '../../../messages/ko';
import type { Noun } from '../../../messages/ko-nouns';
import type { Language } from '../../../messages/languages';

const JUNCTION: Noun = {
  noun: '교차로',
  topic: '교차로는',
  subject: '교차로가',
  object: '교차로를',
  together: '교차로와',
  because: '교차로여서',
  counted: (count) => `${count}개 교차로`,
};

export const STREET_MESSAGES: Record<Language, Messages> = {
  en: english('junction', {
    nameOrder: 'By id',
    usualOrder: 'As listed',
    whyNoPath: 'no open streets lead from the start to the goal',
    hasWalls: false,
  }),
  ko: korean(JUNCTION, '도로 지도', {
    nameOrder: 'ID순',
    usualOrder: '적힌 순서',
    whyNoPath: '시작에서 목표까지 지나갈 수 있는 길이 없습니다',
    hasWalls: false,
  }),
};

const en = {
  credit: '© OpenStreetMap contributors',
  generated: 'A generated town',
  travel: 'Travel',
  travels: { foot: 'On foot', car: 'By car' },
  hint: 'Drag S or G, or click a street to close it.',
  noTurns: 'A car’s turn restrictions are not followed.',
  reopen: 'Reopen all streets',
  closed: 'closed street',
  junction: (number: string) => `junction ${number}`,
  clue: (street: string, line: string) =>
    `The street there is ${street} long, and the straight line on to the goal is ${line}.`,
  crossing: (one: string, other: string) => `${one} & ${other}`,
  follows: (streets: readonly string[]) => `It mostly follows ${streets.join(' and ')}.`,
  path: 'Junctions',
};

const ko: typeof en = {
  credit: '© OpenStreetMap 기여자',
  generated: '자동 생성한 가상의 도시',
  travel: '이동 수단',
  travels: { foot: '걸어서', car: '자동차로' },
  hint: 'S나 G를 끌어 옮기거나, 길을 눌러 막아 보세요.',
  noTurns: '자동차의 회전 제한은 따르지 않습니다.',
  reopen: '막은 길 모두 열기',
  closed: '막은 길',
  junction: (number) => number,
  clue: (street, line) => `그 길은 ${street}이고, 거기서 목표까지의 직선거리는 ${line}입니다.`,
  crossing: (one, other) => `${one}·${other}`,
  follows: (streets) => `주로 지나는 길: ${streets.join(', ')}.`,
  path: '교차로',
};

export const streetsText = ({ language }: Pick<Messages, 'language'>): typeof en => ({ en, ko })[language];
