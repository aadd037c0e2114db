//! What holds for the commands of every kind: they are data, and a blank or a late one is refused.

use expect_test::expect;
use serde_json::json;

use crate::testing::Record;

fn progress(header: &str) -> Record {
    let table = "| # | Status | Task | Commit |\n|---|---|---|---|\n| 1 | ⬜ pending | One | — |\n";
    let mut record =
        Record::new("docs/plans/auth-progress.md", format!("# Progress: auth\n\n{header}{table}"));
    record.host.add_git(&["a.js"]);
    record
}

#[test]
fn a_printed_command_is_also_data() {
    let hint = &progress("").show()["help"][0];
    expect![[r#"
        "handoff set auth --task 1 --status in-progress --if e0"
        {"verb":"set","target":"auth","change":{"task":"1","status":"in-progress","if":"e0"},"blanks":[]}"#]].assert_eq(&format!("{}\n{}", hint["run"], hint["call"]));
}

#[test]
fn a_placeholder_that_is_not_filled_in_is_refused() {
    let started = progress("").after(json!({ "task": 1, "status": "in-progress" }));
    started.set(json!({ "task": 1, "status": "failed", "reason": "<why>" })).check(expect![[r#"
        usage: --reason is still the placeholder <why>; put the real value in its place
    "#]]);
    started.after(json!({ "note": "<details> needs a <summary> of its own" }));
}

#[test]
fn a_waiver_for_one_plan_is_refused_once_another_is_linked() {
    let broken = progress("Plan: docs/plans/gone.md\n\n");
    let mut waiver = broken.show()["choices"][0]["call"]["change"].clone();
    assert_eq!(waiver["decision"], "waive");
    waiver["reason"] = json!("It is lost");
    let relinked = broken
        .with_file("docs/plans/new.md", "## Task 1: One\n")
        .after(json!({ "plan": "docs/plans/new.md" }));
    broken.with_text(relinked.text).decide(waiver).check(expect![[r#"
        refused
        error stale-command: the work has moved on since this command was printed, so it no longer applies
    "#]]);
}

#[test]
fn the_placeholder_for_the_live_agents_is_refused() {
    progress("").with_option("live", json!(["<agents>"])).show().check(expect![[r#"
        usage: --live is still the placeholder <agents>; put the real value in its place
    "#]]);
}
