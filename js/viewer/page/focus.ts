/**
 * For a move that an answer causes, some time after the key or the click. In an editor's panel the
 * person may by then be typing elsewhere, and `focus()` would pull them back.
 */
export function offerFocus(element: HTMLElement | null, options: FocusOptions = {}): void {
  if (document.hasFocus()) element?.focus(options);
}
