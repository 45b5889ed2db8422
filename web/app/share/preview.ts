// The share dialog's live preview, and the measuring of a frame's height.
import type { AstarLabElement } from '../../element/public';
import type { Scene } from '../../scene/scene';
import type { Attributes } from '../../scene/space-model';
import { createWidget } from '../shell/widget';
import type { SharePayload } from './payload';
import { COLUMNS } from './snippets';

/** It lasts while the author plays with it, and tells the payload what they do. */
export class LivePreview {
  readonly element: HTMLElement;
  #widget: AstarLabElement | null | undefined;
  #title = '';

  /** From the attributes of an element, or from a whole page, which goes in a frame. */
  constructor(
    private readonly payload: SharePayload,
    content: Attributes | string,
  ) {
    if (typeof content === 'object') {
      this.element = this.#follow(createWidget(content));
      return;
    }
    const frame = Object.assign(document.createElement('iframe'), { srcdoc: content, allow: 'fullscreen' });
    frame.addEventListener('load', () => {
      const widget = frame.contentDocument?.querySelector('astar-lab');
      if (widget) this.#follow(widget);
      this.showTitle(this.#title);
    });
    this.element = frame;
  }

  showTitle(title: string): void {
    this.#title = title;
    if ((this.#widget?.getAttribute('caption') ?? '') !== title) this.#widget?.setAttribute('caption', title);
  }

  #follow(widget: AstarLabElement): AstarLabElement {
    const { payload } = this;
    this.#widget = widget;
    let title = widget.getAttribute('caption') ?? '';
    widget.addEventListener('astar-step', ({ detail }) => payload.stepped(detail));
    widget.addEventListener('astar-change', ({ detail }) => {
      if (detail.title === title) payload.untitled.value = { ...detail, title: '' };
      title = detail.title;
    });
    return widget;
  }
}

async function heightIn(width: number, scene: Scene, attributes: Attributes): Promise<number> {
  const widget = Object.assign(createWidget(attributes), { scene });
  widget.style.cssText = `position: fixed; top: 0; right: 200%; width: ${width}px; --astar-font-size: 14px`;
  document.body.append(widget);
  await widget.ready;
  const { offsetHeight } = widget;
  widget.remove();
  return offsetHeight;
}

/** How high a widget is in a narrow and in a wide column. */
export async function measureHeights(scene: Scene, attributes: Attributes): Promise<typeof COLUMNS> {
  const narrow = await heightIn(COLUMNS.narrow, scene, attributes);
  return { narrow, wide: await heightIn(COLUMNS.wide, scene, attributes) };
}
