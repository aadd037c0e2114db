//! What `set` may do to a task.

use super::change::StatusChange;
use super::context::ProgressContext;
use super::state::Task;
use crate::api::Hint;
use crate::api::command::Blank;
use crate::api::facts::{Asked, Halt, Tolerate};
use crate::issue::{Issue, Rule};
use crate::names;
use crate::words::{quote, short_hash};
use crate::work::gate::approval::{self, Audit};
use crate::work::gate::log::{Entry, Key};
use crate::work::gate::{Gate, Gates, Status};
use crate::work::snapshot::{self, File};

/// What a change does to its task.
pub struct Effect {
    pub status: Status,
    /// The new Commit cell.
    pub commit: Option<String>,
    pub entry: Option<Entry>,
    pub warnings: Vec<Issue>,
}

pub enum Objection {
    Halt(Halt),
    /// The rules that are broken, and the commands that get past them.
    Refused(Vec<Issue>, Vec<Hint>),
}

/// A change to one task, and everything around it.
pub struct TaskMove<'a> {
    pub task: &'a Task,
    pub context: &'a ProgressContext<'a>,
}

impl Effect {
    pub fn status(status: Status) -> Self {
        Self { status, commit: None, entry: None, warnings: Vec::new() }
    }
}

impl From<Halt> for Objection {
    fn from(halt: Halt) -> Self {
        Self::Halt(halt)
    }
}

impl From<Issue> for Objection {
    fn from(issue: Issue) -> Self {
        Self::Refused(vec![issue], Vec::new())
    }
}

impl TaskMove<'_> {
    pub fn set(&self, change: &StatusChange) -> Result<Effect, Objection> {
        use Status::*;
        let (id, from, to) = (&self.task.id, self.task.status, change.status);
        let mut effect = Effect { entry: Some(change.entry.clone()), ..Effect::status(to) };
        match (from, to) {
            (CodeReview, CodeReview) | (Done, Done) => return self.commit_again(change),
            (Pending, Pending) | (InProgress, InProgress) | (Skipped, Skipped)
                if !change.entry.has_details() =>
            {
                return Ok(Effect::status(to));
            }
            (Pending, Pending) | (InProgress, InProgress) => {}
            (TestReview, TestReview) => effect.entry = Some(self.present(Gate::Test, change)?),
            (DoneReview, DoneReview) => effect.entry = Some(self.present(Gate::Done, change)?),
            (Done | Skipped, _) => {
                return self.refuse(
                    Rule::InvalidTransition,
                    format!(
                        "task {id} is {}, and a finished task stays so; give new work a new row",
                        from.name()
                    ),
                );
            }
            (TestReview | DoneReview, _) => {
                return self.refuse(Rule::DecisionRequired, format!("task {id} waits in {}, and only a person's `decide` leaves a gate; present the review and stop", from.name()));
            }
            (_, Skipped) => {
                return self.refuse(
                    Rule::DecisionRequired,
                    "only a person's `decide skip` skips a task".to_owned(),
                );
            }
            (Pending | Failed, InProgress) => {
                effect.warnings.extend(self.start()?);
                effect.entry = Some(change.entry.clone().with(Key::Head, self.starting_point()?));
            }
            (CodeReview, InProgress) => {}
            (InProgress | CodeReview | Failed, Failed)
                if change.entry.get(Key::Reason).is_some() => {}
            (InProgress | CodeReview | Failed, Failed) => {
                return self.refuse(
                    Rule::ReasonMissing,
                    "a failed task needs --reason, so that a person knows what to decide"
                        .to_owned(),
                );
            }
            (InProgress, Pending) if self.may_be_put_back()? => {}
            (InProgress | CodeReview | Failed, Pending) => {
                return self.refuse(Rule::DecisionRequired, format!("task {id} may have unreviewed work, so only a person's `decide revert` puts it back to pending"));
            }
            (Pending | Failed, _) => {
                return self.refuse(Rule::InvalidTransition, format!("task {id} is {}, and a task is started before it is {}; set it to in-progress first", from.name(), to.name()));
            }
            (InProgress | CodeReview, TestReview) => {
                effect.entry = Some(self.enter(Gate::Test, change)?)
            }
            (InProgress | CodeReview, DoneReview) => {
                effect.entry = Some(self.enter(Gate::Done, change)?)
            }
            (InProgress | CodeReview, CodeReview | Done) => effect = self.commit(change)?,
        }
        effect.entry = effect.entry.filter(|entry| self.is_worth_logging(entry, change));
        Ok(effect)
    }

    pub fn refuse<T>(&self, rule: Rule, message: String) -> Result<T, Objection> {
        Err(self.issue(rule, message).into())
    }

    pub fn is_repeat(&self, entry: &Entry) -> bool {
        entry.event.status() == Some(self.task.status)
            && self.task.trail.last().is_some_and(|last| entry.repeats(last))
    }

    fn issue(&self, rule: Rule, message: String) -> Issue {
        self.context.text.issue(self.task.offset(), rule, message)
    }

    /// A file that was kept by hand gains no log for what its table says by itself.
    fn is_worth_logging(&self, entry: &Entry, change: &StatusChange) -> bool {
        let is_followed = !self.task.trail.is_empty()
            || self.context.progress.is_logged_from_the_start()
            || !self.context.cx.config.reviews.is_empty();
        let is_beyond_table = change.status.is_committed()
            && (self.task.commit.is_none() || self.context.link.gates(self.task) != Gates::NONE);
        (is_followed || is_beyond_table || change.entry.has_details()) && !self.is_repeat(entry)
    }

    fn gates_ahead(&self) -> Result<Gates, Objection> {
        match self.context.plan_missing() {
            Some(issue) => Err(issue.into()),
            None => Ok(self.context.link.ahead(self.task)),
        }
    }

    pub fn start(&self) -> Result<Option<Issue>, Objection> {
        self.gates_ahead()?;
        let Task { id, status, .. } = self.task;
        let holds_it_up = |other: &&Task| other.status.is_open() || *status == Status::Pending;
        if let Some(other) = self.context.progress.under_way().find(holds_it_up) {
            let message = format!(
                "task {} is {}, and one task is open at a time; it must end before task {id} starts",
                other.id,
                other.status.name()
            );
            return self.refuse(Rule::SecondTask, message);
        }
        let mut earlier = self.context.progress.tasks.iter().take_while(|task| task.id != *id);
        Ok(earlier.find(|task| task.status == Status::Pending).map(|earlier| {
            self.issue(
                Rule::OutOfOrder,
                format!("task {} comes first and is still pending", earlier.id),
            )
            .warning()
        }))
    }

    /// HEAD, so that a gate or a review can tell the task's commits from earlier ones.
    fn starting_point(&self) -> Asked<Option<String>> {
        Ok(self.context.work().head().tolerate()?.ok().flatten())
    }

    /// A gated task's work could be committed unseen once it is no longer open. Another open task
    /// still holds it.
    fn may_be_put_back(&self) -> Result<bool, Objection> {
        let is_another_open = self
            .context
            .progress
            .tasks
            .iter()
            .any(|other| other.status.is_open() && other.id != self.task.id);
        Ok(is_another_open
            || (self.gates_ahead()? | self.context.link.gates(self.task)) == Gates::NONE)
    }

    fn enter(&self, gate: Gate, change: &StatusChange) -> Result<Entry, Objection> {
        let (id, name, ahead) = (&self.task.id, gate.name(), self.gates_ahead()?);
        if !self.context.link.gates(self.task).has(gate) {
            return self.refuse(Rule::InvalidTransition, format!("task {id} has no {name} gate; `(checkpoint: {name})` in its row would give it one"));
        }
        match (gate, ahead.first()) {
            (Gate::Done, Some(Gate::Test)) => return self.gate_skipped(Gate::Test),
            (Gate::Test, Some(Gate::Done) | None) => {
                return self.refuse(
                    Rule::InvalidTransition,
                    format!("task {id} has passed its test gate"),
                );
            }
            _ => {}
        }
        let entry = self.present(gate, change)?;
        let approved = self.task.trail.approved();
        let is_all_approved = !entry.files.is_empty()
            && entry.files.iter().all(|file| file.is_withheld() || approved.covers(file));
        if ahead == Gates::NONE
            && is_all_approved
            && entry.get(Key::CommittedBeforeReview).is_none()
        {
            return self.refuse(
                Rule::InvalidTransition,
                format!("task {id} is approved, and nothing has changed since"),
            );
        }
        Ok(entry)
    }

    /// The entry that holds a review.
    fn present(&self, gate: Gate, change: &StatusChange) -> Result<Entry, Objection> {
        let (work, mut entry) = (self.context.work(), change.entry.clone());
        let missing = gate.outputs().iter().filter(|key| entry.get(**key).is_none());
        let missing: Vec<_> = missing.map(|key| format!("--{}", key.name())).collect();
        let mut refusals = Vec::new();
        if !missing.is_empty() {
            let message = format!(
                "{} needs {}: writing these is what keeps their steps from being skipped",
                gate.status().name(),
                missing.join(", ")
            );
            refusals.push(self.issue(Rule::OutputMissing, message));
        }
        if gate == Gate::Done {
            let (uncommitted, commits) = (work.uncommitted(), self.hashes(&change.commits));
            let commits = commits?;
            let committed = work.changes_in(&as_strs(&commits))?;
            entry.files =
                snapshot::combined([work.in_commits(&committed)?, uncommitted??].concat());
            if entry.files.is_empty() && commits.is_empty() {
                let message = "nothing is uncommitted, and the review comes before the commit; if the work is committed already, name it with --commit".to_owned();
                refusals.push(self.issue(Rule::NothingToReview, message));
            }
            entry = entry.with(Key::CommittedBeforeReview, commits).with(Key::Head, work.head()?);
        }
        if refusals.is_empty() {
            return Ok(entry);
        }
        let mut retry = self.context.commands()?.enter(self.task, gate, &change.commits);
        if refusals.iter().any(|issue| issue.rule == Rule::NothingToReview) {
            retry = retry.blank("commit", Blank::Rev);
        }
        Err(Objection::Refused(refusals, vec![retry.why("present the review")]))
    }

    fn commit(&self, change: &StatusChange) -> Result<Effect, Objection> {
        if let Some(gate) = self.gates_ahead()?.first() {
            return self.gate_skipped(gate);
        }
        let (work, was_committed) = (self.context.work(), self.task.status.is_committed());
        let recorded = if was_committed { self.task.commits() } else { Vec::new() };
        let (given, kept) = (self.hashes(&change.commits), work.still_here(&recorded));
        let (mut given, kept) = (given?, kept?);
        given.retain(|commit| !kept.iter().any(|known| commit.starts_with(known)));
        // They were checked on the way into code review, and a rebase since does not undo that.
        let was_checked = self.task.trail.logged_status() == Some(Status::CodeReview);
        let kept = if was_checked && given.is_empty() { recorded } else { kept };
        let commits: Vec<_> = kept.into_iter().chain(as_strs(&given)).collect();
        if commits.is_empty() {
            let message = format!(
                "{} needs --commit <rev>: a task counts only once its work is committed",
                change.status.name()
            );
            return self.refuse(Rule::CommitMissing, message);
        }

        let Audit { mut unreviewed, rewritten, left_out, has_work } =
            Audit::of(&self.task.trail, &as_strs(&given), !was_committed, work)?;
        if !has_work && !left_out.is_empty() {
            let names = snapshot::names(&left_out);
            let message =
                format!("none of the approved work is committed; commit it first: {names}");
            return self.refuse(Rule::CommitMissing, message);
        }
        if !unreviewed.is_empty() || !(rewritten.is_empty() || change.is_reformatted) {
            let hint = if rewritten.is_empty() || change.is_reformatted {
                ""
            } else {
                "; if a commit hook's formatter rewrote it, add --reformatted"
            };
            if !change.is_reformatted {
                unreviewed.extend(rewritten);
            }
            return self.unreviewed(&unreviewed, hint, given);
        }
        let warnings = (!left_out.is_empty()).then(|| {
            self.issue(
                Rule::LeftUncommitted,
                format!("reviewed, but left uncommitted: {}", snapshot::names(&left_out)),
            )
            .warning()
        });
        let cell = commits.iter().map(|commit| short_hash(commit)).collect::<Vec<_>>().join(", ");
        let entry = change
            .entry
            .clone()
            .with(Key::Commit, commits)
            .with(Key::Reformatted, rewritten.into_iter().map(|file| file.path));
        Ok(Effect {
            status: change.status,
            commit: Some(cell),
            entry: Some(entry),
            warnings: warnings.into_iter().collect(),
        })
    }

    /// A name such as HEAD has moved by the time its command is repeated, so only a hash can differ.
    fn commit_again(&self, change: &StatusChange) -> Result<Effect, Objection> {
        let logged = |key| self.task.trail.last().and_then(|last| last.get(key));
        let is_new =
            |key: &Key| change.entry.get(*key).is_some_and(|text| Some(text) != logged(*key));
        if [Key::Note, Key::Reason].iter().any(is_new) {
            let message = format!(
                "task {} is {} already, so this text would be lost; give it with --note and no --status",
                self.task.id,
                change.status.name()
            );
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

    fn unreviewed<T>(
        &self,
        files: &[File],
        hint: &str,
        given: Vec<String>,
    ) -> Result<T, Objection> {
        let message = format!(
            "an approval covers what was shown, and this was not reviewed as committed: {}{hint}",
            snapshot::names(files)
        );
        let mut commits: Vec<_> = approval::landed(&self.task.trail, self.context.work())?
            .into_iter()
            .map(|commit| commit.id)
            .collect();
        commits.extend(
            given.into_iter().filter(|commit| !commits.contains(commit)).collect::<Vec<_>>(),
        );
        let review = self.context.commands()?.enter(self.task, Gate::Done, &commits);
        Err(Objection::Refused(
            vec![self.issue(Rule::UnreviewedFile, message)],
            vec![review.why("present a new review")],
        ))
    }

    fn gate_skipped<T>(&self, gate: Gate) -> Result<T, Objection> {
        let message = format!(
            "task {}'s {} gate is not approved, and a gated task passes its gates in order",
            self.task.id,
            gate.name()
        );
        let enter = self.context.commands()?.enter(self.task, gate, &[]);
        Err(Objection::Refused(
            vec![self.issue(Rule::GateSkipped, message)],
            vec![enter.why("present the review, then stop")],
        ))
    }

    /// The commits that these revisions name, which must be on this branch.
    fn hashes(&self, revisions: &[String]) -> Result<Vec<String>, Objection> {
        let asked: Vec<_> =
            revisions.iter().map(|revision| self.context.cx.facts.commit(revision)).collect();
        let found = asked.into_iter().collect::<Result<Vec<_>, _>>()?;
        let known: Vec<_> = found.iter().flatten().map(String::as_str).collect();
        let here = self.context.work().still_here(&known)?;
        let mut hashes = Vec::new();
        for (revision, commit) in revisions.iter().zip(&found) {
            let fault = match commit {
                Some(commit) if hashes.contains(commit) => continue,
                Some(commit) if here.contains(&commit.as_str()) => {
                    hashes.push(commit.clone());
                    continue;
                }
                Some(_) => "is not on this branch",
                None => "is no commit that git has",
            };
            return self.refuse(
                Rule::CommitMissing,
                format!("{} {fault}, so it cannot hold the task's work", quote(revision)),
            );
        }
        Ok(hashes)
    }
}

fn as_strs(texts: &[String]) -> Vec<&str> {
    texts.iter().map(String::as_str).collect()
}
