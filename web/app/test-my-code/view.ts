// Test my code: the rules, the driver, and the verdict on its output.
import { html, type TemplateResult } from 'lit-html';
import { setter } from '../../board/fields';
import type { Engine } from '../../engine';
import { DEFAULT_ANSWER } from '../../formats/answer';
import type { Session } from '../../session/session';
import { writeAnswer } from '../check/parsing/answer';
import type { Documents } from '../my-maps/documents';
import { withText } from '../shell/fields';
import { t as shellWords } from '../shell/messages';
import type { PageView } from '../shell/route';
import { driverPanel } from './driver-panel';
import { mapShelf } from './figure';
import { t } from './messages';
import { rulesForm } from './rules-form';
import { Testing } from './testing';
import { verdict, type Watch } from './verdict';

export function testView(engine: Engine, session: Session, documents: Documents): PageView {
  const testing = new Testing(engine, () => session.scene);
  return { content: () => content(testing, documents) };
}

function content(testing: Testing, documents: Documents): TemplateResult {
  const { output } = testing;
  const clear = ({ currentTarget }: Event): void => {
    (currentTarget as Element).closest('section')?.querySelector('textarea')?.focus();
    output.value = '';
  };
  const watch: Watch = (scene, name, answer) => {
    const path = typeof answer === 'object' ? answer.path : [];
    documents.showSample({ name, scene }, { explain: true });
    if (path.length > 0) documents.linkedAnswer.value = { ...DEFAULT_ANSWER, text: writeAnswer(path), axes: 'xy' };
  };
  return html`<h2 tabindex="-1">${shellWords.nav.test}</h2><p class="intro">${t.intro}</p>
    <div data-feature="test-my-code">
      <section><h3>${t.steps.rules}</h3>${rulesForm(testing)}</section>
      <section><h3>${t.steps.run}</h3>${driverPanel(testing)}</section>
      <section class="result"><h3>${t.steps.paste}</h3>
        <textarea rows="4" aria-label=${t.steps.paste} placeholder=${t.placeholder} autocapitalize="off" autocomplete="off"
          spellcheck="false" wrap="off" .value=${output.value} @input=${withText(setter(output))}></textarea>
        ${output.value ? html`<button class="plain clear" @click=${clear}>${t.clear}</button>` : mapShelf(testing.engine, testing.tests.value)}
        ${verdict(testing, watch)}
      </section>
    </div>`;
}
