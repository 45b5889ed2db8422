import { type EngineMessages, engineMessages } from './messages';

/** Its message is English; `say` gives the same in another language. */
export class EngineError extends Error {
  override name = 'EngineError';

  constructor(readonly say: (messages: EngineMessages) => string) {
    super(say(engineMessages));
  }
}

/** The module calls this when its memory cannot grow. */
export function throwOutOfMemory(): never {
  throw new EngineError((m) => m.outOfMemory());
}
