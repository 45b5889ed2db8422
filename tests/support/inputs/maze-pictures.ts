// Random mazes, and pictures of them painted without a browser.

/** Numbers from 0 up to 1, the same for the same seed. */
export function randomFrom(seed) {
  let state = seed;
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return (Math.imul(state ^ (state >>> 15), 0x2c1b3c6d) >>> 0) / 2 ** 32;
  };
}

const STEPS = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
];

/**
 * Rows with a cell for each wall, post and room. `winding` is from 0, for many short dead ends, to 1, for long
 * corridors. `openings` names the sides that have one.
 */
export function randomMaze({ across, down, seed = 1, winding = 1, openings = ['top', 'bottom'] }) {
  const random = randomFrom(seed);
  const below = (count) => Math.floor(random() * count);
  const [width, height] = [2 * across + 1, 2 * down + 1];
  const cells = Array.from({ length: height }, () => Array(width).fill('#'));
  const growing = [[1, 1]];
  cells[1][1] = '.';
  while (growing.length > 0) {
    const index = random() < winding ? growing.length - 1 : below(growing.length);
    const [x, y] = growing[index];
    const ways = STEPS.filter(([dx, dy]) => cells[y + 2 * dy]?.[x + 2 * dx] === '#');
    if (ways.length === 0) growing.splice(index, 1);
    else {
      const [dx, dy] = ways[below(ways.length)];
      cells[y + dy][x + dx] = cells[y + 2 * dy][x + 2 * dx] = '.';
      growing.push([x + 2 * dx, y + 2 * dy]);
    }
  }
  const [start, goal] = openings.map((side) => {
    const [x, y] = [2 * below(across) + 1, 2 * below(down) + 1];
    const cell = { top: { x, y: 0 }, left: { x: 0, y }, right: { x: width - 1, y }, bottom: { x, y: height - 1 } }[
      side
    ];
    cells[cell.y][cell.x] = '.';
    return cell;
  });
  return { rows: cells.map((row) => row.join('')), start, goal };
}

/** A sheet of one colour. `fill` paints a rectangle, and gives a pixel that it partly covers that much of the colour. */
export function sheet(width, height, paper) {
  const data = new Uint8ClampedArray(4 * width * height);
  new Uint32Array(data.buffer).fill(new Uint32Array(Uint8Array.of(...paper, 255).slice(0, 4).buffer)[0]);
  const covered = (at, from, to) => Math.min(at + 1, to) - Math.max(at, from);
  const fill = (left, top, right, bottom, colour) => {
    for (let y = Math.max(Math.floor(top), 0); y < Math.min(bottom, height); y++) {
      for (let x = Math.max(Math.floor(left), 0); x < Math.min(right, width); x++) {
        const at = 4 * (y * width + x);
        const share = covered(x, left, right) * covered(y, top, bottom);
        const alpha = share + (data[at + 3] / 255) * (1 - share);
        for (let c = 0; c < 3; c++) data[at + c] += ((colour[c] - data[at + c]) * share) / alpha;
        data[at + 3] = 255 * alpha;
      }
    }
  };
  return { width, height, data, fill };
}

export const BLACK = [0, 0, 0];
export const WHITE = [255, 255, 255];
export const CLEAR = [0, 0, 0, 0];

/**
 * `wall` and `room` are in pixels, and `margins` go clockwise from the top. Unless `isSmooth`, edges are rounded to
 * whole pixels. `middle` tells where a cell is on the sheet.
 */
export function paintMaze(rows, style) {
  const { wall, room, stretch = 1, margins = [0, 0, 0, 0], ink = BLACK, paper = WHITE, page = paper, isSmooth } = style;
  const place = (index) => Math.ceil(index / 2) * wall + Math.floor(index / 2) * room;
  const snapped = isSmooth ? (at) => at : Math.round;
  const xOf = (x) => snapped(margins[3] + place(x) * stretch);
  const yOf = (y) => snapped(margins[0] + place(y));
  const [right, bottom] = [xOf(rows[0].length), yOf(rows.length)];
  const picture = sheet(Math.ceil(right + margins[1]), Math.ceil(bottom + margins[2]), page);
  if (page !== paper) picture.fill(xOf(0), yOf(0), right, bottom, paper);
  // Whole runs both ways, so that no seam shows between the cells of a wall.
  for (const [y, row] of rows.entries()) {
    for (const { index, 0: run } of row.matchAll(/#+/g)) {
      picture.fill(xOf(index), yOf(y), xOf(index + run.length), yOf(y + 1), ink);
    }
  }
  for (let x = 0; x < rows[0].length; x++) {
    const column = rows.map((row) => row[x]).join('');
    for (const { index, 0: run } of column.matchAll(/##+/g)) {
      picture.fill(xOf(x), yOf(index), xOf(x + 1), yOf(index + run.length), ink);
    }
  }
  return { ...picture, middle: ({ x, y }) => [(xOf(x) + xOf(x + 1)) / 2, (yOf(y) + yOf(y + 1)) / 2] };
}

/** Strokes like those of a line of capitals. */
export function paintCaption({ fill }, left, top, size, letters, ink) {
  const stroke = Math.max(1, size / 8);
  for (let letter = 0; letter < letters; letter++) {
    const x = left + letter * size * 0.85;
    fill(x, top, x + stroke, top + size, ink);
    const y = top + ((letter % 3) / 2) * (size - stroke);
    fill(x, y, x + size * 0.6, y + stroke, ink);
  }
}

export function addNoise({ data }, amount, seed) {
  const random = randomFrom(seed);
  for (let at = 0; at < data.length; at++) if (at % 4 < 3) data[at] += (2 * random() - 1) * amount;
}
