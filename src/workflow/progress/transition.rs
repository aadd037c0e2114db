//! What `set` may do to a task.

use super::context::ProgressContext;
use super::state::Task;
use crate::api::facts::{Asked, Tolerate};
use crate::issue::{Issue, Rule};
use crate::work::gate::log::{Entry, Key};
use crate::work::gate::moves::Move;
use crate::work::gate::{Gate, Gates, Status};
use crate::workflow::Objection;

/// What a change does to its task.
pub struct Effect {
    pub status: Status,
    /// The new Commit cell.
    pub commit: Option<String>,
    pub entry: Option<Entry>,
    pub warnings: Vec<Issue>,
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

impl TaskMove<'_> {
    pub fn set(&self, change: &Move) -> Result<Effect, Objection> {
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
                if self.is_worth_logging(&change.entry, change) {
                    effect.entry = Some(self.claim(change.entry.clone())?);
                    if let Some(issue) = self.context.work().objection_to_claim()? {
                        return Err(issue.into());
                    }
                }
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

    pub fn issue(&self, rule: Rule, message: String) -> Issue {
        self.context.text.issue(self.task.offset(), rule, message)
    }

    /// A file that was kept by hand gains no log for what its table says by itself.
    fn is_worth_logging(&self, entry: &Entry, change: &Move) -> bool {
        let is_followed = !self.task.trail.is_empty()
            || self.context.progress.is_logged_from_the_start()
            || !self.context.cx.config.reviews.is_empty();
        let is_beyond_table = self.context.link.gates(self.task) != Gates::NONE
            || (change.status.is_committed() && self.task.commit.is_none());
        (is_followed || is_beyond_table || change.entry.has_details()) && !self.is_repeat(entry)
    }

    pub fn gates_ahead(&self) -> Result<Gates, Objection> {
        match self.context.plan_missing() {
            Some(issue) => Err(issue.into()),
            None => Ok(self.context.link.ahead(self.task)),
        }
    }

    pub fn start(&self) -> Result<Option<Issue>, Objection> {
        self.gates_ahead()?;
        let Task { id, status, .. } = self.task;
        if let Some(pause) = self.context.progress.pause() {
            let message = format!(
                "the {} waits for a person's `decide`, and no task starts before that",
                pause.name()
            );
            return Err(self
                .context
                .text
                .issue(self.context.progress.offset_of(pause), Rule::DecisionRequired, message)
                .into());
        }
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

    /// Adds who starts the task and from where, so that a gate or a review can tell its work from the rest.
    fn claim(&self, mut entry: Entry) -> Asked<Entry> {
        let (work, gates) = (self.context.work(), self.context.link.gates(self.task));
        let is_first = gates != Gates::NONE && self.task.trail.start().is_none();
        let (user, head) = (work.cx.user(), work.head());
        let earlier = is_first.then(|| work.digests_of_head().tolerate());
        let changed =
            if is_first { work.changed().tolerate()?.unwrap_or_default() } else { Vec::new() };
        entry = entry.with(Key::By, [user?]).with(Key::Head, head.tolerate()?.ok().flatten());
        if gates != Gates::NONE {
            entry = entry.with(Key::Gates, [gates.describe()]);
        }
        entry = entry.with(Key::Earlier, earlier.transpose()?.and_then(Result::ok).flatten());
        if !changed.is_empty()
            && let Ok(Ok(files)) = work.uncommitted().tolerate()?
        {
            entry.files = files;
            let staged = changed.into_iter().filter(|file| file.is_staged);
            entry = entry.with(Key::Staged, staged.map(|file| file.path));
        }
        Ok(entry)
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

    pub fn gate_skipped<T>(&self, gate: Gate) -> Result<T, Objection> {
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
    pub fn hashes(&self, revisions: &[String]) -> Result<Vec<String>, Objection> {
        let hashes = self.context.work().hashes_of(revisions)?;
        hashes.or_else(|fault| self.refuse(Rule::CommitMissing, fault))
    }
}
