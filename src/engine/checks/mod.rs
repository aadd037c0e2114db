//! The checks, for every kind: what `show` says of them, what `set` and a commit need of them, and `waive`.
//! [`super::verify`] runs them.

pub mod append;
pub mod commit;
pub mod direct;
pub mod enforce;
pub mod linked;
pub mod ways_on;
