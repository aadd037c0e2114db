//! Fix rounds, and what happens when a task has had all five.

use super::*;

/// T1 has had its five rounds, was complete, and is reopened.
fn reopened_with_no_rounds_left(tasks: &[Task]) -> Loop {
    let mut run = Loop::started(tasks);
    run.spend_rounds("T1", "clean");
    run.complete("T1");
    run.catch_up();
    run.say(REOPENED);
    run
}

#[test]
fn three_rounds_go_to_the_same_developer_two_to_a_fresh_one_and_there_is_no_sixth() {
    let mut run = Loop::started(&[TASK]);
    run.develop("T1");
    run.check("T1", "findings");
    run.refuses(
        "T1: developer dispatched model=big",
        expect![
            "not-due: no developer is dispatched now: T1 has findings, and their fix is `round=1`"
        ],
    );
    run.refuses(
        "T1: developer dispatched model=big round=2",
        expect![
            "not-due: no developer is dispatched now: T1 has findings, and their fix is `round=1`"
        ],
    );
    for (round, mode) in (1..).zip(["resume", "resume", "resume", "fresh", "fresh"]) {
        assert_eq!(run.steps(), format!("T1 developer {mode} round={round}"));
        let commit = run.fix("T1", round);
        assert_eq!(run.steps(), format!("T1 verify | T1 code-reviewer new round={round}"));
        run.check("T1", "findings");
        assert_eq!(
            run.owed_lines(),
            [format!("T1: fix round {round}/5 (<…> addressed, <…> open — <…>; commits {commit})")]
        );
        run.catch_up();
    }
    run.refuses(
        "T1: developer dispatched model=big round=6",
        expect!["round-limit: five rounds are all that T1 has, reopened or not"],
    );
    run.refuses("T1: developer dispatched model=big", expect!["not-due: no developer is dispatched now: T1 has findings past its fifth round, to park with a `decided` note"]);
}

#[test]
fn a_failed_verify_joins_the_reviews_findings_in_a_round_that_starts_when_the_review_reports() {
    let mut run = Loop::started(&[TASK]);
    run.develop("T1");
    run.say("T1: code-reviewer dispatched model=big");
    run.verify("T1", 1);
    run.owes(expect!["nothing"]);
    run.refuses(
        "T1: verify started",
        expect!["not-due: T1 has failed its verify, and only contention earns a re-run"],
    );
    run.say("T1: code-reviewer done status=clean");
    run.owes(expect!["T1 developer resume round=1"]);
}

#[test]
fn the_rounds_have_one_counter_whichever_seat_fixes() {
    let mut run = Loop::started(&[TASK]);
    run.develop("T1");
    run.check("T1", "findings");
    run.say("T1: test-writer dispatched model=small round=1");
    run.say("T1: test-writer done status=DONE");
    run.catch_up();
    run.round("T1", 1, "findings");
    run.owes(expect!["T1 developer resume round=2"]);
}

#[test]
fn the_breaker_closes_on_a_parked_line_and_a_decided_note_in_either_order() {
    let decided = "Note T1: decided — nothing bears load";
    for (first, second) in [(PARKED, decided), (decided, PARKED)] {
        let mut run = Loop::started(&[TASK]);
        run.spend_rounds("T1", "findings");
        run.say(first);
        run.owes(expect!["T1 decide Breaker"]);
        assert_eq!(run.show().action(), "resume");
        assert_contains(&run.refusal(COMPLETE), "not-earned: ");
        run.say(second);
        run.refuses(
            COMPLETE,
            expect!["not-earned: T1 has no clean review; its line must say `1 parked`"],
        );
        run.owes(expect!["T1 complete"]);
        assert_contains(run.show().commands("steps")[0], ", 1 parked)");
    }
}

#[test]
fn nothing_is_parked_before_the_fifth_round() {
    let mut run = Loop::started(&[TASK]);
    run.develop("T1");
    run.check("T1", "findings");
    run.refuses(
        PARKED,
        expect!["not-due: T1 parks findings only once five rounds have left them open"],
    );
    run.refuses(
        MINIMAL_FIX,
        expect!["not-due: T1 can have a minimal fix only once five rounds have left findings open"],
    );
}

#[test]
fn a_minimal_fix_is_one_fresh_developer_with_no_round_and_needs_its_own_checks() {
    let mut run = Loop::started(&[TASK]);
    run.spend_rounds("T1", "findings");
    run.say(MINIMAL_FIX);
    run.owes(expect!["T1 developer fresh"]);
    run.develop("T1");
    run.owes(expect!["T1 verify | T1 code-reviewer new"]);
    run.check("T1", "clean");
    run.owes(expect!["T1 complete"]);
}

#[test]
fn a_minimal_fix_that_fails_or_is_dropped_brings_back_a_breaker_that_only_parking_closes() {
    let mut failed = Loop::started(&[TASK]);
    failed.spend_rounds("T1", "findings");
    failed.say(MINIMAL_FIX);
    failed.dispatch("T1");
    let mut dropped = failed.clone();

    failed.deliver("T1");
    failed.check("T1", "findings");
    dropped.say("T1: developer done status=BLOCKED");
    dropped.say("Note T1: decided — dropped");

    for mut run in [failed, dropped] {
        run.say(&format!("{MINIMAL_FIX} again"));
        run.owes(expect!["T1 decide Breaker"]);
        assert!(!text_of(&run.show()["steps"][0]["closes"]).contains("minimal"));
        run.say(PARKED);
        run.owes(expect!["T1 complete"]);
    }
}

#[test]
fn a_stop_for_a_person_holds_every_edit_but_those_of_the_items_own_files() {
    let is_held = |run: &Loop, path: &str| {
        let mut ledger = run.ledger.with_file(&run.ledger.path, run.ledger.text.clone());
        let own = ledger.path.clone();
        ledger.host.reply_with("filesBelow", move |args| {
            json!(Vec::from_iter((args["folder"] == ".works").then_some(&own)))
        });
        !ledger.ask(json!({ "hold": { "act": "edit", "paths": [path] } })).is_null()
    };
    let mut run = reopened_with_no_rounds_left(&[TASK; 2]);
    assert!(!is_held(&run, "src/a.js"));
    run.catch_up();
    assert!(is_held(&run, "src/a.js"));
    assert!(!is_held(&run, &run.ledger.path.replace("loop/progress.md", "plan.md")));
}

#[test]
fn a_reopened_task_with_no_rounds_left_blocks_the_item_and_no_line_lifts_that() {
    let mut run = reopened_with_no_rounds_left(&[TASK; 2]);
    run.owes(expect!["T1 stop | write Note T1: cap reached — <…>"]);
    run.catch_up();
    run.owes(expect!["T1 stop"]);
    let answer = run.show();
    assert_eq!(answer.action(), "blocked");
    assert_eq!(answer.commands("choices").len(), 4);
    assert_eq!(answer["help"], json!([]));
    run.refuses(
        "T2: developer dispatched model=big",
        expect!["loop-held: T2 must wait: nothing new starts while T1 waits for a person"],
    );
    for line in [PARKED, MINIMAL_FIX, COMPLETE, "T1: complete (superseded by contract)"] {
        assert_contains(&run.refusal(line), "decision-required: ");
    }
    run.say("Note T1: decided — carry on");
    run.owes(expect!["T1 stop"]);
}

#[test]
fn a_person_may_allow_one_minimal_fix_and_the_stop_returns_if_it_fails() {
    let mut run = reopened_with_no_rounds_left(&[TASK]);
    let decision = json!({ "decision": "minimal-fix", "reason": "rename it" });
    assert_contains(run.decide(decision.clone()).text(), "minimal-fix chosen by Tester");
    run.owes(expect!["T1 developer fresh"]);
    run.refuses(
        "T1: implemented, test-writer seat: none, review seat: none",
        expect!["not-earned: T1 has not earned its completion: it has a seat in flight or its checks have begun, and that line is for a session with no subagents"],
    );
    run.develop("T1");
    run.check("T1", "findings");
    assert_eq!(run.show().action(), "blocked");
    run.decide(decision).check(expect![[r#"
        refused
        error decision-not-applicable: `minimal-fix` is for a task that has reached its cap and has had no minimal fix
    "#]]);
}

#[test]
fn a_task_that_needs_a_superseded_one_waits_for_its_successor() {
    let mut run = reopened_with_no_rounds_left(&[TASK, needs("T1")]);
    run.save(PLAN, &plan(&[TASK, needs("T1"), TASK]));
    run.decide(json!({ "decision": "supersede", "by": "TASK-003" }))
        .check(expect![[r#"
            + Note TASK-001: supersede chosen by Tester @ 2031-02-03T04:01:08Z
            + TASK-001: complete (commits c000001,c000002,c000003,c000004,c000005,c000006, superseded by TASK-003) @ 2031-02-03T04:01:08Z
            next: advance TASK-003 (1 of 3 tasks complete)
        "#]]);
    run.catch_up();
    run.develop("T3");
    run.waits("T2", expect!["a dependency is superseded by T3, which is not complete"]);
}

#[test]
fn a_task_that_is_superseded_with_no_successor_is_ended_by_contract() {
    let answer = reopened_with_no_rounds_left(&[TASK]).decide(json!({ "decision": "supersede" }));
    assert_contains(answer.text(), "superseded by contract");
    assert_eq!(answer["resolution"]["finished"], true);
}
