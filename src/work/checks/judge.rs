//! How a record's runs stand against the work tree, for one step of the work.

use itertools::Itertools;
use rustc_hash::FxHashSet;

use super::excuses::Excuses;
use super::log::{CheckLog, Logged, Verdict, Waiver};
use super::obstacle::{Obstacle, STOPS_EARLY};
use super::occasion::{Milestone, Occasion};
use super::outcome::{Ending, Outcome};
use crate::api::config::Check;
use crate::api::facts::Asked;
use crate::api::{CheckReport, CheckRow, CheckState, Revised};
use crate::issue::{Issue, Rule};
use crate::work::Work;
use crate::work::contract::{Freeze, Origin};

pub struct Judge<'a> {
    pub occasion: Occasion,
    pub log: CheckLog,
    /// The log of the feature whose phase has its tasks in this record. The baseline is there.
    pub parent: Option<CheckLog>,
    /// The log of the record that has this phase's tasks.
    pub tasks: Option<CheckLog>,
    pub freezes: Vec<Freeze>,
    pub work: Work<'a>,
}

#[derive(Default)]
pub struct Standing {
    pub report: CheckReport,
    pub obstacles: Vec<Obstacle>,
    pub warnings: Vec<Issue>,
}

impl<'a> Judge<'a> {
    pub fn due(&self) -> Vec<&'a Check> {
        let config = self.work.cx.config;
        config.checks.iter().filter(|check| self.occasion.is_due(check, config)).collect()
    }

    pub fn standing(&self) -> Asked<Standing> {
        self.standing_of(&self.due())
    }

    pub fn standing_of(&self, checks: &[&Check]) -> Asked<Standing> {
        let (changed, scripts) = (self.changed_checks(), self.changed_scripts());
        let breaches = self.breaches();
        let latest: Vec<_> = checks.iter().map(|check| self.current(check)).collect();
        let mut standing = Standing { obstacles: changed?, ..Standing::default() };
        standing.obstacles.extend(scripts?);
        standing.obstacles.extend(breaches?);
        for (check, latest) in checks.iter().zip(latest) {
            let state = match latest? {
                _ if self.is_waived(&Waiver::Check(check.name.clone())) => CheckState::Waived,
                Some(outcome) => self.weigh(outcome, &mut standing)?,
                None if self.has_run_on_this_work(check) => CheckState::Outdated,
                None => CheckState::NotRun,
            };
            let is_unrun = matches!(state, CheckState::NotRun | CheckState::Waived);
            let shown = self.log.latest(check).filter(|_| !is_unrun);
            let detail = shown.map(|latest| latest.outcome.detail()).unwrap_or_default();
            standing.report.checks.push(CheckRow { name: check.name.clone(), state, detail });
        }
        standing.demand_runs();
        standing.warnings.extend(self.changes_between_units());
        if self.occasion.aims_to_fail() && self.has_run_in_vain(&standing) {
            let message = "nothing fails, though these tests come ahead of their code; they may not test it, or no check may run them";
            standing.warnings.push(self.warning(Rule::NothingFails, message.to_owned()));
        }
        Ok(standing)
    }

    /// What is needed for the step itself. In the middle of a wave that is nothing, since the checks will run after.
    pub fn standing_at_step(&self) -> Asked<Standing> {
        if self.occasion.milestone == Milestone::MidWave {
            return Ok(Standing::default());
        }
        self.standing()
    }

    /// The verdict for the log, if nothing stands in the way.
    pub fn clear_verdict(&self) -> Verdict {
        match self.occasion.milestone {
            Milestone::MidWave => Verdict::Deferred,
            Milestone::Interim => Verdict::Partial,
            _ if self.occasion.freezes() => Verdict::TestsFirst,
            _ => Verdict::Passed,
        }
    }

    /// A pass that a linked record has for this very tree.
    pub fn linked_pass(&self, check: &Check) -> Asked<Option<&Outcome>> {
        for log in self.parent.iter().chain(&self.tasks) {
            let passed = log.latest(check).filter(|one| one.outcome.ending() == Ending::Passed);
            if let Some(outcome) = self.if_current(passed)? {
                return Ok(Some(outcome));
            }
        }
        Ok(None)
    }

    /// The checks that are not as they were when the work was started.
    pub fn changed_checks(&self) -> Asked<Vec<Obstacle>> {
        let cx = self.work.cx;
        let Some(claim) = self.occasion.claim.as_ref().filter(|_| !self.occasion.is_planning())
        else {
            return Ok(Vec::new());
        };
        let at_claim = match (self.log.checks(), &claim.commit) {
            (Some(logged), _) => logged.to_vec(),
            (None, Some(commit)) if cx.config.is_from_file => cx.config_at(commit)?.checks,
            (None, _) => Vec::new(),
        };
        let changed = at_claim.into_iter().filter(|old| !cx.config.checks.contains(old));
        let obstacle = |old: Check| Obstacle::Changed {
            is_removed: cx.config.checks.iter().all(|new| new.name != old.name),
            check: old.name,
        };
        Ok(changed.map(obstacle).collect())
    }

    /// Between units the checks may change with no waiver, but whoever reads the results should know.
    fn changes_between_units(&self) -> Option<Issue> {
        let is_news = |old: &&Check| {
            !self.work.cx.config.checks.contains(old)
                && !self.log.checks().unwrap_or_default().contains(old)
                && !self.is_waived(&Waiver::Change(old.name.clone()))
        };
        let changed = self.log.checks_at_first_work().iter().filter(is_news);
        let names = changed.map(|check| &check.name).join(", ");
        let message = format!(
            "these checks were changed or removed after earlier work had been held to them: {names}"
        );
        (!names.is_empty()).then(|| self.warning(Rule::CheckChanged, message))
    }

    /// Tests are not frozen against the step that presents them again.
    pub(super) fn binding_freezes(&self) -> impl Iterator<Item = &Freeze> {
        let is_test_gate = self.occasion.milestone == Milestone::TestGate;
        let freezes = self.freezes.iter().filter(|_| self.occasion.claim.is_some());
        freezes.filter(move |freeze| !is_test_gate || matches!(freeze.origin, Origin::Merge { .. }))
    }

    /// The frozen tests among these files that are not as they were frozen.
    pub fn revised_tests(&self, paths: &FxHashSet<&str>) -> Asked<Vec<Revised>> {
        let asked: Vec<_> =
            self.binding_freezes().map(|freeze| freeze.revised_among(paths, self.work)).collect();
        asked.into_iter().flatten_ok().collect()
    }

    fn breaches(&self) -> Asked<Vec<Obstacle>> {
        let asked: Vec<_> = self
            .binding_freezes()
            .map(|freeze| (freeze.id(), freeze.breaches(self.work)))
            .collect();
        let mut obstacles = Vec::new();
        for (freeze, breaches) in asked {
            for breach in breaches? {
                if !self
                    .is_waived(&Waiver::File { path: breach.path.clone(), freeze: freeze.clone() })
                {
                    obstacles.push(Obstacle::Frozen { breach, freeze: freeze.clone() });
                }
            }
        }
        Ok(obstacles)
    }

    /// The check's latest outcome, if that is of the tree as it is now.
    fn current(&self, check: &Check) -> Asked<Option<&Outcome>> {
        // The failures that were the aim of an earlier step say nothing about the work that follows it.
        let is_spent = |one: &Logged| {
            !self.occasion.aims_to_fail()
                && Some(one.at) <= self.log.last_tests_first()
                && one.outcome.ending() != Ending::Passed
        };
        self.if_current(self.log.latest(check).filter(|one| !is_spent(one)))
    }

    fn if_current<'l>(&self, logged: Option<Logged<'l>>) -> Asked<Option<&'l Outcome>> {
        let Some(Logged { outcome, run, .. }) = logged else { return Ok(None) };
        let Some(tree) = &run.tree else { return Ok(None) };
        Ok(tree.is_current(self.work)?.then_some(outcome))
    }

    /// Whether the checks have run on the new tests, and none of those has failed.
    fn has_run_in_vain(&self, standing: &Standing) -> bool {
        let verdict = self.log.verdict_on(&self.occasion.labels());
        let rows = &standing.report.checks;
        verdict.is_some_and(|verdict| verdict != Verdict::Baseline)
            && !rows.is_empty()
            && rows.iter().all(|row| matches!(row.state, CheckState::Passed | CheckState::Debt))
    }

    fn has_run_on_this_work(&self, check: &Check) -> bool {
        let labels = self.occasion.labels();
        self.log.latest(check).is_some_and(|Logged { run, .. }| {
            run.verdict != Verdict::Baseline && run.units.iter().any(|unit| labels.contains(unit))
        })
    }

    /// Adds what a current outcome means for the step, and gives the state of its check.
    fn weigh(&self, outcome: &Outcome, standing: &mut Standing) -> Asked<CheckState> {
        let check = &outcome.check;
        self.find_dropped_tests(outcome, standing)?;
        let excuses = self.excuses(check)?;
        let (debt, new): (Vec<_>, Vec<_>) =
            outcome.failing.iter().cloned().partition(|test| excuses.covers(test));
        let named = |test: &String| format!("{check}: {test}");
        standing.report.debt.extend(debt.iter().map(named));
        standing.report.failing.extend(new.iter().map(named));
        let is_debt = match outcome.ending() {
            Ending::TestsFailed => new.is_empty(),
            Ending::Failed => excuses.error_lines >= Some(outcome.error_lines),
            Ending::Passed | Ending::Broken(_) => false,
        };
        // Tests that came ahead of their code must all pass in a later phase, and then the rest of the check runs.
        if is_debt && (self.occasion.excuses_phase_one() || !self.stops_early(outcome)?) {
            standing.report.debt.extend(outcome.report.is_none().then(|| check.clone()));
            return Ok(CheckState::Debt);
        }
        let obstacle = match outcome.ending() {
            Ending::Passed => return Ok(CheckState::Passed),
            _ if is_debt => Obstacle::Fails { check: check.clone(), how: STOPS_EARLY },
            Ending::TestsFailed => Obstacle::TestsFail { check: check.clone(), tests: new },
            Ending::Failed if excuses.error_lines.is_some() => {
                let how = "prints more errors than it did before the work; it has no report that would tell the new from the old";
                Obstacle::Fails { check: check.clone(), how }
            }
            Ending::Failed => Obstacle::Fails { check: check.clone(), how: "fails" },
            Ending::Broken(how) => Obstacle::Fails { check: check.clone(), how },
        };
        if self.occasion.aims_to_fail() {
            if matches!(outcome.ending(), Ending::Broken(_)) {
                standing.warnings.push(obstacle.issue(self.work.record).warning());
            }
            return Ok(CheckState::Expected);
        }
        standing.obstacles.push(obstacle);
        Ok(CheckState::Failed)
    }

    fn excuses(&self, check: &str) -> Asked<Excuses<'_>> {
        let logs: Vec<_> = self.parent.iter().chain([&self.log]).collect();
        let mut excuses = Excuses::default();
        let at_phase_one =
            self.home().at_tests_first(check).filter(|_| self.occasion.excuses_phase_one());
        for earlier in self.home().baseline(check).into_iter().chain(at_phase_one) {
            excuses.inherit(earlier, &logs);
        }
        for waiver in self.waivers() {
            excuses.waive(waiver, check);
        }
        excuses.tests.extend(self.older_than_phase_one(check)?);
        Ok(excuses)
    }

    /// The log that has the baseline, and the run at the end of phase 1.
    pub(super) fn home(&self) -> &CheckLog {
        self.parent.as_ref().unwrap_or(&self.log)
    }

    pub(super) fn waivers(&self) -> impl Iterator<Item = &Waiver> {
        let logs = self.parent.iter().chain(&self.tasks).chain([&self.log]);
        logs.flat_map(CheckLog::waivers).flat_map(|waivers| &waivers.items)
    }

    pub(super) fn is_waived(&self, waiver: &Waiver) -> bool {
        self.waivers().any(|granted| granted == waiver)
    }

    pub(super) fn warning(&self, rule: Rule, message: String) -> Issue {
        Issue::new(self.work.record, rule, message).warning()
    }
}

impl Standing {
    pub fn state_of(&self, check: &str) -> Option<CheckState> {
        self.report.checks.iter().find(|row| row.name == check).map(|row| row.state)
    }

    pub fn needs_a_run(&self) -> bool {
        self.obstacles.iter().any(|obstacle| matches!(obstacle, Obstacle::NotRun { .. }))
    }

    /// Everything that a person could waive now.
    pub fn waivers(&self) -> Vec<Waiver> {
        let mut seen = FxHashSet::default();
        self.obstacles
            .iter()
            .flat_map(Obstacle::waivers)
            .filter(|one| seen.insert(one.clone()))
            .collect()
    }

    fn demand_runs(&mut self) {
        let lacks_a_run =
            |row: &&CheckRow| matches!(row.state, CheckState::Outdated | CheckState::NotRun);
        let rows: Vec<_> = self.report.checks.iter().filter(lacks_a_run).collect();
        if !rows.is_empty() {
            self.obstacles.push(Obstacle::NotRun {
                have_run_before: rows.iter().all(|row| row.state == CheckState::Outdated),
                checks: rows.iter().map(|row| row.name.clone()).collect(),
            });
        }
    }
}
