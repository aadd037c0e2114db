//! What the verbs take.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::facts::{ChangedFile, Fact, Question, Source};
use super::overview::PackageRow;
use super::shell::Shell;
use crate::document::Content;
use crate::issue::Position;

/// One round of a request: everything that the answer may depend on.
#[derive(Clone, Debug, Deserialize)]
pub struct Call<Request = Value> {
    pub request: Request,
    #[serde(default)]
    pub options: Options,
    #[serde(default)]
    pub facts: Vec<Fact>,
}

/// What comes of one round.
#[derive(Debug, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Outcome<Answer = Value> {
    Answer(Answer),
    /// Answer these, and call again with the facts.
    Questions(Vec<Question>),
}

/// For a verb that takes nothing.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct EmptyRequest {}

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ListRequest {
    /// Whether finished records are listed too.
    pub all: bool,
}

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ExplainRequest {
    pub record: Source,
    pub at: Position,
}

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct EditRequest {
    pub record: Source,
    /// Null if the caller cannot tell what the edit would make of the file.
    pub edited: Option<Content>,
}

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct LocateRequest {
    pub id: String,
    /// The kind of a record that is to be created.
    pub kind: Option<String>,
    /// For a review to be created: the record that it is for.
    #[cfg_attr(test, ts(optional = nullable))]
    pub subject: Option<String>,
}

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Write {
    pub record: Source,
    /// Checked against the verb's flags, so that a mistake here is an answer and not an exception.
    #[cfg_attr(test, ts(type = "object"))]
    pub change: Value,
}

/// Each folder that a symbolic link puts elsewhere in the project, with its real path.
pub type Links = BTreeMap<String, String>;

/// Records to validate under one configuration.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields = nullable))]
pub struct ProjectFiles {
    /// What to put before the paths in issues, for a project in a subfolder.
    pub root: String,
    pub config: Option<Content>,
    /// As in the options of other calls.
    #[cfg_attr(test, ts(type = "Record<string, string>", optional))]
    pub links: Option<Links>,
    pub records: Vec<Source>,
    /// The paths that the caller asked for by name, where the rest were found in the records' folders.
    /// One of these that is no record draws a warning. Default: all.
    pub named: Option<Vec<String>>,
    /// The texts that records link to, by path. Null says that there is no such file.
    #[cfg_attr(test, ts(type = "Record<string, Content | null>", optional))]
    pub files: Option<Map<String, Value>>,
    /// Given if `records` are the ones that a commit changes.
    pub commit: Option<Comparison>,
}

/// What a commit is about to change, or a range of commits has changed.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields = nullable))]
pub struct Comparison {
    /// Every changed file, except those that a merge brings in.
    pub changed: Vec<ChangedFile>,
    /// The records among them, as they were before.
    pub before: Vec<Source>,
    /// Absent for the index against HEAD.
    pub range: Option<CommitRange>,
    /// The commits that a merge brings in, whose faults are not the commit's own.
    pub merged: Option<Vec<String>>,
}

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct CommitRange {
    pub base: String,
    pub tip: String,
}

#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields = nullable))]
#[serde(rename_all = "camelCase")]
pub struct Options {
    /// The text of `.handoff.yaml`.
    pub config: Option<Content>,
    /// Each folder that a symbolic link puts elsewhere in the project, with its real path.
    #[cfg_attr(test, ts(type = "Record<string, string>", optional))]
    pub links: Option<Links>,
    /// Adds `state`, and lifts every truncation.
    pub full: Option<bool>,
    /// Marks the answer of a write as one that will not be saved.
    pub dry_run: Option<bool>,
    pub shell: Option<Shell>,
    /// The folder of the reference files that ship with the package.
    pub references: Option<String>,
    /// For a plan: the agents that the caller can still reach. Leave it out if that is not known.
    pub live: Option<Vec<String>>,
    /// For a loop: the seats and verifies that are in flight are lost.
    pub resume: Option<bool>,
    /// For `list`, and `show` with no record: the open records of the projects below this one.
    pub packages: Option<Vec<PackageRow>>,
}
