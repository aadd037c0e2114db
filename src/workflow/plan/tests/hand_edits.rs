//! Which edits by hand a plan takes.

use super::*;

/// A plan of our own making, in which T2 needs T1.
fn planned() -> Record {
    let mut missing = plan(&[open("T1")]);
    missing.path = "plan/auth-Plan.md".to_owned();
    missing
        .init(json!({ "kind": "plan", "goal": "Users log in" }))
        .after(json!({ "add_task": "Sessions", "owner": "sub-agent", "scope": ["src"] }))
        .after(json!({ "add_task": "Form", "deps": ["T1"] }))
}

/// The plan with `old` replaced in the first line that has this word.
fn edit_line(plan: &Record, word: &str, old: &str, new: &str) -> Record {
    let line = line_with(plan, word);
    plan.replace(line, &line.replace(old, new))
}

fn line_with<'a>(plan: &'a Record, word: &str) -> &'a str {
    plan.text.split_inclusive('\n').find(|line| line.contains(word)).unwrap()
}

#[test]
fn planning_passes_and_so_does_a_tick_that_set_would_make() {
    let plan = planned();
    plan.allows(plan.replace("Sessions", "Store sessions"));
    plan.allows(edit_line(&plan, "Sessions", "[ ]", "[x]"));
    plan.allows(plan.with_text(plan.text.replace("| [ ]", "| [x]")));
}

#[test]
fn a_tick_ahead_of_a_dependency_is_refused() {
    let plan = planned();
    plan.denies(
        edit_line(&plan, "Form", "[ ]", "[x]"),
        expect![[r#"
            error dependency-open: T2 needs T1, which is not done: T2 -> T1
            help: handoff set auth --task T2 --status done
        "#]],
    );
}

#[test]
fn a_plan_is_neither_closed_nor_verified_by_hand() {
    let plan = planned();
    plan.denies(
        plan.replace("status: active", "status: completed"),
        expect![[r#"
            error hand-edit: a completed plan has every task checked, and these are not: T1, T2
            help: handoff set auth --status completed
        "#]],
    );
    plan.denies(
        plan.replace("status: not-run", "status: verified"),
        expect![[r#"
            error hand-edit: `verified` needs a row of Verification Evidence; add one with --evidence and --result
            help: handoff set auth --evidence <command> --result <text>
        "#]],
    );
}

#[test]
fn an_attempt_may_be_ended_by_hand_but_neither_deleted_nor_revived() {
    let running =
        planned().after(json!({ "task": "T1", "agent": "scout", "agent_status": "running" }));
    running.allows(edit_line(&running, "scout", "running", "completed"));
    running.denies(
        running.replace(line_with(&running, "scout"), ""),
        expect![[r#"
            error hand-edit: this drops scout (running) from the registry, so its work would be lost
            help: handoff set auth --task T1 --agent scout --agent-status <status>
        "#]],
    );

    let failed = running.after(json!({ "task": "T1", "agent_status": "failed" }));
    failed.denies(
        edit_line(&failed, "scout", "failed", "running"),
        expect![[r#"
            error attempt-ended: this attempt on T1 ended as failed, and an ended attempt is never revived; register a new one with --replaces
            help: handoff set auth --task T1 --agent scout --agent-status running
        "#]],
    );
}
