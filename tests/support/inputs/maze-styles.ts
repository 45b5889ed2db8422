// Random mazes, and the ways in which people write them down.
import fc from 'fast-check';

const between = (min, max) => fc.noBias(fc.integer({ min, max }));
const oneOf = (choices) => fc.noBias(fc.constantFrom(...choices));

/** Numbers from 0 up to a limit, the same for the same seed. */
function randomFrom(seed) {
  let state = seed;
  return (limit) => {
    state = (state * 48271) % 2147483647;
    return state % limit;
  };
}

/** Rooms at odd places, joined into a tree, and then a few loops. */
function carved(columns, rows, random) {
  const cells = Array.from({ length: 2 * rows + 1 }, () => Array(2 * columns + 1).fill('#'));
  const visit = (x, y) => {
    cells[y][x] = '.';
    const steps = [-1, 1].flatMap((step) => [
      [step, 0],
      [0, step],
    ]);
    while (steps.length > 0) {
      const [[dx, dy]] = steps.splice(random(steps.length), 1);
      if (cells[y + 2 * dy]?.[x + 2 * dx] !== '#') continue;
      cells[y + dy][x + dx] = '.';
      visit(x + 2 * dx, y + 2 * dy);
    }
  };
  visit(1, 1);
  for (let loops = random(3); loops > 0; loops--) cells[1 + 2 * random(rows)][2 + 2 * random(columns - 1)] = '.';
  return cells;
}

/** An open field with a quarter of it walls, and no border. */
function scattered(columns, rows, random) {
  const cells = Array.from({ length: rows + 3 }, () => Array(columns + 3).fill('.'));
  for (let walls = (cells.length * cells[0].length) / 4; walls > 0; walls--) {
    cells[random(rows + 3)][random(columns + 3)] = '#';
  }
  return cells;
}

const mazes = fc
  .tuple(between(2, 7), between(2, 6), between(1, 2 ** 30), oneOf(['closed', 'closed', 'open', 'field']))
  .map(([columns, rows, seed, shape]) => {
    const random = randomFrom(seed);
    const cells = (shape === 'field' ? scattered : carved)(columns, rows, random);
    const [width, height] = [cells[0].length, cells.length];
    const inset = shape === 'closed' ? 1 : 0;
    const start = { x: inset, y: shape === 'field' ? 0 : 1 };
    const goal = { x: width - 1 - inset, y: height - (shape === 'field' ? 1 : 2) };
    for (const { x, y } of [start, goal]) cells[y][x] = '.';
    return { cells, start, goal, isCarved: shape !== 'field' };
  });

/** Wall, then floor. */
const TERRAINS = ['#.', '#.', '# ', '10', '10', '01', 'X.', 'X ', 'xo', '% ', '█ ', '* ', '1.', 'wc', '#_', '@.', '■□']
  .map((pair) => [...pair])
  .concat([
    ['⬛️', '⬜️'],
    ['True', 'False'],
    ['false', 'true'],
    ['-1', '0'],
    ['wall', 'open'],
  ]);
const MARKERS = ['SG', 'SG', 'SE', 'AB', 'se', '23', '🟢🏁', '', '', 'named'];

const literal = (symbol) => (/^(-?\d|true|false)$/i.test(symbol) ? symbol : `'${symbol}'`);
const lines = (table, write) => table.map(write).join('\n');
const counting = (row) => row.map((_, x) => x);
const joined = (table, separator) => lines(table, (row) => row.join(separator));

/** These need one character a cell. */
const DRAWN = {
  characters: (table) => joined(table, ''),
  'trimmed and indented': (table) => lines(table, (row) => `    ${row.join('')}`.trimEnd()),
  'a size line': (table) => `${table.length} ${table[0].length}\n${joined(table, '')}`,
  strings: (table) => `maze = [\n${lines(table, (row) => `  "${row.join('')}",`)}\n]`,
  'one long string': (table) => `MAZE = """\n${joined(table, '')}\n"""`,
};
/** These cannot show a space. */
const PARTED = {
  spaces: (table) => joined(table, ' '),
  'spaces under a size line': (table) => `${table[0].length} ${table.length}\n${joined(table, ' ')}`,
  tabs: (table) => joined(table, '\t'),
  'a data frame': (table) => `,${counting(table[0])}\n${lines(table, (row, y) => `${y},${row}`)}`,
  'a printed data frame': (table) =>
    `   ${counting(table[0]).join('  ')}\n${lines(table, (row, y) => `${y}  ${row.join('  ')}`)}`,
  'trailing commas': (table) => lines(table, (row) => `${row},`),
  'semicolon rows': (table) => `map = [${table.map((row) => row.map(literal).join(' ')).join('; ')}];`,
};
const ANY = {
  commas: (table) => joined(table, ','),
  markdown: (table) =>
    `| | ${counting(table[0]).join(' | ')} |\n${'|---'.repeat(table[0].length + 1)}|\n` +
    lines(table, (row, y) => `| **${y}** | ${row.join(' | ')} |`),
  python: (table) =>
    `moves = [(0, 1), (1, 0), (0, -1)]\ngrid = [  # rows\n${lines(table, (row) => `  [${row.map(literal).join(', ')}],`)}\n]`,
  c: (table) =>
    `#include <stdio.h>\nint dx[] = {0, 0, 1, -1};\nint map[][${table[0].length}] = {\n` +
    `${lines(table, (row, y) => `  /* ${y} */ {${row.map(literal)}}, // row`)}\n};\nint main() { puts("done"); }`,
  flat: (table) => `int world[${table.length}][${table[0].length}] = {${table.flat().map(literal)}};`,
  numpy: (table) => `[${table.map((row) => `[${row.map(literal).join(' ')}]`).join('\n ')}]`,
};

/** Only a carved maze has its walls between rooms. */
function thinWalls(table, [wall, floor]) {
  const drawn = (symbol, x, y) => {
    if (symbol === wall) return [['+', '---'], ['|']][y % 2][x % 2];
    const mark = symbol === floor ? ' ' : symbol;
    return x % 2 ? ` ${mark} ` : mark;
  };
  return lines(table, (row, y) =>
    row
      .map((symbol, x) => drawn(symbol, x, y))
      .join('')
      .trimEnd(),
  );
}

function stylesFor(terrain, isCarved) {
  return {
    ...ANY,
    ...(terrain.every((symbol) => !/\w\w|-/.test(symbol)) && DRAWN),
    ...(!terrain.includes(' ') && PARTED),
    ...(isCarved && { 'thin walls': thinWalls }),
  };
}

const FRAMES = [
  (text) => text,
  (text) => `${text}\n`,
  (text) => `\uFEFF${text.replaceAll('\n', '\r\n')}\r\n`,
  (text) => `Homework 2: find the way\n\n${text}\n\nDue on Monday.`,
  (text) => `미로 찾기 과제\n\`\`\`text\n${text}\n\`\`\`\n`,
];

/** A text, with the rows and markers that it stands for. */
export const writtenMazes = fc
  .tuple(mazes, oneOf(TERRAINS), oneOf(MARKERS), between(0, 999), oneOf(FRAMES))
  // Beside dots or empty fields, digits are a plain map's costs.
  .filter(([, terrain, markers]) => markers !== '23' || !/[. ]/.test(terrain[1]))
  .map(([{ cells, start, goal, isCarved }, terrain, markers, choice, frame]) => {
    const table = cells.map((row) => row.map((cell) => terrain[cell === '#' ? 0 : 1]));
    if (markers && markers !== 'named') [table[start.y][start.x], table[goal.y][goal.x]] = markers;
    const styles = Object.entries(stylesFor(terrain, isCarved));
    const [style, write] = styles[choice % styles.length];
    const named = markers === 'named' ? `\nstart = (${start.y}, ${start.x})\ngoal = (${goal.y}, ${goal.x})` : '';
    const maze = { rows: cells.map((row) => row.join('')), ...(markers && { start, goal }) };
    return { style, text: frame(write(table, terrain) + named), maze };
  });
