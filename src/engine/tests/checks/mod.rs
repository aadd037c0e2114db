//! The checks, through each kind of record that they hold.

mod debt;
mod features;
mod frozen;
mod plans;
mod tasks;

use expect_test::expect;
use itertools::Itertools;
use serde_json::{Value, json};

use crate::testing::project::{CODE, CONFIG, Project, test_of};
use crate::testing::{Answer, TEAMMATE, assert_contains, items, lines, text_of};

const TEST: &str = "checks:\n  test: { run: run-tests, report: junit.xml }\n";
const TESTS: &str = "new.test.js";
const PROGRESS: &str = "docs/plans/job-progress.md";

const START: &str = "set job --task 1 --status in-progress";
const PRESENT_TESTS: &str = "set job --task 1 --status test-review --expected it";
const PRESENT: &str =
    "set job --task 1 --status done-review --summary a --refactoring b --lessons c";
const DONE: &str = "set job --task 1 --status done --commit HEAD";

/// A project with one test that passes, `old`, and one that does not, `broken`.
fn project(config: &str) -> Project {
    let old_tests = test_of("old") + &test_of("broken");
    Project::with(&[(CONFIG, config), (CODE, "old\n"), ("old.test.js", &old_tests)])
}

/// That project with two tasks, of which the first has these gates.
fn planned(config: &str, gates: &str) -> Project {
    let mut project = project(config);
    project.write(
        "job.md",
        &format!("## Task 1: One\n\n### Checkpoints: {gates}\n\n## Task 2: Two\n"),
    );
    project.ok("init job --kind progress --plan job.md");
    project.save();
    project
}

/// The same with its baseline taken, and the first task started.
fn started(config: &str, gates: &str) -> Project {
    let mut project = planned(config, gates);
    project.ok("verify job --baseline");
    project.ok(START);
    project.save();
    project
}

impl Project {
    /// Runs `verify` with these words, and sums up its answer.
    #[track_caller]
    fn verify_with(&mut self, words: &str) -> String {
        let answer = self.ok(&format!("verify {words}"));
        let state = |row: &Value| format!("{} {}", text_of(&row["name"]), text_of(&row["state"]));
        let mut parts = vec![format!("exit {}", answer["exit"])];
        parts.extend(items(&answer["checks"]).iter().map(state));
        for key in ["failing", "debt"].into_iter().filter(|key| answer[key].is_array()) {
            parts.push(format!("{key} [{}]", items(&answer[key]).iter().map(text_of).join(", ")));
        }
        parts.extend(
            items(&answer["issues"]).iter().map(|issue| text_of(&issue["rule"]).to_owned()),
        );
        parts.join("; ")
    }
}
