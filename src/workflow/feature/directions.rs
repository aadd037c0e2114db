//! The agent's commands for each next step.

use super::delivery::{Arrival, Delivery, Finding, Merge};
use super::fields::Key;
use super::forge::{self, Opening};
use super::location::phase_branch;
use super::next::{Awaited, NextStep};
use super::readiness::Trouble;
use super::resolve::Resolver;
use super::route::{Freshness, Route};
use super::state::{Attempt, Feature, PhaseStage, TESTS_PHASE};
use super::units;
use super::values::{LOCAL, Status};
use crate::api::command::Blank;
use crate::api::command::{Given, HintRole, Invocation};
use crate::api::config::DEFAULT_PHASES;
use crate::api::config::reviews::Edge;
use crate::api::facts::{Asked, Forge, PullRequest, Tolerate};
use crate::api::{Action, Guidance, Hint};
use crate::names;
use crate::work::checks::{baseline_hint, verify_hint};

const ASK_AGAIN: &str = "ask again, if the fault may pass";

impl<'a> Resolver<'a> {
    pub fn direct(&self, next_step: &NextStep, guidance: &mut Guidance) -> Asked<()> {
        let reference = self.reference(guidance);
        let mut route = self.route()?;
        let phase = self.feature().attempt.phase;
        match next_step {
            NextStep::Nothing => {}
            NextStep::SaveCancel => self.save_here("cancel", &mut route),
            NextStep::Begin { branch } => {
                route.start(branch, None)?;
                route.verify(baseline_hint);
                route.write("set", |set| claim(set, branch), "claim the phase");
                route.commit_if_untracked(&format!("start phase {phase} of"));
            }
            NextStep::Work { branch, has_pr } => {
                let page = self.work(branch, *has_pr, &mut route)?;
                guidance.resolution.url = guidance.resolution.url.take().or(page);
            }
            NextStep::AwaitMerge { branch, awaited } => {
                let page = self.await_merge(branch, *awaited, &mut route)?;
                guidance.resolution.url = guidance.resolution.url.take().or(page);
                guidance.choices = self.choices_at_review(*awaited)?;
            }
            NextStep::Mend { pr, troubles } => self.mend(pr, troubles, &mut route)?,
            NextStep::FetchMerge => {
                route.fetch(&self.feature().feature_branch, "get the merge")?;
                route.show("go on from there");
            }
            NextStep::Advance(merge) => match self.feature().next_attempt(self.cx.config) {
                Some(next) => self.advance_to(next, merge.as_ref(), &mut route)?,
                None => guidance.resolution.url = self.hand_over(merge.as_ref(), &mut route)?,
            },
            NextStep::HandOver(merge) => {
                guidance.resolution.url = self.hand_over(merge.as_ref(), &mut route)?
            }
            NextStep::AwaitFinalMerge { unrecorded, has_pr, last_merge } => {
                let branch = &self.feature().feature_branch;
                if let Some(merge) = last_merge {
                    route.go(branch, Freshness::Containing(merge))?;
                    route.delete_merged_branches(Some(merge))?;
                }
                self.publish(branch, unrecorded.map(|pr| ("final_pr", pr)), &mut route)?;
                if !has_pr {
                    let default = self.record_copies.default_branch().unwrap_or(branch);
                    route.fetch(default, "so that show can see a merge")?;
                }
            }
            NextStep::Decide(options) => {
                if matches!(self.feature().stage, PhaseStage::Blocked { .. }) {
                    self.save_here("block", &mut route);
                }
                if let Some(pr) = &options.fetch_pr
                    && let Some(remote) = route.remote_of(&self.cx.facts.branch(&pr.base)?)
                {
                    let head = forge::head_ref(self.cx.forge_kind()?, pr.number);
                    route.git(&["fetch", &remote, &head], "get the merged head, then show again");
                }
                if options.ask_again {
                    route.show(ASK_AGAIN);
                }
                guidance.choices = self.choices(options)?;
            }
        }
        // Whatever follows the way to the branch leads to the end of a phase that is in progress.
        let is_open = matches!(self.feature().stage, PhaseStage::InProgress(_));
        let closing = if is_open { route.arrival } else { usize::MAX };
        let unit = units::name_of(self.feature().attempt);
        let hints = route.hints().into_iter().enumerate();
        let marked = |(at, hint): (usize, Hint)| {
            let is_a_run = matches!(hint.role, Some(HintRole::Baseline | HintRole::Verify));
            if at >= closing && !is_a_run { hint.ending(&unit) } else { hint }
        };
        guidance.help = hints.map(marked).collect();
        guidance.resolution.reference = reference?;
        Ok(())
    }

    /// Whether the next step is that of the record that has the phase's tasks. That record is on the
    /// phase's branch, so the way there comes first.
    pub fn hands_over_to_tasks(&self, next_step: &NextStep) -> bool {
        self.has_linked_tasks()
            && match next_step {
                NextStep::Work { branch, .. } => self.is_on(branch),
                NextStep::AwaitMerge { .. }
                | NextStep::Mend { .. }
                | NextStep::FetchMerge
                | NextStep::Advance(_) => true,
                _ => false,
            }
    }

    fn has_linked_tasks(&self) -> bool {
        matches!(self.feature().stage, PhaseStage::InProgress(_))
            && self.latest.fields.get(Key::Tasks).is_some()
    }

    fn is_on(&self, branch: &str) -> bool {
        let here = self.record_copies.repository().map(|here| here.branch.as_deref());
        self.latest.place.is_here() && here.is_none_or(|here| here == Some(branch))
    }

    /// A stop counts for others only once it is committed.
    fn save_here(&self, deed: &str, route: &mut Route) {
        if self.latest.place.is_here() && self.record_copies.repository().is_some() {
            route.commit(deed);
        }
    }

    /// Returns the page that opens a pull request, where no command can.
    fn work(&self, branch: &str, has_pr: bool, route: &mut Route) -> Asked<Option<String>> {
        let (forge, feature) = (self.cx.forge(), self.feature());
        route.go(branch, Freshness::Known)?;
        if self.has_linked_tasks() && !self.is_on(branch) {
            route.show("go on from there");
            route.arrival = route.steps.len();
            return Ok(None);
        }
        let phase = feature.attempt.phase;
        let mut committed = self.record_copies.features_on(branch);
        if committed.next().is_some_and(|copy| copy.attempt.returns < feature.attempt.returns) {
            // The person may be in another clone than the agent.
            route.commit(&format!("ask for changes to phase {phase} of"));
            route.push(branch)?;
        } else if self.is_deleted() {
            route.commit("save");
        } else {
            route.commit_if_untracked(&format!("start phase {phase} of"));
        }
        route.arrival = route.steps.len();
        route.verify(baseline_hint);
        self.submit(branch, "share it", route)?;
        match forge?.filter(|_| !has_pr) {
            Some(forge) => self.open_pr(&forge, branch, Some(&feature.feature_branch), route),
            None => Ok(None),
        }
    }

    /// The steps that follow the work on a branch.
    fn submit(&self, branch: &str, why_push: &str, route: &mut Route) -> Asked<()> {
        route.verify(verify_hint);
        if !self.is_deleted() {
            if matches!(self.feature().stage, PhaseStage::InProgress(_)) {
                let in_review = |set: Invocation| set.with("status", Status::InReview.name());
                route.write("set", in_review, "once the work is committed");
            }
            route.commit_with_reviews(&self.review_deed())?;
        }
        route.push_anyway(branch, why_push);
        Ok(())
    }

    fn mend(&self, pr: &PullRequest, troubles: &[Trouble], route: &mut Route) -> Asked<()> {
        // A reviewer or a bot may have added to the branch or rebased it, and only a fetch tells which.
        let is_fetched = self.cx.facts.commit(&pr.head_commit).tolerate()?;
        if matches!(is_fetched, Ok(None)) && self.record_copies.repository().is_some() {
            route.fetch_pushed(&pr.head, "somebody else has pushed to it");
            route.show("go on from there");
            route.arrival = route.steps.len();
            return Ok(());
        }
        route.go(&pr.head, Freshness::Known)?;
        if let Some(forge) = self.cx.forge()? {
            let details = |trouble: &Trouble| forge::details(*trouble, pr, &forge, self.cx.shell);
            route.steps.extend(troubles.iter().flat_map(details));
        }
        if troubles.contains(&Trouble::Conflict) {
            route.merge_base(&pr.base)?;
        }
        route.arrival = route.steps.len();
        self.submit(&pr.head, "once the fix is committed", route)
    }

    fn await_merge(
        &self,
        branch: &str,
        awaited: Awaited,
        route: &mut Route,
    ) -> Asked<Option<String>> {
        let forge = self.cx.forge();
        // A fix that is made during the review needs the checks as well.
        if self.is_on(branch) {
            route.verify(verify_hint);
        }
        let unrecorded = match awaited {
            Awaited::PullRequest { unrecorded } => unrecorded.map(|pr| ("pr", pr)),
            Awaited::Branch { .. } | Awaited::Nothing => None,
        };
        self.publish(branch, unrecorded, route)?;
        let mut page = None;
        if let (Awaited::Branch { may_have_pr: false }, Some(forge)) = (awaited, forge?) {
            let base = Some(self.feature().feature_branch.as_str());
            page = self.open_pr(&forge, branch, base, route)?;
        }
        if !matches!(awaited, Awaited::PullRequest { .. }) {
            route.fetch(&self.feature().feature_branch, "so that show can see a merge")?;
        }
        if awaited == (Awaited::Branch { may_have_pr: true }) {
            route.show(ASK_AGAIN);
        }
        Ok(page)
    }

    /// While a merge is awaited, all that is left is to get the record to where the merge will find it.
    fn publish(
        &self,
        branch: &str,
        unrecorded: Option<(&'static str, u32)>,
        route: &mut Route,
    ) -> Asked<()> {
        let unrecorded = if self.is_deleted() { None } else { unrecorded };
        if self.record_copies.repository().is_none()
            || self.cx.facts.branch(branch)?.tips().is_empty()
        {
            return Ok(());
        }
        if unrecorded.is_some() || self.latest.place.is_uncommitted() || self.is_on(branch) {
            route.go(branch, Freshness::Known)?;
            if matches!(self.feature().stage, PhaseStage::InProgress(_)) && !self.is_on(branch) {
                route.verify(verify_hint);
            }
            if let Some((flag, pr)) = unrecorded {
                let status = self.feature().work().map(|_| Status::InReview.name());
                route.write(
                    "set",
                    |set| set.with_any("status", status).with(flag, &pr.to_string()),
                    &format!("record the {}", self.cx.forge_kind()?.noun()),
                );
            }
            route.commit_with_reviews(&self.review_deed())?;
        }
        route.push(branch)
    }

    fn review_deed(&self) -> String {
        match self.feature().work() {
            Some(_) => format!("hand over phase {} of", self.feature().attempt.phase),
            None => "hand over".to_owned(),
        }
    }

    /// Ends the phase and claims the next in one write, on the next one's branch.
    fn advance_to(&self, next: Attempt, merge: Option<&Merge>, route: &mut Route) -> Asked<()> {
        let branch = &phase_branch(&self.feature().id, next, self.cx);
        route.start(branch, merge)?;
        self.check_what_is_merged(route);
        // A review can be opened only for a phase that the record is in.
        let required = units::name_of(next).requirements(self.cx.config);
        let is_held = required.iter().any(|review| review.before == Edge::Start);
        let arguments = |set: Invocation| {
            let set = set.with("phase", &next.phase.to_string());
            let set = if is_held {
                set.with("status", Status::NotStarted.name())
            } else {
                claim(set, branch)
            };
            self.ending(set, merge, branch)
        };
        route.write(
            "set",
            arguments,
            if is_held { "move on" } else { "move on, and claim the phase" },
        );
        if next.phase == TESTS_PHASE && !is_held {
            route.take_baseline();
        }
        route.commit_if_untracked(&format!("start phase {} of", next.phase));
        Ok(())
    }

    /// What was merged may have changed since it went to review.
    fn check_what_is_merged(&self, route: &mut Route) {
        if self.feature().work().is_some() {
            route.verify(|verify, config| {
                let why = "run the checks on the merged work, and mend any failure on this branch"
                    .to_owned();
                verify_hint(verify, config).map(|hint| Hint { why, ..hint })
            });
        }
    }

    /// The flags that end the phase in hand, for a `set` that runs on `branch`.
    fn ending(&self, set: Invocation, merge: Option<&Merge>, branch: &str) -> Invocation {
        let feature = self.feature();
        let baseline = match merge.and_then(|merge| merge.commit.as_deref()) {
            _ if feature.attempt.phase != TESTS_PHASE => None,
            Some(commit) => Some(commit),
            // Nothing was merged, so the tests are whatever the feature branch held when this one left it.
            None => feature.baseline.is_none().then_some(branch),
        };
        let set = if merge.is_some() { set.switch("clear_evidence") } else { set };
        set.with_any("baseline", baseline)
    }

    /// Ends the last phase, unless it has ended, and asks for the final merge. The record's one push to the
    /// feature branch follows the pull request, and has its number.
    fn hand_over(&self, merge: Option<&Merge>, route: &mut Route) -> Asked<Option<String>> {
        let (forge, feature) = (self.cx.forge(), self.feature());
        let branch = &feature.feature_branch;
        let default = self.record_copies.default_branch();
        let must_end = feature.work().is_some() && !self.is_deleted();
        route.go(branch, merge.map_or(Freshness::Pulled, Freshness::Containing))?;
        if must_end {
            self.check_what_is_merged(route);
        }

        let mut page = None;
        let final_pr = match forge? {
            _ if default == Some(branch) => None,
            None => Some(Given::Text(LOCAL.to_owned())),
            Some(forge) => match if must_end { self.final_arrival()? } else { Arrival::NoWork } {
                Arrival::Open(pr) | Arrival::Merged(Merge { pr: Some(pr), .. }) => {
                    Some(Given::Text(pr.number.to_string()))
                }
                // The next answer says what is wrong with that pull request.
                Arrival::Closed(_) | Arrival::Mismatch(_) | Arrival::Unverified { .. } => None,
                _ => {
                    if self.cx.facts.branch(branch)?.upstream.is_some() {
                        route.commit("save");
                        route.push_anyway(branch, "the fork needs it too");
                    } else if self.is_deleted() || !self.is_ready_for_final_pr(merge)? {
                        route.commit("save");
                        route.push(branch)?;
                    }
                    page = self.open_pr(&forge, branch, default, route)?;
                    Some(Given::Blank(Blank::Pr))
                }
            },
        };
        if must_end || (final_pr.is_some() && !self.is_deleted()) {
            let arguments = |mut set: Invocation| {
                if must_end {
                    set = self.ending(set.with("status", Status::Complete.name()), merge, branch);
                }
                final_pr.into_iter().fold(set, |set, pr| set.flag("final_pr", pr))
            };
            route.write(
                "set",
                arguments,
                if must_end { "end the last phase" } else { "hand it over" },
            );
        }
        if self.record_copies.repository().is_some() {
            route.commit_with_reviews("hand over")?;
            route.push(branch)?;
        }
        route.delete_merged_branches(merge)?;
        Ok(page)
    }

    /// A session may have ended between the final pull request and the write that names it.
    fn final_arrival(&self) -> Asked<Arrival> {
        let Feature { feature_branch, final_pr, attempt, .. } = self.feature();
        let delivery = Delivery::of_feature(
            feature_branch,
            *final_pr,
            attempt.restarts,
            self.record_copies,
            self.cx,
        );
        let Finding { verdict, forge_failure } = delivery.find()?;
        Ok(forge_failure
            .map_or(verdict, |why| Arrival::Unverified { reason: why.reason, fetch: None }))
    }

    /// Whether the remote's feature branch has something that the default branch lacks.
    fn is_ready_for_final_pr(&self, merge: Option<&Merge>) -> Asked<bool> {
        if merge.is_some_and(|merge| merge.pr.is_some()) {
            return Ok(true);
        }
        let default = self.record_copies.default_branch().map(|name| self.cx.facts.branch(name));
        let pushed = self.cx.facts.branch(&self.feature().feature_branch)?.remote;
        let trunk = default.transpose()?.and_then(|default| default.remote.or(default.local));
        let Some((pushed, trunk)) = pushed.zip(trunk) else { return Ok(false) };
        Ok(self.cx.facts.contains(&trunk, &pushed)? == Some(false))
    }

    /// Returns the page that opens it, where no command can.
    fn open_pr(
        &self,
        forge: &Forge,
        head: &str,
        base: Option<&str>,
        route: &mut Route,
    ) -> Asked<Option<String>> {
        let is_base_upstream = match base
            .filter(|base| Some(*base) != self.record_copies.default_branch())
        {
            Some(base) if forge.fork.is_some() => self.cx.facts.branch(base)?.upstream.is_some(),
            _ => true,
        };
        let opening = Opening::new(forge, head, base, is_base_upstream);
        if !forge.has_gh {
            return Ok(Some(opening.page()));
        }
        let verb = if head == self.feature().feature_branch { "the final" } else { "open the" };
        route.step(
            opening.command(self.cx.shell),
            &format!("{verb} {}", forge.kind.unwrap_or_default().noun()),
        );
        Ok(None)
    }

    /// The phase's instructions: the repository's own copy, else the one that ships with the package.
    fn reference(&self, guidance: &Guidance) -> Asked<Option<String>> {
        let resolution = &guidance.resolution;
        let config = self.cx.config;
        let is_work_ahead =
            matches!(resolution.action, Action::Start | Action::Resume | Action::Advance);
        if !is_work_ahead {
            return Ok(None);
        }
        let Some((number, phase)) = resolution.phase.and_then(|n| Some((n, config.phase(n)?)))
        else {
            return Ok(None);
        };
        if phase.reference.is_some() {
            return Ok(phase.reference.clone());
        }
        let file = |number| format!("phase-{number}-{}.md", phase.name);
        let own = names::join(&config.references, &file(number));
        if self.cx.facts.file_exists(&own).tolerate()?.unwrap_or(false) {
            return Ok(Some(own));
        }
        let shipped = (0..).zip(DEFAULT_PHASES).find(|(_, (name, _))| *name == phase.name);
        Ok(shipped.map(|(number, _)| {
            names::join(self.cx.references.unwrap_or("agent-handoff/references"), &file(number))
        }))
    }
}

fn claim(set: Invocation, branch: &str) -> Invocation {
    set.with("status", Status::InProgress.name()).with("branch", branch)
}
