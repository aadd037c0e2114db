//! What a person may decide about a feature.

use super::change::Decision;
use super::delivery::Arrival;
use super::fields::Key;
use super::state::label;
use super::transition::PhaseMove;
use super::values::{Status, Value};
use crate::api::facts::Asked;
use crate::issue::Rule;

impl PhaseMove<'_> {
    /// Applies the decision, and returns the entry for the log unless it was made already.
    pub fn decide(
        &mut self,
        decision: Decision,
        reason: Option<&str>,
        has_rival: bool,
    ) -> Asked<Option<String>> {
        let user = self.cx.user();
        match decision {
            Decision::Approve => self.approve(),
            Decision::Restart => self.restart(has_rival)?,
        }
        let user = user?;
        let phase = label(self.before.number(Key::Phase).unwrap_or_default(), self.cx.config);
        let mut entry = format!("decision: {} phase {phase}", decision.name());
        for key in [Key::Round, Key::ActiveBranch, Key::ActivePr, Key::FinalPr, Key::BlockedReason]
        {
            entry.extend(self.before.get(key).map(|value| format!(", {} {value}", key.name())));
        }
        entry += &format!(", by {user}");
        entry.extend(reason.map(|reason| format!(": {reason}")));
        if self.after == *self.before {
            return Ok(None);
        }
        Ok(Some(crate::document::log::normalize(&entry)))
    }

    fn approve(&mut self) {
        match self.before.status() {
            Some(Status::Complete) | None => {}
            Some(Status::Blocked) => self.not_applicable(
                "a blocked phase cannot be approved; `decide restart` lifts the block",
            ),
            Some(_) => self.end_attempt(Status::Complete),
        }
    }

    fn restart(&mut self, has_rival: bool) -> Asked<()> {
        let restarts = self.before.number(Key::Restarts).unwrap_or_default();
        let Some(status) = self.before.status() else { return Ok(()) };
        let verdict = if status == Status::Blocked || has_rival { None } else { self.verdict()? };
        match (status, verdict) {
            (Status::Complete, Some(Arrival::Closed(_) | Arrival::Mismatch(_))) => {
                self.after.put(Key::FinalPr, None)
            }
            (Status::Complete, Some(Arrival::Unverified { .. })) => {
                self.after.put(Key::FinalPr, None)
            }
            // This repeats a decision that has already been applied.
            (Status::NotStarted, _) if restarts > 0 => return Ok(()),
            (Status::Complete, Some(_))
                if restarts > 0 && self.before.get(Key::FinalPr).is_none() =>
            {
                return Ok(());
            }
            (Status::NotStarted | Status::Complete, _)
            | (
                _,
                Some(
                    Arrival::Open(_)
                    | Arrival::Merged(_)
                    | Arrival::NoWork
                    | Arrival::Unmerged { is_branch_gone: false },
                ),
            ) => {
                self.not_applicable("nothing is blocked or abandoned; to give up sound work, first use --status blocked");
                return Ok(());
            }
            _ => self.end_attempt(Status::NotStarted),
        }
        self.after.put(Key::Restarts, Some(Value::Number(restarts + 1)));
        Ok(())
    }

    fn end_attempt(&mut self, status: Status) {
        self.after.put(Key::PhaseStatus, Some(Value::Status(status)));
        for key in Key::EVIDENCE.into_iter().chain([Key::BlockedReason, Key::Tasks]) {
            self.after.put(key, None);
        }
    }

    fn not_applicable(&mut self, message: &str) {
        self.refuse(Key::PhaseStatus, Rule::DecisionNotApplicable, message);
    }
}
