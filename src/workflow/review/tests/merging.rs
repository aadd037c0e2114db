//! Two copies of a review.

use super::*;

fn says(record: &Record, member: &str, word: &str) -> Record {
    record.after(json!({ "verdict": verdict(member, word, &["No auth"]) }))
}

#[test]
fn the_verdicts_of_different_members_merge() {
    let base = review();
    let merged = base.merged(&says(&base, "ada", "continue"), &says(&base, "bob", "stop"));
    assert_eq!(
        merged.show().next(),
        says(&says(&base, "ada", "continue"), "bob", "stop").show().next()
    );
}

#[test]
fn two_verdicts_of_one_member_are_a_dispute() {
    let base = review();
    expect!["ada has given each side another verdict"]
        .assert_eq(&base.disputed(&says(&base, "ada", "continue"), &says(&base, "ada", "stop")));
}

#[test]
fn two_decisions_are_a_dispute_and_a_note_beside_one_is_none() {
    let halted = says(&says(&review(), "ada", "stop"), "bob", "continue");
    let overridden = halted.decided(json!({ "decision": "override", "reason": "Known" }));
    let aborted = halted.decided(json!({ "decision": "abort" }));
    expect!["each side has decided, or has reviewed other work"]
        .assert_eq(&halted.disputed(&overridden, &aborted));
    let merged = halted.merged(&overridden, &halted.append("\nA remark.\n"));
    assert_eq!(merged.show().next(), overridden.show().next());
}

#[test]
fn a_stop_that_a_person_never_saw_takes_back_their_proceed() {
    let paused = says(&says(&review(), "ada", "pause"), "bob", "continue");
    let proceeded = paused.decided(json!({ "decision": "proceed" }));
    assert_eq!(paused.merged(&proceeded, &says(&paused, "bob", "stop")).show().action(), "blocked");
}
