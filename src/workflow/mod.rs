//! The kinds of record. Each has a folder with all that is its own, and none imports another.
//!
//! A kind is a [`Location`], which says where its files are, and a [`Workflow`], which is a typed state
//! with its rules. The engine writes each verb once over those two.

// A kind that is declared here and missing from the engine's catalogue is dead code.
#![deny(dead_code)]

pub mod checklist;
mod committed;
pub mod feature;
pub mod plan;
pub mod progress;
pub mod review;
pub mod task_loop;
mod unsaved;

pub mod hand_edit;
mod ignored_in_eq;
mod interface;
pub mod location;
mod outcome;

pub use ignored_in_eq::IgnoredInEq;
pub use interface::*;
pub use location::Location;
pub use outcome::*;

pub use crate::work::Context;
