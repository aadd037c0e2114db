//! What a person may decide about a task.

use super::transition::{Effect, Objection, TaskMove};
use super::write::NO_COMMIT;
use crate::api::facts::Halt;
use crate::issue::Rule;
use crate::work::gate::approval;
use crate::work::gate::log::{Decision, Entry, Event, Key};
use crate::work::gate::{Gate, Status};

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
        let is_unrecorded = gate == Some(Gate::Done) && self.task.presented().is_none();
        let leaves_work = decision == Decision::Revert
            || (decision == Decision::Skip && status != Status::Pending);
        if leaves_work || (decision == Decision::Approve && is_unrecorded) {
            entry = match self.with_work(entry.clone(), decision) {
                Err(Objection::Halt(Halt::Unavailable(why)))
                    if self.context.cx.is_for_lack_of_git(&why)? =>
                {
                    entry
                }
                entry => entry?,
            };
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

    /// Adds the work that the decision is about, as it stands.
    fn with_work(&self, mut entry: Entry, decision: Decision) -> Result<Entry, Objection> {
        let work = self.context.work();
        let (uncommitted, head) = (work.uncommitted(), work.head());
        entry.files = uncommitted??;
        if decision == Decision::Revert {
            let landed = approval::landed(&self.task.trail, work)?;
            let shown = self
                .task
                .trail
                .attempt()
                .iter()
                .flat_map(|entry| entry.all(Key::CommittedBeforeReview));
            let mut commits: Vec<_> = shown
                .chain(self.task.commits())
                .chain(landed.iter().map(|commit| commit.id.as_str()))
                .collect();
            commits.sort();
            commits.dedup();
            entry = entry.with(Key::Commit, work.still_here(&commits)?);
        }
        Ok(entry.with(Key::Head, head?))
    }
}
