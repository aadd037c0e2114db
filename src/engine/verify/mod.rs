//! `verify`, in two halves with the host's run between them. No lock is held while the commands run.

mod conclude;
mod order;

pub use conclude::conclude_checks;
pub use order::order_checks;
