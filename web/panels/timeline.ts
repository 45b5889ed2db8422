import { html, nothing, type TemplateResult } from 'lit-html';
import { live } from 'lit-html/directives/live.js';
import type { Lane } from '../board/context';
import { icon, iconButton, select } from '../board/controls';
import { GRAINS, stepOf } from '../model/moment';
import { SPEEDS } from '../model/playback';

const MOST_MARKS = 100;

/** A tick on the track wherever a closed cell is reopened. */
function reopenMarks({ moment, session }: Lane): unknown {
  const { trace } = moment.run;
  if (!trace) return nothing;
  const stride = Math.ceil(trace.reopenings.length / MOST_MARKS);
  const marks = trace.reopenings.filter((_, i) => i % stride === 0);
  const percent = (event: number): number => (100 * stepOf(trace, moment.grain, event)) / session.playback.steps;
  return html`<span class="marks">${marks.map((event) => html`<i .style=${`left:${percent(event)}%`}></i>`)}</span>`;
}

export function togglePlaying({ session: { playback } }: Pick<Lane, 'session'>): void {
  if (playback.isPlaying) playback.pause();
  else playback.play();
}

export function timeline(lane: Lane, extras: unknown): TemplateResult {
  const { playback, workspace } = lane.session;
  const { step, steps, isPlaying } = playback;
  const t = lane.m.timeline;
  const isAtEnd = steps > 0 && step === steps;
  const setSpeed = (speed: number): void => {
    playback.speed = speed;
  };
  const speeds = [...new Set([...SPEEDS, playback.speed])].sort((a, b) => a - b);
  return html`<div class="row timeline" part="timeline">
    <button class="primary" part="button start-button" @click=${() => togglePlaying(lane)}>
      ${icon(isPlaying ? 'pause' : 'play')}${isPlaying ? t.pause : t.start}
    </button>
    <span class="joined">
      ${iconButton('first', t.first, () => playback.seek(0), step === 0)}
      ${iconButton('back', t.back, () => playback.seek(step - 1), step === 0)}
      ${iconButton('forward', t.forward, () => playback.seek(step + 1), isAtEnd)}
      ${iconButton('last', t.last, () => playback.seek(Infinity), isAtEnd)}
    </span>
    <span class="track">
      ${reopenMarks(lane)}
      <input type="range" aria-label=${t.name} aria-valuetext=${t.position(step, steps)} max=${steps} .value=${live(`${step}`)}
        @input=${(event: Event) => playback.seek((event.target as HTMLInputElement).valueAsNumber)}>
    </span>
    ${
      workspace.isSearching
        ? html`<button part="button" @click=${() => playback.seek(0)}>${t.cancel}</button>`
        : html`<small class="position" aria-hidden="true">${step} / ${steps}</small>`
    }
    ${select(t.speed, playback.speed, speeds, (speed) => `${speed}×`, setSpeed)}${extras}
  </div>`;
}

export function grainChoice({ session: { playback }, m }: Lane): TemplateResult {
  const choose = (grain: (typeof GRAINS)[number]): void => {
    playback.grain = grain;
  };
  return select(m.timeline.grain, playback.grain, GRAINS, (grain) => m.timeline.grains[grain], choose);
}

export function walkButton({ session: { walker, workspace }, m }: Lane): TemplateResult {
  const walk = (): void => {
    walker.dismiss();
    walker.send(workspace.scene.goal);
  };
  return html`<button part="button" title=${m.timeline.walkHint} @click=${walk}>${m.timeline.walk}</button>`;
}
