//! Which of a check's failures hold nothing up: those from before the work, and those that a person has waived.

use rustc_hash::FxHashSet;

use super::junit::{JOINT, file_of};
use super::log::{CheckLog, Logged, Verdict, Waiver};
use super::outcome::Ending;

#[derive(Default)]
pub struct Excuses<'a> {
    /// The names of tests, and of files that did not load.
    pub tests: FxHashSet<&'a str>,
    /// The check, which has no report, may fail as a whole, with up to so many lines about errors.
    pub error_lines: Option<usize>,
}

impl<'a> Excuses<'a> {
    /// Takes in what an earlier run left failing. `logs` has the runs since, the first of them that run itself.
    pub fn inherit(&mut self, earlier: Logged<'a>, logs: &[&CheckLog]) {
        let outcome = earlier.outcome;
        self.tests.extend(outcome.failing.iter().map(String::as_str));
        // A check with no report cannot tell old failures from new, so it is debt only until it first passes.
        let has_passed_since = logs.iter().enumerate().any(|(number, log)| {
            let mut later =
                log.outcomes(&outcome.check).filter(|one| number > 0 || one.at > earlier.at);
            later.any(|one| one.outcome.ending() == Ending::Passed)
        });
        if outcome.ending() == Ending::Failed && !has_passed_since {
            // Tests that came ahead of their code may fail in more words once part of that code is there.
            let is_baseline = earlier.run.verdict == Verdict::Baseline;
            let allowed = if is_baseline { outcome.error_lines } else { usize::MAX };
            self.error_lines = self.error_lines.max(Some(allowed));
        }
    }

    pub fn waive(&mut self, waiver: &'a Waiver, own_check: &str) {
        if let Waiver::Test { check, name } = waiver
            && check == own_check
        {
            self.tests.insert(name);
        }
    }

    /// A file that did not load stands for all the tests in it. Python joins a module and a class with a dot.
    pub fn covers(&self, test: &str) -> bool {
        let ends =
            test.match_indices(JOINT).chain(file_of(test).match_indices('.')).map(|(at, _)| at);
        let mut groups = ends.filter_map(|end| test.get(..end));
        self.tests.contains(test) || groups.any(|group| self.tests.contains(group))
    }
}
