import { html, nothing, render } from 'lit-html';
import { keyed } from 'lit-html/directives/keyed.js';
import { iconButton } from '../board/controls';
import type { AstarLab } from '../element/astar-lab';
import { batched } from '../element/batched';
import type { Engine, Options } from '../engine';
import { describeFailure } from '../files/file-error';
import { chooseLanguage, type Language, MESSAGES } from '../messages/languages';
import { pageEn } from '../messages/page-en';
import { pageKo } from '../messages/page-ko';
import type { Session } from '../model/session';
import { type Scene, sizeOf } from '../scene/scene';
import { isLink } from '../share/link';
import type { Dialog, NoticeKind, Page } from './context';
import { Documents } from './documents';
import { header, type Tab } from './header';
import { LessonsView } from './lessons-view';
import { mapsDialog } from './maps-dialog';
import { acceptDropsAndPastes } from './opening';
import { recall, remember } from './preferences';

const LESSON_ROUTE = /^#lessons(?:\/(.*))?$/;
const REDRAWING_EVENTS = ['click', 'input', 'change', 'astar-change', 'astar-finish'];
const darkSystem = matchMedia('(prefers-color-scheme: dark)');

const element = <T extends HTMLElement>(selector: string): T => document.querySelector(selector) as T;

/** The page around the sandbox's element: its header, address, notices and dialog. */
export class App implements Page {
  language: Language = chooseLanguage([
    new URLSearchParams(location.search).get('lang'),
    recall('language'),
    ...navigator.languages,
  ]);
  readonly notices = new Map<NoticeKind, () => unknown>();
  readonly update = batched(() => this.#draw());
  readonly #documents: Documents;
  readonly #lessons = new LessonsView(this);
  #chosenTheme = recall('theme');
  #dialog: Dialog | undefined;
  #dialogFailure: unknown;
  #lastRival: Options | undefined;

  constructor(
    readonly engine: Engine,
    readonly lab: AstarLab,
    readonly session: Session,
  ) {
    this.#documents = new Documents(this);
    acceptDropsAndPastes(this);
    for (const type of REDRAWING_EVENTS) addEventListener(type, () => this.update());
    darkSystem.addEventListener('change', () => this.update());
    element<HTMLDialogElement>('dialog').addEventListener(
      'close',
      ({ target }) => !(target as HTMLDialogElement).open && this.show(),
    );
    addEventListener('hashchange', async () => {
      await this.followAddress();
      scrollTo(0, 0);
      document.querySelector<HTMLElement>('#lessons h2')?.focus({ preventScroll: true });
    });
  }

  get scene(): Scene {
    return this.session.workspace.scene;
  }

  get theme(): 'light' | 'dark' {
    return (this.#chosenTheme ? this.#chosenTheme === 'dark' : darkSystem.matches) ? 'dark' : 'light';
  }

  get m(): Page['m'] {
    return MESSAGES[this.language];
  }

  get t(): Page['t'] {
    return this.language === 'ko' ? pageKo : pageEn;
  }

  async followAddress(): Promise<void> {
    const fragment = location.hash.slice(1);
    const link = isLink(fragment) ? fragment : '';
    // Visiting the lessons leaves the sandbox as it is.
    await this.attempt(() => this.#documents.show(LESSON_ROUTE.test(location.hash) ? this.#documents.link : link));
    this.#draw();
  }

  replaceScene(scene: Scene): void {
    this.lab.seek(0);
    this.session.workspace.edit(scene);
    this.notices.delete('reading');
    this.notices.delete('problems');
    this.show();
    this.#leaveLessons();
  }

  show(dialog?: Dialog): void {
    this.#dialog?.closed?.();
    this.#dialog = dialog;
    this.#dialogFailure = undefined;
    if (dialog) this.lab.pause();
    this.update();
  }

  async attempt(action: () => unknown): Promise<void> {
    this.notices.delete('failure');
    this.#dialogFailure = undefined;
    try {
      await action();
    } catch (error) {
      if (this.#dialog) this.#dialogFailure = error;
      else this.notices.set('failure', () => `${describeFailure(this.language, error)} ${this.t.notices.unchanged}`);
    }
    this.update();
  }

  #leaveLessons(): void {
    if (LESSON_ROUTE.test(location.hash)) location.hash = this.#documents.link;
  }

  #go(tab: Tab): void {
    if (tab === 'lessons') {
      location.hash = 'lessons';
      return;
    }
    this.#leaveLessons();
    const { scene } = this;
    if ((tab === 'compare') === (scene.compare !== undefined)) return;
    const other = scene.options.algorithm === 'dijkstra' ? 'astar' : 'dijkstra';
    const compare = tab === 'compare' ? (this.#lastRival ?? { ...scene.options, algorithm: other }) : undefined;
    this.#lastRival = scene.compare;
    this.session.workspace.edit({ ...scene, compare });
  }

  #switchLanguage(): void {
    this.language = this.language === 'en' ? 'ko' : 'en';
    remember('language', this.language);
  }

  #switchTheme(): void {
    this.#chosenTheme = this.theme === 'dark' ? 'light' : 'dark';
    remember('theme', this.#chosenTheme);
  }

  #draw(): void {
    const { lab, t, language, theme } = this;
    const [isLessons, lessonId = ''] = LESSON_ROUTE.exec(location.hash) ?? [];
    const sandboxTab = this.scene.compare ? 'compare' : 'sandbox';
    document.documentElement.lang = language;
    document.documentElement.dataset.theme = theme;
    document.title = `A* Lab · ${isLessons ? this.#lessons.title(lessonId) : t.tagline}`;
    for (const [name, value] of Object.entries({ lang: language, theme }))
      if (lab.getAttribute(name) !== value) lab.setAttribute(name, value);
    lab.hidden = isLessons !== undefined;

    render(
      header(this, {
        tab: isLessons ? 'lessons' : sandboxTab,
        go: (tab) => this.#go(tab),
        switchLanguage: () => this.#switchLanguage(),
        switchTheme: () => this.#switchTheme(),
      }),
      element('header'),
    );
    const notices = [...this.notices].filter(([kind]) => !isLessons || kind === 'failure');
    render(
      notices.map(
        ([
          kind,
          content,
        ]) => html`<div class="notice" data-notice=${kind} role=${kind === 'failure' ? 'alert' : nothing}>
        <div class="row">${content()}</div>${iconButton('close', t.dismiss, () => this.notices.delete(kind))}</div>`,
      ),
      element('#notices'),
    );
    // The board gives up the room that the notices take.
    lab.style.setProperty('--notices', `${notices.length}`);
    const { width, height } = sizeOf(this.scene);
    render(
      html`<button aria-haspopup="dialog" @click=${() => this.show(mapsDialog(this))}>${t.maps.name} <small>${width} × ${height}</small></button>`,
      element('[slot=tools]'),
    );
    render(isLessons ? this.#lessons.content(lessonId) : nothing, element('#lessons'));
    this.#drawDialog();
  }

  #drawDialog(): void {
    const host = element<HTMLDialogElement>('dialog');
    const dialog = this.#dialog;
    const failure = this.#dialogFailure
      ? html`<p class="warning" role="alert">${describeFailure(this.language, this.#dialogFailure)}</p>`
      : nothing;
    host.toggleAttribute('data-wide', dialog?.isWide === true);
    render(
      dialog
        ? keyed(
            dialog,
            html`<div class="heading"><h2 id="dialog-title">${dialog.title()}</h2>${iconButton('close', this.t.close, () => this.show())}</div>${failure}${dialog.content()}`,
          )
        : nothing,
      host,
    );
    if (dialog && !host.open) host.showModal();
    if (!dialog && host.open) host.close();
  }
}
