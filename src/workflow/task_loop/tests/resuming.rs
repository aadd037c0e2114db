//! Where each task goes on in a new session, to which the open seats are lost.

use super::*;

#[test]
fn only_a_resume_takes_open_seats_as_lost_and_lists_each_until_it_is_dispatched() {
    let mut run = Loop::started(&[TASK]);
    run.dispatch("T1");
    run.owes(expect!["nothing"]);
    let live = run.show();
    assert_eq!(live.action(), "resume");
    assert_eq!(live["state"]["in_flight"], json!([{ "task": "TASK-001", "seat": "developer" }]));
    assert_contains(live.commands("help")[0], "developer done status=<status>");

    run.resumed().owes(expect!["T1 developer new"]);
    assert_eq!(run.resumed().show(), run.resumed().show());
    run.set(json!({ "line": "TASK-001: developer dispatched model=big", "if": "1" }));
    run.deliver("T1");
    run.resumed().owes(expect!["T1 verify | T1 code-reviewer new"]);
}

#[test]
fn a_test_writer_is_dispatched_or_dispatched_again() {
    let mut run = Loop::started(&[UNIT_TESTED; 2]);
    run.say("T2: test-writer dispatched model=small");
    run.resumed().owes(expect!["T2 test-writer new | T1 test-writer new"]);
}

#[test]
fn new_developers_come_after_the_lost_ones_and_under_the_cap() {
    let mut run = Loop::started(&[TASK; 3]);
    run.dispatch("T3");
    run.resumed().owes(expect![
        "T3 developer new | T1 developer new | write T2: developer waits — 2 developers in flight"
    ]);
}

#[test]
fn a_lost_developer_is_replaced_whatever_the_cap_or_a_hold_says() {
    let mut run = Loop::started(&[TASK; 3]);
    run.develop("T3");
    run.review("T3", "clean");
    run.dispatch("T1");
    run.dispatch("T2");
    run.say("Ruling: developer cap 2 → 1 — ceiling lowered to 1 — cost if wrong: none");
    run.verify("T3", 2);
    run.resumed().owes(expect!["T3 stop | T1 developer new | T2 developer new"]);
    run.dispatch("T1");
}

#[test]
fn the_plans_mark_alone_gives_a_lost_inline_task_back_to_the_controller() {
    let mut run = Loop::new(&[TASK]).inline(&[1]).start();
    run.dispatch("T1");
    run.resumed().owes(expect!["T1 developer resume inline"]);
}

#[test]
fn specs_that_no_developer_has_committed_resume_the_developer() {
    let mut run = Loop::new(&[UI_TESTED]).level("full").start();
    run.develop("T1");
    run.say("T1: automation-writer dispatched model=big");
    run.resumed().owes(expect!["T1 automation-writer new"]);
    run.say("T1: automation-writer done status=DONE");
    run.resumed().owes(expect!["T1 developer resume"]);
}

#[test]
fn a_verify_and_a_review_count_only_if_they_began_after_the_last_commit() {
    let mut run = Loop::started(&[TASK]);
    run.develop("T1");
    run.check("T1", "clean");
    run.say("Note T1: commits c000009");
    run.resumed()
        .owes(expect!["write T1: review package c000009 | T1 verify | T1 code-reviewer new"]);
}

#[test]
fn a_lost_verify_runs_again_and_a_lost_reviewer_is_dispatched_again() {
    let mut run = Loop::started(&[TASK]);
    run.develop("T1");
    run.say("T1: verify started");
    run.say("T1: code-reviewer dispatched model=big");
    run.resumed().owes(expect!["T1 verify | T1 code-reviewer new"]);
}

#[test]
fn a_lost_verify_that_waited_for_another_task_runs_at_head() {
    let mut run = Loop::started(&[TASK; 2]);
    run.develop("T1");
    run.review("T1", "clean");
    run.verify("T1", 1);
    run.say("Note T1: verify waits — src/2/a.ts (T2)");
    run.finish(&["T2"]);
    run.say("T1: verify started");
    run.resumed().owes(expect!["T1 verify at-head"]);
}

#[test]
fn findings_owe_the_next_round_and_a_rounds_test_writer_owes_hashes_and_a_commit() {
    let mut run = Loop::started(&[TASK]);
    run.develop("T1");
    run.check("T1", "findings");
    run.resumed().owes(expect!["T1 developer resume round=1"]);
    run.say("T1: test-writer dispatched model=small round=1");
    run.resumed().owes(expect!["T1 test-writer new round=1"]);
    run.say("T1: test-writer done status=DONE");
    run.resumed().owes(expect!["write T1: test hashes <file>=<hash>"]);
    run.catch_up();
    run.resumed().owes(expect!["T1 developer resume round=1"]);
}

#[test]
fn a_wait_for_the_cap_in_either_spelling_ends_when_a_seat_is_free() {
    for wait in ["developer waits — 1 developers in flight", "fix queued — developer T2 in flight"]
    {
        let mut run = Loop::new(&[TASK; 2]).ceiling(1).start();
        run.develop("T1");
        run.check("T1", "findings");
        run.dispatch("T2");
        run.say(&format!("T1: {wait}"));
        run.resumed().owes(expect!["T2 developer new"]);
        run.deliver("T2");
        run.resumed()
            .owes(expect!["T2 verify | T1 developer resume round=1 | T2 code-reviewer new"]);
    }
}

#[test]
fn a_cascade_is_answered_only_when_its_own_reviewer_is_done() {
    let mut run = Loop::started(&[TASK, needs("T1")]);
    run.develop("T1");
    run.develop("T2");
    run.check("T2", "clean");
    run.check("T1", "findings");
    run.round("T1", 1, "clean");
    run.complete("T1");
    run.catch_up();
    run.say("T2: code-reviewer dispatched model=big round=1 cascade=c000003");
    run.resumed().owes(expect!["T2 code-reviewer new round=1 cascade=c000003"]);
}

#[test]
fn completion_is_earned_from_the_ledger_and_a_complete_task_is_never_dispatched_again() {
    let mut run = Loop::started(&[TASK; 2]);
    run.finish(&["T1"]);
    run.develop("T2");
    run.check("T2", "clean");
    run.resumed().owes(expect!["T2 complete"]);
    run.refuses(
        "T1: developer dispatched model=big",
        expect!["not-due: T1 is complete; a repair begins with a `reopened` note"],
    );
}
