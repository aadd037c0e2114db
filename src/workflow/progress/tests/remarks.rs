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
