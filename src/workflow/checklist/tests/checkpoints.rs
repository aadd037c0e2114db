//! The checks, which must pass at a checkpoint and are only shown before one.

use super::*;

const CHECKS: &str = "checks: { lint: lacks bug }\n";

/// The first task is done, and the code has a fault.
fn faulty(gates: &str) -> Project {
    let mut project = tracked(&format!("{CHECKS}gates: {gates}\n"));
    project.ok("verify job --baseline");
    project.write(CODE, "bug\n");
    assert_eq!(project.ok("verify job")["checks"][0]["state"], "failed");
    if gates == "tasks" {
        project.ok(&present("T001"));
        project.ok("decide job approve");
    }
    project.ok(&done("T001"));
    project
}

#[test]
fn a_checkpoint_needs_a_pass_on_the_work_as_it_is() {
    for (gates, step) in
        [("checkpoints", present("T002")), ("tasks", present("T002")), ("none", done("T002"))]
    {
        let mut project = faulty(gates);
        project.ok("verify job");
        assert_eq!(project.refusal_of(&step), "check-failed", "{gates}");
        project.write(CODE, "mended\n");
        assert_eq!(project.refusal_of(&step), "checks-not-run", "{gates}");
        project.ok("verify job");
        project.ok(&step);
    }
}

#[test]
fn a_tick_by_hand_over_a_checkpoint_needs_the_pass_too() {
    let mut project = faulty("none");
    tick(&mut project, &["T002"]);
    assert_eq!(commit_refusal(&project), "checks-not-run");
    assert_eq!(project.refusal_of(&start("T003")), "checks-not-run");
    project.write(CODE, "mended\n");
    project.ok("verify job");
    assert_eq!((next(&project), commit_refusal(&project)), ("start T003".into(), "ok".into()));
}

#[test]
fn the_end_of_the_list_is_a_checkpoint_whose_pass_must_last_until_the_commit() {
    let mut project = project(SPEC_KIT, "- [ ] T001 A\n", &format!("{CHECKS}{NO_GATES}"));
    project.ok(&start("T001"));
    project.write(CODE, "new\n");
    assert_eq!(project.refusal_of(&done("T001")), "checks-not-run");
    project.ok("verify job");
    tick(&mut project, &["T001"]);
    assert_eq!(next(&project), "report-and-stop, finished");
    project.write(CODE, "bug\n");
    assert_eq!(
        (next(&project), commit_refusal(&project)),
        ("resume T001".into(), "checks-not-run".into())
    );
}

#[test]
fn no_baseline_excuses_the_tasks_that_a_teammate_has_done() {
    let mut project = tracked(CHECKS);
    project.pull(CODE, "bug\n");
    project.pull(SPEC_KIT, &TWO_STRETCHES.replace("[ ] T001", "[x] T001"));
    assert!(show(&project).commands("help").iter().all(|run| !run.contains("--baseline")));
    assert_eq!(project.refusal_of("verify job --baseline"), "baseline-late");
}

#[test]
fn the_work_up_to_a_checkpoint_is_to_be_committed_before_the_next_task() {
    let mut project = at_gate();
    project.ok("decide job approve");
    let reason = |answer: Answer| text_of(&answer["resolution"]["reason"]).to_owned();
    expect!["task T003 (Add the page) is next; first commit the work up to the last checkpoint, together with docs/handoffs/checklists/job.md"].assert_eq(&reason(project.ok(&done("T002"))));
    project.save();
    expect!["task T003 (Add the page) is next"].assert_eq(&reason(show(&project)));
}
