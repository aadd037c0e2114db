import { useEffect, useState } from "preact/hooks";

/** State that outlasts a reload, where the browser lets the page store any. A component keeps one key for its life. */
export function useStored<Value extends object>(
  key: string,
  initial: Value,
): [Value, (change: Partial<Value>) => void] {
  const [value, setValue] = useState<Value>(() => ({ ...initial, ...load(key) }));
  // Another tab may have changed another part of it.
  const update = (change: Partial<Value>): void => {
    store(key, { ...load(key), ...change });
    setValue((old) => ({ ...old, ...change }));
  };
  useEffect(() => {
    const follow = (): void => setValue((old) => ({ ...old, ...load(key) }));
    addEventListener("storage", follow);
    return () => removeEventListener("storage", follow);
  }, [key]);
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
