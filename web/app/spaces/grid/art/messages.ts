import { translated } from '../../../shell/language';

const en = {
  name: 'Tile art',
  open: 'Paint with art…',
  dress: 'Dress as a game',
  builtIn: 'Built-in set',
  grounds: { none: 'Off', grass: 'Grass', stone: 'Stone' },
  tool: 'Tool',
  tools: { paint: 'Paint', fill: 'Fill', pick: 'Pick', erase: 'Erase' },
  kind: 'Tile is',
  tint: 'Tint',
  noTint: 'No tint',
  sheet: 'Image',
  add: 'Add an image',
  replace: 'Replace',
  remove: 'Remove',
  columns: 'Columns',
  rows: 'Rows',
  frame: 'Frame',
  intro: (slots: number, megabytes: number) =>
    `Add a sprite sheet to paint with: up to ${slots} images of ${megabytes} MB each. They stay in this browser.`,
  missing: (names: string) => `Missing images: ${names}. Plain tiles stand in for them.`,
  addMissing: 'Add images',
  noneMatches: 'None of those files has the name of a missing image.',
};

const ko: typeof en = {
  name: '타일 그림',
  open: '그림으로 칠하기…',
  dress: '게임처럼 꾸미기',
  builtIn: '내장 타일',
  grounds: { none: '끔', grass: '풀밭', stone: '돌바닥' },
  tool: '도구',
  tools: { paint: '칠하기', fill: '채우기', pick: '스포이트', erase: '지우기' },
  kind: '타일 종류',
  tint: '색조',
  noTint: '색조 없애기',
  sheet: '이미지',
  add: '이미지 추가',
  replace: '바꾸기',
  remove: '빼기',
  columns: '열',
  rows: '행',
  frame: '프레임',
  intro: (slots, megabytes) =>
    `칠할 스프라이트 시트를 추가하세요. 한 장에 ${megabytes} MB, 모두 ${slots}장까지이며 이 브라우저 밖으로 나가지 않습니다.`,
  missing: (names) => `빠진 이미지: ${names}. 그 자리는 기본 타일로 보여 줍니다.`,
  addMissing: '이미지 추가',
  noneMatches: '빠진 이미지와 이름이 같은 파일이 없습니다.',
};

export const t = translated({ en, ko });
