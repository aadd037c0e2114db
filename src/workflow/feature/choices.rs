//! What a person can do where a feature waits. Each choice works by itself, wherever it is run.

use super::change::Decision;
use super::next::{Awaited, WaysOut};
use super::resolve::Resolver;
use super::route::Route;
use super::state::{Feature, PhaseStage};
use crate::api::Hint;
use crate::api::command::{Blank, Invocation};
use crate::api::facts::Asked;

impl<'a> Resolver<'a> {
    /// Work that waits for its merge is approved by merging it.
    pub fn choices_at_review(&self, awaited: Awaited) -> Asked<Vec<Hint>> {
        let mut choices = Vec::new();
        if awaited == Awaited::Nothing {
            choices.extend(self.decision(Decision::Approve, "end the phase with nothing merged")?);
        }
        if matches!(self.feature().stage, PhaseStage::InReview(_)) && !self.is_deleted() {
            let why = "send it back to the agent";
            let changes = |decide: Invocation| {
                decide.decision(Decision::Changes.name()).blank("reason", Blank::Reason)
            };
            choices.extend(self.choice(why, |route| route.write("decide", changes, why))?);
        }
        Ok(choices)
    }

    pub fn choices(&self, options: &WaysOut) -> Asked<Vec<Hint>> {
        let feature = self.feature();
        let mut choices = Vec::new();
        if self.is_deleted() {
            choices.extend(self.choice("restore the record, then show again", |_| {})?);
            return Ok(choices);
        }
        if options.recreate_branch
            && self.record_copies.repository().is_some()
            && let Some(work) = feature.work()
        {
            let recreate = self.cx.shell.git(&["branch", &work.branch]).blank(Blank::Commit);
            choices.push(recreate.why("bring the branch back"));
        }
        if options.replace_pr {
            let flag = if feature.stage == PhaseStage::Complete { "final_pr" } else { "pr" };
            let why = &format!("name another {}", self.cx.forge_kind()?.noun());
            choices.extend(
                self.choice(why, |route| {
                    route.write("set", |set| set.blank(flag, Blank::Pr), why)
                })?,
            );
        }
        if options.approve {
            choices.extend(self.decision(Decision::Approve, "end the phase unverified")?);
        }
        if options.restart {
            let why = if feature.stage == PhaseStage::Complete {
                &format!("open a new final {}", self.cx.forge_kind()?.noun())
            } else {
                "redo the phase on a new branch"
            };
            choices.extend(self.decision(Decision::Restart, why)?);
        }
        Ok(choices)
    }

    fn decision(&self, decision: Decision, why: &str) -> Asked<Option<Hint>> {
        self.choice(why, |route| {
            route.write("decide", |decide| decide.decision(decision.name()), why)
        })
    }

    /// A choice first goes to the latest copy.
    fn choice(&self, why: &str, act: impl FnOnce(&mut Route)) -> Asked<Option<Hint>> {
        let mut route = self.route()?;
        route.reach_latest()?;
        act(&mut route);
        Ok(route.chained(why))
    }

    pub fn route(&self) -> Asked<Route<'a>> {
        Route::new(self.latest, self.record_copies, self.cx)
    }

    pub fn feature(&self) -> &'a Feature {
        &self.latest.feature
    }

    pub fn is_deleted(&self) -> bool {
        self.latest.place.is_deleted()
    }
}
