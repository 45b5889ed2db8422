// What goes wrong with files and links. The embed page needs these and none of the page's other text.
import { grouped } from '../messages/numbers';

const en = {
  notFetched: 'This part of the page could not be loaded. Check the connection, then reload the page.',
  notText:
    'This file is not UTF-8 text. In Excel, choose Save As and the type "CSV UTF-8". In Notepad, choose Save As and the encoding "UTF-8". Then open it again.',
  packed: 'This file is compressed. Unpack it, or convert a .pbf to .osm, and open what comes out.',
  newerScene: (version: string) => `This scene has format version ${version}, which needs a newer A* Lab.`,
  badSceneVersion: 'This scene file has no valid version number.',
  brokenJson: (detail: string) => `This JSON is damaged or cut off (${detail}).`,
  brokenXml: (line: number) => `Line ${line}: this XML is damaged or cut off.`,
  otherXml: 'This XML is not a Tiled map, GraphML or an .osm file. Save it as one of those, or streets as GeoJSON.',
  badProblemLine: (line: number) =>
    `Line ${line}: expected bucket, map, width, height, start x and y, goal x and y inside the map, and cost.`,
  noProblems: 'This .scen file lists no problems.',
  problemsNeedMap: (width: number, height: number) =>
    `These problems are for a ${width} × ${height} map. Open that map first, or both files together.`,
  problemsOfOtherMap: (name: string) =>
    `These problems are for another map, “${name}”: on this one they lie on walls or have other costs. Open that map first, or both files together.`,
  oneMapAtATime: 'Open one map at a time, with its .scen file or its tilesets if it has any.',
  sourceIsNoMap: 'The file that this map came from no longer reads as a map.',
  tilesetAlone: 'This is a Tiled tileset or template. Open it together with its map.',
  tiledInfinite: 'Infinite Tiled maps are not supported. Untick "Infinite" in the map properties and export again.',
  tiledOrientation: (name: string) => `Only orthogonal Tiled maps are supported, and this one is ${name}.`,
  tiledCompression: (name: string) =>
    `The ${name} compression is not supported. In the map properties, set the layer format to CSV, zlib or gzip.`,
  tiledEmpty: 'This Tiled map has no tiles and no shapes.',
  tiledTooLarge: 'This Tiled map has too many layers, kinds of tile or shapes for its size.',
  tiledBadLayer: (name: string) => `The layer "${name}" is damaged, or does not have one tile for each cell.`,
  badImage: (name: string) => `${name} cannot be read. A sheet is a PNG, JPEG, GIF, WebP or BMP image.`,
  imageTooLarge: (name: string, megabytes: number, side: number) =>
    `${name} is too large: an image has at most ${megabytes} MB and ${side} pixels a side.`,
  imagesTooLarge: (name: string, megabytes: number) =>
    `${name} does not fit: a map’s images have at most ${megabytes} MB in all.`,
  noSlot: (name: string, slots: number) => `${name} was not added: a map has at most ${slots} images.`,
  artLeftOut: 'The map was opened without its art, which is damaged or has too many layers, images or tiles.',
  notPgm: 'This file does not begin as a PGM does: with P5 or P2, the width, the height and the value of white.',
  pgmCutOff: (found: number, wanted: number) =>
    `This PGM is cut off: it has ${grouped(found)} of its ${grouped(wanted)} pixels.`,
  badPgmPixel: (row: number, column: number, white: number) =>
    `This PGM is damaged: the pixel in row ${row}, column ${column} is not a number from 0 to ${white}.`,
  pgmTooLong: 'This PGM has more pixels than its width and height allow.',
  yamlAlone: (image: string) => `This file only describes a robot’s map. Open it together with its picture, ${image}.`,
  badYamlValue: (key: string, value: string, wanted: string) =>
    `In the .yaml, ${key} is “${value}”. Expected: ${wanted}.`,
  oneRobotMap: 'Open a robot’s map by itself: one picture, with its .yaml if it has one.',
  badPicture: 'This picture cannot be read. Try a PNG or a JPEG.',
  pictureTooLarge: (width: number, height: number) => `This picture is ${width} × ${height}. A side is at most 4096.`,
  graphTooLarge: (nodes: number, edges: number) =>
    `This graph is too large. The page opens up to ${grouped(nodes)} nodes and ${grouped(edges)} edges.`,
  streetsTooLarge: (junctions: number, segments: number) =>
    `This street map is too large. The page opens up to ${grouped(junctions)} junctions, with ${grouped(segments)} stretches of street between them. Export a smaller area.`,
  noStreets:
    'This file has no streets or paths that are open to walkers or cars. Export an area that has some from openstreetmap.org, or ask Overpass for way[highway].',
  streetsWithoutNodes:
    'This file lists streets, but not where they run. In Overpass, end the query with “out geom;”, and save the result again.',
  overpassStopped: 'Overpass ran out of time or memory, so this file is not complete. Ask it for a smaller area.',
  notDegrees: (position: string) =>
    `The position ${position} is not a longitude and a latitude. Save the file in WGS 84 (EPSG:4326), with the longitude first.`,
  badStreet: (from: string, to: string) =>
    `The edge from ${from} to ${to} has no distance in metres, or ends at a node that is missing.`,
  damagedLink: 'This link is cut off or damaged. Ask for it again, and copy all of it.',
  linkTooLarge: 'This link would expand past the size limit of 4096 × 4096 cells.',
};

export type FileMessages = typeof en;

const ko: FileMessages = {
  notFetched: '페이지의 이 부분을 불러오지 못했습니다. 인터넷 연결을 확인한 뒤 새로 고치세요.',
  notText:
    'UTF-8 텍스트 파일이 아닙니다. Excel에서는 "다른 이름으로 저장"에서 파일 형식을 "CSV UTF-8"로, 메모장에서는 인코딩을 "UTF-8"로 골라 저장한 뒤 다시 여세요.',
  packed: '압축된 파일입니다. 압축을 풀거나 .pbf 파일을 .osm으로 변환한 뒤 여세요.',
  newerScene: (version) => `형식 버전이 ${version}인 장면입니다. 최신 버전의 A* Lab에서 여세요.`,
  badSceneVersion: '장면 파일에 올바른 버전 번호가 없습니다.',
  // The browser's own account is in English, so only its line number is passed on.
  brokenJson(detail) {
    const line = /\bline (\d+)/.exec(detail)?.[1];
    return `${line ? `${line}행: ` : ''}JSON이 손상되었거나 잘렸습니다.`;
  },
  brokenXml: (line) => `${line}행: XML이 손상되었거나 잘렸습니다.`,
  otherXml: 'Tiled 지도, GraphML, .osm 파일이 아닌 XML입니다. 이 중 하나로 저장하세요. 도로는 GeoJSON도 됩니다.',
  badProblemLine: (line) =>
    `${line}행: 버킷, 지도, 너비, 높이, 지도 안의 시작 x와 y, 목표 x와 y, 비용이 있어야 합니다.`,
  noProblems: '이 .scen 파일에는 시작과 목표를 적은 줄이 하나도 없습니다.',
  problemsNeedMap: (width, height) =>
    `${width} × ${height} 지도에 쓰는 .scen 파일입니다. 그 지도를 먼저 열거나 두 파일을 함께 여세요.`,
  problemsOfOtherMap: (name) =>
    `다른 지도(“${name}”)에 쓰는 .scen 파일입니다. 이 지도에서는 시작이나 목표가 벽에 놓이거나 비용이 다릅니다. 그 지도를 먼저 열거나 두 파일을 함께 여세요.`,
  oneMapAtATime: '지도는 한 번에 하나만 열 수 있습니다. .scen 파일이나 타일셋은 함께 열어도 됩니다.',
  sourceIsNoMap: '이 지도의 원본 파일을 더는 지도로 읽을 수 없습니다.',
  tilesetAlone: 'Tiled 타일셋 또는 템플릿입니다. 지도와 함께 여세요.',
  tiledInfinite: 'Tiled 무한 지도는 지원하지 않습니다. 지도 속성에서 "Infinite"를 끄고 다시 내보내세요.',
  tiledOrientation: (name) => `직교(orthogonal) Tiled 지도만 지원하는데, 이 지도는 ${name} 방식입니다.`,
  tiledCompression: (name) =>
    `${name} 압축은 지원하지 않습니다. 지도 속성에서 레이어 형식을 CSV, zlib, gzip 중 하나로 바꾸세요.`,
  tiledEmpty: '이 Tiled 지도에는 타일도 도형도 없습니다.',
  tiledTooLarge: '이 Tiled 지도는 크기에 비해 레이어, 타일 종류 또는 도형이 너무 많습니다.',
  tiledBadLayer: (name) => `"${name}" 레이어가 손상되었거나 타일 수가 칸 수와 다릅니다.`,
  badImage: (name) => `${name} 파일을 읽을 수 없습니다. PNG, JPEG, GIF, WebP, BMP 이미지를 쓸 수 있습니다.`,
  imageTooLarge: (name, megabytes, side) =>
    `${name} 파일이 너무 큽니다. 이미지 하나는 ${megabytes} MB, 한 변 ${side}픽셀까지입니다.`,
  imagesTooLarge: (name, megabytes) =>
    `${name} 파일을 넣을 수 없습니다. 지도 하나의 이미지는 모두 합쳐 ${megabytes} MB까지입니다.`,
  noSlot: (name, slots) => `${name} 파일은 추가하지 못했습니다. 이미지는 지도 하나에 ${slots}장까지입니다.`,
  artLeftOut: '타일 그림이 손상되었거나 레이어, 이미지, 타일이 너무 많아 그림 없이 지도만 열었습니다.',
  notPgm: 'PGM 파일은 P5 또는 P2, 너비, 높이, 흰색의 값으로 시작해야 하는데 이 파일은 그렇지 않습니다.',
  pgmCutOff: (found, wanted) => `PGM 파일이 잘렸습니다. 픽셀 ${grouped(wanted)}개 중 ${grouped(found)}개만 있습니다.`,
  badPgmPixel: (row, column, white) =>
    `PGM 파일이 손상되었습니다. ${row}행 ${column}열의 픽셀이 0부터 ${white}까지의 수가 아닙니다.`,
  pgmTooLong: 'PGM 파일에 적힌 너비와 높이보다 픽셀이 많습니다.',
  yamlAlone: (image) => `로봇 지도의 설정만 담긴 파일입니다. 그림 파일(${image})과 함께 여세요.`,
  badYamlValue: (key, value, wanted) => `.yaml의 ${key} 값(“${value}”)을 읽을 수 없습니다. 쓸 수 있는 값: ${wanted}.`,
  oneRobotMap: '로봇 지도는 그림 하나만, 또는 그림과 그 .yaml만 함께 여세요.',
  badPicture: '그림을 읽을 수 없습니다. PNG나 JPEG 파일을 써 보세요.',
  pictureTooLarge: (width, height) => `그림의 크기가 ${width} × ${height}입니다. 한 변은 4096까지입니다.`,
  graphTooLarge: (nodes, edges) =>
    `그래프가 너무 큽니다. 노드 ${grouped(nodes)}개, 간선 ${grouped(edges)}개까지 열 수 있습니다.`,
  streetsTooLarge: (junctions, segments) =>
    `도로 지도가 너무 큽니다. 교차로 ${grouped(junctions)}개, 그 사이의 도로 구간 ${grouped(segments)}개까지 열 수 있습니다. 더 좁은 영역을 내보내세요.`,
  noStreets:
    '이 파일에는 사람이나 자동차가 다닐 수 있는 길이 없습니다. openstreetmap.org에서 길이 있는 영역을 내보내거나, Overpass에서 way[highway]를 조회하세요.',
  streetsWithoutNodes:
    '이 파일에는 길의 목록만 있고 위치가 없습니다. Overpass 쿼리를 “out geom;”으로 끝내고 결과를 다시 저장하세요.',
  overpassStopped: 'Overpass의 시간이나 메모리가 부족해 결과가 중간에 끊겼습니다. 더 좁은 영역을 조회하세요.',
  notDegrees: (position) =>
    `경도와 위도가 아닌 좌표가 있습니다(${position}). 경도를 앞에 두고 WGS 84(EPSG:4326)로 저장하세요.`,
  badStreet: (from, to) => `${from} → ${to} 간선에 미터 단위의 거리(length)가 없거나, 끝에 있어야 할 노드가 없습니다.`,
  damagedLink: '링크가 잘렸거나 손상되었습니다. 링크 전체를 다시 복사해 오세요.',
  linkTooLarge: '이 링크를 풀면 크기 한도인 4096 × 4096칸을 넘습니다.',
};

export const FILE_MESSAGES = { en, ko };
