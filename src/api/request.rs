use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::{Map, Value};

use super::{
    Content, DeltaQuery, EscalateQuery, LoopRequest, PlanRequest, Position, SelectQuery, Shell,
};
use crate::api::facts::{ChangedFile, Fact, Source};

/// One round of a request: everything that the answer may depend on.
#[derive(Clone, Debug, Deserialize)]
pub struct Call {
    pub request: Request,
    #[serde(default)]
    pub options: Options,
    #[serde(default)]
    pub facts: Vec<Fact>,
}

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Request {
    /// Without a record: that of the current branch, or the only open one.
    Show(Option<Source>),
    List {
        all: bool,
    },
    Overview {},
    /// A record's issues, or the configuration's, each with the text that is at fault.
    Diagnose(Source),
    Explain {
        record: Source,
        at: Position,
    },
    /// Asks nothing: linked texts come from `files`.
    Validate(Vec<ProjectFiles>),
    /// The same, asking each project's host for linked texts and git.
    Inspect(Vec<ProjectFiles>),
    Init(Write),
    Set(Write),
    Decide(Write),
    /// Whether a file may be given this text by hand.
    #[serde(rename = "checkEdit")]
    CheckEdit {
        record: Source,
        edited: Content,
    },
    /// What the commit of a progress file's open task takes.
    Files(Source),
    Diff(DiffQuery),
    /// The settings that a host needs, and the path of the record with this id.
    Layout(Option<String>),
    /// The same, for whichever kind of record has this id. `kind` is that of one to be created.
    Locate {
        id: String,
        kind: Option<String>,
        /// For a review to be created: the record that it is for.
        #[cfg_attr(test, ts(optional = nullable))]
        subject: Option<String>,
    },
    Plan(PlanRequest),
    Loop(LoopRequest),
    Select(SelectQuery),
    Escalate(EscalateQuery),
    Delta(DeltaQuery),
}

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Write {
    pub record: Source,
    /// Checked against the verb's flags, so that a mistake here is an answer and not an exception.
    #[cfg_attr(test, ts(type = "object"))]
    pub change: Value,
}

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct DiffQuery {
    /// Null for HEAD.
    pub base: Option<String>,
    pub paths: Vec<String>,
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
}
