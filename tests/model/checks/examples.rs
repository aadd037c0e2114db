//! A call for each rule of the checks, kept as shared cases.

use super::{TESTS, scenarios};
use crate::paths::last_call;
use crate::project::{CODE, CONFIG, Project, test_of};

const PRESENT_TESTS: &str = "set job --task 1 --status test-review --expected it";
const PRESENT: &str =
    "set job --task 1 --status done-review --summary a --refactoring b --lessons c";

#[test]
fn each_rule_has_a_shared_case() {
    let mut cases = Vec::new();
    let mut keep = |rule: &str, project: &mut Project, line: &str| {
        let case = last_call(&format!("checks: {rule}"), || drop(project.run(line)));
        let issues = case["answer"]["issues"].as_array().unwrap();
        assert!(issues.iter().any(|issue| issue["rule"] == rule), "{case}");
        cases.push(case);
    };

    let project = &mut scenarios::task("full").project;
    project.write(TESTS, &test_of("old"));
    keep("baseline-late", project, "verify job --baseline");
    keep("checks-not-run", project, PRESENT_TESTS);
    keep("nothing-fails", project, "verify job");
    project.run(PRESENT_TESTS);
    project.run("decide job approve --task 1");
    project.write(CODE, "");
    project.run("verify job");
    keep("check-failed", project, PRESENT);
    project.write(TESTS, "");
    keep("test-changed", project, PRESENT);
    keep("tests-dropped", project, "verify job");
    project.write(CONFIG, "checks: { test: touch out.js }");
    keep("check-changed", project, "show job");
    project.run("decide job waive --reason agreed");
    keep("work-changed", project, "verify job");
    keep("baseline-moved", &mut scenarios::phase().project, "set F --baseline HEAD");

    crate::case::expect_file("paths/checks", &cases);
}
