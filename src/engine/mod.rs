//! The verbs, written once for every kind of record.

pub mod catalogue;
mod checks;
mod creation;
mod deletion;
mod edit;
mod editor;
mod erased;
mod examine;
mod failures;
mod inherited;
mod links;
mod list;
mod locate;
mod moves;
mod parents;
mod range;
mod recognition;
mod required;
mod resolve;
mod round;
mod services;
mod show;
mod task_files;
#[cfg(test)]
mod tests;
mod transition;
mod validate;
mod verify;
mod waive;
mod write;
mod written;

pub use edit::check_edit;
pub use editor::{diagnose, explain};
pub use list::{list, overview, show_named_or_current};
pub use locate::{layout, locate};
pub use recognition::recognize;
pub use round::round;
pub use show::diff;
pub use validate::{inspect, validate};
pub use verify::{conclude_checks, order_checks};
pub use write::{decide, init, set};
