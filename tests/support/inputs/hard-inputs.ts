// Inputs on which careless code does quadratic work. The tests and the benchmark share them.

const filled = (length, unit) => unit.repeat(Math.ceil(length / unit.length));

/** Texts of about a given length that are not maps. */
export const HOSTILE_TEXTS = {
  'brackets before a comment': (length) => filled(length, '(.#'),
  'quoted keys before blanks': (length) => filled(length / 2, '("ab":') + filled(length / 2, ' '),
  'opening brackets': (length) => filled(length, '[ '),
  'brackets and quotes': (length) => filled(length, '("'),
  'a ligature of 18 letters': (length) => filled(length, '\ufdfa'),
  'accents out of order': (length) => `a${filled(length / 2, '\u0301')}${filled(length / 2, '\u0316')}`,
  'wide symbols': (length) => filled(length, '．#'),
  'lines of words': (length) => filled(length, 'some words\n'),
  'empty rows under a title': (length) => `title\n${filled(length, ',,\n')}`,
  'header lines': (length) => filled(length, 'type octile\n'),
};

/** Between these, on open floor, a depth-first path winds through nearly every cell. */
export const SNAKE = { start: { x: 0, y: 0 }, goal: { x: 1, y: 0 } };

/** A flood under a very inconsistent formula, which reopens each cell many times. */
export function reopeningSearch(engine, side) {
  const grid = engine.createGrid(side, side);
  const { start, goal } = grid.generate('terrain', 1);
  // Walled in, so that the search goes on until its open list is empty.
  for (let y = Math.max(goal.y - 1, 0); y <= Math.min(goal.y + 1, side - 1); y++)
    for (let x = Math.max(goal.x - 1, 0); x <= Math.min(goal.x + 1, side - 1); x++) grid.set({ x, y }, 'wall');
  grid.set(goal, 'floor');
  try {
    return grid.tracePath(start, goal, { closest: true, formula: 'dx*dy' });
  } finally {
    grid.dispose();
  }
}
