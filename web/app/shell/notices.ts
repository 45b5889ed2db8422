import { signal } from '@preact/signals-core';
import { html, nothing } from 'lit-html';
import { iconButton } from '../../board/controls';
import { t } from './messages';

/** A line above the board. Each replaces the last of its kind. */
export type NoticeKind = 'storage' | 'failure' | 'conflict' | 'document' | 'reading' | 'images' | 'problems';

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

export function noticeList(isInSandbox: boolean): unknown {
  const shown = (Object.entries(notices.value) as [NoticeKind, () => unknown][]).filter(
    ([kind]) => isInSandbox || isAlert(kind),
  );
  return shown.map(
    ([kind, content]) => html`<div class="notice" data-notice=${kind} role=${isAlert(kind) ? 'alert' : nothing}>
      <div class="row">${content()}</div>${iconButton('close', t.dismiss, () => dismiss(kind))}</div>`,
  );
}
