//! The review that an agent presents at a gate.

use serde::Serialize;

use super::state::Task;
use crate::api::{Guidance, LongList, OwnKeys};
use crate::words::short_hash;
use crate::work::gate::log::{Entry, Key};
use crate::work::gate::{Gate, Snapshot};
use crate::work::snapshot::File;

/// The texts are absent for a task that was put at its gate by hand.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields), ts(rename = "Review"))]
pub struct GateReview {
    pub task: String,
    pub title: String,
    pub gate: Gate,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub expected: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub summary: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub refactoring: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub lessons: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub committed_before_review: Option<Vec<String>>,
    /// The totals, in words.
    pub diff: String,
    pub files: Vec<ReviewedFile>,
    /// The files that were changed before the task began. They are no part of it, and the approval does not cover them.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(test, ts(as = "Option<_>"))]
    pub already_changed: Vec<String>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ReviewedFile {
    pub path: String,
    pub added: u32,
    pub removed: u32,
}

impl GateReview {
    /// `files` is why they are unknown, if they are.
    pub(super) fn new(
        task: &Task,
        gate: Gate,
        presented: Option<&Entry>,
        files: Result<&[File], &str>,
    ) -> Self {
        let text = |key| presented.and_then(|entry| entry.get(key)).map(str::to_owned);
        let early = presented.into_iter().flat_map(|entry| entry.all(Key::CommittedBeforeReview));
        let early: Vec<_> = early.map(|commit| short_hash(commit).to_owned()).collect();
        let listed = |file: &File| ReviewedFile {
            path: file.path.clone(),
            added: file.added,
            removed: file.removed,
        };
        Self {
            task: task.id.clone(),
            title: task.name().to_owned(),
            gate,
            expected: text(Key::Expected),
            summary: text(Key::Summary),
            refactoring: text(Key::Refactoring),
            lessons: text(Key::Lessons),
            committed_before_review: Some(early).filter(|commits| !commits.is_empty()),
            diff: files.map_or_else(|why| format!("not checked: {why}"), totals),
            files: files.unwrap_or_default().iter().map(listed).collect(),
            already_changed: Vec::new(),
        }
    }
}

fn totals(files: &[File]) -> String {
    let sum =
        |lines: fn(&File) -> u32| files.iter().map(|file| u64::from(lines(file))).sum::<u64>();
    let noun = if files.len() == 1 { "file" } else { "files" };
    format!(
        "{} {noun} changed: +{} -{}",
        files.len(),
        sum(|file| file.added),
        sum(|file| file.removed)
    )
}

pub const LONG_LISTS: &[LongList] = &[
    LongList { keys: &["review", "already_changed"], keep: 3, is_cut_last: false },
    LongList { keys: &["review", "files"], keep: 5, is_cut_last: true },
];

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct GateReport {
    /// What to present at a gate.
    review: GateReview,
}

impl GateReview {
    /// `now` is the work as it stands, if that is known. It is what this review lists.
    pub fn present_in(mut self, now: Option<Snapshot>, guidance: &mut Guidance) {
        if let Some(now) = now {
            guidance.under_review = Some(now.diff());
            self.already_changed = now.apart;
        }
        guidance.long_lists = LONG_LISTS;
        guidance.report = OwnKeys::of(&GateReport { review: self });
    }
}
