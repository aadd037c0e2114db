//! What a person may decide about a task.

use super::transition::{Effect, TaskMove};
use super::write::NO_COMMIT;
use crate::api::facts::Halt;
use crate::issue::Rule;
use crate::work::evidence::Seen;
use crate::work::gate::log::{Decision, Entry, Event, Key};
use crate::work::gate::moves::changed_since_presented;
use crate::work::gate::{Gate, Status};
use crate::workflow::Objection;

impl TaskMove<'_> {
    pub fn decide(&self, decision: Decision, reason: Option<&str>) -> Result<Effect, Objection> {
        let (status, gate) = (self.task.status, self.task.status.gate());
        let is_made = |last: &Entry| {
            matches!(last.event, Event::Decided(made, _) if made == decision)
                && last.event.status() == Some(status)
                && (reason.is_none() || last.get(Key::Reason) == reason)
        };
        if self.task.trail.last().is_some_and(is_made)
            || (decision, status) == (Decision::Skip, Status::Skipped)
        {
            return Ok(Effect::status(status));
        }
        let (applies, needs) = match decision {
            Decision::Approve | Decision::Stop => (gate.is_some(), "waits at a gate"),
            Decision::Changes => {
                (gate.is_some() || status == Status::Failed, "waits at a gate or has failed")
            }
            Decision::Revert => {
                (status.is_open() || status == Status::Failed, "is open or has failed")
            }
            Decision::Skip => (!status.is_finished(), "is not finished"),
        };
        if !applies {
            let message = format!(
                "task {} is {}; `{}` is for a task that {needs}",
                self.task.id,
                status.name(),
                decision.name()
            );
            return self.refuse(Rule::DecisionNotApplicable, message);
        }
        if (decision, status) == (Decision::Changes, Status::Failed) {
            self.start()?;
        }

        let entry = Entry::new(Event::Decided(decision, gate));
        let mut entry = entry.with(Key::By, [self.context.cx.user()?]).with(Key::Reason, reason);
        let leaves_work = decision == Decision::Revert
            || (decision == Decision::Skip && status != Status::Pending);
        let with_work = match self.task.presented().filter(|review| review.has_snapshot()) {
            _ if leaves_work => self.with_work(entry.clone()),
            _ if decision != Decision::Approve => Ok(entry.clone()),
            Some(review) => Ok(self.require_unchanged(review).map(|()| entry.clone())?),
            // The task was put at its gate by hand, so the person has the work before them as it stands.
            None if gate == Some(Gate::Done) => self.with_snapshot(entry.clone(), &[]),
            None => Ok(entry.clone()),
        };
        match with_work {
            Err(Objection::Halt(Halt::Unavailable(why)))
                if self.context.cx.is_for_lack_of_git(&why)? => {}
            with_work => entry = with_work?,
        }
        let commit = (decision == Decision::Revert && self.task.commit_words().next().is_some())
            .then(|| NO_COMMIT.to_owned());
        Ok(Effect {
            status: entry.event.status().unwrap_or(status),
            commit,
            entry: Some(entry),
            warnings: Vec::new(),
        })
    }

    fn require_unchanged(&self, review: &Entry) -> Result<(), Objection> {
        if !self.context.cx.config.checks_fingerprints {
            return Ok(());
        }
        let differing = self.context.work_of(self.task).compare_with(review)?.differing;
        if differing.is_empty() {
            return Ok(());
        }
        let message = changed_since_presented(&self.task.id, &differing);
        self.refuse(Rule::UnreviewedFile, message)
    }

    /// Adds the work that the decision leaves behind, as it stands.
    fn with_work(&self, mut entry: Entry) -> Result<Entry, Objection> {
        let task = self.context.work_of(self.task);
        let work = task.work;
        let (uncommitted, head) = (work.uncommitted(), work.head());
        // What was changed already at the claim is somebody else's to keep.
        let at_claim = Seen::of(self.task.trail.start().into_iter().flat_map(|start| &start.files));
        let shown = Seen::of(self.task.presented().into_iter().flat_map(|review| &review.files));
        entry.files = uncommitted??;
        entry.files.retain(|file| shown.knows(&file.path) || !at_claim.covers(file));
        let recorded = work.still_here(&self.task.commits())?;
        let commits = task.committed(&recorded, None)?.commits;
        entry = entry.with(Key::Commit, work.own_to_undo(&task.claim, commits)?);
        Ok(entry.with(Key::Head, head?))
    }
}
