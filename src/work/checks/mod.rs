//! The runs of a project's own commands that work needs before it moves, for any kind of record.
//!
//! A kind says which [`Occasion`] its work comes to. The engine keeps a [`log`] of the runs in the record, and a
//! [`Judge`] says how they stand against the work tree.

mod bail;
pub mod baseline;
mod dropped;
mod excuses;
mod judge;
mod junit;
pub mod log;
mod obstacle;
mod occasion;
pub mod outcome;
mod scripts;
mod spelling;
#[cfg(test)]
mod tests;
pub mod tree;

pub use judge::{Judge, Standing};
pub use obstacle::{Obstacle, STOPS_EARLY};
pub use occasion::{Milestone, Occasion, PhaseInHand, baseline_hint, label, verify_hint};
