//! An approval covers what was shown. This compares that with what git has now.

use itertools::Itertools;
use rustc_hash::FxHashSet;

use super::TaskWork;
use super::log::{Entry, Key};
use super::staging::Staging;
use super::task_work::Snapshot;
use crate::api::facts::{Asked, Change, Tolerate};
use crate::work::evidence::Seen;
use crate::work::layout::{self, Place};
use crate::work::secrets;
use crate::work::snapshot::{self, File, Found};

/// How the work stands against the review that waits for a person.
pub struct Comparison {
    pub now: Snapshot,
    /// The files that are not as they were presented.
    pub differing: Vec<String>,
}

/// Where a task's approved work has got to.
pub struct ApprovedWork {
    /// Uncommitted, and part of the task.
    pub to_commit: Vec<File>,
    pub staging: Staging,
    /// The commits that hold its work, oldest first.
    pub commits: Vec<String>,
    /// The files that would not be as approved, even with `to_commit` committed.
    pub altered: Vec<String>,
    /// The files that are committed otherwise than approved.
    pub unreviewed: Vec<String>,
    /// The approved files that are in no commit yet.
    pub left_out: Vec<File>,
    /// Whether any approved file is in a commit.
    pub has_work: bool,
}

impl Entry {
    /// Whether it has the work that was presented. A test gate's entry of an older release has none.
    pub fn has_snapshot(&self) -> bool {
        !self.files.is_empty() || self.get(Key::Head).is_some()
    }
}

impl TaskWork<'_> {
    pub fn compare_with(&self, review: &Entry) -> Asked<Comparison> {
        let (changed, committed) = (self.work.changed(), self.committed(&[], None));
        let at_claim = self.trail.start().into_iter().flat_map(|start| &start.files);
        let known: FxHashSet<_> =
            review.files.iter().chain(at_claim).map(|file| &file.path).collect();
        // A new file differs whatever is in it, and there may be a great many.
        let (new, changed): (Vec<_>, Vec<_>) = changed?
            .into_iter()
            .partition(|file| file.change == Change::Added && !known.contains(&file.path));
        let now = self.snapshot(committed?, &changed, self.work.measure(&changed)?);
        let differing = self.differing(&Seen::of(&review.files), &review.files, &now.files)?;
        let new = new.into_iter().filter(|file| !secrets::is_withheld(file)).map(|file| file.path);
        Ok(Comparison {
            now,
            differing: differing.into_iter().chain(new).sorted().dedup().collect(),
        })
    }

    /// `named` are the commits that are given for `done`.
    pub fn approved(&self, named: &[&str]) -> Asked<ApprovedWork> {
        let (staging, committed) =
            (Staging::of(self.trail, self.work), self.committed(named, None));
        let staging = staging?;
        let (to_commit, committed) = (self.work.measure(&staging.work)?, committed?);
        let (approved, approvals) = (self.trail.approved(), self.trail.approvals());
        let latest = approvals.last().map_or(&[][..], |review| &review.files);
        let waiting = snapshot::paths(&to_commit);
        // A commit from before the claim may touch an approved file too, and holds none of the work.
        let lasting: FxHashSet<_> = committed.files.iter().map(|found| &found.file.path).collect();
        let has_work = latest.iter().any(|file| {
            lasting.contains(&file.path)
                || (committed.touched.contains(&file.path) && !waiting.contains(file.path.as_str()))
        });
        let is_left_out = |file: &&File| {
            !file.is_withheld()
                && (waiting.contains(file.path.as_str()) || !committed.touched.contains(&file.path))
        };
        let left_out = latest.iter().filter(is_left_out).cloned().collect();
        let (mut altered, mut unreviewed) = (Vec::new(), Vec::new());
        if self.work.cx.config.checks_fingerprints {
            let uncommitted =
                to_commit.iter().map(|file| Found::uncommitted(file.clone(), Place::WorkTree));
            let all = snapshot::combined(committed.files.iter().cloned().chain(uncommitted));
            let apart = staging.secrets.iter().chain(&staging.in_submodules);
            let apart: FxHashSet<_> = apart.map(|file| &file.path).collect();
            let expected: Vec<_> =
                latest.iter().filter(|file| !apart.contains(&file.path)).cloned().collect();
            let (differing, uncovered) = (
                self.differing(&approved, &expected, &all),
                self.differing(&approved, &[], &committed.files),
            );
            (altered, unreviewed) = (differing?, uncovered?);
        }
        Ok(ApprovedWork {
            to_commit,
            staging,
            commits: committed.commits,
            altered,
            unreviewed,
            left_out,
            has_work,
        })
    }

    /// The paths of the work that was not `seen`, and of the `expected` files that are no longer part of it.
    fn differing(&self, seen: &Seen, expected: &[File], now: &[Found]) -> Asked<Vec<String>> {
        let paths: FxHashSet<_> = now.iter().map(|found| &found.file.path).collect();
        let absent =
            expected.iter().filter(|file| !file.is_withheld() && !paths.contains(&file.path));
        let absent: Vec<_> = absent.map(|file| (file, self.is_in_work_tree(file))).collect();
        let visible = now.iter().filter(|found| !found.file.is_withheld()).cloned().collect();
        let unreviewed = seen.unreviewed(visible, self.work.cx.facts)?;
        let mut differing: Vec<_> = unreviewed.into_iter().map(|found| found.file.path).collect();
        for (file, is_there) in absent {
            if !is_there? {
                differing.push(file.path.clone());
            }
        }
        differing.sort();
        Ok(differing)
    }

    /// A file may be as it was shown and yet no change of the task's, once a merge has brought the same.
    fn is_in_work_tree(&self, file: &File) -> Asked<bool> {
        let facts = self.work.cx.facts;
        if file.is_deleted() {
            return Ok(facts.file_exists(&file.path).tolerate()?.is_ok_and(|exists| !exists));
        }
        Ok(file.layout.is_some() && file.layout == layout::at(&file.path, &Place::WorkTree, facts)?)
    }
}
