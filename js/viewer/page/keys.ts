import { useEffect } from "preact/hooks";

const SHORTCUTS = new Map<string, () => void>([
  ["/", () => document.querySelector<HTMLElement>("input[type=search]")?.focus()],
  ["j", () => step(1)],
  ["k", () => step(-1)],
  ["o", () => document.querySelector<HTMLElement>("a.brand")?.click()],
]);

export function useShortcuts(): void {
  useEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      const action = SHORTCUTS.get(event.key);
      const isTyping = event.target instanceof Element && event.target.matches("input, textarea, select");
      if (isTyping && event.key === "Escape") (event.target as HTMLElement).blur();
      if (action === undefined || isTyping || event.ctrlKey || event.metaKey || event.altKey) return;
      event.preventDefault();
      action();
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, []);
}

/** On the overview this moves the focus. On a record's page it opens the neighbour. */
export function step(by: 1 | -1): void {
  const links = [...document.querySelectorAll<HTMLElement>(".records a")];
  const at = links.indexOf(document.activeElement as HTMLElement);
  links[at < 0 ? 0 : at + by]?.focus();
  document.querySelector<HTMLElement>(`a[rel=${by > 0 ? "next" : "prev"}]`)?.click();
}
