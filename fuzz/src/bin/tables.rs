//! Any plan or progress file and any text for a cell: a new row or a note costs no other line.

#![no_main]

use handoff_fuzz::{Case, keeps_lines};
use serde_json::json;

libfuzzer_sys::fuzz_target!(|input: &str| {
    let Some((case, text, cell)) = Case::read(input) else { return };
    for change in [json!({ "add_task": cell }), json!({ "note": cell })] {
        if let Some(written) = case.set(text, change) {
            let is_stamp = |line: &str| {
                line.to_lowercase().replace(|c: char| !c.is_alphanumeric(), "").contains("updated")
            };
            // A template's `_example_` gives way to the first real row.
            let is_placeholder = |line: &str| {
                line.split('|').any(|cell| cell.trim_start_matches([' ', '-']).starts_with('_'))
            };
            assert!(
                keeps_lines(text, &written, |line| is_stamp(line) || is_placeholder(line)),
                "{written}"
            );
        }
    }
    case.set(text, json!({ "task": 1, "status": "failed", "reason": cell }));
    case.set(text, json!({ "task": "T1", "status": "done", "note": cell }));
});
