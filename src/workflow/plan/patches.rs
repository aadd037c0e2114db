//! The outcome of one part of a change.

use super::record::{Patch, Record, Row};
use super::schema::{Field, Key, Section};
use crate::issue::Issue;

/// The patches and issues that one part of a change produces.
#[derive(Default)]
pub struct Patches {
    pub patches: Vec<Patch>,
    /// Errors refuse the whole change.
    pub issues: Vec<Issue>,
}

impl Patches {
    /// Adds a row, unless the latest one about the same thing says the same.
    pub fn append(&mut self, section: Section, row: Row, record: &Record) {
        let topic = match section {
            Section::Changes => Field::Task,
            Section::Bugs => Field::Symptom,
            _ => Field::Command,
        };
        let latest = record.rows(section).iter().rfind(|old| old.get(topic) == row.get(topic));
        if latest.filter(|old| !old.is_older_than(record.get(Key::Reopened))) != Some(&row) {
            self.patches.push(Patch::Append(section, row));
        }
    }
}
