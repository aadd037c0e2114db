//! Reading `.handoff.yaml`.

use expect_test::expect;
use serde_json::json;

use crate::testing::{Answer, Record};

const PATH: &str = "docs/handoffs/A-1.md";

fn layout(config: &str) -> Answer {
    Record::new(PATH, "").with_option("config", config).ask(json!({ "layout": "A-1" }))
}

#[test]
fn nothing_is_needed() {
    for config in ["", "# only a comment\n", "---\n", "\u{feff}forge: GitHub\r\nlayers:\r\n"] {
        assert_eq!(layout(config)["path"], PATH, "{config:?}");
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
    assert_eq!(answer.places(), "2:1 error unknown-key, 4:3 error unknown-key");
    expect!["unknown key `phasse`; did you mean `phases`? Allowed: folders, phases, layers, references, aliases, forge, default_branch, fingerprints, reviews, checks, tests, gates, commit_message"].assert_eq(answer.message());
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
        ("checks: [npm test]", "1:1 error invalid-value"),
        ("checks: {test: {report: a.xml}}", "1:10 error invalid-value"),
        ("checks: {test: {run: a, report: src/a.js}}", "1:33 error invalid-value"),
        ("checks: {test: {run: a, report: ../a.xml}}", "1:33 error invalid-value"),
        ("checks: {test: {run: a, at: start}}", "1:29 error invalid-value"),
        ("checks: {test: {run: a, layer: smoke}}", "1:32 error invalid-value"),
        ("checks: {test: {run: a, timeout: 0}}", "1:34 error invalid-value"),
        ("checks: {test: {run: a, reprot: a.xml}}", "1:25 error unknown-key"),
        ("forge: none\nforge: github", "2:1 error duplicate-key"),
    ];
    for (config, expected) in cases {
        assert_eq!(layout(config).places(), expected, "{config}");
    }
}

#[test]
fn an_alias_is_read_and_written_under_its_own_name() {
    let text = "---\nschema_version: 1\nid: A-1\nfeature_branch: feat/a\nlayers: [unit, e2e]\n\
                phase: 0\nround: 1\nStatus: not_started\n---\n\n## Dev Log\n";
    let record = Record::new(PATH, text).with_option("config", "aliases: {status: phase_status}");
    let written = record.set(json!({ "status": "blocked", "reason": "x" }));
    assert_eq!(written.text(), text.replace("not_started", "blocked\nblocked_reason: x"));
}
