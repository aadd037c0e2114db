//! What each verb answers.

use serde::Serialize;

use super::budget::{Answer, Budget, Omitted};
use super::checks::RunKeys;
use super::command::Hint;
use super::config::ForgeChoice;
use super::guidance::{Action, Guidance};
use super::kind::{Kind, RecordRef};
use super::overview::{PackageRow, WaitingElsewhere};
use crate::issue::Issue;

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ShowAnswer {
    /// Absent if no id was given and no single record could be chosen.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub record: Option<RecordRef>,
    #[serde(flatten)]
    pub guidance: Guidance,
}

/// The answer of `init`, `set` and `decide`.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct WriteAnswer {
    pub record: RecordRef,
    pub changed: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub dry_run: Option<bool>,
    /// Whether the change is yet to be committed, and no command in `help` does that first. It goes with a later commit.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub uncommitted: Option<bool>,
    pub changes: Vec<FieldChange>,
    #[serde(flatten)]
    pub guidance: Guidance,
    /// The record's new text, for the caller to save.
    pub text: String,
    /// Other files to save, after the record.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(test, ts(as = "Option<_>"))]
    pub files: Vec<Companion>,
    /// The files whose present content the caller should store in git, so that `blob` can give it later.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(test, ts(as = "Option<_>"))]
    pub keep: Vec<String>,
    /// The same for the files that a person has just looked at, but here a failure to store them does not matter.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(test, ts(as = "Option<_>"))]
    pub remember: Vec<String>,
}

/// The answer of `verify`.
#[derive(Debug, Serialize)]
pub struct ChecksAnswer {
    #[serde(flatten)]
    pub run: RunKeys,
    #[serde(flatten)]
    pub written: WriteAnswer,
}

/// The new text of a file that follows from a record, such as a loop's checklist.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Companion {
    pub path: String,
    pub text: String,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct FieldChange {
    pub field: String,
    pub from: Option<String>,
    pub to: Option<String>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct ListAnswer {
    /// The counts in words, with the folder that was searched.
    pub count: String,
    pub records: Vec<ListRow>,
    /// How many of the open ones are task files that are only read so far. They come last among those.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub untracked: Option<usize>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(test, ts(as = "Option<_>"))]
    pub elsewhere: Vec<WaitingElsewhere>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(test, ts(as = "Option<_>"))]
    pub packages: Vec<PackageRow>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(test, ts(as = "Option<_>"))]
    pub issues: Vec<Issue>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub omitted: Option<Box<Omitted>>,
    pub help: Vec<Hint>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ListRow {
    pub id: String,
    pub kind: Kind,
    pub position: String,
    pub action: Action,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct ValidateAnswer {
    /// How many records were read.
    pub checked: usize,
    /// How many other files there were in the records' folders.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub passed_over: Option<usize>,
    /// Errors come first.
    pub issues: Vec<Issue>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(test, ts(as = "Option<_>"))]
    pub skipped: Vec<Skipped>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub omitted: Option<Box<Omitted>>,
}

/// A check that lacked its input.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Skipped {
    pub file: String,
    pub check: String,
    pub reason: String,
}

/// The files in `folder` whose names end in `suffix`.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Pattern {
    pub folder: String,
    pub suffix: String,
    /// Whether subfolders count.
    pub deep: bool,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Layout {
    /// The folder of the features.
    pub folder: String,
    /// Where the records of every kind are, and other tools' task files.
    pub patterns: Vec<Pattern>,
    /// The files that a formatter must leave alone, as lines of an ignore file.
    pub unformatted: Vec<String>,
    pub forge: ForgeChoice,
    /// The names of the configured checks.
    pub checks: Vec<String>,
    pub path: Option<String>,
    /// The kind of the record that is there, or that would be.
    pub kind: Option<Kind>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Recognition {
    /// The kind that the file is read as, whether or not it is valid.
    pub kind: Kind,
    /// Whether it has that kind's marks.
    pub is_record: bool,
    /// Where a record of that kind and name belongs.
    pub home: String,
    /// The record that it reviews, or the task file that it is the log of.
    pub subject: Option<String>,
}

impl FieldChange {
    pub(crate) fn of_file(file: &Companion) -> Self {
        Self { field: "file".to_owned(), from: None, to: Some(file.path.clone()) }
    }
}

impl ValidateAnswer {
    /// Reports that this many records were checked, and that nothing is wrong with them.
    pub(crate) fn of(checked: usize) -> Self {
        Self { checked, passed_over: None, issues: Vec::new(), skipped: Vec::new(), omitted: None }
    }
}

impl Answer for ShowAnswer {
    fn shorten(&mut self) {
        let budget = Budget::with_issues(self, |answer| &mut answer.guidance.issues);
        self.guidance.shorten(budget);
    }
}

impl WriteAnswer {
    /// Leaves room for this many bytes that are printed beside it.
    fn shorten_beside(&mut self, bytes: usize) {
        let mut budget =
            Budget::with_issues(self, |answer| &mut answer.guidance.issues).except(&self.text);
        if !self.files.is_empty() {
            budget = budget.except(&self.files);
        }
        for paths in [&self.keep, &self.remember].into_iter().filter(|paths| !paths.is_empty()) {
            budget = budget.except(paths);
        }
        self.guidance.shorten(budget.beside(bytes));
    }
}

impl Answer for WriteAnswer {
    fn shorten(&mut self) {
        self.shorten_beside(0);
    }
}

impl Answer for ChecksAnswer {
    fn shorten(&mut self) {
        self.written.shorten_beside(self.run.output.as_ref().map_or(0, String::len));
    }
}

impl Answer for ListAnswer {
    fn shorten(&mut self) {
        let mut budget = Budget::with_issues(self, |answer| &mut answer.issues);
        budget.cut("issues", &mut self.issues, 2);
        budget.cut("elsewhere", &mut self.elsewhere, 3);
        budget.cut("packages", &mut self.packages, 3);
        budget.cut("records", &mut self.records, 1);
        budget.report(&mut self.omitted);
    }
}

impl Answer for ValidateAnswer {
    fn shorten(&mut self) {
        let mut budget = Budget::with_issues(self, |answer| &mut answer.issues);
        budget.cut("skipped", &mut self.skipped, 1);
        budget.cut("issues", &mut self.issues, 1);
        budget.report(&mut self.omitted);
    }
}

impl Answer for Layout {}
impl Answer for Recognition {}
