//! A review can be of one task of a loop.

use super::*;
use crate::testing::Record;

fn review(run: &Loop, change: serde_json::Value) -> Record {
    let mut missing = Record::new("docs/handoffs/reviews/demo/r.md", "");
    missing.host = run.ledger.host.clone();
    let mut fields =
        json!({ "kind": "review", "mode": "full", "members": ["ada"], "for": run.ledger.path });
    fields.as_object_mut().unwrap().extend(change.as_object().unwrap().clone());
    missing.with_file(&run.ledger.path, &run.ledger.text).init(fields)
}

#[test]
fn a_review_of_a_task_is_of_that_task_alone() {
    let mut run = Loop::started(&[TASK, TASK]);
    let material = &review(&run, json!({ "scope": "pre-impl", "task": "TASK-002" })).show()["briefs"]
        ["material"];
    expect![[r#""TASK-002: Part 2" ["src/2"]"#]]
        .assert_eq(&format!("{} {}", material["plan"], material["files"]));

    // The review is due before its own task starts, so only that task's start leaves it behind.
    let passes = |run: &Loop| {
        let review = review(run, json!({ "scope": "pre-impl", "task": "TASK-002" }));
        review.text.lines().find(|line| line.starts_with("passes")).unwrap().to_owned()
    };
    run.finish(&["T1"]);
    assert_eq!(passes(&run), "passes: 0");
    run.dispatch("T2");
    assert_eq!(passes(&run), "passes: 1");
}

/// Stored reviews count the checkpoints that their subject had passed, and for a loop that is none.
#[test]
fn a_review_of_the_whole_does_not_count_single_tasks() {
    let mut run = Loop::started(&[TASK, TASK]);
    run.finish(&["T1"]);
    let review = review(&run, json!({ "scope": "aggregate", "files": ["a.js"] }));
    assert!(review.text.contains("passes: 0\n"), "{}", review.text);
}
