//! Which gates a task has, and that a row cannot get past them.

use super::*;

/// The gates of a task that has this text in its plan.
fn gates_by(body: &str) -> String {
    gates(&linked(&["⬜ pending | One"]).with_file(PLAN, format!("## Task 1: One\n{body}\n")))
        .join(", ")
}

#[test]
fn a_tasks_gates_are_the_union_of_its_markers() {
    for (body, gates) in [
        ("<!-- tdd: x --> <!-- checkpoint: test -->\n<!-- checkpoint: done -->", "test+done"),
        ("⏸\u{fe0f} **CHECKPOINT: test** — done or not", "test"),
        ("3. ⏸ **Checkpoint:** done", "done"),
        ("checkpoint: test", "test"),
        ("<!-- tdd: new, checkpoint: done -->", "done"),
        ("**TDD:** new · **Checkpoint:** done", "done"),
        ("`checkpoint: test` — the API is new", "test"),
        ("**`checkpoint: done`**", "done"),
        ("<!-- checkpoint: none -->\n> ⏸ CHECKPOINT: test, done", "test+done"),
        ("<!-- checkpoint: tset -->", "done"),
        ("### Checkpoints: spec", "test"),
    ] {
        assert_eq!(gates_by(body), gates, "{body}");
    }
}

#[test]
fn a_mention_or_a_marker_outside_the_task_is_no_gate() {
    let mentions = "- `⏸ CHECKPOINT: done` gates only at stubs\nThis is a checkpoint: done task.\n\
                    - **Checkpoint Alignment**: test";
    assert_eq!(gates_by(mentions), "");
    assert_eq!(gates_by("## Notes\n<!-- checkpoint: done -->"), "");
}

#[test]
fn a_rows_title_adds_to_the_plans_gates() {
    let record = linked(&[
        "⬜ pending | T (checkpoint: test)",
        "⬜ pending | T (⏸ CHECKPOINT: done)",
        "⬜ pending | checkpoint: done — T",
        "⬜ pending | T <!-- checkpoint: done -->",
        "⬜ pending | T (no checkpoint)",
        "⬜ pending | T — review checkpoint",
    ]);
    assert_eq!(
        gates(&record.with_file(PLAN, plan(&["done"]))),
        ["test+done", "done", "done", "done", "", ""]
    );
}

#[test]
fn markers_are_read_with_no_break_spaces() {
    let plan = plan(&["test done"]).replace(' ', "\u{a0}");
    assert_eq!(gates(&linked(&["⬜ pending | One"]).with_file(PLAN, plan)), ["test+done"]);
}

#[test]
fn a_requirement_has_both_gates_unless_its_tag_or_its_column_says_otherwise() {
    let plan = "## Requirement 1: R\n### Checkpoints: none\n\
                ## Requirement 2: R\n### Checkpoints: full\n\
                ## Requirement 3: R\nNo tag.\n";
    assert_eq!(
        gates(&linked(&["pending | R"; 3]).with_file(PLAN, plan)),
        ["", "test+done", "test+done"]
    );
    let column = "| # | Status | Requirement | Checkpoints | Review |\n|-|-|-|-|-|\n\
                  | 1 | pending | R | spec | inline |";
    assert_eq!(gates(&file(column)), ["test"]);
}

#[test]
fn a_marker_in_a_closed_fence_is_a_sample_and_where_fences_are_broken_it_gates_with_a_warning() {
    let read = |body: &str| {
        let body = body.replace("MARKER", "<!-- checkpoint: done -->");
        linked(&["pending | One", "pending | Two"])
            .with_file(PLAN, format!("## Task 1: One\n{body}\n## Task 2: Two\n"))
    };
    for closed in [
        "```markdown\n## Task 2: Sample\nMARKER\n```",
        "~~~~\n~~~\nMARKER\n~~~\n~~~~",
        "1. ```md\n   MARKER\n   ```",
    ] {
        assert_eq!(gates(&read(closed)), ["", ""], "{closed}");
        assert_eq!(read(closed).show().rules(), "", "{closed}");
    }
    for broken in [
        "```ts\nnever closed\nMARKER",
        "```ts\nnot closed\nMARKER\n```ts\ncode\n```",
        "```\nnot closed\nMARKER\n```\ncode\n```",
        "```markdown\n```sh\nls\n```\nMARKER\n```",
    ] {
        assert_eq!(gates(&read(broken)), ["done", ""], "{broken}");
        assert_eq!(read(broken).show().rules(), "broken-fence", "{broken}");
    }
}

#[test]
fn a_misspelt_gate_in_a_row_warns() {
    let column = |words| {
        file(format!(
            "| # | Status | Task | Checkpoints |\n|-|-|-|-|\n| 1 | pending | T | {words} |"
        ))
    };
    assert_eq!(faults(&column("tset").validate()), "3 warning markers-disagree");
    column("test, inline").validate().check(expect!["ok"]);
    let title = progress(&["pending | T (checkpoint: tset)"]);
    assert_eq!(faults(&title.validate()), "7 warning markers-disagree");
}

#[test]
fn a_row_edited_past_its_gate_is_an_error_and_the_printed_command_puts_it_back() {
    let waiting = progress(&["in-progress | T (checkpoint: test)", "pending | U"])
        .after(json!({ "task": 1, "status": "test-review", "expected": "e" }));
    waiting
        .set(json!({ "task": 1, "status": "done", "commit": "HEAD" }))
        .check(expect![[r#"
            refused
            error decision-required: task 1 waits in test-review, and only a person's `decide` leaves a gate; present the review and stop
        "#]]);

    for status in ["done", "in-progress", "skipped"] {
        let forged = waiting.replace("| test-review |", &format!("| {status} |"));
        assert_eq!(faults(&forged.validate()), "7 error gate-bypassed");
        assert_eq!(forged.set(move_to(2, "in-progress")).rules(), "gate-bypassed");

        let answer = forged.show();
        assert_eq!(answer.action(), "stop-ask");
        assert_eq!(
            answer.commands("help"),
            ["handoff set auth --task 1 --status test-review --if e1"]
        );
        let printed = json!({ "task": 1, "status": "test-review", "if": "e1" });
        assert_eq!(forged.set(printed).text(), waiting.text);
    }
}
