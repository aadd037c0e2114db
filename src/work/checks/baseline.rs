//! The run before the work, which tells inherited failures from new ones. After that it would excuse the work's own.

use super::judge::Judge;
use super::junit::{file_of, is_module};
use super::log::Verdict;
use super::outcome::Ending;
use crate::api::config::Check;
use crate::api::facts::Asked;
use crate::work::contract::{Origin, is_test};
use crate::work::snapshot;

impl<'a> Judge<'a> {
    /// The checks that may still get a baseline: all of them until a unit has ended on a run, and then only new ones.
    pub fn open_to_baseline(&self) -> Vec<&'a Check> {
        let in_force = self.log.checks().unwrap_or_default();
        let is_open = |check: &&Check| self.is_first_unit() || !in_force.contains(check);
        let checks = self.work.cx.config.checks.iter().filter(is_open);
        if self.parent.is_some() { Vec::new() } else { checks.collect() }
    }

    pub fn lacks_baseline(&self) -> bool {
        // A run that has passed leaves nothing to excuse.
        let is_recorded = |check: &Check| {
            self.log.latest(check).is_some_and(|latest| {
                self.log.baseline(&check.name).is_some()
                    || latest.run.units.is_empty()
                    || latest.outcome.ending() == Ending::Passed
            })
        };
        !self.occasion.is_planning() && !self.open_to_baseline().into_iter().all(is_recorded)
    }

    pub fn is_first_unit(&self) -> bool {
        !self.log.has_runs_before(&self.occasion.labels())
    }

    /// Once phase 1 is merged, a baseline has its failing tests too. It then stands for the run at that phase's
    /// end, so that they must still pass with the last layer.
    pub fn verdict_of_baseline(&self) -> Verdict {
        let is_for_phase_one = self.occasion.is_implementing() && self.is_first_unit();
        if is_for_phase_one { Verdict::TestsFirst } else { Verdict::Baseline }
    }

    /// What failed in such a baseline, and is known to lie outside the files of phase 1.
    pub(super) fn older_than_phase_one(&self, check: &str) -> Asked<Vec<&str>> {
        let stand_in = self.home().at_tests_first(check).filter(|one| one.run.units.is_empty());
        let phase_one =
            self.freezes.iter().find(|freeze| matches!(freeze.origin, Origin::Merge { .. }));
        let Some((stand_in, phase_one)) = stand_in.zip(phase_one) else { return Ok(Vec::new()) };
        let frozen = phase_one.tallies(self.work)?;
        let is_older = |test: &&str| {
            let file = file_of(test);
            (is_test(file, self.work.cx.config) || is_module(file))
                && !frozen.iter().any(|one| one.is_named(file))
        };
        Ok(stand_in.outcome.failing.iter().map(String::as_str).filter(is_older).collect())
    }

    /// The files that are uncommitted, or committed since the claim, and could have broken a check. Code that is
    /// written ahead of its claim is work all the same.
    pub fn work_so_far(&self) -> Asked<Vec<String>> {
        let work = self.work;
        let uncommitted = work.changed();
        let commits = match &self.occasion.claim {
            Some(claim) => work.commits_of(claim, None)?,
            None => Vec::new(),
        };
        let committed =
            snapshot::files(work.in_commits(&commits)?).into_iter().map(|file| file.path);
        let mut paths: Vec<_> =
            uncommitted?.into_iter().map(|file| file.path).chain(committed).collect();
        paths.retain(|path| !is_prose_or_setting(path));
        paths.sort();
        paths.dedup();
        Ok(paths)
    }
}

/// A plan, a note, or what `setup` and other tools keep under a dot. Work begins with such files lying about.
fn is_prose_or_setting(path: &str) -> bool {
    let is_hidden = path.trim_start_matches("../").starts_with('.');
    is_hidden || [".md", ".txt", ".log"].iter().any(|extension| path.ends_with(extension))
}
