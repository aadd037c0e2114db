//! The Check Log: a section of a record with the checks in force, their runs, and what a person has waived.

use super::outcome::Outcome;
use super::tree::Tree;
use crate::api::config::Check;
use crate::words::named;

pub const TITLE: &str = "Check Log";

/// The entries, oldest first. It only grows.
#[derive(Clone, Default, PartialEq)]
pub struct CheckLog(pub Vec<Entry>);

#[derive(Clone, Debug, PartialEq)]
pub enum Entry {
    /// The checks that hold from here on.
    Checks(Vec<Check>),
    Run(Run),
    Waived(Waivers),
}

/// A `verify`, or a step that an earlier run has let through.
#[derive(Clone, Debug, PartialEq)]
pub struct Run {
    pub verdict: Verdict,
    pub units: Vec<String>,
    /// `None` if no command ran.
    pub tree: Option<Tree>,
    pub outcomes: Vec<Outcome>,
}

named! {
    Verdict {
        Baseline = "baseline",
        TestsFirst = "tests first",
        Passed = "passed",
        Failed = "failed",
        Partial = "partial",
        Deferred = "deferred",
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Waivers {
    pub units: Vec<String>,
    pub by: String,
    pub reason: String,
    pub items: Vec<Waiver>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Waiver {
    /// The check is no longer due.
    Check(String),
    Test {
        check: String,
        name: String,
    },
    /// The check may have fewer tests, or more skipped ones, than at this freeze.
    Counts {
        check: String,
        freeze: String,
    },
    File {
        path: String,
        freeze: String,
    },
    /// The check's change is accepted.
    Change(String),
    /// A script that a check calls may have this text.
    Script {
        name: String,
        text: String,
    },
}

/// A check's outcome, with the run that it is part of.
#[derive(Clone, Copy)]
pub struct Logged<'a> {
    pub outcome: &'a Outcome,
    pub run: &'a Run,
    /// The run's place among the log's runs.
    pub at: usize,
}

impl CheckLog {
    /// The checks in force, if the log has ever named them.
    pub fn checks(&self) -> Option<&[Check]> {
        self.0.iter().rev().find_map(|entry| match entry {
            Entry::Checks(checks) => Some(checks.as_slice()),
            _ => None,
        })
    }

    /// The entry that puts these checks in force, unless they are.
    pub fn adopting(&self, checks: &[Check]) -> Option<Entry> {
        (self.checks().unwrap_or_default() != checks).then(|| Entry::Checks(checks.to_vec()))
    }

    pub fn runs(&self) -> impl DoubleEndedIterator<Item = &Run> {
        self.0.iter().filter_map(|entry| if let Entry::Run(run) = entry { Some(run) } else { None })
    }

    pub fn waivers(&self) -> impl DoubleEndedIterator<Item = &Waivers> {
        self.0
            .iter()
            .filter_map(|entry| if let Entry::Waived(all) = entry { Some(all) } else { None })
    }

    /// Every outcome of a check, oldest first.
    pub fn outcomes<'a>(&'a self, check: &str) -> impl Iterator<Item = Logged<'a>> {
        self.runs().enumerate().filter_map(move |(at, run)| {
            Some(Logged { outcome: run.outcomes.iter().find(|one| one.check == check)?, run, at })
        })
    }

    /// The check's latest outcome, unless that is of another command.
    pub fn latest(&self, check: &Check) -> Option<Logged<'_>> {
        self.outcomes(&check.name).last().filter(|Logged { outcome, .. }| {
            outcome.command == check.run && outcome.report.is_some() == check.report.is_some()
        })
    }

    pub fn baseline(&self, check: &str) -> Option<Logged<'_>> {
        self.outcomes(check).filter(|one| one.run.verdict == Verdict::Baseline).last()
    }

    /// The place of the latest run of tests that were written ahead of their code.
    pub fn last_tests_first(&self) -> Option<usize> {
        let places = self.runs().enumerate().filter(|(_, run)| run.verdict == Verdict::TestsFirst);
        places.last().map(|(at, _)| at)
    }

    /// The check's outcome as of that run, which may have taken it over from an earlier one.
    pub fn at_tests_first(&self, check: &str) -> Option<Logged<'_>> {
        let place = self.last_tests_first()?;
        self.outcomes(check).take_while(|one| one.at <= place).last()
    }

    /// What the latest run for any of these units came to.
    pub fn verdict_on(&self, units: &[String]) -> Option<Verdict> {
        let is_for_them = |run: &&Run| run.units.iter().any(|unit| units.contains(unit));
        self.runs().rfind(is_for_them).map(|run| run.verdict)
    }

    /// Whether the work of any other unit than these has been measured.
    pub fn has_runs_before(&self, units: &[String]) -> bool {
        self.runs().any(|run| run.verdict != Verdict::Baseline && run.units != units)
    }

    /// The checks that were in force when work first passed them.
    pub fn checks_at_first_work(&self) -> &[Check] {
        let mut in_force: &[Check] = &[];
        for entry in &self.0 {
            match entry {
                Entry::Checks(checks) => in_force = checks,
                Entry::Run(run) if run.verdict == Verdict::Passed => return in_force,
                _ => {}
            }
        }
        &[]
    }
}

impl Run {
    pub fn without_commands(verdict: Verdict, units: Vec<String>) -> Self {
        Self { verdict, units, tree: None, outcomes: Vec::new() }
    }
}
