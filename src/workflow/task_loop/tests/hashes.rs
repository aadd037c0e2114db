//! A hashed test may be formatted, and not edited.

use super::*;

const TEST: &str = "src/1/a.test.js";
const WRITTEN: &str = "expect(sum(1,2)).toBe('3')\n";
const FORMATTED: &str = "expect(sum(1, 2)).toBe(\"3\");\n";

/// The work tree has the test with the hash `bbbbbbb`, and the test-writer is done.
fn written() -> Loop {
    let mut run = Loop::started(&[UNIT_TESTED]);
    run.ledger = run.ledger.with_file(TEST, WRITTEN);
    run.ledger.host.add_git(&[TEST]);
    run.say("T1: test-writer dispatched model=small");
    run.say("T1: test-writer done status=DONE");
    run
}

fn steps_once_committed_as(mut run: Loop, text: &str) -> String {
    run.ledger.host.reply("blobAt", json!("c".repeat(40)));
    run.ledger.host.reply("fileExists", json!(true));
    run.ledger.host.reply("fileAt", json!(text));
    run.develop("T1");
    run.steps()
}

#[test]
fn a_change_of_layout_passes_and_an_edit_does_not() {
    let mut run = written();
    let line = json!({ "line": format!("TASK-001: test hashes {TEST}=bbbbbbb") });
    run.set(line.clone()).check(expect![[r#"
        + TASK-001: test hashes src/1/a.test.js=bbbbbbb @ 2031-02-03T04:00:06Z
        + Note TASK-001: layout fingerprints bbbbbbb=cfa0b25204 @ 2031-02-03T04:00:06Z
        next: start TASK-001 (0 of 1 tasks complete)
    "#]]);
    assert_eq!(run.set(line.clone())["changed"], false);
    assert_eq!(run.set(json!({ "line": line["line"], "if": "0" }))["changed"], false);

    assert_eq!(steps_once_committed_as(run.clone(), FORMATTED), "T1 verify | T1 code-reviewer new");
    assert_eq!(steps_once_committed_as(run, &FORMATTED.replace('3', "4")), "T1 decide Test hashes");
}

#[test]
fn a_line_with_no_note_or_for_other_content_is_compared_exactly() {
    let mut older = written();
    older.append(&format!("T1: test hashes {TEST}=bbbbbbb"));
    let mut other = written();
    other.say(&format!("T1: test hashes {TEST}=aaaaaaa"));
    for run in [older, other] {
        assert_eq!(steps_once_committed_as(run, FORMATTED), "T1 decide Test hashes");
    }
}

#[test]
fn the_note_is_not_the_controllers_to_write_and_a_line_by_hand_needs_none() {
    let mut run = written();
    let by_hand = format!("TASK-001: test hashes {TEST}=bbbbbbb @ 2031-02-03T04:05:06Z\n");
    run.ledger.allows(run.ledger.append(&by_hand));
    run.refuses(
        "Note T1: layout fingerprints bbbbbbb=0123456789",
        expect!["not-due: T1 gets that note from `set` alone, with its `test hashes` line"],
    );
    run.say("Note T1: layout fingerprints are new to me");
}
