//! Model checks of the workflows. `--nocapture` prints the sizes of the spaces.

#![cfg(not(target_arch = "wasm32"))]
#![allow(
    clippy::unwrap_used,
    clippy::indexing_slicing,
    clippy::panic,
    clippy::string_slice,
    reason = "a test fails by panicking"
)]

#[path = "../cases/case.rs"]
mod case;
mod checklist;
mod checks;
mod feature;
mod host;
mod paths;
mod plan;
mod progress;
#[path = "../../src/testing/project.rs"]
mod project;
#[path = "../../src/testing/repository.rs"]
mod repository;
mod review;
mod task_loop;

/// The checks spend much of their time allocating JSON.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;
