//! What follows from a verify that does not pass.

use super::*;

/// T1 is committed and its review is clean, but its verify has ended with this code.
fn after_exit(tasks: &[Task], exit: u32) -> Loop {
    let mut run = Loop::started(tasks);
    run.develop("T1");
    run.review("T1", "clean");
    run.verify("T1", exit);
    run
}

/// T1's verify has failed on tests in the files of T2, which is otherwise sound.
fn routed() -> Loop {
    let mut run = Loop::started(&[TASK; 2]);
    run.develop("T1");
    run.develop("T2");
    run.check("T2", "clean");
    run.review("T1", "clean");
    run.verify("T1", 1);
    run.say("Note T1: verify routed — T2");
    run
}

#[test]
fn a_verify_that_waits_for_another_tasks_commit_is_no_round_and_runs_again_at_head() {
    let mut run = after_exit(&[TASK; 2], 1);
    run.say("Note T1: verify waits — src/2/a.ts (T2)");
    run.owes(expect!["T2 developer new"]);
    run.waits("T1", expect!["its verify waits for the commit of T2"]);
    run.develop("T2");
    run.owes(expect!["T1 verify at-head | T2 verify | T2 code-reviewer new"]);
}

#[test]
fn a_verify_that_waits_for_a_task_which_its_own_files_hold_is_a_stop() {
    let mut run = after_exit(&[TASK, writes("src/1/b.ts")], 1);
    run.say("Note T1: verify waits — src/1/b.ts (T2)");
    run.owes(expect!["T1 stop"]);
    run.show().check(expect![[r#"
        next: stop-ask TASK-001 (TASK-001: TASK-001, TASK-002 wait for each other, which is a defect of the plan)
    "#]]);
}

#[test]
fn a_routed_failure_is_the_other_tasks_round_and_passes_with_that_tasks_next_verify() {
    let mut run = routed();
    run.owes(expect!["T2 developer resume round=1"]);
    run.refuses(COMPLETE, expect!["not-earned: T1 has not earned its completion: its failure is routed to T2, whose next verify must pass"]);
    run.refuses(
        "T2: complete (commits c000002, review clean)",
        expect!["not-earned: T2 has not earned its completion: it needs a developer for round 1"],
    );
    run.fix("T2", 1);
    run.verify("T2", 0);
    run.owes(expect!["T1 complete | T2 code-reviewer new round=1"]);
}

#[test]
fn a_routed_failure_that_comes_back_is_a_round_of_the_first_task() {
    let mut run = routed();
    run.dispatch_fix("T2", 1);
    run.say("T2: developer done status=BLOCKED");
    run.say("Note T2: verify routed — T1");
    run.owes(expect!["write T2: review package c000002 | T2 verify | T1 developer resume round=1 | T2 code-reviewer new round=1"]);
}

#[test]
fn a_routed_failure_that_the_other_task_parks_is_named_in_the_complete_line() {
    let mut run = routed();
    for round in 1..=5 {
        run.fix("T2", round);
        run.verify("T2", 1);
        run.review("T2", "clean");
        run.catch_up();
    }
    run.say("T2: parked — the test — Ruling: flaky");
    run.say("Note T2: decided — parked");
    run.owes(expect!["T1 complete | T2 complete"]);
    assert_contains(run.show().commands("steps")[0], "failure parked by TASK-002");
}

#[test]
fn a_failure_that_is_routed_onward_is_verified_again_once_the_third_task_has_passed() {
    let mut run = Loop::started(&[TASK; 3]);
    for task in ["T1", "T2", "T3"] {
        run.develop(task);
        run.review(task, "clean");
    }
    for (from, to) in [("T1", "T2"), ("T2", "T3")] {
        run.verify(to, 0);
        run.verify(from, 1);
        run.say(&format!("Note {from}: verify routed — {to}"));
        run.fix(to, 1);
        run.review(to, "clean");
        run.catch_up();
    }
    run.verify("T3", 0);
    run.owes(expect!["T2 complete | T3 complete | T1 verify at-head"]);
}

#[test]
fn exit_2_stops_for_a_person_and_holds_every_new_dispatch() {
    let run = after_exit(&[TASK; 2], 2);
    run.owes(expect!["T1 stop"]);
    assert_eq!(run.show().action(), "stop-ask");
    assert_eq!(run.show().commands("choices").len(), 1);
    run.refuses(
        "T2: developer dispatched model=big",
        expect!["loop-held: T2 must wait: nothing new starts while T1 waits for a person"],
    );
    run.refuses(
        "T1: verify started",
        expect!["not-due: T1 has nothing new to verify: it waits for a person"],
    );
}

#[test]
fn once_exit_2_is_decided_by_a_note_or_a_decision_the_verify_is_owed_again() {
    let mut noted = after_exit(&[TASK; 2], 2);
    let mut decided = noted.clone();
    noted.say("Note T1: decided — the new Files are approved");
    noted.owes(expect!["T1 verify | T2 developer new"]);
    decided.decide(json!({ "decision": "replanned" }));
    decided.owes(expect!["T1 verify | T2 developer new"]);
}

#[test]
fn a_printed_decision_lifts_its_own_stop_and_not_the_next() {
    let mut run = after_exit(&[TASK], 2);
    let printed =
        json!({ "decision": "replanned", "task": "TASK-001", "if": run.show().guard("choices") });
    assert_eq!(run.decide(printed.clone())["changed"], true);
    assert_eq!(run.decide(printed.clone())["changed"], false);
    run.verify("T1", 2);
    assert_eq!(run.decide(printed).rules(), "stale-command");
}

#[test]
fn exit_3_needs_a_ruling_that_holds_only_its_task_and_is_never_a_round() {
    let mut run = after_exit(&[TASK; 2], 3);
    run.owes(expect!["T1 decide Exit 3 | T2 developer new"]);
    run.say("Note T1: decided — the list was out of order");
    run.owes(expect!["T1 verify | T2 developer new"]);
}

#[test]
fn an_exit_code_must_be_that_of_the_first_run_in_the_log_and_a_pass_with_no_run_warns() {
    let log = "loop/task-001-verify.log";
    let mut run = Loop::new(&[TASK]).settings(json!({ "verify": { "task": ["make"] } })).start();
    run.develop("T1");
    run.say("T1: verify started");
    let started = run.ledger.text.split_whitespace().last().unwrap().to_owned();
    for time in [started, run.tick()] {
        run.save(log, &lines([3, 1, 0], |exit| format!("## kf verify {time} exit={exit}")));
        run.refuses("T1: verify done exit=0", expect!["not-logged: .works/implementation/demo_20310203_0405/loop/task-001-verify.log has exit=1 for this verify"]);
    }
    run.delete(log);
    run.set(json!({ "line": "TASK-001: verify done exit=0" }))
        .check(expect![[r#"
            + TASK-001: verify done exit=0 @ 2031-02-03T04:00:11Z
            warning not-logged: .works/implementation/demo_20310203_0405/loop/task-001-verify.log has no run for this verify, and no other command's pass stands in for `loop verify`
            next: resume TASK-001 (0 of 1 tasks complete)
        "#]]);
}
