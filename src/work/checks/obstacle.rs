//! What can stand in the way of a step, and what a person would waive to get past it.

use super::log::Waiver;
use crate::issue::{Issue, Rule};
use crate::words::{preview, some_of};
use crate::work::contract::Breach;

pub const STOPS_EARLY: &str = "stops at its first failure, so the rest of it has not run; in .handoff.yaml it needs a check for each command, and no `--bail`, which a person must accept if the work has started";

/// Stands for the text of a script that cannot be found.
pub const NO_SCRIPT: &str = "nothing";

pub enum Obstacle {
    /// These checks have not run on the work as it is now.
    NotRun {
        checks: Vec<String>,
        have_run_before: bool,
    },
    TestsFail {
        check: String,
        tests: Vec<String>,
    },
    /// The check fails as a whole, in the way that `how` says.
    Fails {
        check: String,
        how: &'static str,
    },
    Changed {
        check: String,
        is_removed: bool,
    },
    /// A script of `package.json` that a check calls.
    ScriptChanged {
        name: String,
        was: String,
        is: String,
    },
    Frozen {
        breach: Breach,
        freeze: String,
    },
    /// The report has lost tests, in the way that `how` says.
    Dropped {
        check: String,
        how: String,
        freeze: String,
    },
}

impl Obstacle {
    pub fn issue(&self, record: &str) -> Issue {
        let (rule, message) = match self {
            Self::NotRun { checks, have_run_before } => {
                let what = if *have_run_before {
                    "the work has changed since these checks ran"
                } else {
                    "these checks have not run on this work"
                };
                (Rule::ChecksNotRun, format!("{what}: {}", checks.join(", ")))
            }
            Self::TestsFail { check, tests } => {
                let tests = preview(&some_of(tests.iter().map(String::as_str)), 200);
                (Rule::CheckFailed, format!("the check `{check}` has failing tests: {tests}"))
            }
            Self::Fails { check, how } => (Rule::CheckFailed, format!("the check `{check}` {how}")),
            Self::Changed { check, is_removed } => {
                let what = if *is_removed { "removed" } else { "changed" };
                let message = format!(
                    "the check `{check}` was {what} while this work was open; put it back in .handoff.yaml, or have a person waive that"
                );
                (Rule::CheckChanged, message)
            }
            Self::ScriptChanged { name, is, .. } if is == NO_SCRIPT => {
                let message = format!(
                    "a check calls the script `{}`, and package.json has lost it or is not valid JSON; mend that, or have a person waive it",
                    preview(name, 100)
                );
                (Rule::CheckChanged, message)
            }
            Self::ScriptChanged { name, was, is } => {
                let [name, was, is] = [name, was, is].map(|text| preview(text, 100));
                let message = format!(
                    "a check calls the script `{name}`, which was changed from `{was}` to `{is}` while this work was open; put it back in package.json, or have a person waive that"
                );
                (Rule::CheckChanged, message)
            }
            Self::Frozen { breach, .. } => {
                let message = format!(
                    "the accepted tests are frozen, and {} {}",
                    preview(&breach.path, 200),
                    breach.fault.describe()
                );
                (Rule::TestChanged, message)
            }
            Self::Dropped { check, how, .. } => (
                Rule::TestsDropped,
                format!("the accepted tests are frozen, and the check `{check}` {how}"),
            ),
        };
        Issue::new(record, rule, message)
    }

    /// What lifts it. A check that has not run needs no person.
    pub fn waivers(&self) -> Vec<Waiver> {
        match self {
            Self::NotRun { .. } => Vec::new(),
            Self::TestsFail { check, tests } => tests
                .iter()
                .map(|name| Waiver::Test { check: check.clone(), name: name.clone() })
                .collect(),
            Self::Fails { check, .. } => vec![Waiver::Check(check.clone())],
            Self::Changed { check, .. } => vec![Waiver::Change(check.clone())],
            Self::ScriptChanged { name, is, .. } => {
                vec![Waiver::Script { name: name.clone(), text: is.clone() }]
            }
            Self::Frozen { breach, freeze } => {
                vec![Waiver::File { path: breach.path.clone(), freeze: freeze.clone() }]
            }
            Self::Dropped { check, freeze, .. } => {
                vec![Waiver::Counts { check: check.clone(), freeze: freeze.clone() }]
            }
        }
    }

    /// The freeze that it breaks.
    pub fn freeze(&self) -> Option<&str> {
        match self {
            Self::Frozen { freeze, .. } | Self::Dropped { freeze, .. } => Some(freeze),
            _ => None,
        }
    }
}

impl Waiver {
    /// The name that a person knows it by.
    pub fn name(&self) -> &str {
        match self {
            Self::Check(check) | Self::Change(check) | Self::Counts { check, .. } => check,
            Self::Test { name, .. } | Self::Script { name, .. } => name,
            Self::File { path, .. } => path,
        }
    }
}
