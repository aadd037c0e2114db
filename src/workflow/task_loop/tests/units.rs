//! A review can be of one task of a loop.

use super::*;
use crate::testing::Record;

fn review(run: &Loop, change: serde_json::Value) -> Record {
    let mut missing = Record::new("docs/handoffs/reviews/demo_20310203_0405/r.md", "");
    missing.host = run.ledger.host.clone();
    let mut fields =
        json!({ "kind": "review", "mode": "full", "members": ["ada"], "for": run.ledger.path });
    fields.as_object_mut().unwrap().extend(change.as_object().unwrap().clone());
    missing.with_file(&run.ledger.path, &run.ledger.text).init(fields)
}

#[test]
fn a_review_of_a_task_is_of_that_task_alone() {
    let mut run = Loop::started(&[TASK, TASK]);
    let review = review(&run, json!({ "scope": "pre-impl", "task": "TASK-002" }));
    let material = &review.show()["briefs"]["material"];
    expect![[]].assert_eq(&format!("{} {}", material["plan"], material["files"]));

    let reason = |run: &Loop| {
        review.with_file(&run.ledger.path, &run.ledger.text).show()["resolution"]["reason"].clone()
    };
    let at_first = reason(&run);
    run.complete("T1");
    assert_eq!(reason(&run), at_first);
    run.complete("T2");
    expect![[]].assert_eq(&reason(&run).to_string());
}

/// Stored reviews count the checkpoints that their subject had passed, and for a loop that is none.
#[test]
fn a_review_of_the_whole_does_not_count_single_tasks() {
    let mut run = Loop::started(&[TASK, TASK]);
    run.complete("T1");
    let review = review(&run, json!({ "scope": "aggregate", "files": ["a.js"] }));
    assert!(review.text.contains("passes: 0\n"), "{}", review.text);
}
