import { useState } from "preact/hooks";

/** State that outlasts a reload, where the browser lets the page store any. A component keeps one key for its life. */
export function useStored<Value extends object>(
  key: string,
  initial: Value,
): [Value, (change: Partial<Value>) => void] {
  const [value, setValue] = useState<Value>(() => ({ ...initial, ...load(key) }));
  const update = (change: Partial<Value>): void =>
    setValue((old) => {
      const next = { ...old, ...change };
      store(key, next);
      return next;
    });
  return [value, update];
}

function load(key: string): object {
  try {
    return JSON.parse(localStorage.getItem(`handoff ${key}`) ?? "{}");
  } catch {
    return {};
  }
}

export function store(key: string, value: object): void {
  try {
    localStorage.setItem(`handoff ${key}`, JSON.stringify(value));
  } catch {
    // The value then lasts as long as the page does.
  }
}
