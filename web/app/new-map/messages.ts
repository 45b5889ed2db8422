import { translated } from '../shell/language';

const en = {
  empty: 'Empty map',
  width: 'Width',
  height: 'Height',
  keeps: 'Resizing keeps what you drew. It can be undone.',
  generate: 'Or generate one at this size',
  seed: 'Seed',
  seedHint: 'random',
  withSeed: (kind: string, seed: number) => `${kind}, seed ${seed}`,
  otherKinds: 'Or search something else',
  graph: 'Graph',
  streets: 'Streets',
  puzzle: 'Puzzle',
  first: 'Show the first map again',
  untitled: 'My map',
  untitledGraph: 'My graph',
};

const ko: typeof en = {
  empty: '빈 지도',
  width: '너비',
  height: '높이',
  keeps: '크기를 바꿔도 그린 것은 남습니다. 실행 취소할 수 있습니다.',
  generate: '또는 이 크기로 자동 생성',
  seed: '시드',
  seedHint: '무작위',
  withSeed: (kind, seed) => `${kind}, 시드 ${seed}`,
  otherKinds: '또는 다른 것 탐색하기',
  graph: '그래프',
  streets: '도로 지도',
  puzzle: '퍼즐',
  first: '첫 지도 다시 보기',
  untitled: '나의 지도',
  untitledGraph: '나의 그래프',
};

export const t = translated({ en, ko });
