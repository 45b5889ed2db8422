// Which lessons the visitor has done: those whose question they have answered rightly.

import { html, type TemplateResult } from 'lit-html';
import { preferences } from '../shell/preferences';
import { COURSE } from '.';
import type { Lesson } from './lesson';

export const isDone = ({ id }: Lesson): boolean => preferences.lessons.value.split(' ').includes(id);

export function markDone(lesson: Lesson): void {
  if (!isDone(lesson)) preferences.lessons.value = `${preferences.lessons.value} ${lesson.id}`.trim();
}

/** A dash for each lesson. The words beside it say the same. */
export const progressBar = (current?: Lesson): TemplateResult =>
  html`<div class="progress" aria-hidden="true">${Object.values(COURSE).map((lessons) =>
    lessons.map(
      (lesson, i) =>
        html`<i ?data-first=${i === 0} ?data-done=${isDone(lesson)} ?data-current=${lesson === current}></i>`,
    ),
  )}</div>`;
