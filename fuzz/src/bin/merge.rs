//! Any two sides of a record: a new note survives their merge, and equal sides come back unchanged.

#![no_main]

use handoff_fuzz::Case;
use serde_json::json;

/// No rule reads this line, so nothing can overrule it.
const NOTE: &str = "A teammate wrote this.";

libfuzzer_sys::fuzz_target!(|input: &str| {
    let Some((case, ours, theirs)) = Case::read(input) else { return };
    let record = &case.request()["set"]["record"];
    let merge = |ours: &str, theirs: &str| {
        let versions = json!({ "base": record["text"], "ours": ours, "theirs": theirs });
        case.answer(json!({ "merge": { "path": record["path"], "versions": versions } }))
    };
    let theirs = format!("{theirs}\n\n{NOTE}\n");
    for answer in [merge(ours, &theirs), merge(&theirs, ours)] {
        if let Some(text) = answer["text"].as_str() {
            assert!(text.contains(NOTE), "{text}");
        }
    }
    if let Some(text) = merge(ours, ours)["text"].as_str() {
        assert_eq!(text, ours);
    }
});
