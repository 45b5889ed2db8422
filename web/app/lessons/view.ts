import { signal } from '@preact/signals-core';
import { html, nothing, type TemplateResult } from 'lit-html';
import { keyed } from 'lit-html/directives/keyed.js';
import { rich } from '../../board/controls';
import { setter } from '../../board/fields';
import type { Engine } from '../../engine';
import type { Documents } from '../my-maps/documents';
import type { Library } from '../my-maps/library';
import { t as myMapsWords } from '../my-maps/messages';
import { samplePostLink } from '../share/site/sample-post-link';
import { language } from '../shell/language';
import { t as shellWords } from '../shell/messages';
import { theme } from '../shell/preferences';
import { route } from '../shell/route';
import { LESSONS } from '.';
import { LessonBoard } from './board';
import type { Lesson, Prose } from './lesson';
import { t } from './messages';

const addressOf = ({ id }: Lesson): string => `#lessons/${id}`;

/** The list of lessons, or one of them. */
export class LessonsView {
  #board: LessonBoard | undefined;
  readonly #resets = signal(0);

  constructor(
    private readonly engine: Engine,
    private readonly library: Library,
    private readonly documents: Documents,
  ) {
    document.addEventListener('keydown', (event) => route.peek().view === 'lessons' && this.#board?.takeClicker(event));
  }

  title(id: string): string | undefined {
    const lesson = LESSONS.find((each) => each.id === id);
    return lesson && this.#prose(lesson).title;
  }

  content(id: string): unknown {
    const lesson = LESSONS.find((each) => each.id === id);
    return lesson ? keyed(lesson, this.#lesson(lesson)) : this.#list();
  }

  #prose(lesson: Lesson): Prose {
    return lesson.prose(this.engine, language.value);
  }

  #list(): TemplateResult {
    return html`<h2 tabindex="-1">${shellWords.nav.lessons}</h2><p class="intro">${t.intro}</p>
      <ol class="lessons">${LESSONS.map(
        (lesson, i) =>
          html`<li><a class="card" href=${addressOf(lesson)}><small>${t.number(i + 1)}</small> ${this.#prose(lesson).title}</a></li>`,
      )}</ol>
      <p>${samplePostLink()}</p>`;
  }

  #lesson(lesson: Lesson): TemplateResult {
    const prose = this.#prose(lesson);
    const index = LESSONS.indexOf(lesson);
    void this.#resets.value;
    if (this.#board?.lesson !== lesson) {
      this.#board?.stop();
      this.#board = new LessonBoard(lesson, this.library, prose.title);
    }
    const board = this.#board;
    const { widget } = board;
    widget.setAttribute('lang', language.value);
    widget.setAttribute('theme', theme.value);
    const kept = this.library.find(board.mapId);
    const reset = (): void => {
      board.forget();
      this.#board = undefined;
      this.#resets.value++;
    };
    const toSandbox = (): void => {
      const { scene } = widget;
      if (!scene) return;
      const view = { tens: board.showsTens };
      if (kept) void this.documents.open(kept.id, view);
      else this.documents.showSample({ name: prose.title, scene }, view);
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
        <p class="row"><button @click=${reset}>${t.reset}</button><button @click=${toSandbox}>${t.toSandbox}</button></p>
        ${kept ? this.#whereKept(kept.name) : nothing}
      </div>
      <div class="prose">
        ${this.#question(board, prose)}
        <p class="ends">${neighbour(LESSONS[index - 1], t.previous)}${neighbour(LESSONS[index + 1], t.next)}</p>
      </div>
    </article>`;
  }

  #whereKept(name: string): TemplateResult {
    const isFailing = this.library.isFailing.value;
    return html`<p class="kept ${isFailing ? 'warning' : 'note'}" role="status">${isFailing ? myMapsWords.notSaving : myMapsWords.keptAs(name)}</p>`;
  }

  #question({ lesson, choice: chosen }: LessonBoard, { question, choices, explanation }: Prose): TemplateResult {
    const answer = chosen.value;
    const choose = setter(chosen);
    const isRight = answer === lesson.answer;
    return html`<div class="card question" role="group" aria-labelledby="question">
      <p id="question"><b>${t.question}:</b> ${question}</p>
      ${choices.map((choice, i) => html`<button aria-pressed=${i === answer} @click=${() => choose(i)}>${choice}</button>`)}
      <p role="status">${answer === undefined ? nothing : html`<b class=${isRight ? '' : 'warning'}>${isRight ? t.right : t.wrong}</b> ${rich(explanation)}`}</p>
    </div>`;
  }
}
