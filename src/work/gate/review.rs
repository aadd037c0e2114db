//! The review that an agent presents at a gate.

use serde::Serialize;

use super::approval::Comparison;
use super::log::{Entry, Key};
use super::{Gate, TaskWork};
use crate::api::facts::{Asked, Tolerate, Unavailable};
use crate::api::{Guidance, LongList, OwnKeys, UnderReview};
use crate::words::short_hash;
use crate::work::snapshot::{self, File};
use crate::work::{revised, secrets};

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

/// A task that waits at a gate.
pub struct AtGate<'a> {
    pub id: &'a str,
    pub title: &'a str,
    pub gate: Gate,
    /// `None` if it was put there by hand.
    pub presented: Option<&'a Entry>,
}

impl AtGate<'_> {
    /// Adds the review to an answer. `compared` is how the work stands against it, if it has a snapshot.
    pub fn present_in(
        &self,
        guidance: &mut Guidance,
        compared: Option<Result<Comparison, Unavailable>>,
        work: &TaskWork,
    ) -> Asked<()> {
        let changed = work.work.changed().tolerate()?.unwrap_or_default();
        guidance.issues.extend(secrets::warn_of_new(&changed, work.work.record));
        let now = match compared {
            Some(compared) => compared.map(|compared| compared.now).map_err(|why| why.reason),
            None => match work.to_present(&[]).tolerate()? {
                Ok(now) => now.map_err(|issue| issue.message),
                Err(why) => Err(why.reason),
            },
        };
        let files = match (self.presented.filter(|review| review.has_snapshot()), &now) {
            (Some(review), _) => Ok(review.files.clone()),
            (None, Ok(now)) => Ok(snapshot::files(now.files.iter().cloned())),
            (None, Err(why)) => Err(why.clone()),
        };
        let mut review = GateReview::new(self, files.as_deref().map_err(String::as_str));
        if let Ok(now) = now {
            let cx = work.work.cx;
            let seen = work.trail.last_look(self.gate).filter(|_| cx.compares_versions);
            let since_last_look =
                seen.map(|seen| revised::since(&seen.files, &now.files, cx.facts)).transpose()?;
            guidance.under_review =
                Some(UnderReview { since_last_look, ..UnderReview::of(now.diff()) });
            review.already_changed = now.apart;
        }
        guidance.long_lists = LONG_LISTS;
        guidance.report = OwnKeys::of(&GateReport { review });
        Ok(())
    }
}

impl GateReview {
    /// `files` is why they are unknown, if they are.
    fn new(&AtGate { id, title, gate, presented }: &AtGate, files: Result<&[File], &str>) -> Self {
        let text = |key| presented.and_then(|entry| entry.get(key)).map(str::to_owned);
        let early = presented.into_iter().flat_map(|entry| entry.all(Key::CommittedBeforeReview));
        let early: Vec<_> = early.map(|commit| short_hash(commit).to_owned()).collect();
        let listed = |file: &File| ReviewedFile {
            path: file.path.clone(),
            added: file.added,
            removed: file.removed,
        };
        Self {
            task: id.to_owned(),
            title: title.to_owned(),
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

const LONG_LISTS: &[LongList] = &[
    LongList { keys: &["review", "already_changed"], keep: 3, is_cut_last: false },
    LongList { keys: &["review", "files"], keep: 5, is_cut_last: true },
];

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct GateReport {
    /// What to present at a gate.
    review: GateReview,
}
