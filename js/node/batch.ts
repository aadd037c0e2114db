// The core's questions arrive one callback at a time. These helpers let them share their work.

import { setImmediate } from "node:timers";

/** Runs `load` once, on first use. */
export function once<Value>(load: () => Value): () => Value {
  let loaded: { value: Value } | undefined;
  return () => {
    loaded ??= { value: load() };
    return loaded.value;
  };
}

/** Gathers the keys asked for in one turn of the event loop into one call, and remembers each answer. */
export function batched<Key, Value>(
  loadAll: (keys: Key[]) => Promise<(Value | Promise<Value>)[]>,
): (key: Key) => Promise<Value> {
  const known = new Map<Key, Promise<Value>>();
  let open: { keys: Key[]; values: Promise<(Value | Promise<Value>)[]> } | undefined;

  function openBatch(): NonNullable<typeof open> {
    const keys: Key[] = [];
    const values = new Promise((resolve) => setImmediate(resolve)).then(() => {
      open = undefined;
      return loadAll(keys);
    });
    return { keys, values };
  }

  return (key) => {
    let value = known.get(key);
    if (value === undefined) {
      open ??= openBatch();
      const index = open.keys.push(key) - 1;
      value = open.values.then((values) => values[index] as Value | Promise<Value>);
      known.set(key, value);
    }
    return value;
  };
}
