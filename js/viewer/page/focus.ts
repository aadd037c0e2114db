/**
 * Moves the focus only if the page has it. An answer arrives some time after the key or click, and in an
 * editor's panel `focus()` would pull back a person who is by then typing elsewhere.
 */
export function offerFocus(element: HTMLElement | null, options: FocusOptions = {}): void {
  if (document.hasFocus()) element?.focus(options);
}
