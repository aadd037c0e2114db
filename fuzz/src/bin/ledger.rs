//! Any ledger and any line: the past is kept, and a line is one line.

#![no_main]

use handoff_fuzz::Case;
use serde_json::json;

libfuzzer_sys::fuzz_target!(|input: &str| {
    let Some((case, ledger, line)) = Case::read(input) else { return };
    if let Some(written) = case.set(ledger, json!({ "line": line })) {
        let added = written.strip_prefix(ledger).expect("the past was changed");
        assert!(added.trim().lines().count() <= 1, "{added}");
    }
    case.set(ledger, json!({ "line": line, "repair": ledger.lines().count() }));
});
