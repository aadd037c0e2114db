//! Two copies of a progress file, in a merge and in two worktrees.

use super::*;
use crate::testing::changed_lines;

fn base() -> Record {
    progress(&["⬜ pending | One (checkpoint: done)", "⬜ pending | Two"])
}

fn by(record: &Record, person: &str) -> Record {
    let mut record = record.clone();
    record.host.reply("user", json!(person));
    record
}

fn at_gate() -> Record {
    let present = json!({ "task": 1, "status": "done-review", "summary": "s", "refactoring": "r", "lessons": "l" });
    base().at_minute(1).after(move_to(1, "in-progress")).after(present)
}

#[test]
fn a_task_on_one_side_and_notes_on_both_merge() {
    let base = base();
    let note = |text| json!({ "note": text });
    let ours = base.at_minute(1).after(move_to(1, "in-progress")).at_minute(3).after(note("Ours"));
    let theirs = base.at_minute(2).after(note("Theirs"));
    expect![[r#"
        - Last updated: THEN
        + Last updated: 2031-03-04T06:03:00Z
        + Branch: main
        - | 1 | ⬜ pending | One (checkpoint: done) | — |
        + | 1 | 🔄 in-progress | One (checkpoint: done) | — |
        +
        + ## Gate Log
        +
        + - 2031-03-04T06:01:00Z task 1: in-progress
        +   - by: Tester
        +   - head: 1234567000000000000000000000000000000000
        +   - gates: done
        +   - staged: `a.js`
        +   - file: bbbbbbbbbb +1 -0 `a.js`
        + - 2031-03-04T06:02:00Z note
        +   - note: Theirs
        + - 2031-03-04T06:03:00Z note
        +   - note: Ours
    "#]]
    .assert_eq(&changed_lines(&base.text, &base.merged(&ours, &theirs).text));
}

#[test]
fn two_people_who_start_one_task_disagree() {
    let base = base();
    let started =
        |person, minute| by(&base, person).at_minute(minute).after(move_to(1, "in-progress"));
    expect!["task 1 has two histories: in ours it is in-progress (One, started by Ada), and in theirs it is in-progress (One, started by Bob)"].assert_eq(&base.disputed(&started("Ada", 1), &started("Bob", 2)));
}

#[test]
fn an_approval_never_comes_to_cover_work_that_the_other_side_has_sent_back() {
    let gate = at_gate();
    let approved = gate.at_minute(2).decided(json!({ "decision": "approve", "task": 1 }));
    let returned =
        gate.at_minute(3).decided(json!({ "decision": "changes", "task": 1, "reason": "More" }));
    expect!["task 1 has two histories: in ours it is in-progress (One, started by Tester) after `2031-03-04T06:02:00Z task 1: approve at done-review`, and in theirs it is in-progress (One, started by Tester) after `2031-03-04T06:03:00Z task 1: changes at done-review`"].assert_eq(&gate.disputed(&approved, &returned));
    assert_eq!(gate.taking(&approved, &returned, "theirs").show().next(), returned.show().next());
}

#[test]
fn a_reverted_approval_leaves_the_task_at_its_gate() {
    let gate = at_gate();
    let approved = gate.at_minute(2).decided(json!({ "decision": "approve", "task": 1 }));
    let head = approved.at_minute(3).after(json!({ "note": "Later" }));
    let merged = approved.merged(&head, &gate);
    assert_eq!(merged.show().action(), "report-and-stop");
    assert_contains(&merged.text, "Later");
}

#[test]
fn a_task_that_another_worktree_has_started_moves_only_there() {
    let base = base();
    let here = base.beside_worktree(&base, &base.after(move_to(1, "in-progress")));
    here.set(move_to(1, "in-progress")).check(expect![[r#"
        refused
        error claimed-elsewhere: task 1 is in-progress (One, started by Tester) on w in worktree ../w, and a task moves in one worktree at a time; go on there if it is yours, and else leave it; if it is given up, put it back there or remove that worktree
    "#]]);
    let shown = here.show();
    shown.check(expect![[r#"
        next: resume 1 (task 1 is in-progress (One, started by Tester) on w in worktree ../w; go on there if it is yours, and else leave it; if it is given up, put it back there or remove that worktree)
    "#]]);
    expect!["handoff -C ../w show auth"].assert_eq(&shown.commands("help").join("\n"));
    here.after(json!({ "note": "Not mine" }));
    assert_eq!(base.beside_worktree(&base, &at_gate()).show().action(), "report-and-stop");
}

#[test]
fn a_gate_in_another_worktree_holds_the_next_task_and_is_answered_only_there() {
    let here = base().beside_worktree(&base(), &at_gate());
    here.set(move_to(2, "in-progress")).check(expect![[r#"
        refused
        error claimed-elsewhere: task 1 is done-review (One, started by Tester) on w in worktree ../w, and one task is open at a time; go on there if it is yours, and else leave it; if it is given up, put it back there or remove that worktree
    "#]]);
    let approval = here.decide(json!({ "decision": "approve", "task": 1 }));
    assert_eq!(approval.rules(), "claimed-elsewhere");
    assert_eq!(approval.commands("help"), ["handoff -C ../w show auth"]);
}

#[test]
fn a_commit_may_lose_a_gate_that_a_person_has_set_aside_and_no_later_one() {
    let (base, gate) = (base(), at_gate());
    let started = by(&base, "Bob").at_minute(2).after(move_to(1, "in-progress"));
    assert_contains(&gate.commit(Some(&started)).rules(), "gate-bypassed");
    let picked = base.taking(&gate, &started, "theirs");
    assert!(!gate.commit(Some(&picked)).rules().contains("gate-bypassed"));
    let ungated = picked.replace("🔄 in-progress", "✅ done");
    assert_contains(&picked.commit(Some(&ungated)).rules(), "gate-bypassed");
}
