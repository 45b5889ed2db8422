// What the readers call the things that they find in a file.

const en = {
  forms: {
    characters: 'characters',
    fields: 'a table',
    markdown: 'a Markdown table',
    'thin-walls': 'thin walls',
    array: 'an array',
    movingai: 'a Moving AI map',
    'tile-list': 'a tile list',
    tiled: 'a Tiled map',
  },
  space: 'space',
  emptyField: 'empty',
  whichMap: 'Map',
  table: (name: string, line: number, width: number, height: number) =>
    `${name ? `${name}, line` : 'Line'} ${line} (${width} × ${height})`,
  mapOf: (number: number, count: number) => `Map ${number} of ${count}`,
  positions: 'Start and goal',
  orders: { 'row-column': '(row, column)', 'x-y': '(x, y)' },
  positionsAre: (order: string) => `Positions: ${order}`,
  wallsBy: 'Choose walls',
  by: { layers: 'By layer', tiles: 'By tile' },
  unnamedLayer: 'Layer with no name',
  tile: (id: number) => `Tile ${id}`,
  noTile: 'No tile',
  otherTiles: 'All other tiles',
};

const ko: typeof en = {
  forms: {
    characters: '문자',
    fields: '표',
    markdown: 'Markdown 표',
    'thin-walls': '선 미로',
    array: '배열',
    movingai: 'Moving AI',
    'tile-list': '타일 목록',
    tiled: 'Tiled',
  },
  space: '공백',
  emptyField: '빈칸',
  whichMap: '지도',
  table: (name, line, width, height) => `${name ? `${name}, ` : ''}${line}행 (${width} × ${height})`,
  mapOf: (number, count) => `지도 ${count}개 중 ${number}번째`,
  positions: '시작과 목표',
  orders: { 'row-column': '(행, 열)', 'x-y': '(x, y)' },
  positionsAre: (order) => `좌표: ${order}`,
  wallsBy: '벽 고르기',
  by: { layers: '레이어별로', tiles: '타일별로' },
  unnamedLayer: '이름 없는 레이어',
  tile: (id) => `타일 ${id}`,
  noTile: '타일 없음',
  otherTiles: '나머지 타일',
};

export type ReadingMessages = typeof en;

export const READING_MESSAGES = { en, ko };
