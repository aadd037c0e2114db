//! What a harness's hook asks before an agent acts, and what it is told.

use serde::{Deserialize, Serialize};

use super::budget::Answer;
use super::command::Hint;
use super::kind::RecordRef;

/// Something that an agent is about to do.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "act", rename_all = "kebab-case")]
pub enum Act {
    /// It changes, creates or deletes these files.
    Edit { paths: Vec<String> },
    /// It makes a commit that the check at commit will not see.
    UncheckedCommit,
}

/// The work that an act must wait for.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Hold {
    pub record: RecordRef,
    pub reason: String,
    /// What the person may decide. There is none while the gate is yet to be reached.
    pub choices: Vec<Hint>,
    pub help: Vec<Hint>,
}

impl Answer for Hold {}
