import { signal } from '@preact/signals-core';
import { html, nothing, type TemplateResult } from 'lit-html';
import { keyed } from 'lit-html/directives/keyed.js';
import { icon, rich } from '../../board/controls';
import type { Engine } from '../../engine';
import { sceneWith } from '../../spaces/attributes';
import type { Documents } from '../my-maps/documents';
import type { Library } from '../my-maps/library';
import { t as myMapsWords } from '../my-maps/messages';
import { language } from '../shell/language';
import { theme } from '../shell/preferences';
import { route } from '../shell/route';
import { Thumbnails } from '../shell/thumbnails';
import { addressOf, COURSE, LESSONS, PARTS, type Part } from '.';
import { LessonBoard } from './board';
import { contents } from './contents';
import type { Lesson, Prose } from './lesson';
import { t } from './messages';
import { isDone, markDone, progressBar } from './progress';

/** A line does not break inside a sum. */
const unbroken = (text: string): string => text.replace(/ ([=+−]) /g, '\u00a0$1\u00a0');
const inProse = (text: string): unknown => rich(unbroken(text));

/** The list of lessons, or one of them. */
export class LessonsView {
  #board: LessonBoard | undefined;
  #thumbnails: Thumbnails | undefined;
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
    if (lesson) return keyed(lesson, this.#lesson(lesson));
    const { engine } = this;
    this.#thumbnails ??= new Thumbnails(
      engine,
      LESSONS.map(({ board }) => ({ scene: () => sceneWith(engine, board) })),
    );
    return contents((each) => unbroken(this.#prose(each).title), this.#thumbnails);
  }

  #prose(lesson: Lesson): Prose {
    return lesson.prose(this.engine, language.value);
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
    const part = PARTS.find((each) => COURSE[each].includes(lesson)) as Part;

    return html`<article class="lesson">
      <div class="prose">
        <p class="note">${t.parts[part]} · ${t.numberOf(index + 1, LESSONS.length)}</p>${progressBar(lesson)}
        <h2 tabindex="-1">${unbroken(prose.title)}</h2>
        ${prose.paragraphs.map((paragraph) => html`<p>${inProse(paragraph)}</p>`)}
        <p class="try"><b>${t.tryThis}:</b> ${inProse(prose.tryThis)}</p>
      </div>
      <div class="live">${widget}
        <p class="row"><button @click=${reset}>${t.reset}</button><button @click=${toSandbox}>${t.toSandbox}</button></p>
        ${kept ? this.#whereKept(kept.name) : nothing}
      </div>
      <div class="prose">
        ${this.#question(board, prose)}
        ${this.#waysOn(lesson)}
      </div>
    </article>`;
  }

  /** Next is the button to press once the question is answered. */
  #waysOn(lesson: Lesson): TemplateResult {
    const link = (step: number, label: string, look: string): TemplateResult => {
      const other = LESSONS[LESSONS.indexOf(lesson) + step];
      const face = [other ? label : t.all, icon(step < 0 ? 'back' : 'forward')];
      return html`<a class="button ${look}" href=${other ? addressOf(other) : '#lessons'} title=${other ? this.#prose(other).title : nothing}>${step < 0 ? face.reverse() : face}</a>`;
    };
    return html`<p class="ends">${link(-1, t.previous, 'plain')}${link(1, t.next, isDone(lesson) ? 'primary' : '')}</p>`;
  }

  #whereKept(name: string): TemplateResult {
    const isFailing = this.library.isFailing.value;
    return html`<p class="kept ${isFailing ? 'warning' : 'note'}" role="status">${isFailing ? myMapsWords.notSaving : myMapsWords.keptAs(name)}</p>`;
  }

  #question({ lesson, choice: chosen }: LessonBoard, { question, choices, explanation }: Prose): TemplateResult {
    const answer = chosen.value;
    const choose = (choice: number): void => {
      chosen.value = choice;
      if (choice === lesson.answer) markDone(lesson);
    };
    const isRight = answer === lesson.answer;
    return html`<div class="card question" role="group" aria-labelledby="question">
      <p id="question"><b>${t.question}:</b> ${question}</p>
      ${choices.map((choice, i) => html`<button aria-pressed=${i === answer} data-right=${i === answer ? isRight : nothing} @click=${() => choose(i)}>${choice}</button>`)}
      <p role="status">${answer === undefined ? nothing : html`<b class=${isRight ? '' : 'warning'}>${isRight ? t.right : t.wrong}</b> ${inProse(explanation)}`}</p>
    </div>`;
  }
}
