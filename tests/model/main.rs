//! Model checks of the feature workflow. `--nocapture` prints the sizes of the spaces.

#![cfg(not(target_arch = "wasm32"))]
#![allow(
    clippy::unwrap_used,
    clippy::indexing_slicing,
    clippy::panic,
    reason = "a test fails by panicking"
)]

mod git;
mod invariants;
mod reachable;
mod representable;
mod world;

const FEATURE_BRANCH: &str = "feature/F";
