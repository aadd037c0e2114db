//! Two copies of a ledger.

use super::*;
use crate::testing::Record;

fn with(ledger: &Record, line: &str) -> Record {
    ledger.after(json!({ "line": [line] }))
}

#[test]
fn the_longer_of_one_history_stands_and_two_histories_are_a_dispute() {
    let base = Loop::started(&[TASK, TASK]).ledger;
    let one = with(&base, "TASK-001: no test-writer — no cases");
    let further = with(&one, "TASK-001: developer dispatched model=small");
    assert_eq!(base.merged(&one, &further).text, further.text);
    let other = with(&base, "TASK-002: no test-writer — no cases");
    expect!["the ledger has two histories: in ours it is at `TASK-001: developer dispatched model=small @ 2031-02-03T04:00:05Z`, and in theirs it is at `TASK-002: no test-writer — no cases @ 2031-02-03T04:00:05Z`"].assert_eq(&base.disputed(&further, &other));
    assert_eq!(base.taking(&further, &other, "theirs").text, other.text);
}
