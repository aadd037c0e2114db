//! The rules that hold for every kind of record.

mod hand_edits;
