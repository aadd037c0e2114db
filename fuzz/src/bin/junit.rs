//! Any JUnit report: the record keeps its lines, and gains only one entry of the Check Log.

#![no_main]

use handoff_fuzz::{Case, keeps_lines};
use serde_json::json;

libfuzzer_sys::fuzz_target!(|input: &str| {
    let Some((case, report, output)) = Case::read(input) else { return };
    let mut outcome = case.request()["checks"]["conclude"].clone();
    let Some(run) = outcome.pointer_mut("/ran/0") else { return };
    run["report"] = json!(report);
    run["output"] = json!(output);
    let record = &outcome["record"];
    let request = json!({ "checks": { "conclude": outcome } });
    let (Some(text), Some(written)) = (record["text"].as_str(), case.write(record, request)) else {
        return;
    };
    assert!(keeps_lines(text, &written, |line| line.contains("updated")), "{written}");

    // A test's name must not pass for an entry or a heading of its own.
    let starts = |text: &str, opening: &str| {
        text.split(['\n', '\r']).filter(|line| line.starts_with(opening)).count()
    };
    let entries_of_runs = |text| starts(text, "- ") - text.matches(" checks in force").count();
    assert!(entries_of_runs(&written) <= entries_of_runs(text) + 1, "{written}");
    assert!(starts(&written, "#") <= starts(text, "#") + 1, "{written}");
});
