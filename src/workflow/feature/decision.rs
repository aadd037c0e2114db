//! What a person may decide about a feature.

use super::change::Decision;
use super::delivery::Arrival;
use super::fields::Key;
use super::log::{self, Signed};
use super::state::{Feature, next_phase, runs};
use super::transition::PhaseMove;
use super::values::{Status, Value};
use crate::api::facts::{Asked, Tolerate};
use crate::document::Document;
use crate::issue::Rule;
use crate::words::{quote, suggest};

impl PhaseMove<'_> {
    /// Applies the decision, and returns the entry for the log unless it was made already.
    pub fn decide(
        &mut self,
        decision: Decision,
        layer: Option<&str>,
        reason: Option<&str>,
        has_rival: bool,
        document: &Document,
    ) -> Asked<Option<String>> {
        let user = self.cx.user();
        match decision {
            Decision::Restart => self.restart(has_rival)?,
            Decision::Cancel => self.cancel()?,
            _ if self.before.status() == Some(Status::Cancelled) => {
                self.not_applicable("the feature is cancelled; `decide restart` takes it up again")
            }
            Decision::Approve => self.approve(reason)?,
            Decision::Changes => self.send_back(reason, document),
            Decision::Drop => self.drop_layer(layer.unwrap_or_default()),
            Decision::Unlink => self.after.put(Key::Tasks, None),
        }
        let signed = Signed { decision, layer, user: &user?, reason };
        if self.after == *self.before {
            return Ok(None);
        }
        Ok(Some(log::entry(&signed, self.before, self.cx.config)))
    }

    /// The record keeps its branch and its pull request, so that the work can still be found.
    fn cancel(&mut self) -> Asked<()> {
        let is_delivered = Feature::new(self.before)
            .is_some_and(|feature| self.record_copies.is_delivered(&feature));
        let is_merged = self.before.status() == Some(Status::Complete)
            && matches!(self.verdict().tolerate()?, Ok(Some(Arrival::Merged(_))));
        if is_delivered || is_merged {
            self.not_applicable("the feature is finished, so there is nothing to cancel");
        } else {
            self.after.put(Key::PhaseStatus, Some(Value::Status(Status::Cancelled)));
        }
        Ok(())
    }

    /// If the feature is in the layer's own phase, it moves on to the next.
    fn drop_layer(&mut self, layer: &str) {
        let config = self.cx.config;
        let known = config.all_layers();
        let mut layers = self.before.layers().unwrap_or_default().to_vec();
        if !layers.iter().any(|own| own == layer) {
            if !known.contains(&layer) {
                let message =
                    format!("no phase runs the layer {}; {}", quote(layer), suggest(layer, &known));
                self.refuse(Key::Layers, Rule::UnknownLayer, message);
            }
            return;
        }
        layers.retain(|own| own != layer);
        let phase = self.before.number(Key::Phase).unwrap_or_default();
        if runs(phase, &layers, config) == Some(false) {
            let is_idle =
                matches!(self.before.status(), Some(Status::NotStarted | Status::Complete));
            match next_phase(phase, &layers, config) {
                Some(next) if is_idle => {
                    self.end_attempt(Status::NotStarted);
                    self.after.put(Key::Returns, None);
                    self.after.put(Key::Phase, Some(Value::Number(next)));
                    self.record_phases_reached();
                }
                _ => {
                    return self.not_applicable(
                        "the layer's phase is under way, or is the last; `decide approve` ends it",
                    );
                }
            }
        }
        self.after.put(Key::Layers, Some(Value::Layers(layers)));
    }

    fn approve(&mut self, reason: Option<&str>) -> Asked<()> {
        match self.before.status() {
            Some(Status::Complete) | None => {}
            Some(Status::Blocked) => self.not_applicable(
                "a blocked phase cannot be approved; `decide restart` lifts the block",
            ),
            Some(_) if reason.is_none() && self.awaits_merge()? => {
                let message = "the work waits for its merge, and `approve` would end the phase without it; merge the branch, or say with --reason why it is not to be merged";
                self.refuse(Key::PhaseStatus, Rule::ReasonMissing, message);
            }
            Some(_) => self.end_attempt(Status::Complete),
        }
        Ok(())
    }

    fn awaits_merge(&self) -> Asked<bool> {
        Ok(match self.verdict().tolerate()? {
            Ok(Some(Arrival::Open(_))) => true,
            Ok(Some(Arrival::Unmerged { is_branch_gone: false })) => {
                self.before.status() == Some(Status::InReview)
            }
            _ => false,
        })
    }

    /// The phase keeps its branch and its pull request.
    fn send_back(&mut self, reason: Option<&str>, document: &Document) {
        let returns = self.before.number(Key::Returns).unwrap_or_default();
        let is_repeat = log::decisions(document).last().is_some_and(|last| last.gives(reason));
        match self.before.status() {
            Some(Status::InReview) if reason.is_none() => {
                let message = "`changes` needs --reason, so that the agent knows what to change";
                self.refuse(Key::PhaseStatus, Rule::ReasonMissing, message);
            }
            Some(Status::InReview) => {
                self.after.put(Key::PhaseStatus, Some(Value::Status(Status::InProgress)));
                self.after.put(Key::Returns, Some(Value::Number(returns.saturating_add(1))));
            }
            // This repeats a decision that has already been applied.
            Some(Status::InProgress) if returns > 0 && is_repeat => {}
            _ => self.not_applicable(
                "only a phase that is in review can be sent back; `set --note` tells the agent more",
            ),
        }
    }

    fn restart(&mut self, has_rival: bool) -> Asked<()> {
        let restarts = self.before.number(Key::Restarts).unwrap_or_default();
        let Some(status) = self.before.status() else { return Ok(()) };
        let is_stopped = matches!(status, Status::Blocked | Status::Cancelled);
        let verdict = if is_stopped || has_rival { None } else { self.verdict()? };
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
        self.after.put(Key::Returns, None);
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
