//! Ending a task with its commits, which must hold what was approved and nothing else.

use super::status::Generation;
use super::transition::{Effect, TaskMove};
use crate::api::facts::Asked;
use crate::issue::{Issue, Rule};
use crate::names;
use crate::words::short_hash;
use crate::work::gate::approval::ApprovedWork;
use crate::work::gate::log::Key;
use crate::work::gate::moves::{Move, changed_since_approved};
use crate::work::gate::{Gate, Gates, Status};
use crate::work::snapshot::{self, File};
use crate::workflow::Objection;

/// A task with more files than this is logged without them.
const MAX_LOGGED_FILES: usize = 200;

impl TaskMove<'_> {
    pub fn commit(&self, change: &Move) -> Result<Effect, Objection> {
        if let Some(gate) = self.gates_ahead()?.first() {
            return self.gate_skipped(gate);
        }
        let (work, was_committed) = (self.context.work(), self.task.status.is_committed());
        let recorded = if was_committed { self.task.commits() } else { Vec::new() };
        let (given, kept) = (self.hashes(&change.commits), work.still_here(&recorded));
        let (mut given, kept) = (given?, kept?);
        given.retain(|commit| !kept.iter().any(|known| commit.starts_with(known)));
        let given: Vec<_> = given.iter().map(String::as_str).collect();
        // They were checked on the way into code review, and a rebase since does not undo that.
        let was_checked = self.task.trail.logged_status() == Some(Status::CodeReview);
        let kept = if was_checked && given.is_empty() { recorded } else { kept };
        let commits: Vec<_> = kept.into_iter().chain(given.iter().copied()).collect();
        if commits.is_empty() {
            let message = format!(
                "{} needs --commit <rev>: a task counts only once its work is committed",
                change.status.name()
            );
            return self.refuse(Rule::CommitMissing, message);
        }

        let mut entry = change.entry.clone().with(Key::Commit, commits.iter().copied());
        let mut warnings = Vec::new();
        if self.task.trail.approvals().is_empty() {
            entry.files = self.worth_remembering(&commits)?;
        } else if self.context.cx.config.checks_fingerprints {
            warnings.extend(self.audit(&given)?);
        }
        let joint = if self.context.progress.source.0.generation == Generation::Checklist {
            " "
        } else {
            ", "
        };
        let cell = commits.iter().map(|commit| short_hash(commit)).collect::<Vec<_>>().join(joint);
        Ok(Effect { status: change.status, commit: Some(cell), entry: Some(entry), warnings })
    }

    /// Refuses work that no approval covers, and warns of approved work that is not committed.
    fn audit(&self, given: &[&str]) -> Result<Option<Issue>, Objection> {
        let ApprovedWork { altered, unreviewed, left_out, has_work, commits, .. } =
            self.context.work_of(self.task).approved(given)?;
        let refusal = |paths| self.issue(Rule::UnreviewedFile, changed_since_approved(paths));
        if !altered.is_empty() {
            let named: Vec<_> =
                commits.into_iter().filter(|commit| given.contains(&commit.as_str())).collect();
            let review = self.context.commands()?.enter(self.task, Gate::Done, &named);
            return Err(Objection::Refused(
                vec![refusal(&altered)],
                vec![review.why("present a new review")],
            ));
        }
        if !unreviewed.is_empty() {
            return Err(refusal(&unreviewed).into());
        }
        if left_out.is_empty() {
            return Ok(None);
        }
        let names = snapshot::names(&left_out);
        if !has_work {
            let message =
                format!("none of the approved work is committed; commit it first: {names}");
            return self.refuse(Rule::CommitMissing, message);
        }
        Ok(Some(
            self.issue(Rule::LeftUncommitted, format!("reviewed, but left uncommitted: {names}"))
                .warning(),
        ))
    }

    /// A squash may fold these commits into a later task's. Its gate then needs to know what was theirs.
    fn worth_remembering(&self, commits: &[&str]) -> Asked<Vec<File>> {
        let mut later =
            self.context.progress.tasks.iter().filter(|task| task.status == Status::Pending);
        let is_needed = self.context.progress.is_logged_from_the_start()
            && later.any(|task| self.context.link.gates(task) != Gates::NONE);
        if !is_needed {
            return Ok(Vec::new());
        }
        let work = self.context.work();
        let mut files = snapshot::files(work.in_commits(&work.changes_in(commits)?)?);
        files.retain(|file| !names::is_secret(&file.path));
        Ok(if files.len() <= MAX_LOGGED_FILES { files } else { Vec::new() })
    }

    /// A name such as HEAD has moved by the time its command is repeated, so only a hash can differ.
    pub fn commit_again(&self, change: &Move) -> Result<Effect, Objection> {
        if let Some(message) = change.objection_to_repeat(&self.task.id, self.task.trail.last()) {
            return self.refuse(Rule::InvalidTransition, message);
        }
        let recorded = self.task.commits();
        let is_recorded = |commit: &String| {
            recorded
                .iter()
                .any(|known| commit.starts_with(known) || known.starts_with(commit.as_str()))
        };
        match change.commits.iter().find(|commit| names::is_commit(commit) && !is_recorded(commit))
        {
            None => Ok(Effect::status(change.status)),
            Some(commit) => self.refuse(
                Rule::InvalidTransition,
                format!(
                    "task {} is {} already, without the commit {}",
                    self.task.id,
                    change.status.name(),
                    short_hash(commit)
                ),
            ),
        }
    }
}
