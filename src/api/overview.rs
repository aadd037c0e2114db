//! Every record at a glance, for a page or an editor's tree.

use serde::{Deserialize, Serialize};

use super::budget::Answer;
use super::caption::{Attention, Caption};
use super::guidance::Action;
use super::kind::{Kind, RecordRef};

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Overview {
    pub records: Vec<OverviewRow>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(test, ts(as = "Option<_>", optional))]
    pub elsewhere: Vec<WaitingElsewhere>,
}

/// A record that waits for a person in another worktree.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct WaitingElsewhere {
    pub id: String,
    pub kind: Kind,
    pub path: String,
    /// The project's root in that worktree, as a path that works from the caller's folder.
    pub dir: String,
    pub branch: Option<String>,
    pub reason: String,
}

/// An open record of a project below this one, as that project's `list` gives it.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PackageRow {
    /// That project's root, as a path that works from the caller's folder.
    pub dir: String,
    pub id: String,
    #[cfg_attr(test, ts(type = "Kind"))]
    pub kind: String,
    pub position: String,
    pub action: Action,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct OverviewRow {
    pub id: String,
    pub kind: Kind,
    pub path: String,
    /// Its `title`, or else its first heading.
    pub title: Option<String>,
    pub position: String,
    pub action: Action,
    /// For an invalid record, its first error.
    pub reason: String,
    pub attention: Attention,
    /// The same in words for a person.
    pub caption: Caption,
    /// With `full`: its tasks.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(test, ts(as = "Option<_>", optional))]
    pub tasks: Vec<ListedTask>,
    /// Of its phases, tasks or verdicts. Null if the record could not be resolved.
    pub tally: Option<Tally>,
    /// The linked record whose next step this is.
    pub via: Option<RecordRef>,
}

#[derive(Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ListedTask {
    pub id: String,
    pub title: String,
    /// In its kind's own words.
    pub status: String,
}

#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Tally {
    pub done: usize,
    pub total: usize,
}

impl Answer for Overview {}
