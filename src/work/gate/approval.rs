//! An approval covers what was shown. This compares that with what git has now.

use super::Trail;
use super::log::{Entry, Key};
use super::staging::Staging;
use crate::api::facts::{Asked, Commit};
use crate::work::Work;
use crate::work::snapshot::{File, paths};

/// Where a task's approved work has got to.
pub struct ApprovedWork {
    /// Uncommitted, and part of the task.
    pub to_commit: Vec<File>,
    pub staging: Staging,
    /// The commits that hold approved files, oldest first.
    pub commits: Vec<String>,
    /// What a commit of `to_commit` would leave otherwise than approved.
    pub altered: Vec<File>,
}

/// How the commits given for `done` differ from what was approved.
#[derive(Default)]
pub struct Audit {
    pub unreviewed: Vec<File>,
    /// Reviewed, but committed with other content.
    pub rewritten: Vec<File>,
    pub left_out: Vec<File>,
    /// Whether any work at all is committed.
    pub has_work: bool,
}

impl ApprovedWork {
    pub fn of(trail: &Trail, work: Work) -> Asked<Self> {
        let (staging, landed) = (Staging::of(trail, work), landed(trail, work));
        let (staging, landed, approved) = (staging?, landed?, trail.approved());
        let is_strict = work.cx.config.checks_fingerprints;
        let to_commit = work.measure(&staging.work)?;
        let replaced = paths(&to_commit);
        let committed = work
            .in_commits(&landed)?
            .into_iter()
            .filter(|file| !replaced.contains(file.path.as_str()));
        let altered = committed
            .chain(to_commit.iter().cloned())
            .filter(|file| is_strict && !approved.covers(file))
            .collect();
        Ok(Self {
            commits: landed.into_iter().map(|commit| commit.id).collect(),
            to_commit,
            staging,
            altered,
        })
    }
}

impl Audit {
    /// With `is_whole`, these commits are meant to hold all the task's work. A reviewed file that
    /// they lack is then looked for in the branch's other commits, so that naming the wrong one
    /// hides nothing.
    pub fn of(trail: &Trail, commits: &[&str], is_whole: bool, work: Work) -> Asked<Self> {
        let reviews = trail.approvals();
        if !work.cx.config.checks_fingerprints {
            return Ok(Self::default());
        }
        let Some(latest) = reviews.last() else {
            return Ok(Self::default());
        };
        let mut committed = work.in_commits(&work.changes_in(commits)?)?;
        let mut left_out = if is_whole { without(&latest.files, &committed) } else { Vec::new() };
        left_out.retain(|file| !file.is_withheld());
        if !left_out.is_empty() {
            let mut elsewhere = work.in_commits(&landed(trail, work)?)?;
            let missing = paths(&left_out);
            elsewhere.retain(|file| missing.contains(file.path.as_str()));
            left_out = without(&left_out, &elsewhere);
            committed.extend(elsewhere);
        }
        let (approved, has_work) = (trail.approved(), !committed.is_empty());
        let differing = committed.into_iter().filter(|file| !approved.covers(file));
        let (rewritten, unreviewed) =
            differing.partition(|file| approved.knows(&file.path) && !file.is_deleted());
        Ok(Self { unreviewed, rewritten, left_out, has_work })
    }
}

/// The commits on this branch that were shown in a review, or have since changed a reviewed file.
pub fn landed(trail: &Trail, work: Work) -> Asked<Vec<Commit>> {
    let (reviews, approved) = (trail.approvals(), trail.approved());
    let Some(first) = reviews.first() else { return Ok(Vec::new()) };
    let shown: Vec<_> =
        reviews.iter().flat_map(|review| review.all(Key::CommittedBeforeReview)).collect();
    let (shown, since) = (work.still_here(&shown), work.commits_since(first.get(Key::Head)));
    let (shown, mut since) = (shown?, since?);
    since.retain(|commit| {
        shown.contains(&commit.id.as_str())
            || commit.files.iter().any(|file| approved.knows(&file.path))
    });
    let earlier: Vec<_> =
        shown.into_iter().filter(|id| since.iter().all(|commit| commit.id != *id)).collect();
    Ok(work.changes_in(&earlier)?.into_iter().chain(since).collect())
}

/// The commits of work since the task began that no review of it has shown.
pub fn unshown(trail: &Trail, review: &Entry, work: Work) -> Asked<Vec<String>> {
    let Some(claim) = trail.claim() else { return Ok(Vec::new()) };
    let (shown, approved): (Vec<_>, _) =
        (review.all(Key::CommittedBeforeReview).collect(), trail.approved());
    let mut unshown = Vec::new();
    for commit in work.commits_since(Some(&claim.commit))? {
        if !shown.contains(&commit.id.as_str())
            && work.among(&commit.files)?.iter().any(|file| !approved.covers(file))
        {
            unshown.push(commit.id);
        }
    }
    Ok(unshown)
}

/// The files of `these` whose paths `others` lack.
fn without(these: &[File], others: &[File]) -> Vec<File> {
    let others = paths(others);
    these.iter().filter(|file| !others.contains(file.path.as_str())).cloned().collect()
}
