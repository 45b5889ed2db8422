import { EngineError } from '../api/errors';
import type { EngineMessages } from '../api/messages';
import type { MapLayout, MapReading } from './map-reading';

export type Doubt = 'table' | 'edges' | 'walls' | 'symbol' | 'markers' | 'coordinates';

export class MapTextError extends EngineError {
  override name = 'MapTextError';
  /** With a `doubt`, the likeliest reading: `parseMap(text, guess)` opens it. */
  readonly guess: MapReading | undefined;

  constructor(
    say: (messages: EngineMessages) => string,
    /** If a table could be read. */
    readonly layout?: MapLayout,
    readonly doubt?: Doubt,
  ) {
    super(say);
    this.guess = doubt && layout?.reading;
  }
}
