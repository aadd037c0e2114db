//! Reading the table of tasks.

use super::*;

/// Each task as `id status`.
fn statuses(record: &Record) -> Vec<String> {
    let status = |task: &Value| format!("{} {}", text_of(&task["id"]), text_of(&task["status"]));
    items(&record.show()["state"]["tasks"]).iter().map(status).collect()
}

#[test]
fn every_spelling_of_a_status_reads_as_its_canonical_name() {
    for (status, cells) in [
        ("pending", ["⬜ pending", "Pending", "⬜"].as_slice()),
        ("in-progress", &["🔄 in-progress", "in progress", "**IN_PROGRESS**"]),
        ("test-review", &["⏸ test-review", "⏸\u{fe0f} tests-review"]),
        ("done-review", &["⏸ done-review", "complete-review"]),
        ("code-review", &["🔎 review", "code-review"]),
        ("done", &["✅ done", "✅ complete", "✓ done", "✅", "`done`"]),
        ("failed", &["❌ failed", "❌ Failed: no database"]),
        ("skipped", &["⏭ skipped", "⏭\u{fe0f} skipped (not needed)"]),
    ] {
        for cell in cells {
            let record = progress(&[format!("{cell} | T")]);
            assert_eq!(statuses(&record), [format!("1 {status}")], "{cell}");
        }
    }
}

#[test]
fn a_status_is_never_guessed() {
    let cells =
        ["incomplete", "not done", "done?", "⬜ done", "⏸", "needs-signoff", "done (mostly)", " "];
    for cell in cells {
        let record = progress(&[&format!("{cell} | T"), "⬜ pending | U"]);
        assert_eq!(faults(&record.show()), "7 error invalid-value", "{cell}");
        assert_eq!(record.set(move_to(2, "in-progress"))["code"], "invalid-record", "{cell}");
    }
}

#[test]
fn no_row_is_dropped_and_no_other_table_or_sample_is_taken_for_the_tasks() {
    let record = file(
        r"| # | Risk | Status |
|-|-|-|
| 2 | outage | open |

```
| # | Status | Task |
|-|-|-|
| 9 | done | sample |
```

| Task | # | STATUS |
|:--|--:|:-:|
| accept yes\|no | 1.10 | done |

| a | 1.1 | done |
<!-- late -->
| b | 3a | done |
<!--
| c | 8 | done |
-->
| d | — | done |
| e | — | done |

## Later

# | Status | Task
--|--|--
3b | pending | f
2 | pending | g",
    );
    let ids =
        ["1.10 done", "1.1 done", "3a done", "— done", "row5 done", "3b pending", "2 pending"];
    assert_eq!(statuses(&record), ids);
    assert_eq!(record.show()["state"]["tasks"][0]["title"], "accept yes|no");
    assert_eq!(record.show()["resolution"]["tasks"], json!(["3b"]));
    record.set(move_to(3, "in-progress")).check(expect![[r#"
        refused
        error unknown-task: there is no task `3`; did you mean 3a, 3b?
    "#]]);
    record.set(move_to(2, "in-progress")).check(expect![[r#"
            - 2 | pending | g
            + 2 | in-progress | g
            warning out-of-order: task 3b comes first and is still pending
            next: resume 2 (task 2 (g) is in progress; no gate lies ahead)
        "#]]);
}

#[test]
fn what_is_ambiguous_is_an_error_at_its_line() {
    let two = progress(&["✅ done | T", "⬜ pending | U"]);
    for (record, fault) in [
        (two.replace("| U |", "| a|b |"), "8 error cell-count"),
        (two.replace("| 2 |", "| 1 |"), "8 error duplicate-task"),
        (two.replace("| 2 |", "```\n| 2 |"), "8 error broken-fence"),
        (two.replace("|---|---|---|---|\n", "").append("\n## Gate Log\n"), "1 error table-missing"),
        (two.replace("Last updated: THEN", "Plan: a.md\nPlan: b.md"), "4 error duplicate-key"),
        (two.replace("| 2 |", "<<<<<<< HEAD\n| 2 |"), "8 error conflict-marker"),
        (file("## Gate Log\n"), "1 error table-missing"),
    ] {
        assert_eq!(faults(&record.validate()), fault);
        assert_eq!(record.show()["code"], "invalid-record", "{fault}");
    }
}

#[test]
fn a_table_with_no_rows_is_still_to_be_planned() {
    progress(&[""; 0]).show().check(expect![[r#"
        next: plan (the table has no tasks; give each task of the plan a row)
    "#]]);
}

#[test]
fn a_commit_that_is_no_hash_warns() {
    let record = progress(&["✅ done | T", "⬜ pending | U"]).replace("T | —", "T | a1b2c3d¹");
    assert_eq!(faults(&record.validate()), "7 warning not-a-hash");
}

#[test]
fn a_task_outside_the_table_is_read_refused_or_warned_of() {
    let one = progress(&["done | T"]);
    assert_eq!(statuses(&one.append("\nR2 | pending | U | —\n")), ["1 done", "R2 pending"]);
    assert_eq!(statuses(&one.append("\nsee step 2 | a | b | c\n")), ["1 done"]);
    let as_header = one.append("\n| 2 | pending | U | — |\n|-|-|-|-|\n");
    assert_eq!(faults(&as_header.validate()), "9 error table-missing");
    let other_columns = one.append("\n| # | Status | Step |\n|-|-|-|\n| 2 | pending | U |\n");
    assert_eq!(faults(&other_columns.show()), "9 warning table-missing");
}

#[test]
fn default_output_is_short_at_any_size_but_keeps_a_reviews_texts_and_the_choices_whole() {
    let mut rows = vec!["pending | U"; 2001];
    rows[0] = "in-progress | T (checkpoint: done)";
    let steps = "1. A step of some length, to be cut from the list\n".repeat(300);
    let mut record =
        linked(&rows).with_file(PLAN, format!("## Task 1: T\n{steps}")).with_option("full", false);
    record.host.add_git(&(0..500).map(|number| format!("src/{number}.js")).collect_vec());

    let working = record.show();
    assert!(working.printed_size() < 2000, "{}", *working);
    assert!(working["omitted"]["steps"].as_u64().unwrap() > 200);

    let summary = ["word"; 1000].join(" ");
    let answer = record.set(json!({
        "task": 1, "status": "done-review", "summary": summary, "refactoring": "r", "lessons": "l",
    }));
    assert_eq!(answer["review"]["summary"], summary);
    assert_eq!(answer["review"]["diff"], "500 files changed: +500 -0");
    assert_eq!(answer.commands("choices").len(), 5);
    assert_eq!(answer["omitted"]["files"], 500 - items(&answer["review"]["files"]).len());
}
