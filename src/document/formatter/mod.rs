//! Living with Markdown formatters such as Prettier.
//!
//! A formatter wraps lines, and respells whatever it takes for markup: `__tests__` becomes `**tests**`,
//! and `src/*.ts and lib/*.ts` becomes `src/_.ts and lib/_.ts`. Records hold users' text as it was
//! typed, so there are two defences. `shield` keeps the formatter off a block once such text is written
//! there. `respelling` sees through what it did to text that had no shield. Readers join wrapped lines.

pub mod respelling;
pub mod shield;
