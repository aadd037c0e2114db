//! Model checks of the feature workflow.

mod commits;
mod git;
mod history;
mod invariants;
mod reachable;
mod readiness;
mod representable;
mod world;

const FEATURE_BRANCH: &str = "feature/F";
