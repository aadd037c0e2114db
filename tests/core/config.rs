use serde_json::{Value, json};
#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::wasm_bindgen_test as test;

use crate::{PATH, answer, first_message, issues, record};

fn layout(config: &str) -> Value {
    answer(json!({ "layout": "A-1" }), Some(config))
}

#[test]
fn nothing_is_needed() {
    for config in ["", "# only a comment\n", "---\n", "\u{feff}forge: GitHub\r\nlayers:\r\n"] {
        assert_eq!(layout(config)["path"], "docs/handoffs/A-1.md", "{config:?}");
    }
    assert_eq!(layout("folders:\n  feature: .\\work\\open/\n")["path"], "work/open/A-1.md");
}

#[test]
fn each_kind_has_its_own_folder() {
    let patterns = &layout("folders: {progress: work}\nfingerprints: False")["patterns"];
    assert_eq!(patterns[0]["folder"], "docs/handoffs");
    assert_eq!(patterns[1], json!({ "folder": "work", "suffix": "progress.md", "deep": true }));
}

#[test]
fn an_unknown_key_is_an_error_that_suggests_the_nearest() {
    let answer = layout("forge: none\nphasse: []\nfolders:\n  featur: x\n");
    assert_eq!(issues(&answer), ["2:1 error unknown-key", "4:3 error unknown-key"]);
    assert!(first_message(&answer).contains("did you mean `phases`"));
}

#[test]
fn bad_values_are_named() {
    let cases = [
        ("folders: {feature: ../x}", "1:20 error invalid-value"),
        ("references: /etc", "1:13 error invalid-value"),
        ("folders: {feature: .git/hooks}", "1:20 error invalid-value"),
        ("folders: {progress: /x}", "1:21 error invalid-value"),
        ("fingerprints: maybe", "1:15 error invalid-value"),
        ("phases: []", "1:1 error invalid-value"),
        ("phases: [a, {name: b, layer: x}]", "1:23 error invalid-value"),
        ("layers: [smoke]", "1:10 error invalid-value"),
        ("aliases: {phase: round}", "1:11 error duplicate-key"),
        ("aliases: {ticket: idd}", "1:19 error invalid-value"),
        ("forge: none\nforge: github", "2:1 error duplicate-key"),
    ];
    for (config, expected) in cases {
        assert_eq!(issues(&layout(config)), [expected], "{config}");
    }
}

#[test]
fn an_alias_is_read_and_written_under_its_own_name() {
    let text = record("").replace("phase_status:", "Status:");
    let request = json!({ "set": { "record": { "path": PATH, "text": text }, "change": { "status": "blocked", "reason": "x" } } });
    let written = answer(request, Some("aliases: {status: phase_status}"));
    assert_eq!(
        written["text"],
        text.replace("Status: not_started", "Status: blocked\nblocked_reason: x")
    );
}
