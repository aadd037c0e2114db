//! What a person has before them at a gate.

use serde::Serialize;

use super::budget::Answer;

#[derive(Debug, Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct DiffAnswer {
    pub patch: String,
    /// The paths that are left out, since their names mark them as secrets.
    pub withheld: Vec<String>,
    /// The other paths. A renamed file has both of its own.
    pub files: Vec<DiffFile>,
    /// At a gate that has come again: the files that are not as the person last saw them.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub since_last_look: Option<Vec<Revised>>,
    /// The frozen tests among the files that are not as they were frozen.
    pub frozen: Vec<Revised>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct DiffFile {
    pub path: String,
    /// The revision that it is compared with.
    pub base: String,
    /// Whether a program writes it, as it does a lock file.
    pub generated: bool,
}

/// Two versions of a file. One that does not exist is empty, and one that cannot be had as text is null.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Revised {
    pub path: String,
    pub before: Option<String>,
    pub after: Option<String>,
}

/// What a [`DiffAnswer`] is made from.
#[derive(Debug, Default)]
pub(crate) struct UnderReview {
    pub queries: Vec<DiffQuery>,
    pub since_last_look: Option<Vec<Revised>>,
    pub frozen: Vec<Revised>,
}

/// The changes to these paths since a commit, or since HEAD.
#[derive(Debug)]
pub(crate) struct DiffQuery {
    pub base: Option<String>,
    pub paths: Vec<String>,
}

impl UnderReview {
    pub fn of(queries: Vec<DiffQuery>) -> Self {
        Self { queries, ..Self::default() }
    }

    pub fn paths(&self) -> impl Iterator<Item = &str> {
        self.queries.iter().flat_map(|query| &query.paths).map(String::as_str)
    }
}

impl Answer for DiffAnswer {}
