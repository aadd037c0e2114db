//! The ways into the core. They convert plain data and decide nothing.

#[cfg(all(target_arch = "wasm32", feature = "component"))]
mod component;
#[cfg(all(target_arch = "wasm32", not(feature = "component")))]
pub mod javascript;
mod native;
pub(crate) mod verbs;

pub use native::{call, verb_of};
