// The course's front page.

import { html, nothing, type TemplateResult } from 'lit-html';
import { icon } from '../../board/controls';
import { samplePostAddress } from '../share/site/sample-post-link';
import { t as shellWords } from '../shell/messages';
import type { Thumbnails } from '../shell/thumbnails';
import { addressOf, COURSE, LESSONS, PARTS } from '.';
import type { Lesson } from './lesson';
import { t } from './messages';
import { isDone, progressBar } from './progress';

function introduction(): unknown {
  const address = samplePostAddress();
  return address
    ? html`<a class="card introduction" href=${address}><span><b>${t.post.title}</b> <small>${t.post.line}</small></span>${icon('forward')}</a>`
    : nothing;
}

export function contents(titleOf: (lesson: Lesson) => string, thumbnails: Thumbnails): TemplateResult {
  const done = LESSONS.filter(isDone).length;
  const next = LESSONS.find((lesson) => !isDone(lesson));
  const tile = (lesson: Lesson): TemplateResult => {
    const index = LESSONS.indexOf(lesson);
    return html`<li><a class="tile" href=${addressOf(lesson)}>${thumbnails.picture(index)}
      <span><small>${t.number(index + 1)}${isDone(lesson) ? html` <span class="done">${icon('tick')}${t.done}</span>` : nothing}</small> <b>${titleOf(lesson)}</b></span></a></li>`;
  };
  return html`<div class="front">
      <div>
        <h2 tabindex="-1">${shellWords.nav.lessons}</h2><p class="intro">${t.intro}</p>
        <div class="standing">
          ${next ? html`<a class="button primary" href=${addressOf(next)}>${icon('play')}${done > 0 ? t.resume : t.begin}</a>` : nothing}
          <div><p class="note">${t.doneOf(done, LESSONS.length)}</p>${progressBar()}</div>
        </div>
      </div>
      ${introduction()}
    </div>
    ${PARTS.map((part) => html`<h3>${t.parts[part]}</h3><ol class="shelf searches lessons">${COURSE[part].map(tile)}</ol>`)}`;
}
