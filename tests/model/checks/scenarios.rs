//! Where each search starts: the baseline is taken, with the test `broken` failing, and the work is open.

use serde_json::Value;

use super::{Move, TESTS};
use crate::host::core;
use crate::project::{CODE, CONFIG, Project, test_of};
use crate::repository::USER;

const CHECKS: &str = "checks:\n  test: { run: run-tests, report: junit.xml }\n";

pub struct Scenario {
    /// The record's id or path.
    pub id: &'static str,
    pub project: Project,
    pub config: String,
    pub steps: Vec<Move>,
    pub frozen: Option<String>,
    /// Whether this answer of `show` is past the last step.
    pub has_ended: fn(&Value) -> bool,
}

impl Scenario {
    fn new(id: &'static str, config: String, steps: &[Move]) -> Self {
        let old_tests = test_of("old") + &test_of("broken");
        let files =
            [(CONFIG, config.as_str()), (CODE, "old\n"), ("old.test.js", &old_tests), (TESTS, "")];
        let has_ended = |shown: &Value| shown["resolution"]["finished"] == true;
        Self {
            id,
            project: Project::new(core, &files),
            config,
            steps: steps.to_vec(),
            frozen: None,
            has_ended,
        }
    }

    /// Runs each command, and commits what it has written.
    fn run(&mut self, lines: &[&str]) {
        for line in lines {
            let answer = self.project.run(line);
            assert_eq!(answer["changed"], true, "{line}: {answer}");
            self.project.git.commit(USER, |_| true);
        }
    }
}

pub fn task(gates: &str) -> Scenario {
    let steps = [
        Move::Step("set job --task 1 --status test-review --expected it"),
        Move::Step("decide job approve --task 1"),
        Move::Claim(
            "set job --task 1 --status done-review --summary a --refactoring b --lessons c",
        ),
        Move::Claim("set job --task 1 --status done --commit HEAD"),
    ];
    let mut scenario = Scenario::new("job", CHECKS.to_owned(), &steps);
    scenario.project.write("job.md", &format!("## Task 1: One\n\n### Checkpoints: {gates}\n"));
    scenario.run(&[
        "init job --kind progress --plan job.md",
        "verify job --baseline",
        "set job --task 1 --status in-progress",
    ]);
    scenario
}

pub fn phase() -> Scenario {
    let config = format!("{CHECKS}phases: [plan, tests, {{ name: unit, layer: unit }}]\n");
    let mut scenario = Scenario::new("F", config, &[Move::Claim("set F --status in_review")]);
    scenario.project.git.switch("feature/F");
    scenario.run(&[
        "init F",
        "decide F approve",
        "set F --phase 1 --status not_started",
        "verify F --baseline",
    ]);
    scenario.project.git.switch("tests");
    scenario.run(&["set F --status in_progress --branch tests"]);
    scenario.project.write(TESTS, &test_of("new"));
    scenario.run(&["verify F", "decide F approve"]);
    scenario.project.git.switch("feature/F");
    scenario.run(&["set F --phase 2 --status not_started --baseline HEAD"]);
    scenario.project.git.switch("unit");
    scenario.run(&["set F --status in_progress --branch unit"]);
    let has_ended = |shown: &Value| shown["state"]["phase_status"] == "in_review";
    Scenario { frozen: Some(test_of("new")), has_ended, ..scenario }
}

pub fn plan() -> Scenario {
    let steps = [
        Move::Claim("set plan/P-Plan.md --task T1 --status done"),
        Move::Claim("set plan/P-Plan.md --verification-status verified"),
    ];
    let mut scenario = Scenario::new("plan/P-Plan.md", CHECKS.to_owned(), &steps);
    let table = "| ID | Task | Owner | Deps | Write Scope | Done |\n|-|-|-|-|-|-|\n| T1 | Work | [main] | | code.js | [ ] |\n";
    scenario
        .project
        .write(scenario.id, &format!("---\nstatus: active\n---\n\n## Task Checklist\n\n{table}"));
    scenario.run(&["verify plan/P-Plan.md --baseline"]);
    Scenario { has_ended: |shown| shown["state"]["verification_status"] == "verified", ..scenario }
}
