import type { Survey as NativeSurvey } from '#native/engine.js';
import { copyOf } from '../wasm/memory';

/** A heuristic held against the truth, for every cell in reading order, or every node in the order of `nodes`. */
export interface Survey {
  /** h, weighted; NaN on walls. */
  readonly estimate: Float64Array;
  /** The true cost to the nearest goal; Infinity where there is no way. */
  readonly remaining: Float64Array;
  /** 1 where h is more than the true cost. */
  readonly overestimates: Uint8Array;
  /** A bit for each step, clockwise from up, along which h drops by more than the step costs. On a graph, 1 if any. */
  readonly inconsistent: Uint8Array;
}

export interface GraphSurvey extends Survey {
  /** The indices of the edges along which h drops by more than the edge costs. */
  readonly inconsistentEdges: number[];
  /** The nodes whose h is more than the true cost. */
  readonly overestimated: string[];
}

/** @internal Copies a survey out of the module, with whatever `more` reads from it, and frees it. */
export function takeSurvey<More>(survey: NativeSurvey, more: () => More): Survey & More {
  try {
    return {
      ...more(),
      estimate: copyOf(survey.estimate()),
      remaining: copyOf(survey.remaining()),
      overestimates: copyOf(survey.overestimates()),
      inconsistent: copyOf(survey.inconsistent()),
    };
  } finally {
    survey.delete();
  }
}
