//! The rules that hold for every kind of record.

mod checks;
mod commands;
mod conflicts;
mod hand_edits;
mod holds;
mod links;
