//! What an editor asks of a text that may be half typed.

use serde::Serialize;

use super::budget::Answer;
use crate::issue::Issue;
pub use crate::issue::Position;

#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Span {
    pub start: Position,
    pub end: Position,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Diagnosis {
    /// False for a file that is neither a record nor the configuration.
    pub is_ours: bool,
    pub marks: Vec<Mark>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Mark {
    pub issue: Issue,
    /// What is at fault. For an issue in a linked file, the record's first line.
    pub span: Span,
    /// The text to put there, where the repair is certain.
    pub fix: Option<String>,
}

#[derive(Debug, Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Explanation {
    /// The key, value or id at the position. Null if the tool reads nothing there.
    pub span: Option<Span>,
    /// Markdown, or empty.
    pub about: String,
    /// What may stand there.
    pub terms: Vec<Term>,
    /// Where it is defined.
    pub place: Option<Place>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Term {
    pub word: String,
    pub role: TermRole,
    pub about: String,
    #[serde(skip)]
    pub(crate) place: Option<Place>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum TermRole {
    Key,
    Value,
    Task,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Place {
    pub path: String,
    pub line: usize,
}

impl Answer for Diagnosis {}
impl Answer for Explanation {}
