// A text map as a reading. The engine finds the table and guesses the roles; this lists what can be changed.
import { type Engine, type MapLayout, type MapReading, MapTextError, ROLES, type Role } from '../../engine';
import { symbolOf } from '../../engine/grid/tiles';
import { type Part, type Question, type Reading, rowsOf } from '../reading';

const isMarker = (role: Role | undefined): role is 'start' | 'goal' => role === 'start' || role === 'goal';

function symbolParts({ reading, symbols, cells }: MapLayout): Part[] {
  return symbols.map(({ symbol, count }, index): Part => {
    const role = reading.roles[symbol] ?? 'floor';
    return {
      kind: 'symbol',
      name: (m) => (symbol === ' ' ? m.space : symbol || m.emptyField),
      face: symbol.trim() || undefined,
      count,
      role,
      roles: ROLES.filter((other) => !isMarker(other) || count === 1 || other === role),
      has: (cell) => cells[cell] === index,
      choose(chosen): MapReading {
        // There is one start and one goal, so the symbol that had the role gives it up.
        const others = Object.entries(reading.roles).map(([other, its]) => [
          other,
          its === chosen && isMarker(its) ? (isMarker(role) ? role : 'floor') : its,
        ]);
        return { ...reading, roles: Object.fromEntries([...others, [symbol, chosen]]) };
      },
    };
  });
}

function questionsOf({ reading, tables }: MapLayout): Question[] {
  const table: Question = {
    name: (m) => m.whichMap,
    summary: (m) => m.mapOf(reading.table + 1, tables.length),
    options: tables.map(({ name, line, width, height }, index) => ({
      name: (m) => m.table(name, line, width, height),
      isChosen: index === reading.table,
      choices: { table: index },
    })),
  };
  const { coordinates } = reading;
  const order: Question | undefined = coordinates && {
    name: (m) => m.positions,
    summary: (m) => m.positionsAre(m.orders[coordinates]),
    options: (['row-column', 'x-y'] as const).map((other) => ({
      name: (m) => m.orders[other],
      isChosen: other === coordinates,
      choices: { ...reading, coordinates: other },
    })),
  };
  return [...(tables.length > 1 ? [table] : []), ...(order ? [order] : [])];
}

/** For choices that the engine refuses, which must still be seen to be put right. */
function sketchOf(layout: MapLayout): string[] {
  const codes = layout.symbols.map(({ symbol }) => {
    const role = layout.reading.roles[symbol] ?? 'floor';
    return symbolOf(isMarker(role) ? 'floor' : role).charCodeAt(0);
  });
  return rowsOf(
    layout,
    layout.cells.map((index) => codes[index] ?? 0),
  );
}

function read(engine: Engine, text: string, choices: MapReading | undefined): Reading {
  const described = (layout: MapLayout): Omit<Reading, 'rows' | 'markers'> => ({
    choices: layout.reading,
    form: (m) => m.forms[layout.kind],
    questions: questionsOf(layout),
    parts: symbolParts(layout),
    with: (next) => read(engine, text, next),
  });
  try {
    const { grid, start, goal, layout } = engine.parseMap(text, choices);
    const rows = grid.rows();
    grid.dispose();
    return { ...described(layout), rows, markers: { start, goal } };
  } catch (error) {
    if (!(error instanceof MapTextError)) throw error;
    if (error.guess && !choices) return { ...read(engine, text, error.guess), doubt: error };
    if (!error.layout || !choices) throw error;
    return { ...described(error.layout), rows: sketchOf(error.layout), markers: {}, fault: error };
  }
}

export const readMapText = (engine: Engine, text: string): Reading => read(engine, text, undefined);
