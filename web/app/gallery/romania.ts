// The roads and the straight-line distances to Bucharest are from Stuart Russell and Peter Norvig,
// Artificial Intelligence: A Modern Approach, 3rd and 4th editions. The positions are not theirs.

const TOWNS: readonly (readonly [name: string, h: number, x: number, y: number])[] = [
  ['Arad', 366, 40, 160],
  ['Bucharest', 0, 660, 460],
  ['Craiova', 160, 380, 540],
  ['Drobeta', 242, 160, 530],
  ['Eforie', 161, 1000, 540],
  ['Fagaras', 176, 510, 210],
  ['Giurgiu', 77, 600, 560],
  ['Hirsova', 151, 970, 410],
  ['Iasi', 226, 820, 110],
  ['Lugoj', 244, 160, 340],
  ['Mehadia', 241, 170, 435],
  ['Neamt', 234, 670, 50],
  ['Oradea', 380, 170, 0],
  ['Pitesti', 100, 500, 390],
  ['Rimnicu Vilcea', 193, 340, 300],
  ['Sibiu', 253, 290, 195],
  ['Timisoara', 329, 40, 270],
  ['Urziceni', 80, 800, 390],
  ['Vaslui', 199, 890, 230],
  ['Zerind', 374, 90, 75],
];

const ROADS = `
  Arad -- Sibiu 140 -- Fagaras 99 -- Bucharest 211
  Arad -- Timisoara 118 -- Lugoj 111 -- Mehadia 70 -- Drobeta 75 -- Craiova 120 -- Pitesti 138
  Arad -- Zerind 75 -- Oradea 71 -- Sibiu 151
  Sibiu -- "Rimnicu Vilcea" 80 -- Pitesti 97 -- Bucharest 101 -- Giurgiu 90
  "Rimnicu Vilcea" -- Craiova 146
  Bucharest -- Urziceni 85 -- Hirsova 98 -- Eforie 86
  Urziceni -- Vaslui 142 -- Iasi 92 -- Neamt 87`;

/** As graph text. */
export const ROMANIA = [
  ROADS,
  ...TOWNS.map(([name, h, x, y]) => `h("${name}") = ${h}; at("${name}") = ${x}, ${y}`),
  'start Arad; goal Bucharest',
].join('\n');
