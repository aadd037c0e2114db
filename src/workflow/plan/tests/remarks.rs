//! The reasons and notes that `show` passes on.

use super::*;

fn remarks(plan: &Record) -> String {
    let answer = plan.with_option("full", false).show();
    lines(items(&answer["remarks"]), |one| {
        format!("{}: {}", text_of(&one["with"]), text_of(&one["text"]))
    })
}

#[test]
fn every_reason_and_the_latest_notes_are_given_until_the_plan_is_closed() {
    let plan = after_all(
        plan(&[open("T1"), open("T2")]),
        vec![
            json!({ "note": "The oldest note" }),
            json!({ "status": "blocked", "reason": "No database; ask a | b" }),
            json!({ "decision": "resume", "reason": "Use staging; never production" }),
            json!({ "note": "Staging is slow" }),
            json!({ "task": "T1", "status": "done", "note": "Built" }),
            json!({ "task": "T2", "note": "Keep the old route" }),
            json!({ "note": "Two\nlines" }),
        ],
    );
    expect![[r#"
        block: No database; ask a | b
        resume: Use staging; never production
        note: Staging is slow
        note: T2: Keep the old route
        note: Two
        lines
    "#]]
    .assert_eq(&remarks(&plan));
    let cancelled = decided(&plan, json!({ "decision": "cancel", "reason": "Bought one" }));
    assert_eq!(remarks(&cancelled), "cancel: Bought one\n");
}

#[test]
fn a_long_reason_is_given_whole_and_once() {
    let long = "word ".repeat(600) + "end";
    let blocked = plan(&[open("T1")]).after(json!({ "status": "blocked", "reason": long }));
    assert_eq!(remarks(&blocked), format!("block: {long}\n"));
    assert!(blocked.show().next().len() < 250);
}

#[test]
fn a_blocker_that_another_tool_wrote_is_the_reason() {
    let blocked = plan(&[open("T1")])
        .replace("status: active", "status: blocked")
        .replace("_e.g. a decision._", "No database");
    assert_eq!(remarks(&blocked), "block: No database\n");
}
