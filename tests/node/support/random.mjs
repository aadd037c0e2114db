// Seeded choices, so that a failure can be repeated.

export function seeded(seed) {
  let state = seed;
  const next = () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
  const below = (count) => Math.floor(next() * count);
  const pick = (items) => items[below(items.length)];
  return {
    next,
    below,
    pick,
    some: (items, most) => Array.from({ length: 1 + below(most) }, () => pick(items)),
  };
}
