import { html, nothing, type TemplateResult } from 'lit-html';
import { keyed } from 'lit-html/directives/keyed.js';
import { rich } from '../board/controls';
import type { AstarLabElement } from '../element/public';
import { LESSONS } from '../lessons';
import type { Lesson, Prose } from '../lessons/lesson';
import type { Page } from './context';
import { createWidget } from './widget';

const addressOf = ({ id }: Lesson): string => `#lessons/${id}`;

/** The list of lessons, or one of them. */
export class LessonsView {
  readonly #answers = new Map<Lesson, number>();
  #board: { lesson: Lesson; widget: AstarLabElement } | undefined;

  constructor(private readonly page: Page) {}

  title(id: string): string {
    const lesson = LESSONS.find((each) => each.id === id);
    return lesson ? this.#prose(lesson).title : this.page.t.nav.lessons;
  }

  content(id: string): unknown {
    const lesson = LESSONS.find((each) => each.id === id);
    return lesson ? keyed(lesson, this.#lesson(lesson)) : this.#list();
  }

  #prose(lesson: Lesson): Prose {
    return lesson.prose(this.page.engine, this.page.language);
  }

  #list(): TemplateResult {
    const { t } = this.page;
    return html`<h2 tabindex="-1">${t.nav.lessons}</h2><p>${t.lessons.intro}</p>
      <ol class="lessons">${LESSONS.map(
        (lesson, i) =>
          html`<li><a class="card" href=${addressOf(lesson)}><small>${t.lessons.number(i + 1)}</small> ${this.#prose(lesson).title}</a></li>`,
      )}</ol>`;
  }

  #lesson(lesson: Lesson): TemplateResult {
    const { page } = this;
    const t = page.t.lessons;
    const prose = this.#prose(lesson);
    const index = LESSONS.indexOf(lesson);
    if (this.#board?.lesson !== lesson)
      this.#board = { lesson, widget: createWidget({ ...lesson.board, panels: `${lesson.board.panels} present` }) };
    const { widget } = this.#board;
    widget.setAttribute('lang', page.language);
    widget.setAttribute('theme', page.theme);
    const reset = (): void => {
      this.#board = undefined;
    };
    const neighbour = (other: Lesson | undefined, label: string): unknown =>
      other
        ? html`<a href=${addressOf(other)}>${label}: ${this.#prose(other).title}</a>`
        : html`<a href="#lessons">${t.all}</a>`;

    return html`<article class="lesson">
      <div class="prose">
        <p class="note">${t.number(index + 1)}</p><h2 tabindex="-1">${prose.title}</h2>
        ${prose.paragraphs.map((paragraph) => html`<p>${rich(paragraph)}</p>`)}
        <p class="try"><b>${t.tryThis}:</b> ${rich(prose.tryThis)}</p>
      </div>
      <div class="live">${widget}
        <p class="row"><button @click=${reset}>${t.reset}</button><button @click=${() => widget.scene && page.replaceScene(widget.scene)}>${t.toSandbox}</button></p>
      </div>
      <div class="prose">
        ${this.#question(lesson, prose)}
        <p class="onward">${neighbour(LESSONS[index - 1], t.previous)}${neighbour(LESSONS[index + 1], t.next)}</p>
      </div>
    </article>`;
  }

  #question(lesson: Lesson, { question, choices, explanation }: Prose): TemplateResult {
    const t = this.page.t.lessons;
    const answer = this.#answers.get(lesson);
    const isRight = answer === lesson.answer;
    return html`<div class="card question" role="group" aria-labelledby="question">
      <p id="question"><b>${t.question}:</b> ${question}</p>
      ${choices.map((choice, i) => html`<button aria-pressed=${i === answer} @click=${() => this.#answers.set(lesson, i)}>${choice}</button>`)}
      <p role="status">${answer === undefined ? nothing : html`<b class=${isRight ? '' : 'warning'}>${isRight ? t.right : t.wrong}</b> ${rich(explanation)}`}</p>
    </div>`;
  }
}
