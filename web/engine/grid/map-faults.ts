// Puts the faults and doubts of the C++ map reader into words.
import type { MapError as NativeMapError } from '#native/engine.js';
import { show } from '../api/arguments';
import { EngineError } from '../api/errors';
import type { EngineMessages } from '../api/messages';
import { enums } from '../wasm/enums';
import { type Doubt, MapTextError } from './map-errors';
import type { MapLayout } from './map-reading';

/** Counts the lines up to each offset that it is given, reading on from the last. */
export function lineCounter(bytes: Uint8Array): (offset: number) => { line: number; lineStart: number } {
  const [lineFeed, carriageReturn] = [10, 13];
  let [at, line, lineStart] = [0, 1, 0];
  return (offset) => {
    if (offset < at) [at, line, lineStart] = [0, 1, 0];
    for (; at < offset; at++) {
      if (bytes[at] !== lineFeed && bytes[at] !== carriageReturn) continue;
      if (bytes[at] === carriageReturn || bytes[at - 1] !== carriageReturn) line++;
      lineStart = at + 1;
    }
    return { line, lineStart };
  };
}

export function errorOf(error: NativeMapError, bytes: Uint8Array, layout?: MapLayout): EngineError | undefined {
  const { offset, found, expected } = error;
  const fault = enums.mapFault.name(error.fault);
  if (fault === 'none') return undefined;
  const decoder = new TextDecoder();
  const { line, lineStart } = lineCounter(bytes)(offset);
  const column = decoder.decode(bytes.subarray(lineStart, offset)).length + 1;
  const [character = ''] = decoder.decode(bytes.subarray(offset, offset + 4));
  const { width = 0, height = 0, tables = [], reading, symbols } = layout ?? {};
  const symbol = symbols?.[found]?.symbol ?? '';
  const role = reading?.roles[symbol] ?? 'floor';

  const shared = (say: (m: EngineMessages) => string) => () => new EngineError(say);
  const own = (say: (m: EngineMessages) => string, doubt?: Doubt) => () => new MapTextError(say, layout, doubt);
  const errors: Record<typeof fault, () => EngineError> = {
    empty: shared((m) => m.emptyMap()),
    'unknown-symbol': shared((m) => m.unknownSymbol(line, column, show(character))),
    ragged: shared((m) => m.ragged(line, column, found, expected)),
    'too-large': own((m) => m.tooLarge(line)),
    'bad-header': own((m) => m.badHeader(line)),
    'row-count': shared((m) => m.rowCount(found, expected)),
    'bad-tile-line': own((m) => m.badTileLine(line)),
    'tile-count': own((m) => m.tileCount(found, expected)),
    'no-map': own((m) => m.noMap(line, column)),
    graph: own((m) => m.graph()),
    'long-cell': own((m) => m.longCell(line, column)),
    'many-symbols': own((m) => m.manySymbols(line, column)),
    'words-inside': own((m) => m.wordsInside(line)),
    'unclosed-bracket': shared((m) => m.unclosedBracket()),
    'no-such-table': own((m) => m.noSuchTable(found)),
    'second-marker': own((m) => m.manyMarkers(line, column, show(symbol), role === 'start', expected)),
    'marker-outside': own((m) => m.markerOutside(found, expected, width, height)),
    'which-table': own((m) => m.whichTable(tables.length, line), 'table'),
    'which-edges': own((m) => m.whichEdges(width, height), 'edges'),
    'which-walls': own((m) => m.whichWalls(show(symbol)), 'walls'),
    'which-role': own(
      (m) => (symbol ? m.whichRole(line, column, show(symbol), role) : m.emptyField(line, column)),
      'symbol',
    ),
    'which-markers': own((m) => m.whichMarker(line, column, show(symbol), role), 'markers'),
    'which-cells': own((m) => m.whichCells(reading?.coordinates === 'x-y'), 'coordinates'),
  };
  return errors[fault]();
}
