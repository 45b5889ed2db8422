/** For `ref`. Unlike `autofocus`, it also works in a dialog that is already open. */
export const focusOnArrival = (element: Element | undefined): void =>
  queueMicrotask(() => {
    if (element instanceof HTMLElement) element.focus();
    if (element instanceof HTMLInputElement) element.select();
  });
