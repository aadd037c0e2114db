//! The two ways into the core from WebAssembly. They convert plain data and decide nothing.

#[cfg(feature = "component")]
mod component;
#[cfg(not(feature = "component"))]
mod javascript;

#[cfg(not(feature = "component"))]
pub use javascript::{call, toon};
