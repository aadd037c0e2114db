//! The rules that hold for every kind of record.

mod checks;
mod commands;
mod hand_edits;
mod links;
