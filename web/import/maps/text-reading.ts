// A text map as a reading. The engine finds the table and guesses the roles; this lists what can be changed.
import {
  type Engine,
  type LineRange,
  type MapFindings,
  type MapLayout,
  type MapReading,
  MapTextError,
  ROLES,
  type Role,
} from '../../engine';
import { maxCostOn } from '../../engine/grid/tiles';
import { type InputError, isInputError } from '../../formats/file-error';
import { terrainOf } from '../../spaces/grid/scene';
import {
  codeOf,
  type GridReading,
  type Lines,
  type Part,
  type Question,
  type Refusal,
  refusalOf,
  remarkOf,
  rowsOf,
} from '../reading';
import { COSTS_EXAMPLE, EXAMPLES } from './examples';
import { phrase } from './messages';
import { fractionIn, unusedLinesOf } from './unused';

const inFile = (lines: LineRange): Lines => ({ file: 0, ...lines });
const remarkWithLines = (error: InputError) =>
  remarkOf(error, error instanceof MapTextError ? [inFile(error.lines)] : []);

const isMarker = (role: Role | undefined): role is 'start' | 'goal' => role === 'start' || role === 'goal';

/** Among costs, a number is worth a choice only if it may be a wall: 0, one of a very few, or far above the rest. */
function isWorthChoosing({ reading, symbols }: MapLayout, symbol: string): boolean {
  const number = Number(symbol);
  if (!(symbol in reading.roles)) return false;
  if (reading.numbers !== 'costs' || !(number > 0) || reading.roles[symbol] === 'wall') return true;
  const numbers = symbols.map((other) => +other.symbol).filter((other) => other > 0);
  const isApart = number >= 99 && numbers.every((other) => other === number || 4 * other <= number);
  return numbers.length <= 2 || isApart || ![number, 'floor'].includes(reading.roles[symbol] ?? number);
}

function symbolParts(layout: MapLayout): Part[] {
  const { reading, symbols, cells } = layout;
  return symbols.flatMap(({ symbol, count }, index): Part | [] => {
    if (!isWorthChoosing(layout, symbol)) return [];
    const role = reading.roles[symbol] ?? 'floor';
    const ownCost = /^\d/.test(symbol) && +symbol <= maxCostOn(layout) ? [+symbol] : [];
    const roles = new Set([...ROLES.filter((other) => !isMarker(other) || count === 1), ...ownCost, role]);
    return {
      kind: 'symbol',
      name: phrase((m) => (symbol === ' ' ? m.space : symbol || m.emptyField)),
      face: symbol.trim() || undefined,
      count,
      role,
      roles: [...roles],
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

function tableQuestions({ tables, table }: MapFindings): Question[] {
  const question: Question = {
    name: phrase((m) => m.whichMap),
    summary: phrase((m) => m.mapOf(table + 1, tables.length)),
    options: tables.map(({ name, line, width, height }, index) => ({
      name: phrase((m) => m.table(name, line, width, height)),
      isChosen: index === table,
      choices: { table: index },
    })),
  };
  return tables.length > 1 ? [question] : [];
}

function questionsOf({ reading, tables }: MapLayout): Question[] {
  const { coordinates } = reading;
  const order: Question | undefined = coordinates && {
    name: phrase((m) => m.positions),
    summary: phrase((m) => m.positionsAre(m.orders[coordinates])),
    options: (['row-column', 'x-y'] as const).map((other) => ({
      name: phrase((m) => m.orders[other]),
      isChosen: other === coordinates,
      choices: { ...reading, coordinates: other },
    })),
  };
  return [...tableQuestions({ tables, table: reading.table }), ...(order ? [order] : [])];
}

/** For choices that the engine refuses, which must still be seen to be put right. */
function sketchOf(layout: MapLayout): string[] {
  const codes = layout.symbols.map(({ symbol }) => {
    const role = layout.reading.roles[symbol] ?? 'floor';
    return codeOf(isMarker(role) || typeof role === 'number' ? 'floor' : role);
  });
  return rowsOf(
    layout,
    layout.cells.map((index) => codes[index] ?? 0),
  );
}

/** `asked` holds the kind that was asked for, if any. Once there are `choices`, nothing is in doubt. */
function read(engine: Engine, text: string, asked: MapReading, choices?: MapReading): GridReading | Refusal {
  const withChoices = (next: MapReading) => read(engine, text, asked, next);
  const described = (layout: MapLayout): Omit<GridReading, 'rows' | 'markers' | 'doubts'> => ({
    kind: layout.reading.numbers === 'costs' ? 'costs' : 'map',
    used: layout.used.map(inFile),
    choices: layout.reading,
    form: phrase((m) => m.forms[layout.kind]),
    questions: questionsOf(layout),
    parts: symbolParts(layout),
    with: withChoices,
  });
  try {
    const {
      grid,
      layout,
      doubts,
      start = layout.corners?.start,
      goal = layout.corners?.goal,
    } = engine.parseMap(text, { ...asked, ...choices });
    const terrain = terrainOf(grid);
    grid.dispose();
    return {
      ...described(layout),
      ...terrain,
      markers: { start, goal },
      doubts: choices ? [] : [...doubts.map(remarkWithLines), ...unusedLinesOf(text, layout)],
    };
  } catch (error) {
    if (!isInputError(error)) throw error;
    const { found, layout } = error instanceof MapTextError ? error : { found: undefined, layout: undefined };
    const fault = remarkWithLines(error);
    if (layout && choices) return { ...described(layout), rows: sketchOf(layout), markers: {}, doubts: [], fault };
    const isCosts = (layout?.reading ?? asked).numbers === 'costs';
    const kind = found?.kind;
    return {
      kind: isCosts ? 'costs' : 'map',
      choices: {},
      form: phrase((m) => (isCosts ? m.anyCosts : kind ? m.mapAs(m.forms[kind]) : m.noTable)),
      used: [],
      doubts: [],
      fault,
      example: isCosts ? COSTS_EXAMPLE : EXAMPLES[kind ?? 'characters'],
      isBlank: !kind,
      questions: found ? tableQuestions(found) : [],
      with: withChoices,
    };
  }
}

/** Without `kind`, the text's numbers are symbols or costs, whichever is likelier. */
export function readMapText(engine: Engine, text: string, kind?: 'map' | 'costs'): GridReading | Refusal {
  const fault = fractionIn(text);
  if (!fault) return read(engine, text, kind ? { numbers: kind === 'costs' ? 'costs' : 'symbols' } : {});
  return refusalOf({ kind: kind ?? 'costs', form: phrase((m) => m.anyCosts), fault, example: COSTS_EXAMPLE });
}
