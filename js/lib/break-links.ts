/**
 * Breaks Markdown links, because a notification would turn a record's `[text](command:…)` into a link that
 * runs it.
 */
export function breakLinks(text: string): string {
  return text.replaceAll("](", "] (");
}
