// The roads and the straight-line distances to Bucharest are from Stuart Russell and Peter Norvig,
// Artificial Intelligence: A Modern Approach, 3rd and 4th editions. The positions are the towns' own.

const TOWNS: readonly (readonly [name: string, h: number, longitude: number, latitude: number])[] = [
  ['Arad', 366, 21.32, 46.18],
  ['Bucharest', 0, 26.1, 44.43],
  ['Craiova', 160, 23.8, 44.32],
  ['Drobeta', 242, 22.66, 44.63],
  ['Eforie', 161, 28.63, 44.06],
  ['Fagaras', 176, 24.97, 45.84],
  ['Giurgiu', 77, 25.97, 43.9],
  ['Hirsova', 151, 27.95, 44.69],
  ['Iasi', 226, 27.59, 47.16],
  ['Lugoj', 244, 21.9, 45.69],
  ['Mehadia', 241, 22.37, 44.9],
  ['Neamt', 234, 26.37, 46.93],
  ['Oradea', 380, 21.92, 47.07],
  ['Pitesti', 100, 24.87, 44.86],
  ['Rimnicu Vilcea', 193, 24.37, 45.1],
  ['Sibiu', 253, 24.15, 45.79],
  ['Timisoara', 329, 21.23, 45.76],
  ['Urziceni', 80, 26.64, 44.72],
  ['Vaslui', 199, 27.73, 46.64],
  ['Zerind', 374, 21.52, 46.62],
];

const ROADS = `
  Arad -- Sibiu 140 -- Fagaras 99 -- Bucharest 211
  Arad -- Timisoara 118 -- Lugoj 111 -- Mehadia 70 -- Drobeta 75 -- Craiova 120 -- Pitesti 138
  Arad -- Zerind 75 -- Oradea 71 -- Sibiu 151
  Sibiu -- "Rimnicu Vilcea" 80 -- Pitesti 97 -- Bucharest 101 -- Giurgiu 90
  "Rimnicu Vilcea" -- Craiova 146
  Bucharest -- Urziceni 85 -- Hirsova 98 -- Eforie 86
  Urziceni -- Vaslui 142 -- Iasi 92 -- Neamt 87`;

/** Pixels to a degree. At Romania's latitude, one of longitude is seven tenths as long as one of latitude. */
const SCALE = { x: 0.7 * 250, y: 250 };

const positionOf = (longitude: number, latitude: number): string =>
  `${Math.round((longitude - 21) * SCALE.x)}, ${Math.round((47.2 - latitude) * SCALE.y)}`;

/** As graph text. */
export const ROMANIA = [
  ROADS,
  ...TOWNS.map(([name, h, ...at]) => `h("${name}") = ${h}; at("${name}") = ${positionOf(...at)}`),
  'start Arad; goal Bucharest',
].join('\n');
