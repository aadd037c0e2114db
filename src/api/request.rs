use serde::Deserialize;
use serde_json::Value;

use super::{Content, Shell};
use crate::facts::{Fact, Source};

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
    Validate(Vec<ProjectFiles>),
    Init(Write),
    Set(Write),
    Decide(Write),
    /// The settings that a host needs, and the path of the record with this id.
    Layout(Option<String>),
}

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Write {
    pub record: Source,
    /// Checked against the verb's flags, so that a mistake here is an answer and not an exception.
    #[cfg_attr(test, ts(type = "object"))]
    pub change: Value,
}

/// Records to validate under one configuration.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields = nullable))]
pub struct ProjectFiles {
    /// What to put before the paths in issues, for a project in a subfolder.
    pub root: String,
    pub config: Option<Content>,
    pub records: Vec<Source>,
}

#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields = nullable))]
#[serde(rename_all = "camelCase")]
pub struct Options {
    /// The text of `.handoff.yaml`.
    pub config: Option<Content>,
    /// Adds `state`, and lifts every truncation.
    pub full: Option<bool>,
    /// Marks the answer of a write as one that will not be saved.
    pub dry_run: Option<bool>,
    pub shell: Option<Shell>,
    /// The folder of the reference files that ship with the package.
    pub references: Option<String>,
}
