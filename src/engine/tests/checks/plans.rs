//! A plan's waves, and its claim to be verified.

use super::*;

const PLAN: &str = "plan/P-Plan.md";
const TYPES: &str = "checks:\n  types: lacks typo\n  slow: { run: 'true', at: end }\n";

impl Project {
    #[track_caller]
    fn set(&mut self, flags: &str) -> Answer {
        self.ok(&format!("set {PLAN} {flags}"))
    }

    fn refusal_of_set(&self, flags: &str) -> String {
        self.refusal_of(&format!("set {PLAN} {flags}"))
    }
}

/// Both tasks of a wave have been delegated, and their output awaits the main agent.
fn delivered(config: &str) -> Project {
    let mut project = project(config);
    project.write(PLAN, "---\nstatus: active\n---\n\n## Task Checklist\n\n| ID | Task | Owner | Deps | Write Scope | Done |\n|-|-|-|-|-|-|\n");
    for task in ["T1", "T2"] {
        project.set(&format!("--add-task Work --task {task} --owner sub-agent --scope {task}"));
    }
    for status in ["running", "completed"] {
        for task in ["T1", "T2"] {
            project.set(&format!("--task {task} --agent a{task} --agent-status {status}"));
        }
    }
    project.add(CODE, "new\n");
    project
}

fn tick(task: &str) -> String {
    format!("--task {task} --integration integrated --status done")
}

fn ticked(config: &str) -> Project {
    let mut project = delivered(config);
    project.ok(&format!("verify {PLAN}"));
    project.set(&tick("T1"));
    project.set(&tick("T2"));
    project
}

#[test]
fn the_tasks_of_a_wave_share_the_run_of_the_last() {
    let mut project = delivered(TYPES);
    project.set(&tick("T1"));
    assert_eq!(project.refusal_of_set(&tick("T2")), "checks-not-run");
    assert_eq!(project.verify_with(PLAN), "exit 0; types passed");
    project.set(&tick("T2"));
}

#[test]
fn verified_needs_every_check_and_partial_needs_none() {
    let mut project = ticked(TYPES);
    assert_eq!(project.refusal_of_set("--verification-status verified"), "checks-not-run");
    assert_eq!(
        project.refusal_of_set(
            "--verification-status partial --status completed --summary why --force"
        ),
        "ok"
    );
    assert_eq!(project.verify_with(PLAN), "exit 0; types passed; slow passed");
    project.set("--verification-status verified");

    project.add(CODE, "typo\n");
    assert_eq!(project.refusal_of_set("--status completed --force"), "checks-not-run");
    project.ok(&format!("verify {PLAN}"));
    assert_eq!(project.refusal_of_set("--status completed --force"), "check-failed");
}

#[test]
fn a_command_whose_latest_typed_result_is_a_failure_verifies_nothing() {
    let mut project = ticked("");
    project.set("--evidence 'npm test' --result 'FAIL: 3 failed'");
    project.set("--evidence 'npm run lint' --result PASS");
    project.attempt(&format!("set {PLAN} --verification-status verified")).check(expect![[r#"
        refused
        error evidence-missing: the latest result of `npm test` is a failure, so the plan is not `verified`; record that command again once it passes, or say partial
    "#]]);
    project.set("--evidence 'npm test' --result PASS");
    assert_eq!(project.refusal_of_set("--verification-status verified"), "ok");
}
