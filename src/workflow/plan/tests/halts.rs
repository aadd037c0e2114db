//! A paused or blocked plan, and the decisions that end that.

use super::*;

fn halted(status: &str) -> Record {
    plan(&[open("T1")]).after(json!({ "status": status, "reason": "Legal says wait" }))
}

#[test]
fn set_lifts_no_halt() {
    for halt in ["paused", "blocked"] {
        for change in [
            json!({ "status": "active" }),
            json!({ "status": "cancelled", "reason": "Dropped" }),
            json!({ "status": "superseded", "by": "newer" }),
        ] {
            assert_eq!(halted(halt).set(change).rules(), "decision-required", "{halt}");
        }
    }
    let close = json!({ "status": "completed", "force": true });
    assert_eq!(halted("paused").set(close).rules(), "decision-required");
    halted("blocked").set(json!({ "status": "paused", "reason": "Softer" })).check(expect![[r#"
        refused
        error decision-required: the plan is blocked, and only a person lifts that, with `decide`; give them its choices
    "#]]);
}

#[test]
fn a_blocked_plan_takes_no_tick_and_no_close() {
    let blocked = halted("blocked");
    for change in [
        json!({ "task": "T1", "status": "done" }),
        json!({ "add_task": "More", "status": "done" }),
        json!({ "criterion": ["1"] }),
        json!({ "status": "completed", "force": true }),
    ] {
        assert_eq!(blocked.set(change.clone()).rules(), "plan-not-active", "{change}");
    }
}

#[test]
fn a_halted_plan_is_still_planned_and_noted() {
    halted("paused")
        .after(json!({ "task": "T1", "status": "done" }))
        .after(json!({ "status": "blocked", "reason": "No database" }))
        .after(json!({ "status": "blocked", "reason": "No staging database" }))
        .after(json!({ "task": "T1", "status": "pending" }))
        .after(json!({ "add_task": "Find a database" }))
        .after(json!({ "note": "Asked operations" }));
}

#[test]
fn no_edit_by_hand_lifts_a_block_or_ticks_under_it() {
    let blocked = halted("blocked");
    blocked.denies(blocked.replace("status: blocked #", "status: active #"), expect![[r#"
        error decision-required: the plan is blocked, and only a person lifts that, with `decide`; give them its choices
        help: handoff set 20310203-040506-auth --status active
    "#]]);
    blocked.denies(blocked.replace("| [ ] |", "| [x] |"), expect![[r#"
        error plan-not-active: the plan is blocked, so nothing is ticked until a person has resumed it
        help: handoff set 20310203-040506-auth --task T1 --status done
    "#]]);
    blocked.denies(blocked.replace("- [ ] Login", "- [x] Login"), expect![[r#"
        error plan-not-active: the plan is blocked, so nothing is ticked until a person has resumed it
        help: handoff set 20310203-040506-auth --criterion 1
    "#]]);

    let ready = plan(&[done("T1")])
        .after(json!({ "summary": "Built" }))
        .after(json!({ "status": "blocked", "reason": "Wait" }));
    ready.denies(ready.replace("status: blocked #", "status: completed #"), expect![[r#"
        error plan-not-active: the plan is blocked, so it is not closed until a person has resumed it
        help: handoff set 20310203-040506-auth --status completed
    "#]]);
}

#[test]
fn a_commit_lifts_a_block_only_with_a_logged_decision() {
    let (active, blocked) = (plan(&[open("T1")]), halted("blocked"));
    let lifted = blocked.replace("status: blocked #", "status: active #");
    blocked.commit(Some(&lifted)).check(expect![[r#"
        error decision-required: the plan was blocked, and the Change Log has no decision that lifts that; put `status: blocked` back, and have a person `decide` to resume or cancel it
    "#]]);
    // The block need not have been committed.
    assert_eq!(active.commit(Some(&lifted)).rules(), "decision-required");
    assert_eq!(lifted.commit(Some(&lifted.after(json!({ "next": "On" })))).summary(), "ok");

    let resumed = decided(&blocked, json!({ "decision": "resume" }));
    assert_eq!(blocked.commit(Some(&resumed)).summary(), "ok");
    assert_eq!(active.commit(Some(&resumed)).summary(), "ok");

    // One decision does not cover the next block.
    let again = resumed.after(json!({ "status": "blocked", "reason": "Wait again" }));
    let lifted = again.replace("status: blocked #", "status: active #");
    assert_eq!(again.commit(Some(&lifted)).rules(), "decision-required");
    assert_eq!(blocked.commit(Some(&lifted)).rules(), "decision-required");
}

#[test]
fn cancel_ends_any_open_plan_and_only_then_may_a_halted_one_be_deleted() {
    let running = plan_with_attempts(&[open("T1")], &["T1 | ada | running | pending | - | Half"]);
    let cyclic = plan(&[row("T1", "T1", ' ')]);
    for open in [halted("paused"), halted("blocked"), running, cyclic] {
        let cancelled = decided(&open, json!({ "decision": "cancel" }));
        assert_contains(&cancelled.text, "| status: cancelled; decided by Tester |");
        assert_eq!(cancelled.show().next(), "report-and-stop, finished (the plan is cancelled)");
        assert_eq!(cancelled.commit(None).summary(), "ok");
    }
    assert_eq!(plan(&[open("T1")]).commit(None).summary(), "ok");
    assert_eq!(halted("paused").commit(None).rules(), "record-deleted");
    halted("blocked").commit(None).check(expect![[r#"
        error record-deleted: this deletes the record while the plan is blocked, and only a person ends that; put the file back, as with `git checkout HEAD -- plan/20310203-040506-auth-Plan.md` before it is committed. Once a person has run `handoff decide 20310203-040506-auth cancel` and that is committed, it may go
    "#]]);
}

#[test]
fn a_cancel_is_committed_by_its_help_until_head_has_it() {
    let cancel = json!({ "decision": "cancel" });
    let mut blocked = halted("blocked");
    assert!(blocked.decide(cancel.clone()).commands("help").is_empty());

    blocked.host.add_git(&[PATH]);
    expect!["git add plan/20310203-040506-auth-Plan.md && git commit -m 'chore: cancel 20310203-040506-auth' plan/20310203-040506-auth-Plan.md && git reset -q -- plan/20310203-040506-auth-Plan.md"].assert_eq(&blocked.decide(cancel.clone()).commands("help").join("\n"));
    blocked.host.reply("fileAt", json!(blocked.text));
    expect!["git commit -m 'chore: cancel 20310203-040506-auth' plan/20310203-040506-auth-Plan.md && git reset -q -- plan/20310203-040506-auth-Plan.md"].assert_eq(&blocked.decide(cancel.clone()).commands("help").join("\n"));

    let mut cancelled = decided(&blocked, cancel);
    cancelled.host.reply("fileAt", json!(cancelled.text));
    assert!(cancelled.show().commands("help").is_empty());
}

#[test]
fn a_note_cannot_pass_for_a_halt() {
    let plan = plan(&[open("T1")]);
    assert_eq!(plan.set(json!({ "note": "status: blocked on the key" }))["code"], "usage");
}
