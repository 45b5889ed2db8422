import type { Survey } from '../engine';
import type { Overlay } from './context';
import type { Colour } from './palette';

/** How one overlay shows each cell, by its index. */
export interface SurveyOverlay {
  readonly survey: Survey;
  value(index: number): number;
  /** From 0 to 1: how strongly the cell is tinted. */
  heat(index: number): number;
  readonly colour: Colour;
}

const largest = new WeakMap<Survey, number>();

export function surveyOverlay(survey: Survey, overlay: Overlay): SurveyOverlay {
  const values = overlay === 'remaining' ? survey.remaining : survey.estimate;
  const value = (index: number): number => values[index] ?? 0;
  if (overlay === 'overestimates' || overlay === 'inconsistent') {
    return { survey, value, heat: (index) => (survey[overlay][index] ? 1 : 0), colour: 'goal' };
  }
  // One scale for h and the truth, so that the two can be compared.
  const most =
    largest.get(survey) ?? survey.remaining.reduce((max, cost) => (cost < Infinity ? Math.max(max, cost) : max), 1);
  largest.set(survey, most);
  return { survey, value, heat: (index) => Math.min(1, value(index) / most) || 0, colour: 'accent' };
}
