//! The commands for each next step: `help` for the agent, `choices` for a person.

use super::change::Decision;
use super::copies::Git;
use super::delivery::Merge;
use super::fields::Key;
use super::resolve::{NextStep, Resolver, WaysOut};
use super::route::{Freshness, Route};
use super::state::{Feature, PhaseStage, TESTS_PHASE};
use super::units;
use super::values::{LOCAL, Status};
use crate::api::command::Blank;
use crate::api::command::{Command, Invocation};
use crate::api::config::DEFAULT_PHASES;
use crate::api::facts::{Asked, Forge, Tolerate};
use crate::api::{Action, Guidance, Hint};
use crate::names;
use crate::work::checks::{baseline_hint, verify_hint};

impl<'a> Resolver<'a> {
    pub fn direct(&self, next_step: &NextStep, guidance: &mut Guidance) -> Asked<()> {
        let reference = self.reference(guidance);
        let mut route = self.route()?;
        match next_step {
            NextStep::Nothing => {}
            NextStep::SaveCancel => {
                if self.latest.place.is_here() && self.record_copies.repository().is_some() {
                    route.commit("cancel");
                }
            }
            NextStep::Begin { branch } => self.begin(branch, &mut route)?,
            NextStep::Work { branch } => guidance.resolution.url = self.work(branch, &mut route)?,
            NextStep::AwaitMerge { branch, unrecorded, has_pr } => {
                // A fix that is made during the review needs the checks as well.
                if self.is_on(branch) {
                    route.verify(verify_hint);
                }
                self.publish(branch, unrecorded.map(|pr| ("pr", pr)), *has_pr, &mut route)?;
                if !has_pr {
                    guidance.choices.extend(
                        self.decision(Decision::Approve, "end the phase without a verified merge")?,
                    );
                }
            }
            NextStep::Advance(merge) => self.advance_by(merge.as_ref(), &mut route)?,
            NextStep::HandOver(merge) => {
                guidance.resolution.url = self.hand_over(merge.as_ref(), &mut route)?
            }
            NextStep::AwaitFinalMerge { unrecorded, has_pr, last_merge } => {
                let branch = &self.feature().feature_branch;
                if let Some(merge) = last_merge {
                    route.go(branch, Freshness::Containing(merge))?;
                    self.delete_merged_branch(Some(merge), &mut route)?;
                }
                self.publish(branch, unrecorded.map(|pr| ("final_pr", pr)), *has_pr, &mut route)?;
            }
            NextStep::Decide(options) => {
                if let (Some(number), Some(remote)) = (options.fetch_pr, route.remote()) {
                    route.git(
                        &["fetch", remote, &format!("pull/{number}/head")],
                        "get the merged head, then show again",
                    );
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
            if at >= closing && hint.role.is_none() { hint.ending(&unit) } else { hint }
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
                NextStep::Work { branch } => self.is_on(branch),
                NextStep::AwaitMerge { .. } | NextStep::Advance(_) => true,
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

    fn begin(&self, branch: &str, route: &mut Route) -> Asked<()> {
        let feature_branch = &self.feature().feature_branch;
        let mut must_push = false;
        match self.record_copies.git {
            Git::Repository(_) => {
                let exists = self.cx.facts.branch(branch);
                let base = self.cx.facts.branch(feature_branch);
                if exists?.tips().is_empty() {
                    let is_shared = base?.remote.is_some();
                    let place = self.latest.place;
                    let is_ready = place.is_here()
                        && !place.is_uncommitted()
                        && place.branch() == Some(feature_branch);
                    route.go(
                        feature_branch,
                        if is_ready { Freshness::Known } else { Freshness::Pulled },
                    )?;
                    route.commit("record");
                    if !is_shared || is_ready {
                        route.push(feature_branch)?;
                    }
                    must_push = route.has_unpushed_commits();
                    route.cut(branch)?;
                } else {
                    route.go(branch, Freshness::Known)?;
                }
            }
            Git::NoRepository => {
                route.git(&["init"], "phases need a repository");
                route.commit("record");
                route.git(&["switch", "-c", feature_branch], "the feature's branch");
                route.cut(branch)?;
            }
            Git::Unchecked => route.cut(branch)?,
        }
        route.verify(baseline_hint);
        route.write(
            "set",
            |set| set.with("status", Status::InProgress.name()).with("branch", branch),
            "claim the phase",
        );
        route.commit("start");
        if must_push {
            // The push comes last. If the pull brought a later copy, `set` has refused by now, and
            // ours must not replace that copy.
            route.push_anyway(feature_branch, "share it");
        }
        Ok(())
    }

    /// Returns the page that opens a pull request, where no command can.
    fn work(&self, branch: &str, route: &mut Route) -> Asked<Option<String>> {
        let forge = self.cx.forge();
        route.go(branch, Freshness::Known)?;
        if self.has_linked_tasks() && !self.is_on(branch) {
            route.show();
            route.arrival = route.steps.len();
            return Ok(None);
        }
        route.commit("record");
        route.arrival = route.steps.len();
        route.verify(baseline_hint);
        route.verify(verify_hint);
        let forge = forge?;
        let mut url = None;
        if let Some(forge) = &forge {
            route.push_anyway(branch, "once the work is committed");
            url = self.open_pr(
                forge,
                branch,
                Some(&self.feature().feature_branch),
                "open the PR",
                route,
            );
        }
        if !self.is_deleted() {
            let in_review = |set: Invocation| set.with("status", Status::InReview.name());
            match forge {
                Some(_) => {
                    route.write("set", |set| in_review(set).blank("pr", Blank::Pr), "record the PR")
                }
                None => route.write("set", in_review, "once the work is committed"),
            }
            route.commit("review");
        }
        route.push(branch)?;
        Ok(url)
    }

    /// While a merge is awaited, all that is left is to get the record to where the merge will find it.
    fn publish(
        &self,
        branch: &str,
        unrecorded: Option<(&'static str, u32)>,
        has_pr: bool,
        route: &mut Route,
    ) -> Asked<()> {
        let unrecorded = if self.is_deleted() { None } else { unrecorded };
        let exists = self.record_copies.repository().is_some()
            && !self.cx.facts.branch(branch)?.tips().is_empty();
        if exists && (unrecorded.is_some() || self.latest.place.is_uncommitted()) {
            route.go(branch, Freshness::Known)?;
            if matches!(self.feature().stage, PhaseStage::InProgress(_)) && !self.is_on(branch) {
                route.verify(verify_hint);
            }
            if let Some((flag, pr)) = unrecorded {
                let status = self.feature().work().map(|_| Status::InReview.name());
                route.write(
                    "set",
                    |set| set.with_any("status", status).with(flag, &pr.to_string()),
                    "record the PR",
                );
            }
            route.commit("review");
        }
        if exists {
            route.push(branch)?;
        }
        if !has_pr && let Some(remote) = route.remote() {
            route.git(&["fetch", remote], "so that show can see a merge");
        }
        Ok(())
    }

    fn advance_by(&self, merge: Option<&Merge>, route: &mut Route) -> Asked<()> {
        let feature = self.feature();
        route
            .go(&feature.feature_branch, merge.map_or(Freshness::Pulled, Freshness::Containing))?;
        // What was merged may have changed since it went to review.
        if feature.work().is_some() {
            route.verify(|verify, config| {
                let why = "check what is merged, and mend any failure on this branch".to_owned();
                verify_hint(verify, config).map(|hint| Hint { why, ..hint })
            });
        }
        let next = feature.next_phase(self.cx.config);
        let baseline = match merge.and_then(|merge| merge.commit.clone()) {
            _ if feature.attempt.phase != TESTS_PHASE => None,
            Some(commit) => Some(commit),
            // Nothing was merged, so the tests are whatever the feature branch holds once it is pulled.
            None => feature.baseline.is_none().then(|| feature.feature_branch.clone()),
        };
        let arguments = |set: Invocation| {
            let status = if next.is_some() { Status::NotStarted } else { Status::Complete };
            let set = set
                .with_any("phase", next.map(|phase| phase.to_string()).as_deref())
                .with("status", status.name());
            let set = if merge.is_some() { set.switch("clear_evidence") } else { set };
            set.with_any("baseline", baseline.as_deref())
        };
        route.write(
            "set",
            arguments,
            if next.is_some() { "move on" } else { "end the last phase" },
        );
        if self.record_copies.repository().is_some() {
            route.commit(
                &next.map_or_else(|| "complete".to_owned(), |phase| format!("phase {phase}")),
            );
            route.push(&feature.feature_branch)?;
        }
        self.delete_merged_branch(merge, route)
    }

    fn hand_over(&self, merge: Option<&Merge>, route: &mut Route) -> Asked<Option<String>> {
        let forge = self.cx.forge();
        let branch = &self.feature().feature_branch;
        let default = self.record_copies.default_branch();
        route.go(branch, merge.map_or(Freshness::Pulled, Freshness::Containing))?;
        let forge = forge?;
        let mut url = None;
        if default != Some(branch) {
            if let Some(forge) = &forge {
                route.commit("record");
                route.push(branch)?;
                url = self.open_pr(forge, branch, default, "the final PR", route);
            }
            match forge {
                _ if self.is_deleted() => {}
                Some(_) => {
                    route.write("set", |set| set.blank("final_pr", Blank::Pr), "record the PR")
                }
                None => route.write("set", |set| set.with("final_pr", LOCAL), "hand it over"),
            }
        }
        route.commit("final");
        route.push(branch)?;
        self.delete_merged_branch(merge, route)?;
        Ok(url)
    }

    fn delete_merged_branch(&self, merge: Option<&Merge>, route: &mut Route) -> Asked<()> {
        merge
            .zip(self.feature().work())
            .map_or(Ok(()), |(merge, work)| route.delete(&work.branch, merge))
    }

    fn open_pr(
        &self,
        forge: &Forge,
        head: &str,
        base: Option<&str>,
        why: &str,
        route: &mut Route,
    ) -> Option<String> {
        if !forge.has_gh {
            let range = base.map_or_else(|| head.to_owned(), |base| format!("{base}...{head}"));
            return Some(format!(
                "{}/compare/{}?expand=1",
                forge.url,
                range.replace('%', "%25").replace('#', "%23")
            ));
        }
        let create =
            Command::new(&["gh", "pr", "create", "--fill"]).option("-B", base).args(&["-H", head]);
        route.step(create.inside(self.cx.shell.dir.as_deref()), why);
        None
    }

    fn choices(&self, options: &WaysOut) -> Asked<Vec<Hint>> {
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
            let why = "name another PR";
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
                "open a new final PR"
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

    /// Builds a choice. It must work by itself, so it first goes to the latest copy.
    fn choice(&self, why: &str, act: impl FnOnce(&mut Route)) -> Asked<Option<Hint>> {
        let mut route = self.route()?;
        route.reach_latest()?;
        act(&mut route);
        Ok(route.chained(why))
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

    fn route(&self) -> Asked<Route<'a>> {
        Route::new(self.latest, self.record_copies, self.cx)
    }

    fn feature(&self) -> &'a Feature {
        &self.latest.feature
    }

    fn is_deleted(&self) -> bool {
        self.latest.place.is_deleted()
    }
}
