//! What counts as a plan's data, and what makes a plan unreadable.

use super::*;

/// A plan of two tasks, with this text just above the heading that begins so.
fn with_block_above(heading: &str, block: &str) -> Record {
    plan(&[open("T01"), open("T02")]).replace(heading, &format!("{block}\n\n{heading}"))
}

#[test]
fn no_task_is_dropped_or_misread() {
    let answer = plan(&[
        "1.10 | A | main | - | - | [ ]",
        "1.1 | B | main | - | - | [X]",
        "2 | a \\| b | main | 1.10 and 1.1 | - | `[ ]`",
    ])
    .replace("| 2 |", "\n| 2 |")
    .show();
    let task =
        |task: &Value| ["id", "title", "status", "deps"].map(|key| &task[key]).iter().join(" ");
    expect![[r#"
        "1.10" "A" "pending" []
        "1.1" "B" "done" []
        "2" "a | b" "pending" ["1.10","1.1"]
    "#]]
    .assert_eq(&lines(items(&answer["state"]["tasks"]), task));
}

#[test]
fn a_bad_graph_is_unreadable() {
    plan(&[open("T01"), row("T02", "1", ' ')]).show().check(expect![[r#"
            invalid-record
            error unknown-dependency: T02 needs `1`, and there is no such task; did you mean T01?
        "#]]);
    plan(&[row("T1", "T2", ' '), row("T2", "T1", ' ')])
        .show()
        .check(expect![[r#"
            invalid-record
            error dependency-cycle: these tasks wait for each other, so none can start: T1 -> T2 -> T1
        "#]]);
    plan(&[open("T7"), open("t7")]).show().check(expect![[r#"
            invalid-record
            error duplicate-task: task `t7` is on line 36 too; give one of them another id
        "#]]);
    plan_with_attempts(&[open("T1")], &["T9 | a | running | pending | - | -"]).show().check(
        expect![[r#"
            invalid-record
            error unknown-task: this attempt is on `T9`, and there is no such task; did you mean T1?
        "#]],
    );
}

#[test]
fn a_value_is_never_guessed() {
    plan(&[row("T1", "-", '~')]).show().check(expect![[r#"
        invalid-record
        error invalid-value: `[~]` is no checkbox; did you mean `[ ]`? Allowed: [ ], [x]
    "#]]);
    plan(&["T1 | yes|no | main | - | - | [ ]"])
        .show()
        .check(expect![[r#"
            invalid-record
            error cell-count: this row has 7 cells and its table 6 columns, so its status could be misread; write a `|` in text as `\|`
            error unknown-dependency: T1 needs `main`, and there is no such task; the tasks are T1
        "#]]);
    plan_with_attempts(&[open("T1")], &["T1 | a | incomplete | pending | - | -"])
        .show()
        .check(expect![[r#"
            invalid-record
            error invalid-value: `incomplete` is no status of an attempt; allowed: running, interrupted, blocked, completed, failed, cancelled, superseded
        "#]]);
    plan(&[open("T1")])
        .replace("active # active | paused", "incomplete")
        .show()
        .check(expect![[r#"
            invalid-record
            error invalid-value: `incomplete` is no `status` of a plan; allowed: active, paused, blocked, completed, cancelled, superseded
        "#]]);
    plan(&[open("T1")]).replace("# bump\n", "# bump\nStatus: completed\n").show().check(expect![[
        r#"
            invalid-record
            error duplicate-key: `status` stands twice, so neither value can be trusted; keep one
        "#
    ]]);
}

#[test]
fn a_task_or_an_attempt_outside_its_table_is_an_error() {
    with_block_above("## Sub-agent", "- [ ] T03 late")
        .show()
        .check(expect![[r#"
            invalid-record
            error table-missing: this line would be lost: the Task Checklist is a table with a header, and the columns ID, Done
        "#]]);
    with_block_above("## Sub-agent", "> - [ ] T03")
        .show()
        .check(expect![[r#"
            invalid-record
            error table-missing: this line would be lost: the Task Checklist is a table with a header, and the columns ID, Done
        "#]]);
    with_block_above("## Sub-agent", "More:\n\n| ID | Task | Deps | State |\n|-|-|-|-|")
        .show()
        .check(expect![[r#"
            invalid-record
            error table-missing: this line would be lost: the Task Checklist is a table with a header, and the columns ID, Done
        "#]]);
    with_block_above("## Risks", "- T01: ada, running")
        .show()
        .check(expect![[r#"
            invalid-record
            error table-missing: this line would be lost: the Sub-agent Registry is a table with a header, and the columns Task ID, Agent Ref, Status
        "#]]);
    with_block_above("## Risks", "T01 | ada | running")
        .show()
        .check(expect![[r#"
            invalid-record
            error table-missing: this line would be lost: the Sub-agent Registry is a table with a header, and the columns Task ID, Agent Ref, Status
        "#]]);
}

#[test]
fn a_table_that_cannot_be_told_apart_is_an_error() {
    let plan = plan(&[open("T01"), open("T02")]);
    plan.replace("Write Scope", "Blocked by")
        .show()
        .check(expect![[r#"
            invalid-record
            error duplicate-key: this is a second Deps column, and only one would be read; merge them
        "#]]);
    plan.replace("| Done |", "| Fertig |")
        .show()
        .check(expect![[r#"
            invalid-record
            error table-missing: this line would be lost: the Task Checklist is a table with a header, and the columns ID, Done
        "#]]);
    plan.replace("Not run.", "```mermaid\nA --> B")
        .show()
        .check(expect![[r#"
            invalid-record
            error broken-fence: this code fence is not cleanly closed, so the rows or log after it could be samples; close it
        "#]]);
}

#[test]
fn a_number_that_fits_two_tasks_names_both() {
    plan(&[open("3a"), open("3b")]).set(json!({ "task": 3, "status": "done" })).check(expect![[
        r#"
            refused
            error unknown-task: there is no task `3`; did you mean 3a, 3b?
        "#
    ]]);
}

#[test]
fn tasks_and_attempts_are_read_under_any_heading_and_above_a_row_of_dashes() {
    let tasks = "| ID | Deps | Done |\n|-|-|-|\n| T2 | - | [ ] |";
    let attempts = "| Task | Agent | Status |\n|-|-|-|\n| T2 | ada | running |\n| - | - | - |";
    for heading in ["## Task Checklist - Phase 2", "## Follow-up", "### Blockers"] {
        let answer =
            plan(&[done("T1")]).append(&format!("\n{heading}\n\n{tasks}\n\n{attempts}\n")).show();
        assert_eq!(answer.action(), "resume", "{heading}");
        assert_eq!(answer["resolution"]["tasks"], json!(["T2"]), "{heading}");
    }
}

#[test]
fn samples_none_rows_and_comments_are_not_data() {
    let attempts = [
        "_T1_ | _agent_ | _running / blocked_ | _pending_ | _paths_ | _next_",
        "None | - | - | - | - | No agent was used",
    ];
    let hidden =
        format!("<!--\n| {} |\n-->\n\n~~~\n| {} |\n~~~\n\n## Sub-agent", open("T8"), open("T9"));
    let answer =
        plan_with_attempts(&[open("T1")], &attempts).replace("## Sub-agent", &hidden).show();
    let state = &answer["state"];
    assert_eq!(items(&state["tasks"]).len(), 1);
    assert_eq!(state["attempts"], json!([]));
    assert_eq!(state["blockers"], json!([]));
    assert_eq!(state["summary"], "");
}

#[test]
fn every_box_under_the_criteria_is_a_criterion_and_no_task() {
    let boxes = "- [x] A\n  - [ ] B\n\n2) [ ] C\n\n+ [ ] D\n- plain";
    let answer = plan(&[open("T1")]).replace("- [ ] Login works", boxes).show();
    let met = items(&answer["state"]["criteria"]).iter().map(|criterion| &criterion["met"]);
    assert_eq!(met.collect_vec(), [true, false, false, false]);
    assert_eq!(items(&answer["state"]["tasks"]).len(), 1);
}

#[test]
fn headings_and_columns_may_be_renamed_numbered_reordered_or_dropped() {
    let checklist = "| done | Depends on | id |\n|-|-|-|\n| [ ] | - | T1 |\n| [ ] | T1 | T2 |\n";
    for heading in [
        "## 5. task checklist",
        "## 任务清单",
        "Tasks\n-----",
        "Task Checklist\n---",
        "### Task Checklist\n\n#### Wave 1",
    ] {
        let text = format!(
            "---\nstatus: Active\n---\n\n{heading}\n\n{checklist}\n**Next Steps:** Begin\n"
        );
        let bare = plan(&[open("T1")]).with_text(text);
        let before = bare.show();
        assert_eq!(before["resolution"]["tasks"], json!(["T1"]), "{heading}");
        assert_eq!(items(&before["state"]["tasks"]).len(), 2, "{heading}");
        assert_eq!(before["state"]["next"], "Begin", "{heading}");

        let mut changes = every_change();
        changes.retain(|change| change["criterion"].is_null());
        let after = after_all(bare, changes).show();
        let statuses = items(&after["state"]["tasks"]).iter().map(|task| &task["status"]);
        assert_eq!(statuses.collect_vec(), ["done", "pending", "pending"], "{heading}");
        assert_eq!(after["state"]["next"], "Deploy", "{heading}");
    }
}

#[test]
fn an_unknown_column_warns() {
    plan(&[open("T1")]).replace("Deps", "Vorher").validate().check(expect![[r#"
        warning unknown-key: no column is called Deps, so no task waits for another; if `Vorher` holds them, rename it
    "#]]);
}

#[test]
fn an_unknown_column_that_holds_task_ids_is_an_error() {
    let with_column = |needs: &str| {
        plan(&[open("T1"), open("T2"), row("T3", needs, ' ')]).replace("Deps", "Prerequisites")
    };
    with_column("T1").validate().check(expect![[r#"
        error unknown-key: the column `Prerequisites` names tasks and is not read, so a task could start before one that it needs; keep dependencies in one column called Deps, and put other mentions in words
    "#]]);
    for needs in ["t1, T2", "`T1` and `T2`", "T1-T2", "after T1", "T1 (its schema)", "T1<br>T2"] {
        assert_eq!(faults(&with_column(needs)), "error unknown-key", "{needs}");
    }
    for other in ["T3", "T9", "Reads like T1"] {
        assert_eq!(faults(&with_column(other)), "warning unknown-key", "{other}");
    }
    let beside_deps = plan(&[open("T1"), open("T2")]).replace("Write Scope", "Blocks");
    assert_eq!(faults(&beside_deps), "");
    assert_eq!(faults(&beside_deps.replace("src/T1", "T2")), "error unknown-key");
}

#[test]
fn numbers_in_an_unknown_column_are_task_ids_only_if_all_of_it_could_be_dependencies() {
    let with_column = |first, second| {
        plan(&[row("1", first, ' '), row("2", second, ' ')]).replace("Deps", "Other")
    };
    assert_eq!(faults(&with_column("-", "1")), "error unknown-key");
    assert_eq!(faults(&with_column("2", "1")), "warning unknown-key");
    assert_eq!(faults(&with_column("8", "1")), "warning unknown-key");
}

#[test]
fn an_unclosed_fence_hides_no_box_row_or_section() {
    let with_fence = |hidden| plan(&[open("T1")]).append(&format!("\n~~~\nsample\n\n{hidden}\n"));
    for hidden in [
        "- [ ] Real work",
        "  * [X] Real work",
        "1. [ ] Real work",
        "> - [ ] Real work",
        "[ ] Real work",
        "T2 | [ ]",
        "T1 | ada | running",
        "Acceptance Criteria\n---",
    ] {
        assert_eq!(faults(&with_fence(hidden)), "error broken-fence", "{hidden}");
        assert_eq!(faults(&with_fence(hidden).append("~~~\n")), "", "{hidden}");
    }
    assert_eq!(faults(&with_fence("- npm test | tail")), "");
}

#[test]
fn a_goal_that_yaml_cannot_read_is_read_to_the_end_of_its_line_with_a_warning() {
    for goal in ["Fix auth: tokens expire", "`npm test` passes", "[WIP] do it", "\"Quoted\" start"]
    {
        let plan =
            plan(&[open("T1")]).replace("Users can log in", &format!("{goal} # one sentence"));
        assert_eq!(plan.show()["state"]["goal"], goal);
        assert_eq!(faults(&plan), "warning yaml-syntax");
        let rewritten = plan.after(json!({ "next": "On" })).after(json!({ "goal": "New" }));
        assert_contains(&rewritten.text, "\ngoal: New # one sentence\n");
    }
    assert_eq!(faults(&plan(&[open("T1")]).replace("main-agent", "@builder")), "error yaml-syntax");
}
