import { EngineError } from '../engine/api/errors';

/** For a `catch`: the engine's refusal of some input is a value to show, and any other error is a bug. */
export function refusalIn(error: unknown): EngineError {
  if (error instanceof EngineError) return error;
  throw error;
}

export function orRefusal<T>(action: () => T): T | EngineError {
  try {
    return action();
  } catch (error) {
    return refusalIn(error);
  }
}
