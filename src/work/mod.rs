//! The changed files of a repository, as every kind of record sees them.

pub mod bookkeeping;
pub mod changes;
mod context;
pub mod flood;
pub mod landing;
pub mod secrets;
pub mod unit;

pub use context::{Context, Listed, Records};
