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

/** The seeds that `SEEDS=7,20-300` names, or else the usual ones. */
export function seedsOr(usual) {
  if (process.env.SEEDS === undefined) return usual;
  return process.env.SEEDS.split(",").flatMap((range) => {
    const [first, last = first] = range.split("-").map(Number);
    return Array.from({ length: last - first + 1 }, (_, at) => first + at);
  });
}

/** What seeded text is made of: words, and whatever means something to YAML, Markdown or a regular expression. */
export const PIECES = [
  ...["word", "two words", "é", "日本語", "🙂", "007", "1e3", "null", "true", "~", "2031-02-03", "$&", "$1"],
  ...[
    " ",
    "  ",
    "\t",
    "\n",
    "\n\n",
    "\r\n",
    "\u00a0",
    "\u2028",
    ": ",
    " #",
    "'",
    '"',
    "\\",
    "|",
    "\\|",
    "\\\\|",
    "`",
    "@",
    "%",
  ],
  ...[
    "- ",
    "# ",
    "## Dev Log",
    "---",
    "...",
    "```",
    "~~~",
    "> ",
    "===",
    "<!--",
    "-->",
    "<b>",
    "&amp;",
    "_",
    "*",
  ],
  ...["[", "]", "{", "}", ",", "&a", "*a", "!", "?", "[x]", " — ", "<<<<<<< ", "1. "],
];
