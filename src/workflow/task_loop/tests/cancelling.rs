//! A person's end to a loop, and which ledgers a commit may delete.

use super::*;

const CANCELLED: &str = "Note loop: cancel chosen by Tester";

fn under_way() -> Loop {
    let mut run = Loop::started(&[TASK; 2]);
    run.dispatch("T1");
    run
}

#[test]
fn cancel_is_logged_once_and_finishes_the_loop() {
    let mut run = under_way();
    let cancel = json!({ "decision": "cancel", "reason": "Bought one" });
    run.decide(cancel.clone()).check(expect![[r#"
        + Note loop: cancel chosen by Tester — Bought one @ 2031-02-03T04:00:07Z
        next: report-and-stop, finished (the loop is cancelled; stop any seat in flight, and leave its work as it is)
    "#]]);
    assert_eq!(run.decide(cancel)["changed"], false);
    assert_eq!(run.decide(json!({ "decision": "cancel" }))["changed"], false);
    assert_eq!(run.show()["remarks"], json!([{ "with": "cancel", "text": "Bought one" }]));
    run.resumed().owes(expect!["nothing"]);
    assert_eq!(run.resumed().show()["resolution"]["finished"], true);
}

#[test]
fn nothing_holds_a_cancel() {
    let mut unreadable = under_way();
    unreadable.append("T1: developer done status=MAYBE");
    let mut without_plan = under_way();
    without_plan.delete(PLAN);
    let mut stopped = under_way();
    stopped.deliver("T1");
    stopped.verify("T1", 2);
    for mut run in [Loop::new(&[TASK]), unreadable, without_plan, stopped] {
        assert_eq!(run.decide(json!({ "decision": "cancel" }))["resolution"]["finished"], true);
        let answer = run.ledger.validate();
        assert!(items(&answer["issues"]).iter().all(|issue| issue["severity"] == "warning"));
    }
}

#[test]
fn a_finished_loop_and_a_single_task_are_not_cancelled() {
    let mut run = Loop::started(&[TASK]);
    assert_eq!(run.decide(json!({ "decision": "cancel", "task": "TASK-001" }))["code"], "usage");
    run.finish(&["T1"]);
    run.catch_up();
    assert_eq!(run.decide(json!({ "decision": "cancel" })).rules(), "decision-not-applicable");
}

#[test]
fn only_decide_writes_the_cancel() {
    let mut run = under_way();
    run.refuses(
        CANCELLED,
        expect!["decision-required: only `decide cancel`, for a person, ends a loop"],
    );
    let by_hand = run.ledger.append(&format!("{CANCELLED} @ 2031-02-03T04:05:06Z\n"));
    run.ledger.denies(
        by_hand,
        expect![[r#"
        error decision-required: only `decide cancel`, for a person, ends a loop
        help: handoff set demo --line 'Note loop: cancel chosen by Tester'
    "#]],
    );
    run.append("T1: developer done status=MAYBE");
    let repair = json!({ "repair": run.last_line(), "line": CANCELLED });
    assert_eq!(run.set(repair).rules(), "decision-required");
}

#[test]
fn a_cancelled_loop_takes_reports_and_notes_and_starts_nothing() {
    let mut run = under_way();
    run.decide(json!({ "decision": "cancel" }));
    run.say("T1: developer done status=DONE");
    run.say("Note T1: commits c000001");
    run.say("Note: the branch is kept");
    run.refuses("T2: developer dispatched model=big", expect!["loop-held: the loop is cancelled, so it takes only notes and the reports of what was in flight"]);
    let supersede = json!({ "decision": "supersede", "task": "TASK-002" });
    assert_eq!(run.decide(supersede).rules(), "decision-not-applicable");
    assert_eq!(run.show()["resolution"]["finished"], true);
}

#[test]
fn only_a_live_ledger_cannot_be_deleted() {
    let deletion = |run: &Loop| run.ledger.commit(None).summary();
    assert_eq!(deletion(&Loop::started(&[TASK; 2])), "ok");
    let mut run = under_way();
    expect![[r#"
        error record-deleted: this deletes the record while its loop has yet to complete TASK-001, TASK-002, and only a person ends that; put the file back, as with `git checkout HEAD -- .works/implementation/demo_20310203_0405/loop/progress.md` before it is committed. Once a person has run `handoff decide demo cancel` and that is committed, it may go
    "#]].assert_eq(&deletion(&run));

    let mut cancelled = run.clone();
    cancelled.decide(json!({ "decision": "cancel" }));
    assert_eq!(deletion(&cancelled), "ok");

    run.deliver("T1");
    run.check("T1", "clean");
    run.complete("T1");
    assert_contains(&deletion(&run), "has yet to complete TASK-002,");
    // The plan goes with the item's folder, and only it has the task that has not begun.
    let mut gone = run.clone();
    gone.delete(PLAN);
    gone.ledger.host.reply("fileAt", json!(plan(&[TASK; 2])));
    assert_contains(&deletion(&gone), "has yet to complete TASK-002,");

    run.finish(&["T2"]);
    assert_eq!(deletion(&run), "ok");
}
