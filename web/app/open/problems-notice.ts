// A Moving AI problem list: choosing one poses it, and shows our cost beside the published one.
import { signal } from '@preact/signals-core';
import { html, nothing } from 'lit-html';
import { keyed } from 'lit-html/directives/keyed.js';
import { BENCHMARK_MOVES, type Fit, hasSizeOf, type Problem } from '../../import/text/moving-ai-problems';
import type { Session } from '../../playback/session';
import { differences, type GridScene, isSame, type Scene } from '../../scene/scene';
import { notify } from '../shell/notices';
import { words } from '../shell/preferences';

export function posed(scene: GridScene, { start, goal }: Problem): GridScene {
  return { ...scene, start, goal, otherGoals: undefined, options: { ...scene.options, ...BENCHMARK_MOVES } };
}

const isPosed = (scene: Scene, { start, goal }: Problem): boolean =>
  !scene.graph &&
  isSame(scene.start, start) &&
  isSame(scene.goal, goal) &&
  Object.keys(differences<object>(BENCHMARK_MOVES, scene.options)).length === 0;

function figuresOf(session: Session, problem: Problem): unknown {
  const t = words.value.t.notices;
  if (!isPosed(session.scene, problem)) return t.otherScene;
  const figure = (cost: number | undefined): string => (cost === Infinity ? t.noPath : (cost?.toFixed(2) ?? '…'));
  const ours = session.searches.runs[0]?.result;
  return html`<span>${t.published}: <b>${figure(problem.length)}</b></span> <span>${t.ours}: <b>${figure(ours?.status === 'partial' ? Infinity : ours?.cost)}</b></span>`;
}

export function offerProblems(session: Session, problems: Problem[], fit: Fit): void {
  /** Nothing while the field holds no problem's number. */
  const chosen = signal(problems[0]);
  const choose = ({ target }: Event): void => {
    const problem = problems[(target as HTMLInputElement).valueAsNumber - 1];
    chosen.value = problem;
    const { scene } = session;
    if (!problem || scene.graph || !hasSizeOf(problem, scene)) return;
    session.history.edit(posed(scene, problem));
    session.playback.seek(Infinity);
  };
  notify('problems', () => {
    const t = words.value.t.notices;
    const problem = chosen.value;
    const outcome = problem
      ? figuresOf(session, problem)
      : html`<span class="warning" role="alert">${t.noSuchProblem(problems.length)}</span>`;
    // The key gives the next list of problems a fresh field.
    const number = keyed(
      problems,
      html`<input type="number" min="1" max=${problems.length} value="1" aria-invalid=${!problem} @input=${choose}>`,
    );
    return html`<label>${t.problem(problems.length)} ${number}</label> ${outcome}
      ${fit === 'renamed' ? html`<span>${t.otherMapNamed(problems[0]?.map ?? '')}</span>` : nothing}
      ${fit === 'changed' ? html`<span class="warning">${t.mapChanged}</span>` : nothing}`;
  });
  session.playback.seek(Infinity);
}
