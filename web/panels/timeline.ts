import { html, nothing, type TemplateResult } from 'lit-html';
import { live } from 'lit-html/directives/live.js';
import type { Board, ElementContext } from '../board/context';
import { icon, iconButton, pill, select } from '../board/controls';
import { setter } from '../board/fields';
import { GRAINS, stepOf } from '../playback/moment';
import { SPEEDS } from '../playback/playback';
import { zoomButtons } from './zoom';

const MOST_MARKS = 100;

/** A tick on the track wherever a closed cell is reopened. */
function reopenMarks({ moment, session }: Board): unknown {
  const { trace } = moment.run;
  if (!trace) return nothing;
  const { reopenings } = trace;
  const count = Math.min(reopenings.length, MOST_MARKS);
  const marks = Array.from({ length: count }, (_, i) => reopenings[Math.floor((i * reopenings.length) / count)] ?? 0);
  const percent = (event: number): number => (100 * stepOf(trace, moment.grain, event)) / session.playback.steps;
  return html`<span class="marks">${marks.map((event) => html`<i .style=${`left:${percent(event)}%`}></i>`)}</span>`;
}

function presentButton({ view, m }: ElementContext): TemplateResult {
  const isPresenting = view.isPresenting.value;
  const toggle = (): void => setter(view.isPresenting)(!isPresenting);
  return isPresenting
    ? iconButton('close', m.timeline.leave, toggle)
    : iconButton('expand', m.timeline.present, toggle);
}

function track(board: Board): TemplateResult {
  const { playback } = board.session;
  const { step, steps } = playback;
  const t = board.m.timeline;
  return html`<span class="track" .style=${`--share:${step / steps || 0}`}>
    ${reopenMarks(board)}
    <input type="range" aria-label=${t.name} aria-valuetext=${t.position(step, steps)} max=${steps} .value=${live(`${step}`)}
      @input=${(event: Event) => playback.seek((event.target as HTMLInputElement).valueAsNumber)}>
  </span>`;
}

/** A figure's timeline. */
export function slider(board: Board, beside: unknown = nothing): TemplateResult {
  const { playback } = board.session;
  const { isPlaying } = playback;
  const t = board.m.timeline;
  return html`<div class="timeline" part="timeline">
    <button class="plain play" part="button start-button" aria-label=${isPlaying ? t.pause : t.start} @click=${() => playback.toggle()}>${icon(isPlaying ? 'pause' : 'play')}</button>
    ${track(board)}${beside}
  </div>`;
}

export interface TimelineParts {
  /** The buttons for the first and last steps, and the step's number. */
  readonly isFull: boolean;
  readonly presents: boolean;
  /** Whether the zoom buttons are here, as they are by default. */
  readonly zooms?: boolean;
}

export function timeline(board: Board, { isFull, presents, zooms = true }: TimelineParts): TemplateResult {
  const { session } = board;
  const { playback } = session;
  const { step, steps, isPlaying, speed } = playback;
  const t = board.m.timeline;
  const isAtEnd = steps > 0 && step === steps;
  const speeds = [...new Set([...SPEEDS, speed.value])].sort((a, b) => a - b);
  const times = (factor: number): string => `${factor}×`;
  const position = isFull ? html`<small class="position" aria-hidden="true">${step} / ${steps}</small>` : nothing;
  return html`<div class="timeline" part="timeline">
    <button class="primary" part="button start-button" @click=${() => playback.toggle()}>
      ${icon(isPlaying ? 'pause' : 'play')}${isPlaying ? t.pause : t.start}
    </button>
    <span class="steppers">
      ${isFull ? iconButton('first', t.first, () => session.clearSearch(), step === 0) : nothing}
      ${iconButton('back', t.back, () => playback.seek(step - 1), step === 0)}
      ${iconButton('forward', t.forward, () => playback.seek(step + 1), isAtEnd)}
      ${isFull ? iconButton('last', t.last, () => playback.seek(Infinity), isAtEnd) : nothing}
    </span>
    ${track(board)}
    ${session.isSearching ? html`<button part="button" @click=${() => session.clearSearch()}>${t.cancel}</button>` : position}
    ${zooms ? zoomButtons(board) : nothing}<span class="extras">${pill(times(speed.value), select(t.speed, speed.value, speeds, times, setter(speed)), true)}${presents ? presentButton(board) : nothing}</span>
  </div>`;
}

export const grainChoice = ({ session: { playback }, m }: ElementContext): TemplateResult =>
  select(
    m.timeline.grain,
    playback.grain,
    GRAINS,
    (grain) => m.timeline.grains[grain],
    (grain) => playback.setGrain(grain),
  );
