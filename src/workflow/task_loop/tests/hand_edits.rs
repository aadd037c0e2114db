//! Which edits by hand a ledger takes.

use super::*;
use crate::testing::Record;

fn scanned() -> Record {
    let mut run = Loop::new(&[TASK]);
    run.say("Scan: clean");
    run.ledger
}

fn with_line(ledger: &Record, line: &str) -> Record {
    ledger.append(&format!("{line} @ 2031-02-03T04:05:06Z\n"))
}

#[test]
fn a_line_that_set_would_take_passes() {
    let ledger = scanned();
    ledger.allows(with_line(&ledger, "TASK-001: no test-writer — glue"));
    ledger.allows(with_line(&ledger, "Note: lunch"));
}

#[test]
fn an_unearned_or_misspelt_line_is_refused() {
    let ledger = scanned();
    ledger.denies(
        with_line(&ledger, "TASK-001: complete (review clean)"),
        expect![[r#"
            error not-earned: TASK-001 has not earned its completion: it needs a developer for the task
            help: handoff set demo --line 'TASK-001: complete (review clean)'
        "#]],
    );
    ledger.denies(
        with_line(&ledger, "TASK-001: no test-writer - glue"),
        expect![[r#"
            error hand-edit: line 3 strays from its form, `<task>: no test-writer — <why>`
            help: handoff set demo --line 'TASK-001: no test-writer - glue'
        "#]],
    );
}

#[test]
fn the_past_is_never_rewritten() {
    let ledger = scanned();
    ledger.denies(
        ledger.replace("Scan: clean", "Scan: dirty"),
        expect![[r#"
            error hand-edit: this changes line 2, and a ledger only grows; `set --repair` mends a faulty line
            help: handoff show demo
        "#]],
    );
    ledger.denies(
        ledger.replace("@ 2031", "@ 1999"),
        expect![[r#"
            error ledger-rewritten: line 2 was changed or removed; a ledger only grows, so restore it, and mend a faulty line with `set --repair`
            help: handoff show demo
        "#]],
    );
}
