//! Completing a task, reopening it, and ending the loop.

use super::*;

#[test]
fn completion_needs_a_passing_verify_a_clean_review_and_complete_dependencies() {
    let mut run = Loop::started(&[needs("T2"), TASK, TASK]);
    run.refuses(
        COMPLETE,
        expect!["not-earned: T1 has not earned its completion: it needs a developer for the task"],
    );
    run.finish(&["T3"]);
    run.develop("T2");
    run.develop("T1");
    run.refuses(
        COMPLETE,
        expect![
            "not-earned: T1 has not earned its completion: it has no review of its latest commit"
        ],
    );
    run.review("T1", "clean");
    run.refuses(COMPLETE, expect!["not-earned: T1 has not earned its completion: it has no passing verify of its latest commit"]);
    run.verify("T1", 0);
    run.refuses(
        COMPLETE,
        expect![
            "not-earned: T1 has not earned its completion: it depends on T2, which is not complete"
        ],
    );
    run.check("T2", "clean");
    run.complete("T2");
    run.complete("T1");
}

#[test]
fn completion_ticks_the_tasks_box_and_reopening_leaves_the_tick() {
    let checklist =
        |mark| long(&format!("# Tasks\r\n\r\n- [{mark}] 1. T1: One\r\n- [ ] 2. T2: After T1\r\n"));
    let mut run = Loop::new(&[TASK; 2]);
    run.save("tasks.md", &checklist(' '));
    let mut run = run.start();
    run.finish(&["T1"]);
    run.say(REOPENED);
    assert_eq!(run.ledger.host.files[&in_item("tasks.md")], checklist('x'));
}

#[test]
fn the_no_subagent_line_counts_as_complete_but_cannot_end_a_task_that_seats_have_taken() {
    let second = "T2: implemented, test-writer seat: none, review seat: none";
    let mut run = Loop::started(&[UNIT_TESTED, needs("T1")]);
    run.refuses(second, expect!["dependency-open: T2 depends on T1, which is not complete"]);
    run.say("T1: implemented, test-writer seat: none, review seat: none");
    run.catch_up();
    run.resumed().owes(expect!["T2 developer new"]);
    run.dispatch("T2");
    run.refuses(second, expect!["not-earned: T2 has not earned its completion: it has a seat in flight or its checks have begun, and that line is for a session with no subagents"]);
    run.deliver("T2");
    run.check("T2", "findings");
    run.refuses(second, expect!["not-earned: T2 has not earned its completion: it has a seat in flight or its checks have begun, and that line is for a session with no subagents"]);
}

#[test]
fn reopening_cancels_the_completion_goes_on_with_the_rounds_and_counts_only_later_checks() {
    let mut run = Loop::started(&[TASK]);
    run.refuses(REOPENED, expect!["not-due: T1 is not complete, so there is nothing to reopen"]);
    run.develop("T1");
    run.check("T1", "findings");
    run.round("T1", 1, "clean");
    run.complete("T1");
    run.catch_up();
    run.say(REOPENED);
    run.owes(expect!["T1 developer resume round=2"]);
    run.refuses(
        COMPLETE,
        expect!["not-earned: T1 has not earned its completion: it needs a developer for round 2"],
    );
    run.round("T1", 2, "clean");
    run.owes(expect!["T1 complete"]);
}

#[test]
fn a_reopened_task_waits_for_a_later_one_in_its_files_unless_that_one_waits_for_it() {
    let mut run = Loop::started(&[TASK, writes("src/1/b.ts")]);
    run.finish(&["T1"]);
    run.develop("T2");
    run.say(REOPENED);
    run.refuses(
        "T1: developer dispatched model=big round=1",
        expect!["files-owned: T1 must wait: Files overlap src/1 / src/1/b.ts (T2)"],
    );
    run.review("T2", "clean");
    run.verify("T2", 1);
    run.refuses(
        "Note T2: verify routed — T1",
        expect![
            "not-due: a failure is routed only to an open task that has commits, and T1 is none"
        ],
    );
    run.say("Note T2: verify waits — src/1/a.ts (T1)");
    run.owes(expect!["T1 developer resume round=1"]);
}

#[test]
fn a_reopened_task_is_offered_no_seat_that_a_completion_in_the_same_answer_would_take_back() {
    let mut run = Loop::started(&[TASK, TASK, Task { needs: "T2", ..writes("src/1/b.ts") }]);
    run.finish(&["T1"]);
    for task in ["T2", "T3"] {
        run.develop(task);
        run.check(task, "clean");
    }
    run.say(REOPENED);
    run.owes(expect![
        "T2 complete | write T1: developer waits — Files overlap src/1 / src/1/b.ts (T3)"
    ]);
}

#[test]
fn the_stage_gate_runs_once_at_the_end_and_the_last_answer_lists_the_rulings() {
    let settings = json!({ "verify": { "stage": ["make"] } });
    let mut run = Loop::new(&[TASK, needs("T1")]).settings(settings).start();
    run.finish(&["T1"]);
    run.catch_up();
    run.owes(expect!["T2 developer new"]);
    run.say("Ruling: keep the name — it is public — cost if wrong: a rename");
    run.finish(&["T2"]);
    run.catch_up();
    run.owes(expect!["verify"]);
    assert_eq!(run.show().commands("steps"), ["handoff loop verify demo --stage"]);

    run.log_run("stage", 1, "");
    run.say("Note stage: about to run again, expecting exit=0");
    run.owes(expect!["decide Stage gate"]);
    let printed_line = run.show().commands("steps")[0].split('\'').nth(1).unwrap().to_owned();
    run.say(&printed_line.replace("<task>", "T1"));
    run.round("T1", 1, "clean");
    run.complete("T1");
    run.owes(expect!["verify"]);

    run.log_run("stage", 1, "");
    run.owes(expect!["stop"]);
    assert_eq!(run.show().action(), "stop-ask");

    run.log_run("stage", 0, "");
    run.owes(expect!["finished"]);
    let answer = run.show();
    answer.check(expect![[r#"
        next: report-and-stop, finished (2 of 2 tasks complete)
    "#]]);
    expect![[r#"
        Ruling: developer cap 2 — start — cost if wrong: 1
        Ruling: keep the name — it is public — cost if wrong: a rename
    "#]]
    .assert_eq(&lines(items(&answer["rulings"]), |ruling| text_of(ruling).to_owned()));
    assert_eq!(
        answer.commands("help"),
        ["handoff loop stats demo --record", "handoff loop stats --all"]
    );
}

#[test]
fn a_projects_check_that_is_due_at_the_end_runs_before_the_loop_is_finished() {
    let mut run = Loop::started(&[TASK]);
    run.finish(&["T1"]);
    run.catch_up();
    let is_finished = |checks: &str| {
        run.ledger.with_option("config", checks).show()["resolution"]["finished"] == true
    };
    assert!(is_finished("checks: { unit: 'true' }"));
    assert!(!is_finished("checks: { e2e: { run: 'true', at: end } }"));
}

#[test]
fn a_line_that_still_has_a_blank_is_refused() {
    let run = Loop::started(&[TASK]);
    for line in ["Note T1: cap reached — <…>", "Note <task>: reopened — testing stage-01"] {
        assert_contains(&run.refusal(line), "still has the placeholder");
    }
}
