//! Which files an edit by hand is judged in. Each kind tests the edits of its own records.

use expect_test::expect;
use serde_json::json;

use crate::testing::{Answer, Record};

const PATH: &str = "docs/handoffs/PAY-1.md";

const FEATURE: &str = "\
---
schema_version: 1
id: PAY-1
feature_branch: feat/pay
layers: [unit, integration, e2e]
phase: 0
round: 1
phase_status: not_started
---

## Dev Log
";

/// Whether a file that does not exist yet may be given this text.
fn create(path: &str, text: &str) -> Answer {
    Record::new(path, "")
        .ask(json!({ "checkEdit": { "record": { "path": path }, "edited": text } }))
}

#[test]
fn a_new_record_must_be_valid() {
    let valid = create(PATH, FEATURE);
    valid.check(expect!["ok"]);
    assert_eq!(valid["checked"], 1);

    let invalid = create(PATH, &FEATURE.replace("phase: 0", "phase: 2"));
    invalid.check(expect![[r#"
        refused
        error baseline-missing: phase 2 (unit) needs `test_baseline_commit`: later work is measured against the merged tests of phase 1
    "#]]);
    assert_eq!(invalid.commands("help"), ["handoff init PAY-1 --kind feature"]);
}

#[test]
fn a_file_that_is_no_record_is_not_judged() {
    for path in ["README.md", "docs/handoffs/README.md", "docs/plans/auth-design.md"] {
        assert_eq!(*create(path, "---\nphase: 9\n"), json!({ "checked": 0, "issues": [] }));
    }
}

#[test]
fn a_broken_record_takes_any_edit() {
    let sound = Record::new(PATH, FEATURE);
    sound.replace("round: 1", "round: 1\nround: 2").allows(sound);
}
