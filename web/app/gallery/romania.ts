// The roads and the straight-line distances to Bucharest are from Stuart Russell and Peter Norvig,
// Artificial Intelligence: A Modern Approach, 3rd and 4th editions.
// Each town lies at that distance from Bucharest, and as near its real bearing as leaves no road shorter than a straight line.

const TOWNS: readonly (readonly [name: string, h: number, bearing: number])[] = [
  ['Arad', 366, 297.6],
  ['Bucharest', 0, 0],
  ['Craiova', 160, 265.1],
  ['Drobeta', 242, 252.2],
  ['Eforie', 161, 105.5],
  ['Fagaras', 176, 329.7],
  ['Giurgiu', 77, 189.8],
  ['Hirsova', 151, 76.2],
  ['Iasi', 226, 18.1],
  ['Lugoj', 244, 282.6],
  ['Mehadia', 241, 268.2],
  ['Neamt', 234, 358.1],
  ['Oradea', 380, 317.8],
  ['Pitesti', 100, 300.9],
  ['Rimnicu Vilcea', 193, 302.1],
  ['Sibiu', 253, 313.0],
  ['Timisoara', 329, 282.2],
  ['Urziceni', 80, 46.3],
  ['Vaslui', 199, 39.7],
  ['Zerind', 374, 307.9],
];

const ROADS = `
  Arad -- Sibiu 140 -- Fagaras 99 -- Bucharest 211
  Arad -- Timisoara 118 -- Lugoj 111 -- Mehadia 70 -- Drobeta 75 -- Craiova 120 -- Pitesti 138
  Arad -- Zerind 75 -- Oradea 71 -- Sibiu 151
  Sibiu -- "Rimnicu Vilcea" 80 -- Pitesti 97 -- Bucharest 101 -- Giurgiu 90
  "Rimnicu Vilcea" -- Craiova 146
  Bucharest -- Urziceni 85 -- Hirsova 98 -- Eforie 86
  Urziceni -- Vaslui 142 -- Iasi 92 -- Neamt 87`;

const PIXELS_A_KILOMETRE = 1.55;

function positionOf(kilometres: number, bearing: number): string {
  const [reach, turn] = [PIXELS_A_KILOMETRE * kilometres, (bearing * Math.PI) / 180];
  return `${Math.round(600 + reach * Math.sin(turn))}, ${Math.round(500 - reach * Math.cos(turn))}`;
}

/** As graph text. */
export const ROMANIA = [
  ROADS,
  ...TOWNS.map(([name, h, bearing]) => `h("${name}") = ${h}; at("${name}") = ${positionOf(h, bearing)}`),
  'start Arad; goal Bucharest',
].join('\n');
