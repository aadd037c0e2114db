//! Checks that stop at their first failure. Debt would hide whatever comes after it, so it excuses none of them.

use super::judge::Judge;
use super::outcome::Outcome;
use crate::api::facts::Asked;

const FLAGS: [&str; 5] = ["--bail", "--exitfirst", "--maxfail", "--fail-fast", "-failfast"];
/// Words of the one command, among several, that writes a report.
const TEST_RUNS: [&str; 6] = ["junit", ".xml", "vitest", "jest", "pytest", "--test"];

impl Judge<'_> {
    pub fn stops_early(&self, outcome: &Outcome) -> Asked<bool> {
        let scripts = self.scripts_of(&outcome.command)?;
        let mut commands = scripts.iter().chain([&outcome.command]);
        Ok(commands.any(|command| bails(command) || has_more(command, outcome.report.is_some())))
    }
}

fn bails(command: &str) -> bool {
    command.split_whitespace().any(|word| {
        let (flag, value) = word.split_once('=').unwrap_or((word, ""));
        (FLAGS.contains(&flag) && value != "0") || (flag == "-x" && command.contains("pytest"))
    })
}

/// Whether `&&` may have kept a later command from running. A report shows that the tests have been reached.
fn has_more(command: &str, has_report: bool) -> bool {
    let mut earlier =
        command.rsplit("&&").skip(1).filter(|part| !part.trim_start().starts_with("cd "));
    let runs_tests = |part: &str| TEST_RUNS.iter().any(|word| part.contains(word));
    earlier.any(|part| !has_report || runs_tests(part))
}
