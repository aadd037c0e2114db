//! The model of work that every kind of record shares.
//!
//! | Concept | Meaning |
//! |---|---|
//! | [`Work`] | the changed files that are not [`bookkeeping`] |
//! | [`unit`](mod@unit) | what starts and ends: a phase or a task |
//! | [`claim`] | who started a unit and where, and so which commits are its own |
//! | [`snapshot`] | the work at one moment |
//! | [`layout`] | what a formatter may change in a file without making it another |
//! | [`evidence`] | what someone said of a snapshot |
//! | [`gate`] | the approval that a task needs before it moves, and the log of it |
//! | [`checks`] | the runs of the project's own commands that work needs before it moves |
//! | [`contract`] | the tests that are frozen once they are accepted |
//! | [`landing`] | whether one branch's work is in another |
//! | [`worktrees`] | the copies of a record that other worktrees have changed |

pub mod bookkeeping;
pub mod changes;
pub mod checks;
pub mod claim;
mod claimed;
mod commits;
mod context;
pub mod contract;
pub mod entries;
pub mod evidence;
mod files;
pub mod fingerprint;
pub mod flood;
pub mod gate;
mod halted;
pub mod landing;
pub mod layout;
mod merges;
pub mod person;
pub mod revised;
pub mod secrets;
pub mod snapshot;
pub mod unit;
pub mod worktrees;

pub use context::{Context, Listed, Records};
pub use files::Work;
pub use halted::HaltMarks;
