//! What `merge` and `resolve` take and answer.

use serde::{Deserialize, Serialize};

use super::answer::Companion;
use super::budget::Answer;
use super::command::Hint;
use crate::document::Content;
use crate::document::merge::Side;
use crate::issue::Issue;

/// The three versions of a file in a merge. One is absent where that commit has no such file.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields = nullable))]
pub struct MergeVersions {
    pub base: Option<Content>,
    pub ours: Option<Content>,
    pub theirs: Option<Content>,
}

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields = nullable))]
#[serde(rename_all = "camelCase")]
pub struct MergeRequest {
    pub path: String,
    pub versions: MergeVersions,
    /// The length of a conflict marker. Default: 7.
    pub marker_size: Option<u8>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct MergeAnswer {
    /// The merged file. It has conflict markers if there are any `conflicts`.
    pub text: String,
    /// What the sides disagree about.
    pub conflicts: Vec<String>,
}

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields = nullable))]
pub struct ResolveRequest {
    pub files: Vec<ConflictedFile>,
    /// The side that a person has picked for whatever the two disagree about.
    pub take: Option<Side>,
}

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields = nullable))]
pub struct ConflictedFile {
    pub path: String,
    /// The file in the work tree.
    pub text: Option<Content>,
    /// What the index has, if git still counts the file as unmerged.
    pub versions: Option<MergeVersions>,
}

#[derive(Debug, Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ResolveAnswer {
    /// The paths that have no conflict any more.
    pub resolved: Vec<String>,
    /// Says so if there was nothing to do.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub note: Option<String>,
    /// Why the others are left as they are.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(test, ts(as = "Option<_>", optional))]
    pub issues: Vec<Issue>,
    /// What only a person may decide.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(test, ts(as = "Option<_>", optional))]
    pub choices: Vec<Hint>,
    pub help: Vec<Hint>,
    /// The new texts, for the caller to save.
    pub files: Vec<Companion>,
}

impl Answer for MergeAnswer {}
impl Answer for ResolveAnswer {}
