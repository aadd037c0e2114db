//! What people have written about the work, for the agent that does it.

use serde::Serialize;

/// The latest notes that an answer has. Earlier ones are in the record.
const NOTES: usize = 3;

/// A person's reason, or a note. It is never cut.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Remark {
    /// The decision that it came with, or `note`.
    pub with: String,
    pub text: String,
}

impl Remark {
    /// A decision that has no reason has an empty text. It ends earlier comments, and no answer shows it.
    pub(crate) fn reason(decision: &str, text: &str) -> Self {
        Self { with: decision.to_owned(), text: text.to_owned() }
    }

    pub(crate) fn note(text: &str) -> Self {
        Self::reason("note", text)
    }

    pub(crate) fn is_note(&self) -> bool {
        self.with == "note"
    }

    /// Keeps every reason and the latest notes, of remarks that are in order of time.
    pub(crate) fn latest(remarks: impl IntoIterator<Item = Self>) -> Vec<Self> {
        let mut remarks: Vec<_> = remarks.into_iter().collect();
        let mut notes_left = remarks.iter().filter(|remark| remark.is_note()).count();
        remarks.retain(|remark| {
            if !remark.is_note() {
                return true;
            }
            notes_left -= 1;
            notes_left < NOTES
        });
        remarks
    }
}
