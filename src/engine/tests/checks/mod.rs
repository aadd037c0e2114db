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
use crate::testing::repository::USER;
use crate::testing::{Answer, assert_contains, converse, items, lines, text_of};

const TEST: &str = "checks:\n  test: { run: run-tests, report: junit.xml }\n";
const TESTS: &str = "new.test.js";
const PROGRESS: &str = "docs/plans/job-progress.md";
const TEAMMATE: &str = "Teammate <teammate@example.test>";

const START: &str = "set job --task 1 --status in-progress";
const PRESENT_TESTS: &str = "set job --task 1 --status test-review --expected it";
const PRESENT: &str =
    "set job --task 1 --status done-review --summary a --refactoring b --lessons c";
const DONE: &str = "set job --task 1 --status done --commit HEAD";

fn core(request: Value, config: &str, fact: &dyn Fn(&str, &Value) -> Value) -> Value {
    let reply =
        |question: &Value| json!({ "value": fact(text_of(&question["name"]), &question["args"]) });
    converse(request, &json!({ "config": config, "full": true }), &reply)
}

/// A project with one test that passes, `old`, and one that does not, `broken`.
fn project(config: &str) -> Project {
    let old_tests = test_of("old") + &test_of("broken");
    Project::new(core, &[(CONFIG, config), (CODE, "old\n"), ("old.test.js", &old_tests)])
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
    #[track_caller]
    fn ok(&mut self, line: &str) -> Answer {
        let answer = Answer::new(self.run(line), "");
        assert!(answer["error"].is_null(), "{line}\n{}", answer.summary());
        answer
    }

    /// What a command would answer, with nothing saved.
    fn attempt(&self, line: &str) -> Answer {
        Answer::new(self.clone().run(line), "")
    }

    /// The rules for which a command would be refused, or `ok`.
    fn refusal_of(&self, line: &str) -> String {
        let answer = self.attempt(line);
        if answer["error"].is_null() { "ok".to_owned() } else { answer.rules() }
    }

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

    fn add(&mut self, path: &str, more: &str) {
        self.write(path, &format!("{}{more}", self.read(path)));
    }

    #[track_caller]
    fn replace(&mut self, path: &str, old: &str, new: &str) {
        assert_contains(self.read(path), old);
        self.write(path, &self.read(path).replacen(old, new, 1));
    }

    fn save(&mut self) {
        self.git.commit(USER, |_| true);
    }

    /// A teammate's commit arrives, which gives a file this text.
    fn pull(&mut self, path: &str, text: &str) {
        self.write(path, text);
        self.git.commit(TEAMMATE, |changed| changed == path);
    }
}
