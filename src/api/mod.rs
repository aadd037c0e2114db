//! What all kinds of record share: requests, answers, commands, facts and the configuration.
//!
//! This layer knows no kind.

mod answer;
pub(crate) mod budget;
mod caption;
mod captioning;
mod checks;
pub(crate) mod command;
mod comment;
pub(crate) mod completions;
pub(crate) mod config;
mod diff;
mod editor;
pub mod facts;
mod failure;
pub(crate) mod flags;
mod guidance;
mod hold;
mod kind;
mod merge;
mod overview;
mod own_keys;
mod remark;
mod request;
pub(crate) mod shell;
mod step;
mod syntax;
#[cfg(test)]
pub(crate) mod typescript;
mod unit;

pub use answer::*;
pub use budget::{Answer, Omitted};
pub use caption::*;
pub use checks::*;
pub use command::Hint;
pub use comment::LineComment;
pub use config::ForgeChoice;
pub use diff::*;
pub use editor::*;
pub use failure::*;
pub use guidance::*;
pub use hold::*;
pub use kind::*;
pub use merge::*;
pub use overview::*;
pub use own_keys::OwnKeys;
pub use remark::Remark;
pub use request::*;
pub use shell::Shell;
pub use step::*;
pub use syntax::Syntax;
pub use unit::*;

pub use crate::document::{Content, Unreadable};
