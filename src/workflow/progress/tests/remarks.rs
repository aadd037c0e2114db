//! What people write reaches the agent, whole.

use super::*;

fn remarks(record: &Record) -> String {
    let shown = record.with_option("full", false).show();
    lines(items(&shown["remarks"]), |one| {
        format!("{}: {}", text_of(&one["with"]), text_of(&one["text"]))
    })
}

fn decided(record: &Record, decision: &str, reason: &str) -> Record {
    record.with_text(
        record.decide(json!({ "decision": decision, "task": 1, "reason": reason })).text(),
    )
}

#[test]
fn every_reason_about_the_task_is_there_at_its_next_gate_and_the_latest_notes() {
    let present = |text| json!({ "task": 1, "status": "test-review", "expected": text });
    let mut record = progress(&["pending | T (checkpoint: test)", "pending | U"]);
    for note in ["one", "two", "three", "four"] {
        record = record.after(json!({ "note": note }));
    }
    record = record.after(move_to(1, "in-progress")).after(present("e"));
    record = decided(&record, "changes", "Test the sums\nand the rounding").after(present("f"));
    record = decided(&decided(&record, "stop", "Back after lunch"), "approve", "No floats");
    expect![[r#"
        note: two
        note: three
        note: four
        changes: Test the sums
        and the rounding
        stop: Back after lunch
        approve: No floats
    "#]]
    .assert_eq(&remarks(&record));

    let skipped = decided(&record, "skip", "Do it in task 2");
    assert_contains(&remarks(&skipped), "skip: Do it in task 2");
}

#[test]
fn a_long_reason_is_never_cut() {
    let long = "word ".repeat(1000) + "end";
    assert_contains(
        &remarks(&decided(&progress(&["pending | T", "pending | U"]), "skip", &long)),
        &long,
    );
}

fn at_test_gate() -> Record {
    let record = progress(&["pending | T (checkpoint: test)"]).after(move_to(1, "in-progress"));
    record.after(json!({ "task": 1, "status": "test-review", "expected": "e" }))
}

#[test]
fn comments_on_lines_come_back_as_they_were_given_and_only_the_latest() {
    let comments = json!([
        { "file": "a `b`: c.js", "line": 3, "text": "Round `tax`: down" },
        { "file": "a.js", "line": 7, "text": "```js\nx\n\n  y\n```\n\n- reason: so", "removed": true },
        { "file": "a.js", "line": 9, "text": "See\n\n`b.js:7`: the model\n\n\\`b.js:8`: and this" },
    ]);
    let changes = |record: &Record, reason: &str, comments: &Value| {
        let decision =
            json!({ "decision": "changes", "task": 1, "reason": reason, "comments": comments });
        record.with_text(record.decide(decision).text())
    };
    let first = changes(&at_test_gate(), "Nearly", &comments);
    assert_eq!(
        (&first.show()["comments"], remarks(&first).as_str()),
        (&comments, "changes: Nearly\n")
    );

    let again = first.after(json!({ "task": 1, "status": "test-review", "expected": "f" }));
    assert_eq!(again.show()["comments"], comments);
    let latest = json!([{ "file": "a.js", "line": 1, "text": "One more" }]);
    let second = changes(&again, "", &json!(format!("\u{feff}{latest}")));
    assert_eq!(second.show()["comments"], latest);
    assert_contains(&remarks(&second), "Round `tax`: down");
    for answered in [changes(&again, "", &json!([])), decided(&again, "approve", "")] {
        assert!(answered.show()["comments"].is_null());
    }
}

#[test]
fn comments_that_cannot_be_used_are_refused_with_the_cause() {
    let error = |decision: &str, comments: Value| {
        let answer =
            at_test_gate().decide(json!({ "decision": decision, "task": 1, "comments": comments }));
        text_of(&answer["error"]).to_owned()
    };
    let one = |line: i32, text: &str| json!([{ "file": "a.js", "line": line, "text": text }]);
    assert_contains(&error("approve", one(1, "x")), "only with `changes` or `address`");
    assert_contains(&error("changes", one(0, "x")), "expected a nonzero");
    assert_contains(&error("changes", one(1, " ")), "comment 1 has no file or no text");
    assert_contains(&error("changes", json!([{ "path": "a.js" }])), "unknown field `path`");
}

#[test]
fn a_person_is_told_in_words_of_their_own() {
    let caption = |record: &Record| record.show()["caption"].to_string() + "\n";
    let waiting = at_test_gate();
    let failed = progress(&["failed | T", "in-progress | U"]);
    let records =
        [&progress(&["pending | T"]), &waiting, &decided(&waiting, "changes", "x"), &failed];
    expect![[r#"
        {"headline":"Task 1 is next","attention":"agent"}
        {"headline":"The tests of task 1 await your review","detail":"T","attention":"person"}
        {"headline":"Task 1 is back with the agent","detail":"It is to make the changes, and present the task again","attention":"agent"}
        {"headline":"Task 1 has failed","detail":"No reason is on record","attention":"person","missing":[{"decision":"try again","why":"another task is open"}]}
    "#]].assert_eq(&records.map(caption).concat());
    assert!(waiting.with_option("full", false).show()["caption"].is_null());
}
