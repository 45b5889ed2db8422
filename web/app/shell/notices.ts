import { signal } from '@preact/signals-core';
import { html, nothing } from 'lit-html';
import { keyed } from 'lit-html/directives/keyed.js';
import { iconButton } from '../../board/controls';
import { t } from './messages';

/** One line shows above the board: that of the first of these kinds that has one. Each replaces the last of its kind. */
const KINDS = ['failure', 'conflict', 'storage', 'images', 'problems', 'reading', 'scene', 'document'] as const;
type NoticeKind = (typeof KINDS)[number];

const isAlert = (kind: NoticeKind): boolean => kind === 'failure' || kind === 'conflict';

const notices = signal<Partial<Record<NoticeKind, () => unknown>>>({});

/** `content` is worded when it is drawn, so that it follows the language. */
export function notify(kind: NoticeKind, content: () => unknown): void {
  notices.value = { ...notices.peek(), [kind]: content };
}

export function dismiss(...kinds: NoticeKind[]): void {
  notices.value = Object.fromEntries(
    Object.entries(notices.peek()).filter(([kind]) => !kinds.includes(kind as NoticeKind)),
  );
}

export function notice(isInSandbox: boolean): unknown {
  const kind = KINDS.find((each) => notices.value[each] && (isInSandbox || isAlert(each)));
  if (!kind) return nothing;
  // Keyed, since a screen reader announces an alert only when its element arrives.
  return keyed(
    kind,
    html`<div class="notice" data-notice=${kind} role=${isAlert(kind) ? 'alert' : nothing}>
    <div class="row">${notices.value[kind]?.()}</div>${iconButton('close', t.dismiss, () => dismiss(kind))}</div>`,
  );
}
