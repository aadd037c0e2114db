//! Bringing a task to a gate: the outputs that it needs, and the snapshot that the person will see.

use super::transition::TaskMove;
use crate::api::command::Blank;
use crate::api::facts::Halt;
use crate::issue::Rule;
use crate::work::contract::is_test;
use crate::work::gate::log::{Entry, Key};
use crate::work::gate::moves::Move;
use crate::work::gate::{Gate, Gates};
use crate::work::snapshot;
use crate::workflow::Objection;

impl TaskMove<'_> {
    pub fn enter(&self, gate: Gate, change: &Move) -> Result<Entry, Objection> {
        let (id, name, ahead) = (&self.task.id, gate.name(), self.gates_ahead()?);
        if !self.context.link.gates(self.task).has(gate) {
            return self.refuse(Rule::InvalidTransition, format!("task {id} has no {name} gate; `(checkpoint: {name})` in its row would give it one"));
        }
        match (gate, ahead.first()) {
            (Gate::Done, Some(Gate::Test)) => return self.gate_skipped(Gate::Test),
            (Gate::Test, Some(Gate::Done) | None) if !self.has_other_tests()? => {
                return self.refuse(
                    Rule::InvalidTransition,
                    format!("task {id} has passed its test gate"),
                );
            }
            _ => {}
        }
        let entry = self.present(gate, change)?;
        let latest = self.task.trail.approvals().pop().filter(|_| ahead == Gates::NONE);
        if latest.is_some_and(|latest| !entry.files.is_empty() && latest.files == entry.files) {
            let message = format!("task {id} is approved, and nothing has changed since");
            return self.refuse(Rule::InvalidTransition, message);
        }
        Ok(entry)
    }

    /// Whether a test that its gate has approved is no longer as it was, so that there is something to present again.
    fn has_other_tests(&self) -> Result<bool, Objection> {
        let Some(approved) = self.task.trail.approved_tests() else { return Ok(false) };
        let differing = self.context.work_of(self.task).compare_with(approved)?.differing;
        Ok(differing.iter().any(|path| is_test(path, self.context.cx.config)))
    }

    /// The entry that holds a review.
    pub fn present(&self, gate: Gate, change: &Move) -> Result<Entry, Objection> {
        let missing = gate.outputs().iter().filter(|key| change.entry.get(**key).is_none());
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
        let entry = match self.with_snapshot(change.entry.clone(), &change.commits) {
            Err(Objection::Halt(Halt::Unavailable(why)))
                if gate == Gate::Test && self.context.cx.is_for_lack_of_git(&why)? =>
            {
                change.entry.clone()
            }
            entry => entry?,
        };
        let is_empty = entry.files.is_empty() && entry.get(Key::CommittedBeforeReview).is_none();
        let mut retry = self.context.commands()?.enter(self.task, gate, &change.commits);
        if gate == Gate::Done && is_empty {
            let message = "nothing has changed since the task was started, so there is nothing to review; if its work is in other commits, name them with --commit".to_owned();
            refusals.push(self.issue(Rule::NothingToReview, message));
            retry = retry.blank("commit", Blank::Rev);
        }
        if refusals.is_empty() {
            return Ok(entry);
        }
        Err(Objection::Refused(refusals, vec![retry.why("present the review")]))
    }

    /// Adds all of the task's work as it stands, with the commits that these revisions name.
    pub fn with_snapshot(
        &self,
        mut entry: Entry,
        revisions: &[String],
    ) -> Result<Entry, Objection> {
        let work = self.context.work_of(self.task);
        // Whoever presents another's task has taken it over, and their commits count from then on.
        let is_claimant = work.work.is_claimed_by_user(&work.claim);
        let named = self.hashes(revisions)?;
        let now = work.to_present(&named.iter().map(String::as_str).collect::<Vec<_>>())??;
        if !is_claimant? && entry.get(Key::By).is_none() {
            entry = entry.with(Key::By, [self.context.cx.user()?]);
        }
        entry.files = snapshot::files(now.files);
        Ok(entry.with(Key::CommittedBeforeReview, now.commits).with(Key::Head, work.work.head()?))
    }
}
