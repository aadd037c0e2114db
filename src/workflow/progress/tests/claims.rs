//! What a start puts on record, that no edit takes it away, and that a person can cancel it all.

use super::*;

fn started() -> Record {
    let record =
        linked(&["pending | T", "pending | U"]).replace("Branch: main", "Branch: planning");
    record.with_file(PLAN, plan(&["done", ""])).after(move_to(1, "in-progress"))
}

fn commit(before: &Record, after: Option<&Record>) -> Answer {
    let mut before = before.clone();
    before.host.reply("filesBelow", json!([]));
    before.commit(after)
}

#[test]
fn a_start_claims_the_task_here_with_its_gates_and_what_is_changed_already() {
    expect![[r#"
        # Progress: auth

        Plan: docs/plans/auth-implementation.md
        Branch: main
        Last updated: NOW

        | # | Status | Task | Commit |
        |---|---|---|---|
        | 1 | in-progress | T | — |
        | 2 | pending | U | — |

        ## Gate Log

        - NOW task 1: in-progress
          - by: Tester
          - head: 1234567000000000000000000000000000000000
          - gates: done
          - staged: `a.js`
          - file: bbbbbbbbbb +1 -0 `a.js`
    "#]]
    .assert_eq(&started().text);
}

#[test]
fn a_started_task_keeps_its_gate_its_row_and_its_claim() {
    let record = started();
    let unplanned = record.with_file(PLAN, plan(&["", ""]));
    assert_eq!(gates(&unplanned), ["done", ""]);
    unplanned.validate().check(expect![[r#"
        error gate-bypassed: task 1 is started, and its done gate was edited away, which would free its work unseen; put that back, or have a person `decide` to skip the task or cancel the record
    "#]]);

    commit(&record, Some(&record.replace("| 1 | in-progress | T | — |\n", "")))
        .check(expect![[r#"
            error gate-bypassed: task 1 is started, and its row was edited away, which would free its work unseen; put that back, or have a person `decide` to skip the task or cancel the record
            warning row-missing: task 1 has no row in the progress table, so it will never be done
        "#]]);
    let (table, _) = record.text.split_once("## Gate Log").unwrap();
    let unclaimed = record.with_text(table).replace("in-progress", "pending");
    commit(&record, Some(&unclaimed)).check(expect![[r#"
        error gate-bypassed: task 1 is started, and its claim in the Gate Log was edited away, which would free its work unseen; put that back, or have a person `decide` to skip the task or cancel the record
    "#]]);
}

#[test]
fn a_record_with_an_open_gate_is_deleted_only_once_a_person_has_cancelled_it() {
    let record = started();
    commit(&record, None).check(expect![[r#"
        error record-deleted: this deletes the record while task 1's done gate is open, and only a person ends that; put the file back, as with `git checkout HEAD -- docs/plans/auth-progress.md` before it is committed. Once a person has run `handoff decide auth cancel` and that is committed, it may go
    "#]]);
    commit(&progress(&["pending | T (checkpoint: done)"]), None).check(expect!["ok"]);

    let cancel = json!({ "decision": "cancel", "reason": "Not needed" });
    let answer = record.decide(cancel.clone());
    answer.check(expect![[r#"
        + - NOW cancel
        +   - by: Tester
        +   - reason: Not needed
        next: report-and-stop, finished (a person has cancelled this work; 0 of 2 tasks are done)
    "#]]);
    let cancelled = record.with_text(answer.text());
    assert_eq!(cancelled.decide(cancel)["changed"], false);
    assert_eq!(cancelled.set(move_to(2, "in-progress")).rules(), "invalid-transition");
    commit(&cancelled, None).check(expect!["ok"]);
}
