//! Which edits by hand a progress file takes.

use super::*;

/// A file of our own making, whose first task has a `done` gate.
fn gated() -> Record {
    file("")
        .with_file("auth.md", "## Task 1: Login (checkpoint: done)\n\n## Task 2: Logout\n")
        .init(json!({ "kind": "progress", "plan": "auth.md" }))
}

fn started() -> Record {
    gated().after(move_to(1, "in-progress"))
}

#[test]
fn a_title_may_change_but_a_gated_task_is_not_started_by_hand() {
    let record = gated();
    record.allows(record.replace("Logout", "Log out"));
    record.denies(
        record.replace("⬜ pending", "in-progress"),
        expect![[r#"
            error hand-edit: `set` records more with this move than the edit does, and later checks rest on that
            help: handoff set auth --task 1 --status in-progress
        "#]],
    );
}

#[test]
fn no_edit_passes_a_gate() {
    let record = started();
    record.denies(
        record.replace("🔄 in-progress |", "done |"),
        expect![[r#"
            error gate-skipped: task 1's done gate is not approved, and a gated task passes its gates in order
            help: handoff set auth --task 1 --status done --commit HEAD
        "#]],
    );
    record.denies(
        record.replace("🔄 in-progress |", "skipped |"),
        expect![[r#"
            error decision-required: only a person's `decide skip` skips a task
            help: handoff set auth --task 1 --status skipped
        "#]],
    );
}

#[test]
fn no_edit_takes_a_gate_away() {
    let record = started();
    record.denies(
        record.replace(" (checkpoint: done)", ""),
        expect![[r#"
            error hand-edit: this takes away the done gate of task 1, and only a person's `decide` passes a gate
            help: handoff show auth
        "#]],
    );
    let row = record.text.split_inclusive('\n').find(|line| line.starts_with("| 1 ")).unwrap();
    record.denies(record.replace(row, ""), expect![[r#"
        error hand-edit: this takes away the done gate of task 1, and only a person's `decide` passes a gate
        help: handoff show auth
    "#]]);
}

#[test]
fn no_edit_writes_the_log() {
    let record = started();
    let approval = "- 2031-02-03T04:05:06Z task 1: approve at done-review\n  - by: Tester\n";
    record.denies(record.append(approval), expect![[r#"
        error hand-edit: the Gate Log is the evidence of each review and approval, and only `set` and `decide` write it
        help: handoff show auth
    "#]]);
}

#[test]
fn a_file_that_is_kept_by_hand_takes_the_moves_that_involve_no_gate() {
    let kept = |rows: &[&str]| {
        let rows = lines((1..).zip(rows), |(id, row)| format!("| {id} | {row} | |"));
        file(format!("# Progress\n\n| # | Status | Task | Commit |\n|-|-|-|-|\n{rows}"))
    };
    let record = kept(&["pending | Login", "pending | Logout"]);
    record.allows(kept(&["in-progress | Login", "pending | Logout"]));
    record.allows(kept(&["pending | Schema", "pending | Login", "pending | Logout"]));
    record.denies(
        kept(&["in-progress | Login", "in-progress | Logout"]),
        expect![[r#"
            error second-task: task 1 is in-progress, and one task is open at a time; it must end before task 2 starts
            help: handoff set auth --task 1 --status in-progress
        "#]],
    );
}
