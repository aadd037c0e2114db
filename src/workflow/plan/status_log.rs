//! The Change Log's rows about the plan's status, read back.

use super::record::{Record, Row};
use super::schema::{Field, Section};
use super::state::STATUS_CHANGE;
use super::values::Status;

/// This ends the row of a person's decision, before their name.
pub const DECIDED_BY: &str = "; decided by ";

pub struct LoggedStatus {
    pub status: Status,
    pub reason: Option<String>,
    pub is_decision: bool,
}

impl LoggedStatus {
    pub fn of(row: &Row) -> Option<Self> {
        if !row.get(Field::Change).starts_with(STATUS_CHANGE) {
            return None;
        }
        let text = row.text(Field::Change);
        let entry = text.strip_prefix(STATUS_CHANGE)?;
        let decided = entry.rsplit_once(DECIDED_BY).map(|(entry, _)| entry);
        let entry = decided.unwrap_or(entry);
        Some(Self {
            status: Status::read(entry.split([' ', ',', ';']).next()?)?,
            reason: entry.split_once("; ").map(|(_, reason)| reason.to_owned()),
            is_decision: decided.is_some(),
        })
    }

    /// Oldest first.
    pub fn all(record: &Record) -> Vec<Self> {
        record.rows(Section::Changes).iter().filter_map(Self::of).collect()
    }
}
