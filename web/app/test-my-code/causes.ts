// What may be wrong with a program that failed.
import { html, nothing, type TemplateResult } from 'lit-html';
import type { Mistake } from '../../engine/search/verdicts';
import type { MapResult } from '../../engine/testing/examination';
import { wallOf } from '../../engine/testing/maps';
import type { Scene } from '../../scene/scene';
import { mistakeItem } from '../mistakes/item';
import { codeBlock, linesOf } from './code';
import { LANGUAGE_NAMES } from './driver-panel';
import { t } from './messages';
import type { Judged, Testing } from './testing';

const MOST_MATCHES = 3;
/** The built-in listing that is most like each. */
const LISTINGS = { python: 'python', javascript: 'javascript', cpp: 'cpp', java: 'cpp', files: 'python' } as const;

function mistakeList(mistakes: readonly Mistake[], scene: Scene, { language }: Testing): TemplateResult {
  const listing = LISTINGS[language.value];
  const label = t.inOurCode(LANGUAGE_NAMES[listing]);
  const code = (mistake: Mistake): unknown => {
    const lines = linesOf(mistake, scene, listing);
    return lines.length > 0 ? html`<p class="note">${label}</p>${codeBlock(label, lines)}` : nothing;
  };
  return html`<ul class="card">${mistakes.map((mistake) => mistakeItem(mistake, code(mistake)))}</ul>`;
}

/** Where no usual mistake gives the answers, their faults may still say where to look. */
function clue(wrong: readonly MapResult[], { results }: Judged, { rules }: Testing): [string, Mistake[][]] {
  const has = (reason: string): boolean => wrong.some(({ check }) => check.reason === reason);
  const isEmpty = ({ answer }: MapResult): boolean => typeof answer === 'object' && answer.path.length === 0;
  if (results[0]?.isPassed && wrong.length > 1 && wrong.every(isEmpty)) return [t.fits.stale, []];
  if (has('nowhere')) return [t.fits.offMap, []];
  if (has('wall')) return [t.fits.intoWalls(wallOf(rules.value)), [['swapped']]];
  return [wrong.some(isEmpty) ? t.fits.missed : t.fits.none, []];
}

function summaryOf([first = [], ...others]: Judged['matches']): string {
  if (others.length > 0) return t.fits.several;
  return first.length > 1 ? t.fits.together : t.fits.one;
}

export function causes(judged: Judged, scene: Scene, testing: Testing): unknown {
  const { results, matches, endings } = judged;
  const list = (mistakes: readonly Mistake[]): unknown => mistakeList(mistakes, scene, testing);
  const wrong = results.filter(
    ({ answer, isPassed, check }) => typeof answer === 'object' && !isPassed && check.best < Infinity,
  );
  const ofEndings = (lead: string): unknown => (endings.length > 0 ? html`<p>${lead}</p>${list(endings)}` : nothing);
  if (wrong.length === 0) return endings.length > 0 ? list(endings) : nothing;
  if (matches.length === 0 && judged.otherRules?.areAnswersRight) return ofEndings(t.fits.underAnyRules);
  const [summary, lists] = matches.length > 0 ? [summaryOf(matches), matches] : clue(wrong, judged, testing);
  return html`<p>${summary}</p>${lists.slice(0, MOST_MATCHES).map(list)}${ofEndings(t.fits.also)}`;
}
