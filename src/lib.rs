//! A state machine for coding agents' work: one Markdown record, checked against git.
//!
//! Each verb, and [`call`] for any of them, returns an answer, or questions that the host must
//! answer before calling again. `docs/architecture.md` maps the layers.
//!
//! # Invariants
//!
//! 1. No I/O, no clock, nothing kept between calls. Only plain data crosses the boundary.
//! 2. Every workflow rule is here, so every surface gives the same answer.
//! 3. Unreadable never means empty or done.
//! 4. A fact that could not be had is not a "no", and never advances anything.
//! 5. A write changes no byte outside its edit, and is read back before it is returned.
//! 6. Printed commands work in the order printed. A repeat is a no-op; a late replay is refused.
//! 7. `help` never holds a person's decision. Those are `choices`.
//! 8. A bad record gives issues, never a panic.
//! 9. Neither the tool nor a command that it prints loses a line that anyone wrote, or shows a secret.
//! 10. A commit is refused only for what it does wrong itself, and only in a file that is a record.
//! 11. An approval, a verdict or a check's result holds only for the work that was seen.
//! 12. Only `decide` lifts what is a person's to lift, and the person's words reach the agent.

pub mod api;
pub mod boundary;
mod document;
mod engine;
#[cfg(test)]
mod generated;
mod graph;
pub mod issue;
#[cfg(test)]
mod layers;
mod names;
#[cfg(test)]
mod testing;
mod words;
mod work;
mod workflow;

pub use boundary::call;
