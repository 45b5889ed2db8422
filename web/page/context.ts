import type { AstarLab } from '../element/astar-lab';
import type { Engine } from '../engine';
import type { Messages } from '../messages/en';
import type { Language } from '../messages/languages';
import type { PageMessages } from '../messages/page-en';
import type { Session } from '../model/session';
import type { Scene } from '../scene/scene';

export interface Dialog {
  title(): string;
  content(): unknown;
  readonly isWide?: boolean;
  closed?(): void;
}

/** A line above the board. Each kind replaces the last of its kind. */
export type NoticeKind = 'storage' | 'link' | 'failure' | 'reading' | 'problems';

/** What every part of the page works with. */
export interface Page {
  readonly engine: Engine;
  /** The sandbox's element. */
  readonly lab: AstarLab;
  readonly session: Session;
  readonly scene: Scene;
  readonly language: Language;
  readonly theme: 'light' | 'dark';
  readonly m: Messages;
  readonly t: PageMessages;
  readonly notices: Map<NoticeKind, () => unknown>;
  /** Shows another scene from its first step. It can be undone. */
  replaceScene(scene: Scene): void;
  /** Opens a dialog or, given nothing, closes the open one. */
  show(dialog?: Dialog): void;
  /** Runs something that may fail on the user's input, and shows why if it does. */
  attempt(action: () => unknown): Promise<void>;
  update(): void;
}
